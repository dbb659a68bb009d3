package org.goconform.guest.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.goconform.guest.machine.RuntimeCode;
import org.goconform.sh4.Image;
import org.goconform.sh4.Symbol;

/**
 * A function that came from a runtime's archive.
 *
 * @param id the same in every image that has the function
 * @param exported the names by which other files can call it
 */
public record RuntimeFunction(String id, Symbol code, List<String> exported) {
  /** Those of an image, in address order. The driver, the board support and libgcc are not. */
  public static List<RuntimeFunction> in(Image image) {
    NavigableMap<Integer, List<Symbol>> byAddress = new TreeMap<>();
    for (Symbol symbol : image.symbols()) {
      if (RuntimeCode.contains(image, symbol.address()) && startsFunction(image, symbol)) {
        byAddress.computeIfAbsent(symbol.address(), first -> new ArrayList<>()).add(symbol);
      }
    }
    List<RuntimeFunction> functions = new ArrayList<>();
    byAddress.forEach(
        (address, aliases) -> {
          Integer next = byAddress.higherKey(address);
          int room = (next == null ? image.address(RuntimeCode.END) : next) - address;
          functions.add(of(image, aliases, room));
        });
    return functions;
  }

  /** Assembly may give a function neither a type nor a size, but has to export it. */
  private static boolean startsFunction(Image image, Symbol symbol) {
    boolean inAnother =
        image.symbolAt(symbol.address()).filter(it -> it.address() != symbol.address()).isPresent();
    boolean bare =
        symbol.size() == 0 && image.unitOf(symbol).isEmpty() && !symbol.name().startsWith("board_");
    return (symbol.function() || bare) && !inAnother;
  }

  private static RuntimeFunction of(Image image, List<Symbol> aliases, int room) {
    // Images list aliases in different orders.
    aliases.sort(
        Comparator.<Symbol>comparingInt(it -> it.name().length()).thenComparing(Symbol::name));
    Symbol first = aliases.get(0);
    int size = aliases.stream().mapToInt(Symbol::size).filter(it -> it > 0).max().orElse(room);
    return new RuntimeFunction(
        image.unitOf(first).orElse("") + ":" + first.name(),
        new Symbol(first.name(), first.address(), size, true),
        aliases.stream().filter(it -> image.unitOf(it).isEmpty()).map(Symbol::name).toList());
  }
}
