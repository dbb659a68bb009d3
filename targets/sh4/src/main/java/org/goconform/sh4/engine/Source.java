package org.goconform.sh4.engine;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.goconform.sh4.cpu.Ram;

/** The code as the translator reads it. Remembers the words read, on which the result depends. */
final class Source implements Effect.Known {
  private final Ram.Layout layout;
  private final IntUnaryOperator memory;
  private final Map<Integer, Integer> words = new TreeMap<>();
  private final Set<Integer> data = new HashSet<>();
  private final Set<Integer> literals = new HashSet<>();

  /**
   * Reads through a function.
   *
   * @param memory gives the word at an address in the code
   */
  Source(Ram.Layout layout, IntUnaryOperator memory) {
    this.layout = layout;
    this.memory = memory;
  }

  Ram.Layout layout() {
    return layout;
  }

  /** A second reader of the same code, for looking ahead without depending on what is there. */
  Source scout() {
    return new Source(layout, memory);
  }

  int word(int address) {
    int word = memory.applyAsInt(address);
    words.put(address, word);
    return word;
  }

  /** The words read so far, by address. */
  Map<Integer, Integer> words() {
    return words;
  }

  /** Whether the word at an address has been read as a literal. */
  boolean isData(int address) {
    return data.contains(address);
  }

  /** Whether a value has been read from a literal pool. */
  boolean hasLiteral(int value) {
    return literals.contains(value);
  }

  @Override
  public Expr register(int index) {
    return Code.hasLocal(index) ? new Expr.Register(index) : new Expr.Filed(index);
  }

  @Override
  public Expr memory(Expr.Load load) {
    if (load.address() instanceof Expr.Constant constant && load.size() > 1) {
      int address = constant.value();
      if (address % load.size() == 0
          && layout.codeIndex(address) >= 0
          && layout.codeIndex(address + load.size() - 2) >= 0) {
        int value =
            load.size() == 2 ? (short) word(address) : word(address) | word(address + 2) << 16;
        literals.add(value);
        data.add(address);
        data.add(address + load.size() - 2);
        return new Expr.Constant(value);
      }
    }
    return load;
  }
}
