package org.goconform.spec.print;

import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Precedence;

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
  static boolean isSpaced(Node binary, int depth) {
    Spacing chain = new Spacing();
    chain.read(binary);
    int strongestSpaced =
        chain.fuses > 0
            ? chain.fuses
            : depth > 1 ? ADDITION - 1 : chain.adds && chain.multiplies ? ADDITION : MULTIPLICATION;
    return Precedence.of(binary) <= strongestSpaced;
  }

  /** Whether two operators written without a space would read as another token. */
  static boolean fuse(String operator, String following) {
    return switch (operator + following) {
      case "/*", "&&", "&^", "++", "--" -> true;
      default -> false;
    };
  }

  private void read(Node binary) {
    int level = Precedence.of(binary);
    adds |= level == ADDITION;
    multiplies |= level == MULTIPLICATION;
    Node left = binary.child(0);
    Node right = binary.child(1);
    if (left.is(Kind.BINARY) && Precedence.of(left) >= level) {
      read(left);
    }
    if (right.is(Kind.BINARY) && Precedence.of(right) > level) {
      read(right);
    }
    if (right.is(Kind.UNARY) && fuse(binary.text(), right.text())) {
      fuses = Math.max(fuses, level);
    }
  }
}
