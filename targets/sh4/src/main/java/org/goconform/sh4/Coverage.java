package org.goconform.sh4;

import java.util.BitSet;
import org.goconform.sh4.cpu.Ram;

/** Which instructions of an image have run. Not thread-safe: give each board its own, and merge. */
public final class Coverage {
  private final Ram.Layout layout;
  private final BitSet executed = new BitSet();

  public Coverage(Image image) {
    layout = image.layout();
  }

  public boolean reached(int address) {
    int index = layout.codeIndex(address);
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
