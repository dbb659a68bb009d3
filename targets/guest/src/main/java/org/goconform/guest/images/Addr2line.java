package org.goconform.guest.images;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.guest.machine.RuntimeCode;
import org.goconform.sh4.Image;
import org.goconform.sh4.SourceLines;
import org.goconform.sh4.Symbol;
import org.goconform.spec.text.Bytes;
import org.goconform.toolchains.process.Exit;
import org.goconform.toolchains.process.Scratch;

/**
 * Source lines from the toolchain's own {@code addr2line}, which reads whatever DWARF its compiler
 * writes. One serves all the images of a runtime, and asks about each of its instructions once.
 */
public final class Addr2line {
  private static final String TOOL = "sh-elf-addr2line";
  private static final String FILE = "image.elf";

  /** GCC may follow a line with its discriminator. */
  private static final Pattern PLACE = Pattern.compile("(.+):([1-9]\\d{0,8})( .*)?");

  private final Optional<Path> tool;
  private final Map<Site, List<SourceLines.Line>> ofTheRuntime = new ConcurrentHashMap<>();

  /** An instruction, wherever the linker has put its function. */
  private record Site(Optional<String> unit, String function, int offset) {}

  /** Takes the tool beside the compiler, if there is one. Without any, nothing is known. */
  public Addr2line(Optional<Gccgo> gccgo) {
    tool = Sh4Tools.beside(gccgo, TOOL);
  }

  /** An image of the runtime, in which all code that has debug information has lines. */
  public Image load(byte[] elf) {
    Map<Site, List<SourceLines.Line>> ofTheProgram = new ConcurrentHashMap<>();
    return Image.of(elf, (image, addresses) -> at(image, addresses, Optional.of(ofTheProgram)));
  }

  /** One in which only the runtime has, since the rest is a batch that nobody will read. */
  public Image loadBatch(byte[] elf) {
    return Image.of(elf, (image, addresses) -> at(image, addresses, Optional.empty()));
  }

  private List<List<SourceLines.Line>> at(
      Image image,
      List<Integer> addresses,
      Optional<Map<Site, List<SourceLines.Line>>> ofTheProgram) {
    Map<Integer, List<SourceLines.Line>> found = new HashMap<>();
    Map<Integer, Consumer<List<SourceLines.Line>>> wanted = new LinkedHashMap<>();
    for (int address : addresses) {
      Optional<Symbol> function = image.symbolAt(address).filter(Symbol::function);
      Optional<Map<Site, List<SourceLines.Line>>> known =
          RuntimeCode.contains(image, address) ? Optional.of(ofTheRuntime) : ofTheProgram;
      if (function.isEmpty() || known.isEmpty() || tool.isEmpty()) {
        continue;
      }
      Symbol symbol = function.get();
      Site site = new Site(image.unitOf(symbol), symbol.name(), address - symbol.address());
      List<SourceLines.Line> lines = known.get().get(site);
      if (lines != null) {
        found.put(address, lines);
      } else {
        wanted.put(
            address,
            told -> {
              found.put(address, named(told, symbol));
              known.get().put(site, named(told, symbol));
            });
      }
    }
    if (!wanted.isEmpty()) {
      Map<Integer, List<SourceLines.Line>> told = ask(image, wanted.keySet());
      wanted.forEach((address, keep) -> keep.accept(told.getOrDefault(address, List.of())));
    }
    return addresses.stream().map(address -> found.getOrDefault(address, List.of())).toList();
  }

  /** The outermost function goes by its symbol, as it does in traces and in coverage. */
  private static List<SourceLines.Line> named(List<SourceLines.Line> nest, Symbol function) {
    List<SourceLines.Line> lines = new ArrayList<>(nest);
    if (!lines.isEmpty()) {
      SourceLines.Line last = lines.remove(lines.size() - 1);
      lines.add(new SourceLines.Line(function.name(), last.file(), last.number()));
    }
    return lines;
  }

  /** The tool prints each address, and then two lines for each function that it lies in. */
  private Map<Integer, List<SourceLines.Line>> ask(Image image, Set<Integer> addresses) {
    Exit exit;
    try (Scratch scratch = Scratch.create()) {
      Scratch.write(scratch.folder().resolve(FILE), image.elf());
      exit =
          Sh4Tools.command(tool.orElseThrow())
              .and(List.of("--addresses", "--functions", "--inlines", "--basenames", "-e", FILE))
              .and(addresses.stream().map("0x%08x"::formatted).toList())
              .in(scratch.folder())
              .run();
    }
    Map<Integer, List<SourceLines.Line>> told = new HashMap<>();
    List<SourceLines.Line> nest = new ArrayList<>();
    for (Iterator<String> lines = Bytes.decode(exit.stdout()).lines().iterator();
        lines.hasNext(); ) {
      String line = lines.next();
      if (line.matches("0x\\p{XDigit}{8}")) {
        nest = new ArrayList<>();
        told.put(Long.decode(line).intValue(), nest);
      } else if (lines.hasNext()) {
        Matcher place = PLACE.matcher(lines.next());
        if (place.matches()) {
          // A name with a dot was spelled for the assembler, which wants the underscore.
          String function = line.replaceFirst("^_(?=.*\\.)", "");
          nest.add(
              new SourceLines.Line(function, place.group(1), Integer.parseInt(place.group(2))));
        }
      }
    }
    return told;
  }
}
