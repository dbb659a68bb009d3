package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.BinaryOp.GE;
import static org.goconform.spec.syntax.BinaryOp.GT;
import static org.goconform.spec.syntax.BinaryOp.LE;
import static org.goconform.spec.syntax.BinaryOp.LOGICAL_AND;
import static org.goconform.spec.syntax.BinaryOp.LOGICAL_OR;
import static org.goconform.spec.syntax.BinaryOp.LT;
import static org.goconform.spec.syntax.BinaryOp.NE;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.unary;

import java.util.List;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Boolean expressions that are no constants. */
final class Conditions {
  static final List<BinaryOp> RELATIONS = List.of(EQ, NE, LT, LT, LE, GT, GE);

  private final Sketch sketch;
  private final Dice dice;

  Conditions(Sketch sketch) {
    this.sketch = sketch;
    dice = sketch.dice;
  }

  Expression of(int depth) {
    if (depth > 0 && dice.oneIn(sketch.theme == Theme.ORDER ? 2 : 4)) {
      Expression both =
          binary(operand(depth - 1), dice.pick(LOGICAL_AND, LOGICAL_OR), operand(depth - 1));
      return dice.oneIn(6) ? unary(UnaryOp.NOT, both) : both;
    }
    if (!sketch.indexes.isEmpty() && dice.flip()) {
      return about(dice.pick(sketch.indexes), null);
    }
    Place place = dice.flip() ? null : sketch.paths.any(Access.READ);
    if (place == null && sketch.theme == Theme.NUMBERS && dice.flip()) {
      Type integer = sketch.types.anyInteger();
      return new Formulas(sketch, integer, dice.several(2, () -> sketch.numbers.live(integer, 0)))
          .test();
    }
    Type type = place == null ? sketch.types.anyInteger() : place.type();
    Expression x = place == null || dice.flip() ? sketch.values.live(type, depth) : place.syntax();
    if (type == Basic.BOOL && dice.flip()) {
      return x;
    }
    if (type.hasNil() && (!type.comparable() || dice.flip())) {
      return binary(x, dice.pick(EQ, NE), nil());
    }
    if (!type.comparable()) {
      return of(depth);
    }
    Expression y =
        type.isInteger() && dice.flip()
            ? dice.flip() ? integer(0) : sketch.constants.of(type)
            : sketch.values.of(type, depth);
    BinaryOp relation = type.isOrdered() ? dice.pick(RELATIONS) : dice.pick(EQ, NE);
    return dice.oneIn(4) ? binary(y, relation, x) : binary(x, relation, y);
  }

  private Expression operand(int depth) {
    Expression operand = of(depth);
    return sketch.percent(3 * sketch.tracing)
        ? sketch.helpers.traced(Basic.BOOL, operand)
        : operand;
  }

  /** A fact about an integer, of the kind from which a compiler proves others. */
  Expression about(Place integer, @Nullable Place sequence) {
    Type type = integer.type();
    Expression x = integer.syntax();
    Place measured =
        sequence != null || dice.flip()
            ? sequence
            : sketch.paths.find(each -> each.isSlice() || each.isString(), Access.READ);
    Expression y;
    if (measured != null) {
      Expression length = len(measured.syntax());
      if (type != Basic.INT || dice.oneIn(6)) {
        return go(dice.flip() ? "uint(_1) < uint(_2)" : "int(_1) < _2", x, length);
      }
      y = dice.oneIn(4) ? binary(length, BinaryOp.SUB, integer(dice.between(1, 2))) : length;
    } else {
      y =
          switch (dice.below(6)) {
            case 0, 1 -> integer(dice.pick(0, 0, 0, 1, 2, 4));
            case 2 -> sketch.constants.of(type);
            case 3 -> Constants.limit(type, dice.flip(), dice.below(3));
            default -> sketch.numbers.live(type, 0);
          };
    }
    if (dice.oneIn(5)) {
      x =
          binary(
              x,
              dice.pick(
                  BinaryOp.ADD,
                  BinaryOp.SUB,
                  BinaryOp.SHR,
                  BinaryOp.DIV,
                  BinaryOp.AND,
                  BinaryOp.REM),
              integer(dice.pick(1, 1, 2, 3, 4)));
    }
    return binary(x, measured != null && dice.flip() ? LT : dice.pick(RELATIONS), y);
  }
}
