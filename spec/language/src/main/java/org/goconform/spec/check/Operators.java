package org.goconform.spec.check;

import java.math.BigInteger;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.constants.Constant.Bytes;
import org.goconform.spec.constants.Constant.Numeric;
import org.goconform.spec.constants.Constant.Truth;
import org.goconform.spec.constants.Constants;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/** Arithmetic and logical operators. */
final class Operators {
  /** The limits of gc. */
  private static final int INTEGER_BITS = 512;

  private static final int LONGEST_SHIFT = 1074;
  private static final int FRACTION_BITS = 20_000;

  private final Context context;
  private final Conversions conversions;

  Operators(Context context, Conversions conversions) {
    this.context = context;
    this.conversions = conversions;
  }

  /** {@code +x}, {@code -x}, {@code ^x} or {@code !x}. */
  Operand unary(Unary node, Operand x) {
    UnaryOp operator = node.operator();
    Type type = x.type();
    boolean defined =
        operator == UnaryOp.NOT
            ? type.isBoolean()
            : operator == UnaryOp.COMPLEMENT ? type.isInteger() : type.isNumeric();
    if (!defined) {
      throw undefined(node, operator, x);
    }
    if (x.isConstant()) {
      Constant value = fold(operator, x);
      return isVast(value)
          ? Operand.constant(node, type, true, value)
          : constant(node, type, x.untyped(), value);
    }
    return x.untyped()
        ? conversions.pending(node, type, t -> unary(node, as(x, t)))
        : Operand.of(node, type);
  }

  /** Whether it is a number such as {@code 1e-10000}, which can be used but not computed with. */
  static boolean isVast(Constant value) {
    return value instanceof Numeric number && number.bitLength() > FRACTION_BITS;
  }

  private Constant fold(UnaryOp operator, Operand x) {
    if (x.value() instanceof Truth truth) {
      return new Truth(!truth.value());
    }
    Numeric number = x.number();
    if (operator == UnaryOp.MINUS) {
      return new Numeric(number.real().negate(), number.imaginary().negate());
    }
    if (operator == UnaryOp.PLUS) {
      return number;
    }
    Basic basic = (Basic) x.type().underlying();
    context.found.dependsOnWordSize |= basic.isWordSized() && !basic.isSigned();
    BigInteger complement = number.integer().not();
    return Numeric.of(
        basic.isSigned()
            ? complement
            : complement.add(BigInteger.ONE.shiftLeft(8 * basic.size(context.word))));
  }

  /** {@code x && y} or {@code x || y}. */
  Operand logical(Binary node, Operand left, Operand right) {
    Type type = common(node, left, right);
    if (!type.isBoolean()) {
      throw undefined(node, node.operator(), left);
    }
    boolean untyped = left.untyped() && right.untyped();
    Operand x = untyped ? left : as(left, type);
    Operand y = untyped ? right : as(right, type);
    boolean and = node.operator() == BinaryOp.LOGICAL_AND;
    if (x.constant() instanceof Truth a && y.constant() instanceof Truth b) {
      return Operand.constant(node, type, untyped, a.value() == and ? b : a);
    }
    return untyped
        ? conversions.pending(node, type, t -> logical(node, as(x, t), as(y, t)))
        : Operand.of(node, type);
  }

  Operand arithmetic(Binary node, Operand left, Operand right) {
    BinaryOp operator = node.operator();
    if (operator.isShift()) {
      return shift(node, operator, left, count(right, left.isConstant()));
    }
    Type type = common(node, left, right);
    boolean untyped = left.untyped() && right.untyped();
    Operand x = untyped ? left : as(left, type);
    Operand y = untyped ? right : as(right, type);
    boolean defined =
        switch (operator) {
          case ADD -> type.all(it -> it.isNumeric() || it.isString());
          case SUB, MUL, DIV -> type.isNumeric();
          default -> type.isInteger();
        };
    if (!defined) {
      throw undefined(node, operator, x.type().equals(type) ? x : y);
    }
    if ((operator == BinaryOp.DIV || operator == BinaryOp.REM)
        && (x.isConstant() || type.isInteger())
        && y.isConstant()
        && y.number().isZero()) {
      throw context.error(y.node(), "invalid operation: division by zero");
    }
    if (x.isConstant() && y.isConstant()) {
      return constant(node, type, untyped, fold(node, operator, type, x, y));
    }
    return untyped
        ? conversions.pending(node, type, t -> arithmetic(node, as(x, t), as(y, t)))
        : Operand.of(node, type);
  }

  private Constant fold(Node node, BinaryOp operator, Type type, Operand x, Operand y) {
    if (x.value() instanceof Bytes a && y.value() instanceof Bytes b) {
      context.spend(node, (long) a.value().length() + b.value().length());
      return new Bytes(a.value() + b.value());
    }
    if (isVast(x.value()) || isVast(y.value())) {
      throw context.error(
          node, "constant overflow: an operand needs more than %d bits", FRACTION_BITS);
    }
    return type.isInteger()
        ? Numeric.of(Constants.integers(operator, x.number().integer(), y.number().integer()))
        : Constants.fractions(operator, x.number(), y.number());
  }

  private Operand count(Operand y, boolean ofConstant) {
    if (y.constant() instanceof Numeric number && number.real().signum() < 0) {
      throw context.error(y.node(), "invalid operation: negative shift count %s", y);
    }
    if (ofConstant
        && !y.untyped()
        && !y.type().isInteger()
        && y.constant() instanceof Numeric n
        && n.isInteger()) {
      return y;
    }
    Operand count = as(y, Basic.UINT);
    if (!count.type().isInteger()) {
      throw context.error(y.node(), "invalid operation: shift count %s must be integer", y);
    }
    if (!count.type().all(it -> !it.isSigned())) {
      context.uses(Feature.SIGNED_SHIFTS);
    }
    return count;
  }

  private Operand shift(Expression node, BinaryOp operator, Operand x, Operand count) {
    boolean integral = x.untyped() && x.constant() instanceof Numeric n && n.isInteger();
    if (!integral && !x.type().isInteger()) {
      throw context.error(node, "invalid operation: shifted operand %s must be integer", x);
    }
    if (x.isConstant() && count.isConstant()) {
      BigInteger bits = count.number().integer();
      if (bits.compareTo(BigInteger.valueOf(LONGEST_SHIFT)) > 0) {
        throw context.error(count.node(), "invalid operation: invalid shift count %s", count);
      }
      Numeric value = Numeric.of(Constants.integers(operator, x.number().integer(), bits));
      return constant(node, x.type().isInteger() ? x.type() : Basic.INT, x.untyped(), value);
    }
    // An untyped left operand takes the type that it would have in place of the whole shift.
    return x.untyped()
        ? conversions.pending(node, x.type(), t -> shift(node, operator, as(x, t), count))
        : Operand.of(node, x.type());
  }

  /** The type that two operands must both have, or the later kind if both are untyped. */
  Type common(Node node, Operand x, Operand y) {
    if (x.untyped() != y.untyped()) {
      return x.untyped() ? y.type() : x.type();
    }
    if (x.untyped() && x.type().isNumeric() && y.type().isNumeric()) {
      // Basic lists int, rune, float64 and complex128 in the order of Go's untyped kinds.
      return ((Basic) x.type()).compareTo((Basic) y.type()) > 0 ? x.type() : y.type();
    }
    if (!x.type().equals(y.type())) {
      throw context.error(node, "invalid operation: mismatched types in %s and %s", x, y);
    }
    return x.type();
  }

  /** The operand, with the type if it had none. */
  Operand as(Operand x, Type type) {
    return x.untyped() ? conversions.typed(x, type) : x;
  }

  /** The result of a constant operation, which must fit its type or the limits on precision. */
  Operand constant(Expression node, Type type, boolean untyped, Constant value) {
    if (!untyped) {
      return conversions.constant(node, type, value);
    }
    if (value instanceof Numeric number) {
      long bits = number.bitLength();
      int most = type.isInteger() ? INTEGER_BITS : FRACTION_BITS;
      if (bits > most) {
        throw context.error(node, "constant overflow: %s needs more than %d bits", node, most);
      }
      context.spend(node, bits * bits / 256);
    }
    return Operand.constant(node, type, true, value);
  }

  private SourceError undefined(Node node, Object operator, Operand x) {
    return context.error(node, "invalid operation: operator %s not defined on %s", operator, x);
  }
}
