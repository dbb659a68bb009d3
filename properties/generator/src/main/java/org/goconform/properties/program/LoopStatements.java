package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.ADD;
import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.BinaryOp.GT;
import static org.goconform.spec.syntax.BinaryOp.LE;
import static org.goconform.spec.syntax.BinaryOp.LT;
import static org.goconform.spec.syntax.BinaryOp.SUB;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.blank;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.branch;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.countUp;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.decrement;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.forLoop;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.forRangeInto;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.increment;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.slice;

import java.util.List;
import java.util.function.Function;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Loops, all of which end. */
final class LoopStatements {
  private static final Name J = name("j");
  private static final Name EACH = name("each");
  private static final Name ONCE = name("once");

  /**
   * What a loop has around its random statements.
   *
   * @param around makes the loop from its body
   * @param opening the first statements of that body
   */
  record Header(Function<Block, Statement> around, List<Statement> opening) {
    static Header of(Function<Block, Statement> around, Statement... opening) {
      return new Header(around, List.of(opening));
    }
  }

  private LoopStatements() {}

  /** Writes a loop whose body starts with {@code start}. */
  static void loop(Draft draft, Header header, boolean overData, Runnable start) {
    Scope.Loop loop = new Scope.Loop(draft.fresh("L"));
    Block body =
        draft.block(
            draft.scope().ofLoop(loop, overData),
            () -> {
              header.opening().forEach(draft::add);
              start.run();
              draft.statements(draft.dice.pick(0, 1, 1, 2));
            });
    draft.add(loop.around(header.around().apply(body)));
  }

  static void counted(Draft draft) {
    if (!draft.scope().mayNest()) {
      return;
    }
    Name i = draft.fresh("i");
    int way = draft.dice.below(6);
    Expression n = draft.literals.number(draft.dice.pick(0, 1, 2, 2, 2, 3));
    Expression zero = integer(0);
    Header header =
        switch (way) {
          case 0, 1 -> Header.of(body -> countUp(i, 0, n, body));
          case 2 ->
              Header.of(body -> forLoop(define(i, n), binary(i, GT, zero), decrement(i), body));
          case 3 -> Header.of(body -> converging(i, n, body));
          case 4 ->
              Header.of(
                  body -> forLoop(define(i, zero), binary(i, LT, n), null, body), increment(i));
          default ->
              Header.of(
                  body -> forLoop(define(i, zero), null, increment(i), body),
                  ifThen(binary(i, EQ, n), block(branch(false, null))));
        };
    loop(draft, header, false, () -> draft.scope().bindCounter(i, Basic.INT));
  }

  /** A loop with two counters that meet in the middle. */
  private static Statement converging(Name i, Expression last, Block body) {
    List<Expression> both = List.of(i, J);
    List<Expression> next = List.of(binary(i, ADD, integer(1)), binary(J, SUB, integer(1)));
    return forLoop(
        define(both, List.of(integer(0), last)), binary(i, LE, J), assign(both, next), body);
  }

  /** A range over an array, a pointer to one, a slice or a string. */
  static void range(Draft draft) {
    Place place = draft.places.find(t -> t.isArray() || t.isSlice() || t.isString(), Access.READ);
    if (place == null || !draft.scope().mayNest() || draft.scope().isRanging()) {
      return;
    }
    Type element = place.type().isString() ? Basic.INT32 : place.type().element();
    Name index = draft.fresh("i");
    Name value = draft.fresh("w");
    int way = draft.dice.below(8);
    Place old = way == 0 ? draft.places.find(element, Access.ASSIGN) : null;
    List<Expression> names =
        switch (way) {
          case 0 -> List.of();
          case 1, 2 -> List.of(index);
          case 3, 4 -> List.of(blank(), value);
          default -> List.of(index, value);
        };
    Expression operand = operand(draft, place);
    Header header =
        Header.of(
            body ->
                old == null
                    ? forRange(names, operand, body)
                    : forRangeInto(List.of(blank(), old.syntax()), operand, body));
    loop(
        draft,
        header,
        true,
        () -> {
          if (names.contains(index)) {
            bindIndex(draft, index, Basic.INT);
          }
          if (names.contains(value)) {
            draft.scope().bind(value, element, place.belief().part());
          }
          // This changes what the loop ranges over, or a part of it that the loop has yet to reach.
          boolean changed = draft.dice.flip() && AssignStatements.change(draft, place, 2);
          draft.note(Situation.RANGE_CHANGES_ITS_OPERAND, changed);
        });
  }

  /**
   * Changing the index of a range has no effect on the loop. It only ever goes up, so that a target
   * which gets this wrong shows it at once, and not by a time-out.
   */
  static void bindIndex(Draft draft, Name name, Type type) {
    draft.scope().bindCounter(name, type);
    if (draft.dice.oneIn(12)) {
      draft.add(increment(name));
    }
  }

  private static Expression operand(Draft draft, Place place) {
    Expression whole = place.syntax();
    draft.note(Situation.RANGE_OVER_STRING, place.type().isString());
    if (!place.type().isArray()) {
      return draft.dice.oneIn(5)
          ? SequenceExpressions.cut(draft, place, place.type()).syntax()
          : whole;
    }
    draft.note(Situation.RANGE_OVER_ARRAY);
    return place.allows(Access.ADDRESS)
        ? draft.dice.pick(whole, whole, address(whole), slice(whole, null, null))
        : whole;
  }

  /** A {@code break} or {@code continue} under a condition. */
  static void leave(Draft draft) {
    Dice dice = draft.dice;
    List<Scope.Loop> loops = draft.scope().loops();
    if (!loops.isEmpty()) {
      Name label = dice.flip() ? dice.pick(loops).target() : null;
      draft.note(Situation.LABELED_BRANCH, label != null);
      Expression condition = draft.expressions.condition(0).syntax();
      draft.add(ifThen(condition, block(branch(dice.pick(false, true), label))));
    }
  }

  /** Closures or pointers that outlive their iteration, each with a variable of the loop. */
  static void capture(Draft draft) {
    Dice dice = draft.dice;
    Type type = dice.flip() ? Basic.INT : draft.types.any();
    if (!draft.scope().mayNest() || type.isZeroSize() || type.isFunction()) {
      return;
    }
    boolean closures = dice.flip();
    Type holders = new SliceType(closures ? Types.returning(type) : new PointerType(type));
    Name kept = draft.fresh("kept");
    Name name = draft.fresh("w");
    Header header = twiceWith(draft, name, type);
    draft.note(Situation.LOOP_VARIABLE_CAPTURED);
    draft.add(declareVar(kept, holders));
    loop(
        draft,
        header,
        false,
        () -> {
          draft.add(
              assign(kept, call("append", kept, closures ? closure(type, name) : address(name))));
          draft.scope().bind(name, type, Belief.ZERO);
        });
    draft.scope().bind(kept, holders, new Belief(1, true));
  }

  /** A loop of two iterations that declares the variable in its header or in its body. */
  private static Header twiceWith(Draft draft, Name name, Type type) {
    Term first = draft.expressions.value(type, 1);
    int way = draft.dice.below(5);
    Expression two =
        composite(new SliceType(type), first.syntax(), draft.literals.literal(type, 1).syntax());
    Function<Block, Statement> twice = body -> countUp(ONCE, 0, integer(2), body);
    return switch (way) {
      case 0 -> Header.of(body -> forRange(List.of(blank(), name), two, body));
      case 1 -> Header.of(body -> forRange(List.of(blank(), EACH), two, body), define(name, EACH));
      case 2 -> Header.of(twice, define(name, first.typed()));
      case 3 -> Header.of(twice, declareVar(name, type));
      default -> {
        Statement init = define(List.of(ONCE, name), List.of(integer(0), first.typed()));
        yield Header.of(body -> forLoop(init, binary(ONCE, LT, integer(2)), increment(ONCE), body));
      }
    };
  }
}
