package org.goconform.spec.check;

import org.goconform.spec.ir.Expr;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Index and slice expressions, and the other places where a size or position stands. */
final class Indexes {
  /** In place of a length or an index that is not a constant. */
  static final long UNKNOWN = -1;

  private final Checker checker;
  private final Context context;

  Indexes(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Expr index(Node node) {
    Expr operand = throughArrayPointer(checker.expressions.value(node.child(0)));
    Type type = operand.type().underlying();
    if (type instanceof MapType map) {
      Expr key = checker.expressions.assigned(node.child(1), map.key());
      return new Expr.MapIndex(map.element(), operand, key);
    }
    Type element = element(type);
    if (element == null) {
      throw context.error(node, "invalid operation: cannot index %s", node.child(0));
    }
    Expr index = position(node.child(1), "index");
    long length = length(operand);
    if (length != UNKNOWN && known(index) >= length) {
      throw outOfRange(node.child(1), length);
    }
    return new Expr.Index(element, operand, index);
  }

  Expr slice(Node node) {
    Expr operand = throughArrayPointer(checker.expressions.value(node.child(0)));
    Type type = operand.type();
    if (element(type.underlying()) == null) {
      throw context.error(node, "invalid operation: cannot slice %s", node.child(0));
    }
    if (type.underlying() instanceof ArrayType array) {
      if (!Places.takeAddress(operand)) {
        throw context.error(
            node, "invalid operation: cannot slice unaddressable %s", node.child(0));
      }
      type = new SliceType(array.element());
    }
    if (type.isString() && node.child(3).isPresent()) {
      throw context.error(node, "invalid operation: 3-index slice of string");
    }
    Expr[] bounds = new Expr[3];
    long length = length(operand);
    long least = 0;
    for (int i = 0; i < bounds.length; i++) {
      Node bound = node.child(i + 1);
      bounds[i] = bound.isPresent() ? position(bound, "index") : null;
      long value = bounds[i] == null ? UNKNOWN : known(bounds[i]);
      if (length != UNKNOWN && value > length) {
        throw outOfRange(bound, length);
      }
      if (value != UNKNOWN && value < least) {
        throw context.error(bound, "invalid slice indices: %d < %d", value, least);
      }
      least = Math.max(least, value);
    }
    if (bounds[2] != null) {
      context.uses(Feature.FULL_SLICES);
    }
    return new Expr.Slice(type, operand, bounds[0], bounds[1], bounds[2]);
  }

  /** An integer of any type. As a constant, it must be an {@code int} that is not negative. */
  Expr position(Node node, String what) {
    Operand x = checker.operators.as(checker.expressions.operand(node), Basic.INT);
    if (!x.type().isInteger()) {
      throw context.error(node, "invalid argument: %s %s must be integer", what, x);
    }
    if (x.isConstant()
        && checker.conversions.constant(node, Basic.INT, x.value()).number().real().signum() < 0) {
      throw context.error(node, "invalid argument: %s %s must not be negative", what, node);
    }
    return checker.conversions.value(x);
  }

  long constant(Node node, String what) {
    long value = known(position(node, what));
    if (value == UNKNOWN) {
      throw context.error(node, "%s %s must be constant", what, node);
    }
    return value;
  }

  /** The value of a {@link #position}. */
  static long known(Expr position) {
    return position instanceof Expr.Constant constant
        ? ((Value.Int) constant.value()).value()
        : UNKNOWN;
  }

  SourceError outOfRange(Node index, long length) {
    return context.error(index, "invalid argument: index %s out of bounds [0:%d]", index, length);
  }

  /** The element type of an array, slice or string type. */
  static @Nullable Type element(Type underlying) {
    if (underlying instanceof SliceType slice) {
      return slice.element();
    }
    if (underlying instanceof ArrayType array) {
      return array.element();
    }
    return underlying == Basic.STRING ? Basic.UINT8 : null;
  }

  private static long length(Expr operand) {
    if (operand instanceof Expr.Text text) {
      return text.bytes().length();
    }
    return operand.type().underlying() instanceof ArrayType array ? array.length() : UNKNOWN;
  }

  private static Expr throughArrayPointer(Expr operand) {
    return operand.type().array() == null ? operand : Places.throughPointer(operand);
  }
}
