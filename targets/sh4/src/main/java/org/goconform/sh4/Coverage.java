package org.goconform.sh4;

import java.util.Arrays;
import java.util.List;

/** Which instructions of an image have run. Boards on any thread may share one. */
public final class Coverage {
  private final Image image;
  private final boolean[] executed;

  /** How many of a function's instructions have run. */
  public record Reach(String function, int reached, int instructions) {}

  public Coverage(Image image) {
    this.image = image;
    // The last word may be a branch, whose slot lies beyond the code.
    executed = new boolean[image.layout().codeWords() + 1];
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
    return index >= 0 && executed[index];
  }

  public void addAll(Coverage other) {
    for (int i = 0; i < executed.length; i++) {
      executed[i] |= other.executed[i];
    }
  }

  public void clear() {
    Arrays.fill(executed, false);
  }

  boolean[] executed() {
    return executed;
  }
}
