package org.goconform.spec.check;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.constants.Constants;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.goconform.spec.types.UnsafePointer;
import org.goconform.spec.types.WordSize;

/** Gives operands the types that assignments and conversions ask for. */
final class Conversions {
  private final Context context;
  private final Set<List<Type>> implementations = new HashSet<>();

  Conversions(Context context) {
    this.context = context;
  }

  /** The operand with its own type, or its default type. */
  Operand value(Operand x) {
    if (x.isNil()) {
      throw context.error(x.node(), "use of untyped nil");
    }
    return x.untyped() ? typed(x, x.type()) : x;
  }

  /** Checks that the operand can be assigned to a variable of the type. */
  void assign(Operand x, Type to) {
    if (!isAssignable(x.node(), (x.untyped() ? typed(x, to) : x).type(), to)) {
      throw cannotUse(x, to);
    }
  }

  /** As {@link Type#isAssignableTo}, with the search for methods counted as work. */
  boolean isAssignable(Node at, Type from, Type to) {
    if (!(to.underlying() instanceof InterfaceType iface) || iface.methods().isEmpty()) {
      return from.isAssignableTo(to);
    }
    List<Type> pair = List.of(from, to);
    if (!implementations.contains(pair)) {
      context.spend(at, 64L * iface.methods().size());
      if (!from.isAssignableTo(to)) {
        return false;
      }
      implementations.add(pair);
    }
    return true;
  }

  /** Gives an untyped operand a type. On its way into an interface, it takes its default type. */
  Operand typed(Operand x, Type to) {
    if (x.isNil()) {
      if (!to.hasNil()) {
        throw cannotUse(x, to);
      }
      return context.found.keep(Operand.of(x.node(), to));
    }
    Type type = to.isInterface() ? x.type() : to;
    if (!(type instanceof TypeParameter ? type.all(it -> isOfKind(x, it)) : isOfKind(x, type))) {
      throw cannotUse(x, to);
    }
    if (x.pending() == null) {
      return context.found.keep(constant(x.node(), type, x.value()));
    }
    x.pending().accept(type);
    return Operand.of(x.node(), type);
  }

  private static boolean isOfKind(Operand untyped, Type type) {
    return untyped.type() == type.underlying() || (untyped.type().isNumeric() && type.isNumeric());
  }

  /**
   * An untyped operand that is no constant. {@code operands} gives its type to those it is made of.
   */
  Operand pending(Expression node, Type defaultType, Consumer<Type> operands) {
    return Operand.pending(
        node, defaultType, type -> operands.accept(context.found.hasType(node, type)));
  }

  /** A typed constant, which has to be representable. A type parameter leaves it unrounded. */
  Operand constant(Expression node, Type type, Constant value) {
    if (type instanceof TypeParameter parameter) {
      Objects.requireNonNull(parameter.terms()).forEach(it -> constant(node, it.type(), value));
      return Operand.constant(node, type, false, value);
    }
    Basic basic = (Basic) type.underlying();
    Constant held = Constants.represent(value, basic, context.word);
    if (held == null) {
      throw context.error(node, "constant %s overflows or is truncated as %s", node, type);
    }
    if (context.word == WordSize.BITS_64 && basic.isWordSized()) {
      context.found.dependsOnWordSize |=
          Constants.represent(value, basic, WordSize.BITS_32) == null;
    }
    return Operand.constant(node, type, false, held);
  }

  /** {@code to(x)}. */
  Operand convert(Expression node, Operand x, Type to) {
    if (x.isConstant() && to.underlying() instanceof Basic) {
      if (to.isString() && x.type().isInteger()) {
        return constant(node, to, new Constant.Bytes(Constants.encode(x.number().integer())));
      }
      if (Constants.represent(x.value(), (Basic) to.underlying(), context.word) == null) {
        throw cannotConvert(x, to);
      }
      return constant(node, to, x.value());
    }
    if (x.isConstant() && to instanceof TypeParameter) {
      return convertForEach(node, x, to);
    }
    Operand value = x.untyped() && !x.isConstant() ? typed(x, to) : value(x);
    if (!isAssignable(node, value.type(), to) && !convertible(value.type(), to)) {
      throw cannotConvert(x, to);
    }
    return Operand.of(node, to);
  }

  /** The conversion of a constant to a type parameter, which gives no constant. */
  private Operand convertForEach(Expression node, Operand x, Type to) {
    if (!to.all(
        it ->
            it.underlying() instanceof Basic
                ? convert(node, x, it).isConstant()
                : x.type().isString() && isBytesOrRunes(it))) {
      throw cannotConvert(x, to);
    }
    if (x.untyped()) {
      typed(x, to.all(it -> isOfKind(x, it)) ? to : x.type());
    }
    return Operand.of(node, to);
  }

  private boolean convertible(Type from, Type to) {
    if (from.isAssignableTo(to)) {
      return true;
    }
    if (from instanceof TypeParameter || to instanceof TypeParameter) {
      return from.all(source -> to.all(target -> convertible(source, target)));
    }
    if (from.isNumeric() && to.isNumeric()) {
      return from.isComplex() == to.isComplex();
    }
    if (haveOneLayout(from, to)
        || (from instanceof PointerType p
            && to instanceof PointerType q
            && haveOneLayout(p.base(), q.base()))) {
      return true;
    }
    if (from.underlying() instanceof UnsafePointer || to.underlying() instanceof UnsafePointer) {
      Type other = from.underlying() instanceof UnsafePointer ? to : from;
      return other.isPointer() || other.underlying() == Basic.UINTPTR;
    }
    if (to.isString()) {
      return from.isInteger() || isBytesOrRunes(from);
    }
    ArrayType array = to.array();
    if (array != null && from.underlying() instanceof SliceType slice) {
      context.uses(to.isPointer() ? Feature.SLICE_TO_ARRAY_POINTER : Feature.SLICE_TO_ARRAY);
      return array.element().equals(slice.element());
    }
    return from.isString() && isBytesOrRunes(to);
  }

  private boolean haveOneLayout(Type x, Type y) {
    if (x.underlying().equals(y.underlying())) {
      return true;
    }
    boolean same = Structure.identicalButForTags(x.underlying(), y.underlying());
    if (same) {
      context.uses(Feature.TAG_CONVERSIONS);
    }
    return same;
  }

  private static boolean isBytesOrRunes(Type type) {
    return type.isSliceOf(Basic.UINT8) || type.isSliceOf(Basic.INT32);
  }

  private SourceError cannotUse(Operand x, Type to) {
    return context.error(
        x.node(),
        "cannot use %s as %s value%s",
        x,
        to,
        Selectors.whyNot(context, x.node(), x.type(), to));
  }

  private SourceError cannotConvert(Operand x, Type to) {
    return context.error(
        x.node(),
        "cannot convert %s to type %s%s",
        x,
        to,
        Selectors.whyNot(context, x.node(), x.type(), to));
  }
}
