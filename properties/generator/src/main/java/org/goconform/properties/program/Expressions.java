package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.BinaryOp.GE;
import static org.goconform.spec.syntax.BinaryOp.GT;
import static org.goconform.spec.syntax.BinaryOp.LE;
import static org.goconform.spec.syntax.BinaryOp.LOGICAL_AND;
import static org.goconform.spec.syntax.BinaryOp.LOGICAL_OR;
import static org.goconform.spec.syntax.BinaryOp.LT;
import static org.goconform.spec.syntax.BinaryOp.NE;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.assertion;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.declareFunction;
import static org.goconform.spec.syntax.Build.field;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.returns;
import static org.goconform.spec.syntax.Build.signature;
import static org.goconform.spec.syntax.Build.unary;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Expressions of a wanted type. An operator always has a place as one operand, so no constant
 * overflows, and no call changes a variable.
 */
final class Expressions {
  private static final Name N = name("n");
  private static final Name X = name("x");

  private final Draft draft;
  private int traces;

  Expressions(Draft draft) {
    this.draft = draft;
  }

  Term value(Type type) {
    Term value = value(type, 2);
    return draft.tracing && draft.dice.flip()
        ? Term.exact(traced(type, value.syntax()), type, value.belief())
        : value;
  }

  Term value(Type type, int depth) {
    int roll = draft.dice.below(100);
    Term term = null;
    if (roll < (depth > 0 ? 35 : 25)) {
      Place place = draft.places.find(type, Access.READ);
      term = place == null ? null : place.term();
    } else if (depth > 0 && roll < 65) {
      term = computed(type, depth - 1);
    } else if (depth > 1 && roll < 73) {
      term = passed(value(type, depth - 1));
    }
    return term != null ? term : draft.literals.literal(type, depth);
  }

  /** A call that prints a number of its own and gives the value. */
  Expression traced(Type type, Expression value) {
    Name trace =
        draft.declarations.once(
            "trace" + draft.declarations.number(type),
            name ->
                declareFunction(
                    false,
                    name,
                    signature(List.of(field(Basic.INT, N), field(type, X)), field(type)),
                    block(println(N), returns(X))));
    draft.note(Situation.TRACED_CALLS, traces > 0);
    return call(trace, integer(++traces), value);
  }

  /** The same value, after a trip that copies it. */
  private Term passed(Term value) {
    Type type = value.type();
    Expression copy =
        switch (draft.dice.below(type.isInterface() ? 5 : 6)) {
          case 0 -> call(closure(type, value.syntax()));
          case 1 -> index(composite(new SliceType(type), value.syntax()), integer(0));
          case 2 -> convert(type, value.syntax());
          case 3, 4 -> call(identity(type), value.syntax());
          default -> assertion(convert(InterfaceType.ANY, value.typed()), type);
        };
    return Term.exact(copy, type, value.belief());
  }

  /** A function that returns its argument. That of every other type cannot be inlined. */
  private Name identity(Type type) {
    int number = draft.declarations.number(type);
    return draft.declarations.once(
        "same" + number,
        name ->
            declareFunction(
                number % 2 == 0,
                name,
                signature(List.of(field(type, X)), field(type)),
                block(returns(X))));
  }

  private @Nullable Term computed(Type type, int depth) {
    if (type.isBoolean()) {
      return condition(depth);
    }
    if (type.isString()) {
      return SequenceExpressions.text(draft, type, depth);
    }
    if (type.isNumeric()) {
      return NumberExpressions.number(draft, type, depth);
    }
    if (type.isSlice()) {
      return SequenceExpressions.sliceOf(draft, type, depth);
    }
    Type t = type.underlying();
    if (t instanceof PointerType pointer) {
      Place place = draft.places.find(pointer.base(), Access.ADDRESS);
      return place == null
          ? null
          : Term.loose(address(place.syntax()), type, place.belief().pointer());
    }
    Place twin = draft.places.find(other -> other.underlying().equals(t), Access.READ);
    return twin == null ? null : Term.exact(convert(type, twin.syntax()), type, twin.belief());
  }

  Term condition(int depth) {
    Dice dice = draft.dice;
    if (depth > 0 && dice.oneIn(4)) {
      Expression left = condition(depth - 1).operand();
      Expression both =
          binary(left, dice.pick(LOGICAL_AND, LOGICAL_OR), condition(depth - 1).operand());
      return Term.exact(dice.oneIn(4) ? unary(UnaryOp.NOT, left) : both, Basic.BOOL);
    }
    Place place = dice.oneIn(12) ? null : draft.places.find(Access.READ);
    if (place == null) {
      return draft.literals.literal(Basic.BOOL, 0);
    }
    Type type = place.type();
    if (type == Basic.BOOL && dice.flip()) {
      return place.term();
    }
    if (!type.comparable() && !type.hasNil()) {
      return draft.literals.literal(Basic.BOOL, 0);
    }
    BinaryOp operator = type.isOrdered() ? dice.pick(EQ, NE, LT, LE, GT, GE) : dice.pick(EQ, NE);
    Expression other = type.comparable() ? comparand(type, depth) : nil();
    return Term.exact(
        dice.oneIn(5)
            ? binary(other, operator, place.syntax())
            : binary(place.syntax(), operator, other),
        Basic.BOOL);
  }

  /** An interface is compared with a concrete value only if that has a comparable type. */
  private Expression comparand(Type type, int depth) {
    Term other = value(type, depth);
    boolean concrete = other.loose() && type.isInterface();
    boolean safe = !concrete || draft.types.boxed().stream().allMatch(Type::comparable);
    return safe ? other.operand() : other.typed();
  }
}
