package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.unary;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/** The functions of the library that a compiler makes into instructions. */
final class Intrinsics {
  private static final List<String> COUNTING =
      List.of("Len", "OnesCount", "LeadingZeros", "TrailingZeros", "Reverse", "ReverseBytes");
  private static final List<String> WIDE =
      List.of("bits.Add64(_1, _2, _3)", "bits.Sub64(_1, _2, _3)", "bits.Mul64(_1, _2)");

  private Intrinsics() {}

  /** An integer of the type, from two others and a shift count. */
  static Expression of(Sketch sketch, Type type, Expression x, Expression y, Expression count) {
    Dice dice = sketch.dice;
    Basic unsigned = dice.pick(Basic.UINT8, Basic.UINT16, Basic.UINT32, Basic.UINT64, Basic.UINT64);
    int width = Constants.bits(unsigned);
    Expression operand = convert(unsigned, x);
    Expression result =
        switch (dice.below(7)) {
          case 0, 1 -> {
            Expression by =
                dice.oneIn(3) ? integer(dice.between(-width, width)) : convert(Basic.INT, count);
            yield go(
                "bits._1(_2, _3)",
                "RotateLeft" + width,
                operand,
                dice.oneIn(3) ? unary(UnaryOp.MINUS, by) : by);
          }
          case 2 ->
              go(
                  dice.flip()
                      ? "func(a, _ uint64) uint64 { return a }(_1)"
                      : "func(_, b uint64) uint64 { return b }(_1)",
                  go(
                      dice.pick(WIDE),
                      convert(Basic.UINT64, x),
                      dice.oneIn(3) ? sketch.constants.of(Basic.UINT64) : convert(Basic.UINT64, y),
                      dice.flip() ? integer(dice.below(2)) : go("uint64(_1) & 1", y)));
          default -> {
            String name = dice.pick(COUNTING);
            yield go(
                "bits._1(_2)",
                (width == Byte.SIZE ? name.replace("Bytes", "") : name) + width,
                dice.oneIn(6) ? go("_1 | 1", operand) : operand);
          }
        };
    return convert(type, result);
  }

  /** A float64 from others. None of these functions has a result that Go leaves open. */
  static Expression real(Dice dice, Expression x, Expression y) {
    return go(
        dice.pick(
            "math.Abs(_1)",
            "math.Abs(_1)",
            "math.Sqrt(_1)",
            "math.Floor(_1)",
            "math.Ceil(_1)",
            "math.Trunc(_1)",
            "math.Round(_1)",
            "math.RoundToEven(_1)",
            "math.Max(_1, _2)",
            "math.Min(_1, _2)"),
        convert(Basic.FLOAT64, x),
        convert(Basic.FLOAT64, y));
  }

  /** An atomic operation on a variable of one of the four types that have them. */
  static Expression atomic(Dice dice, Type type, Expression place, Expression x, Expression y) {
    String name = dice.pick("Load", "Add", "Swap", "CompareAndSwap");
    String spelling = type.toString();
    Expression function =
        go("atomic._1", name + Character.toUpperCase(spelling.charAt(0)) + spelling.substring(1));
    return switch (name) {
      case "Load" -> go("_1(&_2)", function, place);
      case "CompareAndSwap" ->
          go(
              "func() _5 { if _1(&_2, _3, _4) { return 1 }; return 0 }()",
              function,
              place,
              x,
              y,
              type);
      default -> go("_1(&_2, _3)", function, place, x);
    };
  }
}
