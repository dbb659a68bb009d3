package org.goconform.spec.check;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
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
import org.goconform.spec.types.Term;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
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

  /** What all the types of a type parameter agree on, or null. Any other type is asked itself. */
  static @Nullable Type shared(Type type, Function<Type, @Nullable Type> part) {
    if (!(type instanceof TypeParameter parameter)) {
      return part.apply(type);
    }
    List<Term> terms = parameter.terms();
    Type first = terms == null || terms.isEmpty() ? null : part.apply(terms.get(0).type());
    return first != null && type.all(it -> first.equals(part.apply(it))) ? first : null;
  }

  /** The node, whose operand is {@code x}. */
  Operand index(Index node, Operand x) {
    Type type = x.type();
    if (type.core() instanceof MapType map) {
      checker.expressions.assigned(node.index(), map.key());
      return Operand.of(node, map.element(), Operand.Mode.MAP_INDEX);
    }
    Type element = shared(type, Indexes::element);
    if (element == null) {
      throw context.error(node, "invalid operation: cannot index %s", node.operand());
    }
    long index = position(node.index(), "index");
    long length = length(x);
    if (length != UNKNOWN && index >= length) {
      throw outOfRange(node.index(), length);
    }
    boolean variable = x.mode() == Operand.Mode.VARIABLE;
    boolean addressable = type.all(it -> it.isArray() ? variable : !it.isString());
    return Operand.of(node, element, addressable ? Operand.Mode.VARIABLE : Operand.Mode.VALUE);
  }

  private static @Nullable Type element(Type type) {
    ArrayType array = type.array();
    if (array != null || type.isSlice()) {
      return (array != null ? array : type).element();
    }
    return type.isString() ? Basic.UINT8 : null;
  }

  Type slice(Slice node) {
    Operand x = checker.expressions.value(node.operand());
    Type type = x.type();
    ArrayType array = type.core().array();
    if (array != null) {
      if (x.mode() != Operand.Mode.VARIABLE && !type.core().isPointer()) {
        throw context.error(
            node, "invalid operation: cannot slice unaddressable %s", node.operand());
      }
      type = new SliceType(array.element());
    } else if (!type.core().isSlice()
        && !type.all(it -> it.isString() || it.underlying().equals(Builtins.BYTES))) {
      throw context.error(node, "invalid operation: cannot slice %s", node.operand());
    }
    if (node.max() != null) {
      if (!type.core().isSlice()) {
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
    return position(checker.expressions.operand(node), what);
  }

  long position(Operand operand, String what) {
    Operand x = integer(operand, what);
    if (!x.isConstant()) {
      return UNKNOWN;
    }
    long value = x.number().integer().longValue();
    if (value < 0) {
      throw context.error(x.node(), "invalid argument: %s %s must not be negative", what, x.node());
    }
    return value;
  }

  /** Checks an integer of any type, which as a constant must be an {@code int}. */
  Operand integer(Operand operand, String what) {
    Operand x = checker.operators.as(operand, Basic.INT);
    if (!x.type().isInteger()) {
      throw context.error(x.node(), "invalid argument: %s %s must be integer", what, x);
    }
    return x.isConstant() ? checker.conversions.constant(x.node(), Basic.INT, x.value()) : x;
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
    if (x.type() instanceof TypeParameter parameter) {
      return Objects.requireNonNull(parameter.terms()).stream()
          .map(it -> it.type().array())
          .filter(Objects::nonNull)
          .mapToLong(ArrayType::length)
          .min()
          .orElse(UNKNOWN);
    }
    ArrayType array = x.type().array();
    return array == null ? UNKNOWN : array.length();
  }
}
