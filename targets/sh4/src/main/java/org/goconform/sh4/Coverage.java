package org.goconform.sh4;

import java.util.BitSet;
import java.util.List;

/** Which instructions of an image have run. Not thread-safe: give each board its own, and merge. */
public final class Coverage {
  private final Image image;
  private final BitSet executed = new BitSet();

  /** How many of a function's instructions have run. */
  public record Reach(String function, int reached, int instructions) {}

  public Coverage(Image image) {
    this.image = image;
  }

  public Reach of(Symbol function) {
    List<Integer> instructions = image.instructions(function);
    return new Reach(
        function.name(),
        (int) instructions.stream().filter(this::reached).count(),
        instructions.size());
  }

  public boolean reached(int address) {
    int index = image.layout().codeIndex(address);
    return index >= 0 && executed.get(index);
  }

  public void addAll(Coverage other) {
    executed.or(other.executed);
  }

  public void clear() {
    executed.clear();
  }

  BitSet executed() {
    return executed;
  }
}
