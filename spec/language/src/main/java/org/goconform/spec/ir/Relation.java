package org.goconform.spec.ir;

/** The comparison operators. */
public enum Relation {
  EQ,
  NE,
  LT,
  LE,
  GT,
  GE;

  /** Whether the relation holds, given the sign of left minus right. */
  public boolean holds(int sign) {
    return switch (this) {
      case EQ -> sign == 0;
      case NE -> sign != 0;
      case LT -> sign < 0;
      case LE -> sign <= 0;
      case GT -> sign > 0;
      case GE -> sign >= 0;
    };
  }
}
