package org.goconform.sh4.engine;

import java.util.List;
import org.goconform.sh4.cpu.Cpu;

/** A value in terms of the registers and memory as they are before an instruction. */
public sealed interface Expr {

  /** A number. */
  record Constant(int value) implements Expr {}

  /** A position in the register file. */
  record Register(int index) implements Expr {}

  /** A register from SR on, which translated code uses in place in the register file. */
  record Filed(int index) implements Expr {}

  /** A value that translated code has put aside in a JVM local. */
  record Saved(int local) implements Expr {}

  /** Memory, with the sign extended. */
  record Load(int size, Expr address) implements Expr {}

  /** An operation on two values. */
  record Binary(Operator operator, Expr left, Expr right) implements Expr {}

  /** One of two values. */
  record Select(Expr condition, Expr ifTrue, Expr ifFalse) implements Expr {}

  /** The binary operations of {@link org.goconform.sh4.cpu.Datapath}. */
  enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    HIGH_SIGNED,
    HIGH_UNSIGNED,
    CARRY,
    AND,
    OR,
    XOR,
    LEFT,
    RIGHT,
    RIGHT_SIGNED,
    ROTATE,
    EQUAL,
    GREATER;

    int apply(int a, int b) {
      return switch (this) {
        case ADD -> a + b;
        case SUBTRACT -> a - b;
        case MULTIPLY -> a * b;
        case HIGH_SIGNED, HIGH_UNSIGNED -> Cpu.highProduct(a, b, this == HIGH_SIGNED);
        case CARRY -> Cpu.carryOut(a, b);
        case AND -> a & b;
        case OR -> a | b;
        case XOR -> a ^ b;
        case LEFT -> a << b;
        case RIGHT -> a >>> b;
        case RIGHT_SIGNED -> a >> b;
        case ROTATE -> Integer.rotateRight(a, b);
        case EQUAL -> a == b ? 1 : 0;
        case GREATER -> a > b ? 1 : 0;
      };
    }
  }

  /** Builds an operation, folding constants and gathering offsets. */
  static Expr of(Operator operator, Expr left, Expr right) {
    if (right instanceof Constant b) {
      if (left instanceof Constant a) {
        return new Constant(operator.apply(a.value(), b.value()));
      }
      if (operator == Operator.SUBTRACT) {
        return of(Operator.ADD, left, new Constant(-b.value()));
      }
      if (b.value() == 0
          && (operator == Operator.ADD || operator == Operator.OR || operator == Operator.XOR)) {
        return left;
      }
      if (operator == Operator.ROTATE
          && left instanceof Binary earlier
          && earlier.operator() == operator) {
        return of(operator, earlier.left(), of(Operator.ADD, earlier.right(), right));
      }
      if (operator == Operator.ADD && left.offset() != 0) {
        return of(operator, left.base(), new Constant(left.offset() + b.value()));
      }
    } else if (operator == Operator.ADD && left instanceof Constant) {
      return of(operator, right, left);
    }
    return operator == Operator.AND && left.sameAs(right)
        ? left
        : new Binary(operator, left, right);
  }

  private boolean sameAs(Expr other) {
    return this == other
        || (this instanceof Register a && other instanceof Register b && a.index() == b.index());
  }

  /** The constant that this expression adds to its {@link #base}. */
  default int offset() {
    return this instanceof Binary sum
            && sum.operator() == Operator.ADD
            && sum.right() instanceof Constant c
        ? c.value()
        : 0;
  }

  default Expr base() {
    return offset() == 0 ? this : ((Binary) this).left();
  }

  default List<Expr> operands() {
    if (this instanceof Binary binary) {
      return List.of(binary.left(), binary.right());
    }
    if (this instanceof Select select) {
      return List.of(select.condition(), select.ifTrue(), select.ifFalse());
    }
    return this instanceof Load load ? List.of(load.address()) : List.of();
  }
}
