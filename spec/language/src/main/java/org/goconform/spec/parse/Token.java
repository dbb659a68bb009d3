package org.goconform.spec.parse;

import org.goconform.spec.syntax.BinaryOp;
import org.jspecify.annotations.Nullable;

/** The kinds of word that Go source is made of. */
enum Token {
  NAME,
  INT,
  FLOAT,
  IMAGINARY,
  RUNE,
  STRING,
  /** A whole {@code //go:} comment. */
  PRAGMA,
  /** The start of a {@code //goconform:} comment, whose verb is the text. */
  DIRECTIVE,
  END,
  BREAK("break"),
  CASE("case"),
  CHAN("chan"),
  CONST("const"),
  CONTINUE("continue"),
  DEFAULT("default"),
  DEFER("defer"),
  ELSE("else"),
  FALLTHROUGH("fallthrough"),
  FOR("for"),
  FUNC("func"),
  GO("go"),
  GOTO("goto"),
  IF("if"),
  IMPORT("import"),
  INTERFACE("interface"),
  MAP("map"),
  PACKAGE("package"),
  RANGE("range"),
  RETURN("return"),
  SELECT("select"),
  STRUCT("struct"),
  SWITCH("switch"),
  TYPE("type"),
  VAR("var"),
  LOGICAL_OR(BinaryOp.LOGICAL_OR, false),
  LOGICAL_AND(BinaryOp.LOGICAL_AND, false),
  EQ(BinaryOp.EQ, false),
  NE(BinaryOp.NE, false),
  LT(BinaryOp.LT, false),
  LE(BinaryOp.LE, false),
  GT(BinaryOp.GT, false),
  GE(BinaryOp.GE, false),
  ADD(BinaryOp.ADD, false),
  SUB(BinaryOp.SUB, false),
  OR(BinaryOp.OR, false),
  XOR(BinaryOp.XOR, false),
  MUL(BinaryOp.MUL, false),
  DIV(BinaryOp.DIV, false),
  REM(BinaryOp.REM, false),
  SHL(BinaryOp.SHL, false),
  SHR(BinaryOp.SHR, false),
  AND(BinaryOp.AND, false),
  AND_NOT(BinaryOp.AND_NOT, false),
  ADD_ASSIGN(BinaryOp.ADD, true),
  SUB_ASSIGN(BinaryOp.SUB, true),
  OR_ASSIGN(BinaryOp.OR, true),
  XOR_ASSIGN(BinaryOp.XOR, true),
  MUL_ASSIGN(BinaryOp.MUL, true),
  DIV_ASSIGN(BinaryOp.DIV, true),
  REM_ASSIGN(BinaryOp.REM, true),
  SHL_ASSIGN(BinaryOp.SHL, true),
  SHR_ASSIGN(BinaryOp.SHR, true),
  AND_ASSIGN(BinaryOp.AND, true),
  AND_NOT_ASSIGN(BinaryOp.AND_NOT, true),
  ASSIGN("="),
  DEFINE(":="),
  INC("++"),
  DEC("--"),
  NOT("!"),
  TILDE("~"),
  ARROW("<-"),
  ELLIPSIS("..."),
  OPEN_PAREN("("),
  CLOSE_PAREN(")"),
  OPEN_BRACKET("["),
  CLOSE_BRACKET("]"),
  OPEN_BRACE("{"),
  CLOSE_BRACE("}"),
  COMMA(","),
  SEMICOLON(";"),
  PERIOD("."),
  COLON(":");

  /** That of a keyword, an operator or punctuation, and otherwise empty. */
  final String spelling;

  /** The operator that it is between two operands. */
  final @Nullable BinaryOp binary;

  /** The operator of an assignment such as {@code +=}. */
  final @Nullable BinaryOp update;

  Token() {
    this("");
  }

  Token(String spelling) {
    this.spelling = spelling;
    binary = null;
    update = null;
  }

  Token(BinaryOp operator, boolean assigns) {
    spelling = operator + (assigns ? "=" : "");
    binary = assigns ? null : operator;
    update = assigns ? operator : null;
  }

  /** Whether a line that ends in this token ends a statement. */
  boolean endsStatement() {
    return switch (this) {
      case BREAK,
          CONTINUE,
          FALLTHROUGH,
          RETURN,
          INC,
          DEC,
          CLOSE_PAREN,
          CLOSE_BRACKET,
          CLOSE_BRACE ->
          true;
      default -> spelling.isEmpty();
    };
  }

  /** How a message names it. */
  @Override
  public String toString() {
    return this == END ? "end of file" : spelling;
  }
}
