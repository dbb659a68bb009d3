package org.goconform.spec.check;

import org.goconform.spec.ir.Expr;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Gives operands the types that assignments and conversions ask for. */
final class Conversions {
  private final Context context;

  Conversions(Context context) {
    this.context = context;
  }

  /** The operand with its own type, or its default type. */
  Expr value(Operand x) {
    if (x.expr() != null) {
      return x.expr();
    }
    if (x.isNil()) {
      throw context.error(x.node(), "use of untyped nil");
    }
    return x.untyped() ? value(typed(x, x.type())) : Constants.lower(x.value(), x.type());
  }

  /** The operand as it is assigned to a variable of the type. */
  Expr assign(Operand x, Type to) {
    Expr value = value(x.untyped() ? typed(x, to) : x);
    if (!value.type().isAssignableTo(to)) {
      throw cannotUse(x, to);
    }
    return to.isInterface() && value.type().underlying() != to.underlying()
        ? new Expr.Convert(to, value)
        : value;
  }

  /** Gives an untyped operand a type. On its way into an interface, it takes its default type. */
  Operand typed(Operand x, Type to) {
    if (x.isNil()) {
      if (!to.hasNil()) {
        throw cannotUse(x, to);
      }
      return Operand.of(x.node(), new Expr.Zero(to));
    }
    Type type = to.isInterface() ? x.type() : to;
    if (x.type() != type.underlying() && !(x.type().isNumeric() && type.isNumeric())) {
      throw cannotUse(x, to);
    }
    return x.pending() != null
        ? Operand.of(x.node(), x.pending().apply(type))
        : constant(x.node(), type, x.value());
  }

  /** A typed constant, which has to be representable. */
  Operand constant(Node node, Type type, Constant value) {
    Constant held = Constants.represent(value, (Basic) type.underlying(), context.word);
    if (held == null) {
      throw context.error(node, "constant %s overflows or is truncated as %s", node, type);
    }
    return Operand.constant(node, type, false, held);
  }

  /** {@code to(x)}. */
  Operand convert(Node node, Operand x, Type to) {
    if (x.isConstant() && to.underlying() instanceof Basic) {
      if (to.isString() && x.type().isInteger()) {
        return constant(node, to, new Constant.Bytes(Constants.encode(x.number().integer())));
      }
      if (Constants.represent(x.value(), (Basic) to.underlying(), context.word) == null) {
        throw cannotConvert(x, to);
      }
      return constant(node, to, x.value());
    }
    if (x.isNil()) {
      return typed(x, to);
    }
    Expr value = value(x.pending() != null ? typed(x, to) : x);
    if (!convertible(value.type(), to)) {
      throw cannotConvert(x, to);
    }
    return Operand.of(node, new Expr.Convert(to, value));
  }

  private boolean convertible(Type from, Type to) {
    if (from.isAssignableTo(to) || from.underlying().equals(to.underlying())) {
      return true;
    }
    if (from instanceof PointerType p && to instanceof PointerType q) {
      return p.base().underlying().equals(q.base().underlying());
    }
    if (from.isNumeric() && to.isNumeric()) {
      return from.isComplex() == to.isComplex();
    }
    if (to.isString()) {
      return from.isInteger() || isBytesOrRunes(from);
    }
    ArrayType array = to.array();
    if (array != null && from.underlying() instanceof SliceType slice) {
      context.uses(
          to.underlying() instanceof PointerType
              ? Feature.SLICE_TO_ARRAY_POINTER
              : Feature.SLICE_TO_ARRAY);
      return array.element().equals(slice.element());
    }
    return from.isString() && isBytesOrRunes(to);
  }

  private static boolean isBytesOrRunes(Type type) {
    return type.isSliceOf(Basic.UINT8) || type.isSliceOf(Basic.INT32);
  }

  private SourceError cannotUse(Operand x, Type to) {
    return context.error(x.node(), "cannot use %s as %s value", x, to);
  }

  private SourceError cannotConvert(Operand x, Type to) {
    return context.error(x.node(), "cannot convert %s to type %s", x, to);
  }
}
