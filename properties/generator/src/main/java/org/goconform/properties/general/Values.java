package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.type;
import static org.goconform.spec.syntax.Build.unary;
import static org.goconform.spec.syntax.Build.zero;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.jspecify.annotations.Nullable;

/** Expressions of any wanted type. Below depth 0 they read no variable. */
final class Values {
  private final Sketch sketch;
  private final Dice dice;

  Values(Sketch sketch) {
    this.sketch = sketch;
    dice = sketch.dice;
  }

  Expression of(Type type) {
    return of(type, dice.between(1, sketch.depth));
  }

  /** An expression of just this type, which may be a constant. */
  Expression of(Type type, int depth) {
    Sketch.Planted planted = sketch.planted;
    if (planted != null && planted.type().equals(type) && !dice.oneIn(3)) {
      sketch.planted = null;
      return planted.value();
    }
    if (depth < 0) {
      return fresh(type, depth);
    }
    Expression value =
        dice.oneIn(type.underlying() instanceof Basic ? 6 : 3) ? null : computed(type, depth);
    if (value == null) {
      value = fresh(type, depth);
    }
    return noted(type, value);
  }

  /** The value, or in a program about order a call that gives it and has an effect. */
  Expression noted(Type type, Expression value) {
    if (sketch.meddling && dice.oneIn(12)) {
      sketch.meddling = false;
      Place victim = sketch.paths.any(Access.ASSIGN);
      Block change =
          sketch.apart(
              new Body(List.of(type), true, true),
              () ->
                  sketch.scope(
                      () -> {
                        if (victim != null) {
                          Copies.change(sketch, victim);
                        }
                      }));
      sketch.meddling = true;
      return go("func() _1 { _2; return _3 }()", type, change, value);
    }
    return sketch.percent(sketch.tracing) ? sketch.helpers.traced(type, value) : value;
  }

  /** A value for a place of the type, which may leave its conversion to the assignment. */
  Expression assignable(Type type, int depth) {
    Expression value = of(type, depth);
    if (value instanceof Expression.Call call
        && call.function().equals(type(type))
        && dice.flip()) {
      Expression operand = call.arguments().get(0);
      boolean implied =
          type.isInterface()
              || operand.equals(nil())
              || (type.isInteger() && operand instanceof Expression.Literal);
      return implied ? operand : value;
    }
    return value;
  }

  /** A value of one of the types of {@link TypePool#holding}, around this one. */
  Expression holding(Type holder, Type held, Expression value) {
    if (holder.isInterface()) {
      return convert(holder, value);
    }
    if (holder instanceof PointerType pointer) {
      return sketch.helpers.boxed(pointer.base(), value);
    }
    if (holder instanceof StructType struct) {
      return composite(
          holder,
          List.of(element(name(struct.fields().get(holder.parts().indexOf(held)).name()), value)));
    }
    return holder.isSlice() ? composite(holder, value, fresh(held, -1)) : composite(holder, value);
  }

  /** An expression that is no constant. */
  Expression live(Type type, int depth) {
    Expression value = computed(type, depth);
    return value != null ? value : sketch.helpers.passed(type, fresh(type, Math.min(0, depth - 1)));
  }

  private @Nullable Expression computed(Type type, int depth) {
    Expression value = null;
    if (depth > 0 && dice.oneIn(7)) {
      value =
          dice.flip()
              ? sketch.calls.giving(type, depth - 1)
              : Routes.of(sketch, type, of(type, depth - 1));
    } else if (depth > 0 && !dice.oneIn(4)) {
      value = operation(type, depth - 1);
    }
    Place place = value == null ? sketch.paths.find(type, Access.READ) : null;
    return place == null ? value : place.syntax();
  }

  private @Nullable Expression operation(Type type, int depth) {
    if (type.isInteger()) {
      return sketch.numbers.operation(type, depth);
    }
    if (type.isFloat()) {
      return sketch.numbers.real(type, depth);
    }
    if (type.isComplex()) {
      Expression x = live(type, depth);
      return type instanceof Named
          ? unary(UnaryOp.MINUS, x)
          : go(
              dice.pick(
                  "_1 + _2",
                  "_1 - _2",
                  "-_1",
                  "complex(imag(_1), real(_2))",
                  "complex(real(_2), 1+imag(_1))"),
              x,
              of(type, 0));
    }
    if (type.isBoolean()) {
      return Constants.typed(type, sketch.conditions.of(depth));
    }
    if (type.isString()) {
      return text(type, depth);
    }
    if (type.isSlice()) {
      return sliced(type, depth);
    }
    if (type.underlying() instanceof PointerType pointer) {
      return as(type, pointerTo(pointer.base()));
    }
    if (type instanceof ArrayType array
        && array.length() <= 2
        && sketch.variety.has(Feature.SLICE_TO_ARRAY)
        && dice.flip()) {
      return convert(type, of(new SliceType(array.element()), depth));
    }
    Place twin =
        type instanceof TypeParameter
            ? null
            : sketch.paths.find(other -> other.underlying().equals(type.underlying()), Access.READ);
    return twin == null || twin.type().equals(type)
        ? fresh(type, depth)
        : convert(type, twin.syntax());
  }

  private static @Nullable Expression as(Type type, @Nullable Expression value) {
    return value != null && type instanceof Named ? convert(type, value) : value;
  }

  private @Nullable Expression pointerTo(Type base) {
    if (base instanceof ArrayType array
        && sketch.variety.has(Feature.SLICE_TO_ARRAY_POINTER)
        && array.length() <= 2) {
      Place slice = sketch.paths.find(new SliceType(array.element()), Access.READ);
      if (slice != null) {
        return convert(new PointerType(base), slice.syntax());
      }
    }
    Place place = sketch.paths.find(base, Access.ADDRESS);
    return place == null ? null : address(place.syntax());
  }

  private @Nullable Expression text(Type type, int depth) {
    Place place = sketch.paths.find(type, Access.READ);
    if (sketch.variety.has(Feature.MIN_MAX) && dice.oneIn(3)) {
      return call(dice.pick("min", "max"), live(type, depth), of(type, depth));
    }
    return switch (dice.below(6)) {
      case 0, 1 -> place == null ? null : sketch.paths.cut(place);
      case 2 -> go("_1(_2)", type, live(new SliceType(Basic.UINT8), depth));
      case 3 -> go("_1(rune(_2))", type, sketch.numbers.live(sketch.types.anyInteger(), depth));
      case 4 -> binary(fresh(type, 0), BinaryOp.ADD, live(type, depth));
      default -> binary(live(type, depth), BinaryOp.ADD, of(type, dice.pick(-1, -1, 0)));
    };
  }

  private @Nullable Expression sliced(Type type, int depth) {
    Type element = type.element();
    if (element == Basic.UINT8 && dice.oneIn(3)) {
      return convert(type, of(Basic.STRING, depth));
    }
    if (dice.oneIn(3)) {
      return appended(of(type, depth), type, depth);
    }
    if (!element.reaches(Type::hasNil, 3) && dice.oneIn(5)) {
      return go(
          "make(_1, _2, _3)",
          type,
          noted(Basic.INT, integer(2)),
          noted(Basic.INT, integer(dice.between(2, 5))));
    }
    Place whole =
        sketch.paths.find(
            other -> (other.isSlice() || other.isArray()) && other.element().equals(element),
            Access.ADDRESS);
    if (whole == null) {
      return null;
    }
    Expression part = sketch.paths.cut(whole);
    return whole.type() instanceof Named || type instanceof Named ? convert(type, part) : part;
  }

  Expression appended(Expression slice, Type type, int depth) {
    boolean spread = dice.oneIn(4);
    List<Expression> arguments = new ArrayList<>(List.of(slice));
    if (spread) {
      arguments.add(dice.oneIn(3) ? go("make(_1, _2)", type, dice.below(4)) : of(type, 0));
    } else {
      arguments.addAll(dice.several(dice.pick(1, 1, 1, 2, 3), () -> of(type.element(), depth)));
    }
    return call(name("append"), arguments, spread);
  }

  /** A constant or a literal, whose parts may read variables from depth 0 on. */
  Expression fresh(Type type, int depth) {
    Type shape = type.underlying();
    if (shape instanceof Basic || type.isInteger()) {
      return sketch.constants.typed(type);
    }
    if (shape instanceof TypeParameter) {
      return go("*new(_1)", type);
    }
    if (type.hasNil() && sketch.dares()) {
      return zero(type);
    }
    int inner = depth - 1 < 0 && depth >= 0 && dice.flip() ? 0 : depth - 1;
    if (shape instanceof PointerType pointer) {
      Type base = pointer.base();
      boolean literal = base.isArray() || base.underlying() instanceof StructType;
      return Objects.requireNonNull(
          as(
              type,
              literal && !dice.oneIn(3)
                  ? address(fresh(base, depth))
                  : sketch.helpers.boxed(base, of(base, inner))));
    }
    if (shape instanceof FuncType function) {
      return Objects.requireNonNull(as(type, sketch.calls.value(function)));
    }
    if (shape instanceof InterfaceType) {
      return convert(
          type,
          of(
              dice.pick(Objects.requireNonNull(sketch.types.implementors.get(type))),
              Math.min(depth, 1) - (depth > 0 ? 1 : 0)));
    }
    if (shape instanceof MapType map) {
      List<Element> entries =
          new ArrayList<>(
              List.of(element(sketch.paths.key(map), assignable(map.element(), inner))));
      if (depth > 0 && dice.flip()) {
        entries.add(
            dice.below(2),
            element(
                sketch.helpers.passed(map.key(), of(map.key(), 0)),
                assignable(map.element(), inner)));
      }
      return composite(type, entries);
    }
    return composite(
        type,
        shape instanceof StructType struct ? fields(type, struct, inner) : elements(shape, inner));
  }

  private List<Element> fields(Type type, StructType struct, int depth) {
    boolean keyed = dice.oneIn(3);
    List<Element> elements = new ArrayList<>();
    for (StructType.Field field : keyed ? dice.shuffled(struct.fields()) : struct.fields()) {
      boolean ends = TypePool.isLink(field.type(), type) && (depth < 0 || dice.flip());
      if (!keyed || field.type().hasNil() || !dice.oneIn(4)) {
        elements.add(
            element(
                keyed ? name(field.name()) : null,
                ends
                    ? nil()
                    : assignable(
                        field.type(), TypePool.isLink(field.type(), type) ? depth - 1 : depth)));
      }
    }
    return elements;
  }

  private List<Element> elements(Type shape, int depth) {
    long length = shape instanceof ArrayType array ? array.length() : dice.pick(2, 2, 3, 4);
    boolean keyed = dice.oneIn(8);
    List<Element> elements = new ArrayList<>();
    for (int i = 0; i < Math.min(length, 9); i++) {
      Expression value = assignable(shape.element(), i < 3 ? depth : -1);
      boolean elides =
          value instanceof Expression.Composite literal
              && type(shape.element()).equals(literal.type())
              && !TypePool.isOpen(shape.element())
              && dice.flip();
      elements.add(
          element(
              keyed ? integer(i) : null,
              elides
                  ? new Expression.Composite(
                      Site.NONE, null, ((Expression.Composite) value).elements())
                  : value));
    }
    if (length > 9) {
      elements.add(element(integer(length - 1), of(shape.element(), depth)));
    }
    return keyed ? dice.shuffled(elements) : elements;
  }
}
