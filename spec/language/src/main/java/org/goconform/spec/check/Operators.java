package org.goconform.spec.check;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.check.Constant.Bytes;
import org.goconform.spec.check.Constant.Numeric;
import org.goconform.spec.check.Constant.Truth;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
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

  static Operator operator(String symbol) {
    return switch (symbol) {
      case "+" -> Operator.ADD;
      case "-" -> Operator.SUB;
      case "*" -> Operator.MUL;
      case "/" -> Operator.DIV;
      case "%" -> Operator.REM;
      case "&" -> Operator.AND;
      case "|" -> Operator.OR;
      case "^" -> Operator.XOR;
      case "&^" -> Operator.AND_NOT;
      case "<<" -> Operator.SHL;
      default -> Operator.SHR;
    };
  }

  /** {@code +x}, {@code -x}, {@code ^x} or {@code !x}. */
  Operand unary(Node node, Operand x) {
    String symbol = node.text();
    boolean defined =
        switch (symbol) {
          case "!" -> x.type().isBoolean();
          case "^" -> x.type().isInteger();
          default -> x.type().isNumeric();
        };
    if (!defined) {
      throw undefined(node, symbol, x);
    }
    if (x.isConstant()) {
      return constant(node, x.type(), x.untyped(), fold(symbol, x));
    }
    return x.untyped()
        ? Operand.pending(node, x.type(), type -> lower(unary(node, conversions.typed(x, type))))
        : Operand.of(node, lower(symbol, lower(x)));
  }

  private static Expr lower(String symbol, Expr x) {
    return switch (symbol) {
      case "!" -> new Expr.Unary(x.type(), Expr.Unary.Kind.NOT, x);
      case "^" -> new Expr.Unary(x.type(), Expr.Unary.Kind.COMPLEMENT, x);
      case "-" -> new Expr.Unary(x.type(), Expr.Unary.Kind.NEGATE, x);
      default -> new Expr.Convert(x.type(), x);
    };
  }

  private Expr lower(Operand x) {
    return conversions.value(x);
  }

  private Constant fold(String symbol, Operand x) {
    if (x.value() instanceof Truth truth) {
      return new Truth(!truth.value());
    }
    Numeric number = x.number();
    if (symbol.equals("-")) {
      return new Numeric(number.real().negate(), number.imaginary().negate());
    }
    if (symbol.equals("+")) {
      return number;
    }
    Basic basic = (Basic) x.type().underlying();
    BigInteger complement = number.integer().not();
    return Numeric.of(
        basic.isSigned()
            ? complement
            : complement.add(BigInteger.ONE.shiftLeft(8 * basic.size(context.word))));
  }

  /** {@code x && y} or {@code x || y}. */
  Operand logical(Node node, Operand left, Operand right) {
    Type type = common(node, left, right);
    if (!type.isBoolean()) {
      throw undefined(node, node.text(), left);
    }
    boolean untyped = left.untyped() && right.untyped();
    Operand x = untyped ? left : as(left, type);
    Operand y = untyped ? right : as(right, type);
    boolean and = node.text().equals("&&");
    if (x.constant() instanceof Truth a && y.constant() instanceof Truth b) {
      return Operand.constant(node, type, untyped, a.value() == and ? b : a);
    }
    return untyped
        ? Operand.pending(
            node, type, t -> new Expr.Logical(t, and, lower(as(x, t)), lower(as(y, t))))
        : Operand.of(node, new Expr.Logical(type, and, lower(x), lower(y)));
  }

  Operand arithmetic(Node node, String symbol, Operand left, Operand right) {
    Operator operator = operator(symbol);
    if (isShift(operator)) {
      return shift(node, operator, left, count(right));
    }
    Type type = common(node, left, right);
    boolean untyped = left.untyped() && right.untyped();
    Operand x = untyped ? left : as(left, type);
    Operand y = untyped ? right : as(right, type);
    boolean defined =
        switch (operator) {
          case ADD -> type.isNumeric() || type.isString();
          case SUB, MUL, DIV -> type.isNumeric();
          default -> type.isInteger();
        };
    if (!defined) {
      throw undefined(node, symbol, x.type().equals(type) ? x : y);
    }
    if ((operator == Operator.DIV || operator == Operator.REM)
        && (x.isConstant() || type.isInteger())
        && y.isConstant()
        && y.number().isZero()) {
      throw context.error(y.node(), "invalid operation: division by zero");
    }
    if (x.isConstant() && y.isConstant()) {
      return constant(node, type, untyped, fold(node, operator, type, x, y));
    }
    if (untyped) {
      return Operand.pending(node, type, t -> lower(arithmetic(node, symbol, as(x, t), as(y, t))));
    }
    if (type.isString()) {
      List<Expr> parts = new ArrayList<>(parts(lower(x)));
      parts.addAll(parts(lower(y)));
      return Operand.of(node, new Expr.Concat(type, parts));
    }
    return Operand.of(node, new Expr.Binary(type, operator, lower(x), lower(y)));
  }

  /** The right side of {@code x op= y}. */
  Expr update(Node node, String symbol, Operand x, Operand y) {
    arithmetic(node, symbol, x, y);
    return lower(isShift(operator(symbol)) ? count(y) : as(y, x.type()));
  }

  private static List<Expr> parts(Expr text) {
    return text instanceof Expr.Concat chain ? chain.parts() : List.of(text);
  }

  private Constant fold(Node node, Operator operator, Type type, Operand x, Operand y) {
    if (x.value() instanceof Bytes a && y.value() instanceof Bytes b) {
      context.spend(node, (long) a.value().length() + b.value().length());
      return new Bytes(a.value() + b.value());
    }
    return type.isInteger()
        ? Numeric.of(Constants.integers(operator, x.number().integer(), y.number().integer()))
        : Constants.fractions(operator, x.number(), y.number());
  }

  private static boolean isShift(Operator operator) {
    return operator == Operator.SHL || operator == Operator.SHR;
  }

  private Operand count(Operand y) {
    if (y.constant() instanceof Numeric number && number.real().signum() < 0) {
      throw context.error(y.node(), "invalid operation: negative shift count %s", y);
    }
    Operand count = as(y, Basic.UINT);
    if (!count.type().isInteger()) {
      throw context.error(y.node(), "invalid operation: shift count %s must be integer", y);
    }
    if (((Basic) count.type().underlying()).isSigned()) {
      context.uses(Feature.SIGNED_SHIFTS);
    }
    return count;
  }

  private Operand shift(Node node, Operator operator, Operand x, Operand count) {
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
        ? Operand.pending(node, x.type(), t -> lower(shift(node, operator, as(x, t), count)))
        : Operand.of(node, new Expr.Binary(x.type(), operator, lower(x), lower(count)));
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
  Operand constant(Node node, Type type, boolean untyped, Constant value) {
    if (!untyped) {
      return conversions.constant(node, type, value);
    }
    if (value instanceof Numeric number) {
      long bits = Math.max(number.real().bitLength(), number.imaginary().bitLength());
      int most = type.isInteger() ? INTEGER_BITS : FRACTION_BITS;
      if (bits > most) {
        throw context.error(node, "constant overflow: %s needs more than %d bits", node, most);
      }
      context.spend(node, bits * bits / 256);
    }
    return Operand.constant(node, type, true, value);
  }

  private SourceError undefined(Node node, String symbol, Operand x) {
    return context.error(node, "invalid operation: operator %s not defined on %s", symbol, x);
  }
}
