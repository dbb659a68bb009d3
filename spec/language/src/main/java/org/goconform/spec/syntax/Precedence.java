package org.goconform.spec.syntax;

/** How tightly Go's operators bind. */
public final class Precedence {
  public static final int UNARY = 6;
  public static final int PRIMARY = 7;

  private Precedence() {}

  /** From 1 for {@code ||} to 5 for {@code *}, and 0 for what is no binary operator. */
  public static int of(String operator) {
    return switch (operator) {
      case "||" -> 1;
      case "&&" -> 2;
      case "==", "!=", "<", "<=", ">", ">=" -> 3;
      case "+", "-", "|", "^" -> 4;
      case "*", "/", "%", "<<", ">>", "&", "&^" -> 5;
      default -> 0;
    };
  }

  /** How tightly an expression holds together. */
  public static int of(Node node) {
    return node.is(Kind.BINARY) ? of(node.text()) : node.is(Kind.UNARY) ? UNARY : PRIMARY;
  }
}
