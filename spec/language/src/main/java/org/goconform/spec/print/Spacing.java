package org.goconform.spec.print;

import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Unary;

/** Where gofmt puts spaces around binary operators, so that tighter ones look tighter. */
final class Spacing {
  private static final int ADDITION = 4;
  private static final int MULTIPLICATION = 5;

  private boolean adds;
  private boolean multiplies;

  /** The strongest level at which an operator would fuse with a unary one after it. */
  private int fuses;

  private Spacing() {}

  /** Whether the operator of {@code binary} gets spaces; the outermost depth is 1. */
  static boolean isSpaced(Binary binary, int depth) {
    Spacing chain = new Spacing();
    chain.read(binary);
    int strongestSpaced =
        chain.fuses > 0
            ? chain.fuses
            : depth > 1 ? ADDITION - 1 : chain.adds && chain.multiplies ? ADDITION : MULTIPLICATION;
    return binary.operator().precedence() <= strongestSpaced;
  }

  /** Whether two operators written without a space would read as another token. */
  static boolean fuse(Object operator, Object following) {
    return switch (operator.toString() + following) {
      case "/*", "&&", "&^", "++", "--" -> true;
      default -> false;
    };
  }

  private void read(Binary binary) {
    int level = binary.operator().precedence();
    adds |= level == ADDITION;
    multiplies |= level == MULTIPLICATION;
    if (binary.left() instanceof Binary left && left.operator().precedence() >= level) {
      read(left);
    }
    if (binary.right() instanceof Binary right && right.operator().precedence() > level) {
      read(right);
    }
    if (binary.right() instanceof Unary right && fuse(binary.operator(), right.operator())) {
      fuses = Math.max(fuses, level);
    }
  }
}
