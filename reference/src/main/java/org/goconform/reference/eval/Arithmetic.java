package org.goconform.reference.eval;

import java.util.List;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Floats;
import org.goconform.reference.values.Width;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.Basic;
import org.goconform.spec.values.Value;

/** Compiles the operators on numbers. */
final class Arithmetic {
  private Arithmetic() {}

  static Eval binary(Compiler c, Expr.Binary e) {
    Eval left = c.value(e.left());
    return apply(c, e.operator(), e.left(), left, e.right(), c.value(e.right()));
  }

  /** {@code x op y}, given both operands as they are written and as they are compiled. */
  static Eval apply(Compiler c, Operator operator, Expr x, Eval left, Expr y, Eval right) {
    Basic type = (Basic) x.type().underlying();
    if (type == Basic.STRING) {
      return f -> f.run.strings.concat(List.of(left.eval(f), right.eval(f)));
    }
    if (type.isInteger()) {
      Width width = new Width(type, c.executable.word);
      boolean signedCount = ((Basic) y.type().underlying()).isSigned();
      if (operator == Operator.SHL || operator == Operator.SHR) {
        return f ->
            width.wrap(
                shift(
                    operator,
                    width.signed(),
                    Eval.integer(left, f),
                    Eval.integer(right, f),
                    signedCount));
      }
      return f ->
          width.wrap(
              integer(operator, width.signed(), Eval.integer(left, f), Eval.integer(right, f)));
    }
    if (type.isComplex()) {
      return f ->
          Floats.apply(
              f.run, type, operator, (Value.Complex) left.eval(f), (Value.Complex) right.eval(f));
    }
    return f ->
        Floats.apply(f.run, type, operator, (Value.Real) left.eval(f), (Value.Real) right.eval(f));
  }

  static Eval unary(Compiler c, Expr.Unary e) {
    Eval operand = c.value(e.operand());
    Basic type = (Basic) e.type().underlying();
    Width width = new Width(type, c.executable.word);
    return switch (e.kind()) {
      case NOT -> f -> Value.Bool.of(!Eval.holds(operand, f));
      case COMPLEMENT -> f -> width.wrap(~Eval.integer(operand, f));
      case REAL -> f -> ((Value.Complex) operand.eval(f)).realPart();
      case IMAG -> f -> ((Value.Complex) operand.eval(f)).imaginaryPart();
      case NEGATE ->
          f -> {
            Value value = operand.eval(f);
            if (value instanceof Value.Complex z) {
              return new Value.Complex(
                  Floats.negate(z.realPart()), Floats.negate(z.imaginaryPart()));
            }
            return value instanceof Value.Int n
                ? width.wrap(-n.value())
                : Floats.negate((Value.Real) value);
          };
    };
  }

  static Eval complex(Compiler c, Expr.MakeComplex e) {
    Eval real = c.value(e.real());
    Eval imaginary = c.value(e.imaginary());
    return f -> new Value.Complex((Value.Real) real.eval(f), (Value.Real) imaginary.eval(f));
  }

  private static long integer(Operator operator, boolean signed, long a, long b) {
    if (b == 0 && (operator == Operator.DIV || operator == Operator.REM)) {
      throw new RuntimePanic("runtime error: integer divide by zero");
    }
    return switch (operator) {
      case ADD -> a + b;
      case SUB -> a - b;
      case MUL -> a * b;
      case DIV -> signed ? a / b : Long.divideUnsigned(a, b);
      case REM -> signed ? a % b : Long.remainderUnsigned(a, b);
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case AND_NOT -> a & ~b;
      case SHL, SHR -> throw new IllegalArgumentException("a shift needs the type of its count");
    };
  }

  private static long shift(
      Operator operator, boolean signed, long a, long count, boolean signedCount) {
    if (count < 0 && signedCount) {
      throw new RuntimePanic("runtime error: negative shift amount");
    }
    boolean all = count < 0 || count >= Long.SIZE;
    if (operator == Operator.SHR && signed) {
      return a >> (all ? Long.SIZE - 1 : count);
    }
    return all ? 0 : operator == Operator.SHL ? a << count : a >>> count;
  }
}
