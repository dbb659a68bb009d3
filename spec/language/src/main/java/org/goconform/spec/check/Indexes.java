package org.goconform.spec.check;

import org.goconform.spec.constants.Constant;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Slice;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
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

  Operand index(Index node) {
    Operand x = checker.expressions.value(node.operand());
    Type type = x.type().underlying();
    if (type instanceof MapType map) {
      checker.expressions.assigned(node.index(), map.key());
      return Operand.of(node, map.element(), Operand.Mode.MAP_INDEX);
    }
    ArrayType array = type.array();
    if (array == null && !(type instanceof SliceType) && !type.isString()) {
      throw context.error(node, "invalid operation: cannot index %s", node.operand());
    }
    long index = position(node.index(), "index");
    long length = length(x);
    if (length != UNKNOWN && index >= length) {
      throw outOfRange(node.index(), length);
    }
    if (type instanceof SliceType slice) {
      return Operand.of(node, slice.element(), Operand.Mode.VARIABLE);
    }
    return array == null ? Operand.of(node, Basic.UINT8) : x.part(node, array.element());
  }

  Type slice(Slice node) {
    Operand x = checker.expressions.value(node.operand());
    Type type = x.type();
    ArrayType array = type.array();
    if (array != null) {
      if (x.part(node, array).mode() != Operand.Mode.VARIABLE) {
        throw context.error(
            node, "invalid operation: cannot slice unaddressable %s", node.operand());
      }
      type = new SliceType(array.element());
    } else if (!(type.underlying() instanceof SliceType) && !type.isString()) {
      throw context.error(node, "invalid operation: cannot slice %s", node.operand());
    }
    if (node.max() != null) {
      if (type.isString()) {
        throw context.error(node, "invalid operation: 3-index slice of string");
      }
      context.uses(Feature.FULL_SLICES);
    }
    long length = length(x);
    bound(node.max(), bound(node.high(), bound(node.low(), 0, length), length), length);
    return type;
  }

  /** Checks one bound, and gives the least that the next may be. */
  private long bound(@Nullable Expression bound, long least, long length) {
    if (bound == null) {
      return least;
    }
    long value = position(bound, "index");
    if (length != UNKNOWN && value > length) {
      throw outOfRange(bound, length);
    }
    if (value != UNKNOWN && value < least) {
      throw context.error(bound, "invalid slice indices: %d < %d", value, least);
    }
    return Math.max(least, value);
  }

  /**
   * Checks an integer of any type, and gives its value or {@link #UNKNOWN}. As a constant, it must
   * be an {@code int} that is not negative.
   */
  long position(Expression node, String what) {
    Operand x = checker.operators.as(checker.expressions.operand(node), Basic.INT);
    if (!x.type().isInteger()) {
      throw context.error(node, "invalid argument: %s %s must be integer", what, x);
    }
    if (!x.isConstant()) {
      return UNKNOWN;
    }
    long value =
        checker.conversions.constant(node, Basic.INT, x.value()).number().integer().longValue();
    if (value < 0) {
      throw context.error(node, "invalid argument: %s %s must not be negative", what, node);
    }
    return value;
  }

  long constant(Expression node, String what) {
    long value = position(node, what);
    if (value == UNKNOWN) {
      throw context.error(node, "%s %s must be constant", what, node);
    }
    return value;
  }

  SourceError outOfRange(Expression index, long length) {
    return context.error(index, "invalid argument: index %s out of bounds [0:%d]", index, length);
  }

  private static long length(Operand x) {
    if (x.constant() instanceof Constant.Bytes text) {
      return text.value().length();
    }
    ArrayType array = x.type().array();
    return array == null ? UNKNOWN : array.length();
  }
}
