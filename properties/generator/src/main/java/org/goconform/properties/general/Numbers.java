package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.BinaryOp.ADD;
import static org.goconform.spec.syntax.BinaryOp.AND;
import static org.goconform.spec.syntax.BinaryOp.AND_NOT;
import static org.goconform.spec.syntax.BinaryOp.DIV;
import static org.goconform.spec.syntax.BinaryOp.MUL;
import static org.goconform.spec.syntax.BinaryOp.OR;
import static org.goconform.spec.syntax.BinaryOp.REM;
import static org.goconform.spec.syntax.BinaryOp.SHL;
import static org.goconform.spec.syntax.BinaryOp.SHR;
import static org.goconform.spec.syntax.BinaryOp.SUB;
import static org.goconform.spec.syntax.BinaryOp.XOR;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.unary;

import java.util.List;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/**
 * Arithmetic. An operator always has an operand that is no constant, so nothing overflows early.
 */
final class Numbers {
  static final List<BinaryOp> TOTAL = List.of(ADD, ADD, SUB, SUB, MUL, AND, AND, OR, XOR, AND_NOT);

  private final Sketch sketch;
  private final Dice dice;

  Numbers(Sketch sketch) {
    this.sketch = sketch;
    dice = sketch.dice;
  }

  /** An integer that is no constant. Where there is none of the type, another is converted. */
  Expression live(Type type, int depth) {
    if (depth > 0) {
      return sketch.values.live(type, depth);
    }
    Place place = dice.oneIn(8) ? null : sketch.paths.find(type, Access.READ);
    place = place != null ? place : sketch.paths.find(Type::isInteger, Access.READ);
    if (place == null) {
      return sketch.helpers.passed(type, sketch.constants.typed(type));
    }
    return sketch.values.noted(
        type, place.type().equals(type) ? place.syntax() : convert(type, place.syntax()));
  }

  Expression operation(Type type, int depth) {
    Expression x = live(type, depth);
    return switch (dice.below(20)) {
      case 0, 1, 2, 3 -> binary(x, dice.pick(TOTAL), sketch.constants.of(type));
      case 4 -> binary(sketch.constants.of(type), dice.pick(TOTAL), x);
      case 5, 6, 7 -> binary(x, dice.pick(TOTAL), live(type, depth));
      case 8 -> binary(x, dice.pick(DIV, REM), divisor(type));
      case 9, 10 -> binary(x, dice.pick(SHL, SHR), count(type));
      case 11 -> unary(dice.pick(UnaryOp.MINUS, UnaryOp.COMPLEMENT), x);
      case 12 ->
          convert(
              type,
              convert(
                  dice.pick(TypePool.INTEGERS),
                  dice.flip() ? x : convert(dice.pick(TypePool.INTEGERS), x)));
      case 13 -> convert(type, live(sketch.types.anyInteger(), depth));
      case 14 -> measured(type, x);

      case 16 ->
          sketch.variety.has(Feature.MIN_MAX) && dice.flip()
              ? call(dice.pick("min", "max"), x, sketch.values.of(type, depth))
              : convert(type, sketch.helpers.number(sketch.conditions.of(depth)));
      default ->
          new Formulas(
                  sketch,
                  type,
                  x instanceof Expression.Name
                      ? List.of(x, live(type, 0))
                      : List.of(live(type, 0), live(type, 0)))
              .any();
    };
  }

  private Expression measured(Type type, Expression otherwise) {
    Place place =
        sketch.paths.find(each -> each.isSlice() || each.isString() || each.isMap(), Access.READ);
    if (place == null) {
      return otherwise;
    }
    return convert(
        type,
        place.type().isString() && dice.flip()
            ? index(place.syntax(), sketch.paths.subscript(place))
            : len(place.syntax()));
  }

  Expression divisor(Type type) {
    if (dice.oneIn(3)) {
      return sketch.dares() ? live(type, 0) : go("_1 | 1", live(type, 0));
    }
    return sketch.constants.nonZero(type);
  }

  Expression count(Type shifted) {
    int width = Constants.bits(shifted);
    if (dice.flip()) {
      return integer(dice.oneIn(4) ? dice.around(8, 16, 32, width - 1) : dice.below(width));
    }
    Type type =
        sketch.variety.has(Feature.SIGNED_SHIFTS) && sketch.dares()
            ? Basic.INT
            : dice.pick(Basic.UINT, Basic.UINT8, Basic.UINT16, Basic.UINT32, Basic.UINT64);
    Expression count = live(type, 0);
    return dice.oneIn(3)
        ? count
        : binary(count, AND, integer(dice.pick(width - 1, width - 1, 2 * width - 1, 7)));
  }

  /** The conversion around an operation keeps it from being fused with the next. */
  Expression real(Type type, int depth) {
    if (dice.oneIn(3)) {
      return convert(
          type,
          dice.flip()
              ? live(dice.pick(Basic.INT8, Basic.UINT16, Basic.INT32, Basic.INT64), depth)
              : sketch.values.live(dice.pick(Basic.FLOAT32, Basic.FLOAT64), 0));
    }
    Expression x = sketch.values.live(type, depth);
    return convert(
        type,
        switch (dice.below(5)) {
          case 0 -> unary(UnaryOp.MINUS, x);
          case 1 -> binary(x, DIV, integer(dice.pick(2, 3, 8)));
          default -> binary(x, dice.pick(ADD, SUB, MUL), sketch.values.of(type, depth));
        });
  }
}
