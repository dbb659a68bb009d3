package org.goconform.guest.images;

import java.util.Optional;
import org.goconform.sh4.Board;
import org.goconform.sh4.Fault;
import org.goconform.sh4.Image;
import org.goconform.sh4.Symbol;

/**
 * Go code is compiled with {@code -m4-single}. Object files do not record that option, but a
 * runtime with another one compares only one half of two doubles, which gives it away.
 */
final class FloatAbi {
  private static final long ONE = Double.doubleToLongBits(1);
  private static final long OTHER_HIGH_WORD = Double.doubleToLongBits(2);
  private static final long OTHER_LOW_WORD = ONE | Float.floatToIntBits(1);
  private static final long BUDGET = 10_000;

  private FloatAbi() {}

  static String complaint(String option) {
    return "has the float ABI of " + option + ", and Go needs that of -m4-single";
  }

  /** The option that the runtime in an image was compiled with, if it is a wrong one. */
  static Optional<String> wrongOption(Image image) {
    Optional<Symbol> equality = image.find("runtime.f64equal..f");
    if (equality.isEmpty()) {
      return Optional.empty();
    }
    Board board = new Board(image);
    board.budget(BUDGET);
    try {
      int address = equality.get().address();
      int code = equality.get().function() ? address : board.read32(address);
      boolean ignoresHigh = equalsOne(board, code, OTHER_HIGH_WORD);
      boolean ignoresLow = equalsOne(board, code, OTHER_LOW_WORD);
      return ignoresHigh == ignoresLow
          ? Optional.empty()
          : Optional.of(ignoresHigh ? "-m4-single-only" : "-m4");
    } catch (Fault fault) {
      // A missing or broken function is for the rules to report.
      return Optional.empty();
    }
  }

  private static boolean equalsOne(Board board, int code, long bits) {
    int operands = board.image().address("board_heap_start");
    board.write64(operands, ONE);
    board.write64(operands + Long.BYTES, bits);
    return (board.call(code, operands, operands + Long.BYTES) & 0xFF) != 0;
  }
}
