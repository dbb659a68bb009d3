package org.goconform.spec.syntax;

/** The operators that stand between two operands. */
public enum BinaryOp {
  LOGICAL_OR("||", 1),
  LOGICAL_AND("&&", 2),
  EQ("==", 3),
  NE("!=", 3),
  LT("<", 3),
  LE("<=", 3),
  GT(">", 3),
  GE(">=", 3),
  ADD("+", 4),
  SUB("-", 4),
  OR("|", 4),
  XOR("^", 4),
  MUL("*", 5),
  DIV("/", 5),
  REM("%", 5),
  SHL("<<", 5),
  SHR(">>", 5),
  AND("&", 5),
  AND_NOT("&^", 5);

  private final String symbol;
  private final int precedence;

  BinaryOp(String symbol, int precedence) {
    this.symbol = symbol;
    this.precedence = precedence;
  }

  /** How tightly it binds, from 1 to 5. */
  public int precedence() {
    return precedence;
  }

  public boolean isLogical() {
    return this == LOGICAL_OR || this == LOGICAL_AND;
  }

  public boolean isComparison() {
    return precedence == EQ.precedence;
  }

  public boolean isShift() {
    return this == SHL || this == SHR;
  }

  /** As Go spells it. */
  @Override
  public String toString() {
    return symbol;
  }
}
