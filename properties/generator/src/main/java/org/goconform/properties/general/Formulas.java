package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.BinaryOp.ADD;
import static org.goconform.spec.syntax.BinaryOp.AND;
import static org.goconform.spec.syntax.BinaryOp.AND_NOT;
import static org.goconform.spec.syntax.BinaryOp.DIV;
import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.BinaryOp.GE;
import static org.goconform.spec.syntax.BinaryOp.GT;
import static org.goconform.spec.syntax.BinaryOp.LE;
import static org.goconform.spec.syntax.BinaryOp.LOGICAL_AND;
import static org.goconform.spec.syntax.BinaryOp.LOGICAL_OR;
import static org.goconform.spec.syntax.BinaryOp.LT;
import static org.goconform.spec.syntax.BinaryOp.MUL;
import static org.goconform.spec.syntax.BinaryOp.NE;
import static org.goconform.spec.syntax.BinaryOp.OR;
import static org.goconform.spec.syntax.BinaryOp.REM;
import static org.goconform.spec.syntax.BinaryOp.SHL;
import static org.goconform.spec.syntax.BinaryOp.SHR;
import static org.goconform.spec.syntax.BinaryOp.SUB;
import static org.goconform.spec.syntax.BinaryOp.XOR;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.unary;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/**
 * Small trees of related operators over a few operands that recur, as the patterns of a compiler's
 * rewrite rules are. An operator always has an operand that is no constant.
 */
final class Formulas {
  private enum Step {
    PLUS,
    MINUS,
    TIMES,
    NEGATE,
    INVERT,
    BOTH,
    EITHER,
    DIFFER,
    MASK,
    SCALE,
    LEFT,
    RIGHT,
    SHIFT,
    ROTATE,
    BIT,
    NARROW,
    DIVIDE,
    CHOOSE,
    INTRINSIC
  }

  private static final List<List<Step>> FAMILIES =
      List.of(
          List.of(Step.PLUS, Step.MINUS),
          List.of(Step.PLUS, Step.MINUS),
          List.of(Step.PLUS, Step.MINUS, Step.NEGATE, Step.INVERT),
          List.of(Step.PLUS, Step.MINUS, Step.TIMES, Step.TIMES),
          List.of(Step.TIMES, Step.NEGATE),
          List.of(Step.PLUS, Step.PLUS, Step.SCALE),
          List.of(Step.BOTH, Step.BOTH, Step.INVERT),
          List.of(Step.EITHER, Step.EITHER, Step.INVERT),
          List.of(Step.DIFFER, Step.DIFFER, Step.INVERT),
          List.of(Step.BOTH, Step.EITHER, Step.DIFFER, Step.MASK, Step.BIT),
          List.of(Step.LEFT, Step.RIGHT),
          List.of(Step.LEFT, Step.RIGHT, Step.MASK, Step.NARROW),
          List.of(
              Step.LEFT, Step.RIGHT, Step.PLUS, Step.MINUS, Step.BOTH, Step.EITHER, Step.DIFFER),
          List.of(Step.SHIFT),
          List.of(Step.SHIFT, Step.RIGHT, Step.NARROW),
          List.of(Step.ROTATE),
          List.of(Step.NARROW, Step.NARROW, Step.MASK, Step.RIGHT, Step.PLUS),
          List.of(Step.DIVIDE),
          List.of(Step.DIVIDE, Step.MASK, Step.RIGHT, Step.TIMES, Step.MINUS),
          List.of(Step.values()),
          List.of(Step.values()));
  private static final List<Basic> COUNTS =
      List.of(Basic.UINT8, Basic.UINT16, Basic.UINT32, Basic.UINT64, Basic.UINT);

  private final Sketch sketch;
  private final Dice dice;
  private final Type type;
  private final int width;
  private final List<Expression> operands;
  private final List<Step> family;

  /** A shift count that recurs, and so meets itself and its complement. */
  private final int by;

  /** The percentage of the operators that have a constant operand. */
  private final int constants;

  /** The operands have the type, and are no constants. */
  Formulas(Sketch sketch, Type type, List<Expression> operands) {
    this.sketch = sketch;
    this.type = type;
    this.operands = operands;
    dice = sketch.dice;
    width = Constants.bits(type);
    boolean intrinsic = sketch.variety == Variety.INTRINSICS && !dice.oneIn(3);
    boolean choosing = sketch.variety == Variety.BUILTINS && dice.flip();
    family =
        intrinsic || choosing
            ? List.of(
                intrinsic ? Step.INTRINSIC : Step.CHOOSE,
                dice.pick(Step.values()),
                intrinsic ? Step.INTRINSIC : Step.CHOOSE)
            : dice.pick(FAMILIES);
    by = dice.flip() ? dice.between(1, width - 1) : Math.max(1, width - dice.pick(1, 8, 16, 32));
    constants = dice.pick(0, 30, 60, 90);
  }

  Expression any() {
    return of(dice.pick(1, 2, 2, 2, 3, 3, 3, 4));
  }

  /** A tree of so many operators. */
  Expression of(int size) {
    if (size == 0) {
      return operands.get(Math.min(dice.below(operands.size()), dice.below(operands.size() + 1)));
    }
    Step step = dice.pick(family);
    return switch (step) {
      case PLUS -> joined(ADD, size);
      case MINUS -> joined(SUB, size);
      case TIMES -> joined(MUL, size);
      case BOTH -> joined(dice.oneIn(6) ? AND_NOT : AND, size);
      case EITHER -> joined(OR, size);
      case DIFFER -> joined(XOR, size);
      default -> applied(step, of(size - 1));
    };
  }

  private Expression joined(BinaryOp operator, int size) {
    if (sketch.percent(constants)) {
      return dice.oneIn(3)
          ? binary(constant(), operator, of(size - 1))
          : binary(of(size - 1), operator, constant());
    }
    int left = dice.below(size);
    return binary(of(left), operator, of(size - 1 - left));
  }

  private Expression applied(Step step, Expression x) {
    return switch (step) {
      case NEGATE -> unary(UnaryOp.MINUS, x);
      case INVERT -> unary(UnaryOp.COMPLEMENT, x);
      case MASK -> binary(x, dice.pick(AND, AND, AND, OR), mask());
      case SCALE ->
          dice.flip()
              ? binary(x, SHL, integer(dice.between(1, 3)))
              : binary(x, MUL, integer(dice.pick(2, 3, 4, 5, 8, 9, dice.between(6, 99))));
      case LEFT -> binary(x, SHL, distance());
      case RIGHT ->
          dice.oneIn(4)
              ? convert(type, binary(convert(twin(), x), SHR, distance()))
              : binary(x, SHR, distance());
      case SHIFT ->
          binary(
              dice.oneIn(6) ? Constants.typed(type, integer(dice.below(2))) : x,
              dice.pick(SHL, SHR),
              count());
      case ROTATE -> rotated(x);
      case BIT ->
          dice.oneIn(3)
              ? binary(x, dice.pick(AND, OR, XOR), go(dice.pick("_1 - 1", "-_1"), x))
              : binary(
                  x,
                  dice.pick(AND, OR, XOR, AND_NOT),
                  binary(convert(type, integer(1)), SHL, count()));
      case NARROW -> convert(type, convert(dice.pick(TypePool.INTEGERS), x));
      case DIVIDE ->
          binary(
              x,
              dice.pick(DIV, REM),
              dice.oneIn(4)
                  ? go(sketch.dares() ? "_1" : "_1 | 1", of(0))
                  : sketch.constants.nonZero(type));
      case INTRINSIC ->
          sketch.variety == Variety.INTRINSICS
              ? Intrinsics.of(sketch, type, x, of(0), count())
              : applied(Step.NARROW, x);
      default ->
          sketch.variety.has(Feature.MIN_MAX)
              ? call(dice.pick("min", "max"), x, dice.flip() ? constant() : of(0))
              : convert(
                  type,
                  sketch.helpers.number(binary(x, dice.pick(Conditions.RELATIONS), constant())));
    };
  }

  private Expression constant() {
    return dice.flip()
        ? Constants.spelt(type, Constants.wrapped(type, dice.pick(0, 1, 1, -1, -1, 2)))
        : sketch.constants.of(type);
  }

  /** A run of ones. */
  private Expression mask() {
    long ones = -1L >>> (Long.SIZE - dice.pick(by, width - by, dice.between(1, width), 8, 16, 32));
    return Constants.spelt(
        type,
        Constants.wrapped(type, dice.oneIn(3) ? ones << dice.pick(by, dice.below(width)) : ones));
  }

  private Expression distance() {
    return integer(
        dice.pick(
            by,
            by,
            by,
            width - by,
            width - 1,
            dice.below(width),
            dice.below(width),
            dice.pick(0, width, 65)));
  }

  /** The type of the same width and the other sign. */
  private Type twin() {
    return TypePool.INTEGERS.stream()
        .filter(
            each ->
                !each.isWordSized()
                    && Constants.bits(each) == width
                    && each.isSigned() != type.isSigned())
        .findFirst()
        .orElseThrow();
  }

  /** A shift count of any type, which is never negative. */
  Expression count() {
    Type kind = dice.pick(COUNTS);
    if (dice.oneIn(6)) {
      return sketch.helpers.same(kind, distance());
    }
    boolean signed = sketch.variety.has(Feature.SIGNED_SHIFTS) && dice.oneIn(3);
    Expression n =
        convert(
            signed ? dice.pick(Basic.INT, Basic.INT8, Basic.INT16, Basic.INT32) : kind,
            dice.pick(operands));
    String inner =
        dice.pick("_1", "_1", "_1", "_1", "-_1", "_1 + _2", "_2 - _1", "-(_1 & _3)", "-(_1 + _2)");
    n = go(inner, n, dice.pick(width, width, 32, 64, by), dice.pick(width - 1, 63));
    return signed || !dice.oneIn(3)
        ? binary(n, AND, integer(dice.pick(width - 1, width - 1, width - 1, 31, 63, 7)))
        : n;
  }

  private Expression rotated(Expression x) {
    Type unsigned = type.isSigned() && !(type instanceof TypeParameter) ? twin() : type;
    Expression y = unsigned.equals(type) ? x : convert(unsigned, x);
    if (x.find(Node.class).size() > 12) {
      return x;
    }
    Expression n =
        dice.oneIn(4)
            ? integer(by)
            : go("_1(_2) & _3", dice.pick(COUNTS), dice.pick(operands), width - 1);
    Expression rest =
        dice.oneIn(5) && !(n instanceof Expression.Literal)
            ? go("-_1 & _2", n, width - 1)
            : go("_1 - _2", width + (dice.oneIn(12) ? 1 : 0), n);
    boolean left = dice.flip();
    return convert(
        type,
        binary(
            binary(y, left ? SHL : SHR, n),
            dice.pick(OR, XOR, ADD),
            binary(y, left ? SHR : SHL, rest)));
  }

  /** A comparison, or a few of one operand that a compiler may merge. */
  Expression test() {
    BinaryOp relation = dice.pick(EQ, NE, LT, LE, GT, GE);
    Expression x = of(dice.pick(0, 0, 1, 1, 2));
    return switch (dice.below(12)) {
      case 0, 1 -> binary(x, relation, of(dice.below(2)));
      case 2 -> binary(x, relation, integer(0));
      case 3, 4, 5 -> interval(of(0));
      case 6 -> {
        Expression bit =
            dice.flip()
                ? Constants.spelt(type, Constants.wrapped(type, 1L << dice.below(width)))
                : binary(convert(type, integer(1)), SHL, count());
        yield dice.oneIn(3)
            ? binary(
                go("_1 >> _2 & 1", x, dice.flip() ? count() : distance()),
                dice.pick(EQ, NE),
                integer(dice.below(2)))
            : binary(
                binary(x, AND, dice.oneIn(4) ? of(0) : bit),
                dice.pick(EQ, NE),
                dice.oneIn(3) ? bit : integer(0));
      }
      case 7 ->
          binary(binary(x, REM, sketch.constants.nonZero(type)), dice.pick(EQ, NE), integer(0));
      case 8 -> against(x, relation, Constants.limit(type, dice.flip(), dice.below(2)));
      case 9 ->
          dice.flip()
              ? unary(UnaryOp.NOT, test())
              : binary(
                  convert(type, sketch.helpers.number(test())),
                  dice.pick(EQ, NE),
                  integer(dice.below(2)));
      default -> against(x, relation, constant());
    };
  }

  private Expression against(Expression x, BinaryOp relation, Expression constant) {
    return dice.oneIn(4) ? binary(constant, relation, x) : binary(x, relation, constant);
  }

  private Expression interval(Expression x) {
    long low = sketch.constants.number(type);
    long high =
        dice.flip()
            ? sketch.constants.number(type)
            : sketch.constants.remember(type, low + dice.pick(0, 1, 1, 2, 4, 9));
    boolean inside = dice.flip();
    boolean equal = dice.oneIn(5);
    Expression first =
        binary(
            x,
            equal ? inside ? NE : EQ : inside ? dice.pick(GT, GE) : dice.pick(LT, LE),
            Constants.spelt(type, low));
    Expression second =
        binary(
            x,
            equal ? inside ? NE : EQ : inside ? dice.pick(LT, LE) : dice.pick(GT, GE),
            Constants.spelt(type, high));
    BinaryOp join = inside ? LOGICAL_AND : LOGICAL_OR;
    return dice.oneIn(3) ? binary(second, join, first) : binary(first, join, second);
  }
}
