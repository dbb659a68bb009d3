package org.goconform.spec.ir;

/** The binary operators on numbers. {@code ADD} also joins strings in an op-assignment. */
public enum Operator {
  ADD,
  SUB,
  MUL,
  DIV,
  REM,
  AND,
  OR,
  XOR,
  AND_NOT,
  SHL,
  SHR
}
