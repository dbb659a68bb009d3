package org.goconform.spec.syntax;

/** The operators that stand before one operand. */
public enum UnaryOp {
  PLUS("+"),
  MINUS("-"),
  NOT("!"),
  COMPLEMENT("^"),
  /** Follows a pointer, or makes a pointer type. */
  STAR("*"),
  ADDRESS("&"),
  RECEIVE("<-"),
  /** In a constraint, all the types with this underlying type. */
  TILDE("~");

  private final String symbol;

  UnaryOp(String symbol) {
    this.symbol = symbol;
  }

  /** As Go spells it. */
  @Override
  public String toString() {
    return symbol;
  }
}
