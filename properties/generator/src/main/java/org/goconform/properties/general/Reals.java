package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.BinaryOp.ADD;
import static org.goconform.spec.syntax.BinaryOp.DIV;
import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.BinaryOp.GE;
import static org.goconform.spec.syntax.BinaryOp.GT;
import static org.goconform.spec.syntax.BinaryOp.LE;
import static org.goconform.spec.syntax.BinaryOp.LT;
import static org.goconform.spec.syntax.BinaryOp.MUL;
import static org.goconform.spec.syntax.BinaryOp.NE;
import static org.goconform.spec.syntax.BinaryOp.SUB;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.unary;
import static org.goconform.spec.syntax.Build.update;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/**
 * The body of one of the {@link Kernels} on floats. A conversion rounds each step, so none is
 * fused.
 */
final class Reals {
  private final Sketch sketch;
  private final Dice dice;
  private final Operands operands;
  private final Type type;
  private final List<Expression> values;

  Reals(Sketch sketch, Operands operands) {
    this.sketch = sketch;
    this.operands = operands;
    dice = sketch.dice;
    type = operands.type;
    values = operands.as(type);
  }

  /** Writes the statements, and gives the result. */
  Expression body() {
    return switch (dice.below(8)) {
      case 0, 1, 2 -> {
        Type chosen = dice.pick(type, Basic.INT16, Basic.INT32, Basic.INT64);
        Expression whole = sketch.helpers.opaque(chosen, integer(3));
        yield operands.decided(
            test(),
            chosen,
            chosen.isFloat() ? of(0) : whole,
            old -> chosen.isFloat() ? of(1) : go("-_1", old));
      }
      case 3 -> {
        // Go defines a conversion to an integer only for a value that fits.
        Basic whole = dice.pick(TypePool.INTEGERS);
        Expression x = of(0);
        sketch.add("if !(_1 > _2 && _1 < 100) { return 5 }", x, whole.isSigned() ? -100 : 0);
        yield convert(
            dice.pick(Basic.FLOAT32, Basic.FLOAT64),
            go("_1(_2) * _3", whole, x, sketch.constants.of(whole)));
      }
      case 4 -> {
        if (operands.haveMemory()) {
          sketch.add(update(operands.cell(), dice.pick(ADD, SUB, MUL), of(1)));
        }
        yield of(1);
      }
      default -> of(dice.between(1, 3));
    };
  }

  private Expression of(int size) {
    if (size == 0) {
      return dice.pick(values);
    }
    Expression x = of(size - 1);
    Expression y = dice.oneIn(3) ? constant() : of(dice.below(size));
    Expression step =
        switch (dice.below(sketch.variety == Variety.KERNELS ? 6 : 9)) {
          case 0 -> unary(UnaryOp.MINUS, x);
          case 1 ->
              binary(
                  x,
                  DIV,
                  dice.flip()
                      ? go(dice.pick("2", "3", "-1", "0.25"))
                      : go("_1(_2*_2) + 1", type, of(0)));
          case 2 -> convert(type == Basic.FLOAT32 ? Basic.FLOAT64 : type, x);
          case 3, 4, 5 ->
              dice.flip()
                  ? binary(x, dice.pick(ADD, SUB, MUL), y)
                  : binary(y, dice.pick(ADD, SUB, MUL), x);
          default ->
              sketch.variety.has(Feature.MIN_MAX)
                  ? call(dice.pick("min", "max"), x, y)
                  : Intrinsics.real(dice, x, y);
        };
    return convert(type, step);
  }

  private Expression constant() {
    return go(dice.pick("0", "0", "1", "-1", "2", "0.5", "3"));
  }

  private Expression test() {
    Expression x = of(dice.pick(0, 0, 1));
    Expression one = binary(x, dice.pick(EQ, NE, LT, LE, GT, GE), dice.flip() ? constant() : of(0));
    return switch (dice.below(6)) {
      case 0 -> unary(UnaryOp.NOT, one);
      case 1, 2 ->
          go(
              dice.pick("_1 != _1 || _2", "_2 || _1 != _1", "_1 == _1 && _2"),
              dice.flip() ? x : of(0),
              one);
      default -> one;
    };
  }
}
