package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.BinaryOp.ADD;
import static org.goconform.spec.syntax.BinaryOp.AND;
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
import static org.goconform.spec.syntax.BinaryOp.SHL;
import static org.goconform.spec.syntax.BinaryOp.SHR;
import static org.goconform.spec.syntax.BinaryOp.SUB;
import static org.goconform.spec.syntax.BinaryOp.XOR;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.bool;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.update;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** The body of one of the {@link Kernels} on integers. */
final class KernelBodies {
  private final Sketch sketch;
  private final Dice dice;
  private final Operands operands;

  KernelBodies(Sketch sketch, Operands operands) {
    this.sketch = sketch;
    this.operands = operands;
    dice = sketch.dice;
  }

  /** Writes the statements, and gives the result, which is an integer of any type. */
  Expression body() {
    if (sketch.theme == Theme.PROOFS) {
      return switch (dice.below(operands.haveMemory() ? 24 : 18)) {
        case 0 -> crowd();
        case 1, 2, 3, 4, 5, 6, 7 -> loop();
        case 18, 19, 20, 21, 22, 23 -> bounded();
        default -> facts();
      };
    }
    return switch (dice.below(operands.haveMemory() ? 16 : 10)) {
      case 0, 1, 2, 3 -> decision();
      case 10, 11, 12 -> stores();
      case 13 -> dice.flip() ? addresses() : blocks();
      case 14 -> element(formulas(anyType()));
      default -> {
        Type type = anyType();
        Expression first = formulas(type).any();
        yield dice.flip() ? first : go("uint64(_1)*31 + uint64(_2)", first, formulas(type).any());
      }
    };
  }

  private Type anyType() {
    return dice.oneIn(3) ? dice.pick(TypePool.INTEGERS) : operands.type;
  }

  private Formulas formulas(Type type) {
    return new Formulas(sketch, type, operands.as(type));
  }

  private Expression decision() {
    Formulas tested = formulas(anyType());
    Expression test = tested.test();
    if (dice.oneIn(8)) {
      test =
          binary(
              test,
              dice.pick(EQ, NE, LOGICAL_AND, LOGICAL_OR),
              dice.oneIn(3) ? sketch.helpers.same(Basic.BOOL, bool(dice.flip())) : tested.test());
    }
    if (dice.oneIn(10)) {
      Supplier<Expression> truth = () -> dice.flip() ? bool(dice.flip()) : tested.test();
      Expression flag = sketch.hidden(Basic.BOOL, truth.get()).syntax();
      sketch.add("if _1 { _2 = _3 }", test, flag, truth.get());
      return sketch.helpers.number(flag);
    }
    Type type = dice.flip() ? operands.type : dice.pick(TypePool.INTEGERS);
    Formulas chosen = formulas(type);
    return operands.decided(
        test,
        type,
        dice.oneIn(5) ? sketch.hidden(type, sketch.constants.typed(type)).syntax() : chosen.of(0),
        old ->
            dice.oneIn(3)
                ? binary(
                    old, dice.pick(ADD, SUB, SHL, SHR, OR, XOR, MUL), integer(dice.pick(1, 1, 2)))
                : dice.oneIn(3) ? sketch.constants.of(type) : chosen.of(dice.below(2)));
  }

  /** Stores that may hit one variable by two ways, and a load that may see them. */
  private Expression stores() {
    Type type = operands.type;
    Expression cell = operands.cell();
    Expression before = dice.oneIn(3) ? sketch.hidden(type, cell).syntax() : null;
    for (int i = dice.pick(1, 1, 2, 3, 4); i > 0; i--) {
      Expression target = dice.flip() ? cell : operands.cell();
      Type from = anyType();
      Expression value =
          dice.oneIn(3)
              ? sketch.constants.of(type)
              : convert(type, formulas(from).of(dice.below(3)));
      switch (dice.below(5)) {
        case 0, 1 -> sketch.add(assign(target, value));
        case 2 ->
            sketch.add(
                assign(
                    target,
                    new Formulas(sketch, type, List.of(target, operands.parameter())).of(1)));
        default -> sketch.add(update(target, dice.pick(ADD, SUB, AND, OR, XOR), value));
      }
    }
    if (sketch.variety == Variety.INTRINSICS
        && Constants.bits(type) >= Integer.SIZE
        && !((Basic) type).isWordSized()
        && dice.flip()) {
      return Intrinsics.atomic(dice, type, cell, operands.parameter(), operands.parameter());
    }
    return before != null ? before : dice.flip() ? cell : convert(anyType(), operands.cell());
  }

  /** Whether two pointers into globals, locals and the unknown are equal. */
  private Expression addresses() {
    Type pair =
        TypePool.fields(List.of(operands.type, operands.type, new ArrayType(4, operands.type)));
    List<Expression> structs =
        new ArrayList<>(dice.several(2, () -> sketch.hidden(pair, composite(pair)).syntax()));
    structs.addAll(dice.several(2, operands::struct));
    Supplier<Expression> pointer =
        () ->
            go(
                dice.pick("&_1.a", "&_1.b", "&_1.c[1]", "&_1.c[_2&3]", "&_3"),
                dice.pick(structs),
                operands.parameter(),
                operands.parameter());
    return sketch.helpers.number(
        binary(pointer.get(), dice.pick(EQ, NE), dice.oneIn(8) ? nil() : pointer.get()));
  }

  /** Arrays of any size that are cleared, copied, partly overwritten and compared. */
  private Expression blocks() {
    int length = dice.flip() ? dice.between(2, 20) : dice.around(24, 32, 48, 64, 128, 200);
    Type type = new ArrayType(length, operands.type);
    List<Expression> blocks =
        new ArrayList<>(dice.several(2, () -> sketch.hidden(type, composite(type)).syntax()));
    blocks.add(sketch.sink(type).syntax());
    for (int i = dice.between(3, 7); i > 0; i--) {
      List<Expression> two = dice.shuffled(blocks);
      sketch.add(
          dice.pick(
              "_1 = _2",
              "_1 = _2",
              "_1 = _3{}",
              "_1[_4] = _5",
              "_1[_4] = _5",
              "_1 = _3{_4: _5}",
              "_1 = _3{_5, _5}",
              "copy(_1[1:], _2[:])",
              "copy(_1[:], _1[1:])"),
          two.get(0),
          two.get(1),
          type,
          dice.edgy(0, length - 1),
          operands.parameter());
    }
    return go(
        "uint64(_1[_3] + _2[uint(_4)%_5] + _2[_5-1]*3) + uint64(_6)",
        dice.pick(blocks),
        dice.pick(blocks),
        dice.edgy(0, length - 1),
        operands.parameter(),
        length,
        sketch.helpers.number(binary(blocks.get(dice.below(2)), EQ, blocks.get(2))));
  }

  /** An index or a bound that is in range for some inputs, or for all by a hair. */
  private Expression element(Formulas formulas) {
    Expression at =
        sketch.theme == Theme.PROOFS && dice.flip()
            ? formulas.of(0)
            : dice.flip()
                ? formulas.of(dice.below(2))
                : go(
                    dice.pick("_1 & _2", "_1 % _2", "_1 >> _2", "_1 + 1", "_1 - 1"),
                    formulas.of(0),
                    dice.pick(3, 4, 5, 7));
    if (!operands.haveMemory() || dice.oneIn(5)) {
      int length = dice.pick(1, 2, 3, 4, 7, 8, 16, 32, 255, 256);
      return dice.flip()
          ? index(Constants.quoted("0123456789abcdef".repeat(16).substring(0, length)), at)
          : index(sketch.sink(new ArrayType(length, Basic.UINT8)).syntax(), at);
    }
    Expression other = dice.oneIn(3) ? formulas.of(0) : integer(dice.pick(0, 1, 1, 2));
    return go(
        dice.pick(
            "_1[_2]",
            "_1[_2]",
            "_3.c[_2]",
            "len(_1[_2:])",
            "len(_1[:_2])",
            "len(_1[_4:_2])",
            "len(_1[_4:_2])",
            "cap(_1[_2:_4])",
            "cap(_1[:_4:_2])",
            "_1[_2:][0]",
            "_1[len(_1)-int(_2)]"),
        operands.slice().syntax(),
        at,
        operands.struct(),
        other);
  }

  /** Guards about a few values, and then something that follows from them or nearly does. */
  private Expression facts() {
    Type type = operands.haveMemory() && !dice.oneIn(3) ? Basic.INT : anyType();
    List<Expression> values = new ArrayList<>();
    operands
        .as(type)
        .forEach(
            each ->
                values.add(
                    each instanceof Expression.Name ? each : sketch.hidden(type, each).syntax()));
    Expression length =
        operands.haveMemory() && type == Basic.INT
            ? go(dice.pick("len(_1)", "len(_1)", "cap(_1)"), operands.slice().syntax())
            : null;
    for (int i = dice.pick(1, 1, 2, 2, 3); i > 0; i--) {
      Formulas formulas = new Formulas(sketch, type, values);
      Expression fact = dice.oneIn(3) ? formulas.test() : relation(values, length);
      sketch.add("if !_1 { return _2 }", fact, i + 100);
      if (dice.oneIn(3)) {
        Expression derived = dice.oneIn(4) ? go("_1", values.get(0)) : formulas.of(1);
        values.add(0, sketch.hidden(type, derived).syntax());
        sketch.add(
            dice.oneIn(4) ? "if _1 { _2 = _3 }" : "",
            formulas.test(),
            values.get(0),
            sketch.constants.of(type));
      }
    }
    Formulas formulas = new Formulas(sketch, type, values);
    return switch (length != null && dice.flip() ? 0 : dice.below(6)) {
      case 0, 1 -> element(formulas);
      case 2 -> formulas.of(dice.between(1, 2));
      default -> {
        sketch.add("if _1 { return 5 }", dice.flip() ? formulas.test() : relation(values, length));
        yield formulas.of(dice.below(2));
      }
    };
  }

  /** An index under guards against the ends of its slice, which may leave one end open. */
  private Expression bounded() {
    Expression at = sketch.hidden(Basic.INT, operands.as(Basic.INT).get(0)).syntax();
    Expression length = go(dice.pick("len(_1)", "len(_1)", "cap(_1)"), operands.slice().syntax());
    sketch.add("if !_1 { return 100 }", relation(List.of(at), length));
    if (dice.flip()) {
      sketch.add(
          "if !_1 { return 101 }",
          dice.flip()
              ? relation(List.of(at), length)
              : binary(at, dice.pick(GE, GT, NE), integer(dice.between(-1, 1))));
    }
    return element(new Formulas(sketch, Basic.INT, List.of(at)));
  }

  /** An order between two values, with the offsets and conversions that make it fail at a limit. */
  private Expression relation(List<Expression> values, @Nullable Expression length) {
    Expression x = values.get(Math.min(dice.below(values.size()), dice.below(values.size())));
    Expression y =
        length != null && (values.size() == 1 || dice.flip())
            ? length
            : dice.oneIn(3) ? null : dice.pick(values);
    UnaryOperator<Expression> moved =
        it -> dice.oneIn(4) ? binary(it, dice.pick(ADD, SUB), integer(dice.pick(1, 1, 2, 3))) : it;
    Type view =
        dice.oneIn(5) ? dice.pick(Basic.UINT, Basic.UINT64, dice.pick(TypePool.INTEGERS)) : null;
    UnaryOperator<Expression> seen =
        it -> view == null ? moved.apply(it) : convert(view, moved.apply(it));
    return binary(
        seen.apply(x),
        dice.pick(LT, LT, LE, GT, GE, dice.pick(EQ, NE)),
        y == null ? integer(dice.pick(0, 0, 0, 1, 2, 4)) : seen.apply(y));
  }

  /**
   * More variables than a machine has registers, which change places in a loop and live across
   * calls.
   */
  private Expression crowd() {
    Type type = operands.type;
    List<Expression> variables =
        dice.several(dice.between(4, 18), () -> sketch.hidden(type, formulas(type).of(1)).syntax());
    Block round =
        sketch.scope(
            () -> {
              for (int i = dice.between(2, 6); i > 0; i--) {
                List<Expression> some = dice.shuffled(variables).subList(0, 3);
                Formulas formulas = new Formulas(sketch, type, some);
                sketch.add(
                    dice.pick(
                        "_1, _2, _3 = _2, _3, _4",
                        "_1 = _4",
                        "if _5 { _1, _2 = _2, _4 }",
                        "if _5 { continue }"),
                    some.get(0),
                    some.get(1),
                    some.get(2),
                    dice.oneIn(4) ? sketch.helpers.opaque(type, formulas.of(1)) : formulas.any(),
                    formulas.test());
              }
            });
    sketch.add("for i := 0; i < 3; i++ { _1 }", round);
    return variables.stream().reduce((sum, each) -> go("_1*3 + _2", sum, each)).orElseThrow();
  }

  private Expression loop() {
    Place tally = sketch.hidden(Basic.UINT64, go("uint64(0)"));
    sketch.body.tally = tally.syntax();
    Counters.counted(sketch);
    return tally.syntax();
  }
}
