package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.ADD;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.slice;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Slices and strings that are made from others. */
final class SequenceExpressions {
  private SequenceExpressions() {}

  static @Nullable Term text(Draft draft, Type type, int depth) {
    Dice dice = draft.dice;
    if (draft.binaryText && dice.flip()) {
      return converted(draft, type);
    }
    Place place = draft.places.find(type, Access.READ);
    if (place == null || dice.flip()) {
      return place == null ? null : cut(draft, place, type);
    }
    Term more =
        draft.scope().repeats()
            ? draft.literals.literal(type, 0)
            : draft.expressions.value(type, depth);
    Expression sum =
        switch (dice.below(3)) {
          case 0 -> joined(place.syntax(), more.syntax());
          case 1 -> joined(more.syntax(), place.syntax());
          default -> joined(joined(place.syntax(), more.syntax()), Literals.quoted("-"));
        };
    return Term.exact(sum, type, new Belief(place.length() + more.belief().length(), false));
  }

  /** One chain of {@code +}, which a compiler turns into a single call. */
  private static Expression joined(Expression left, Expression right) {
    return right instanceof Binary sum
        ? binary(joined(left, sum.left()), ADD, sum.right())
        : binary(left, ADD, right);
  }

  private static @Nullable Term converted(Draft draft, Type type) {
    Place place = draft.places.find(t -> t.isInteger() || isBytesOrRunes(t), Access.READ);
    if (place == null) {
      return null;
    }
    draft.note(Situation.INTEGER_TO_STRING, place.type().isInteger());
    Belief belief = new Belief(Math.min(1, place.length()), false);
    return Term.exact(convert(type, place.syntax()), type, belief);
  }

  static @Nullable Term sliceOf(Draft draft, Type type, int depth) {
    Dice dice = draft.dice;
    if (isBytesOrRunes(type) && dice.oneIn(3)) {
      Term text = draft.expressions.value(Basic.STRING, depth);
      int length = text.belief().length() / (draft.binaryText ? 4 : 1);
      return Term.exact(convert(type, text.syntax()), type, new Belief(length, false));
    }
    Type element = type.element();
    Place array =
        dice.flip()
            ? draft.places.find(t -> t.isArray() && t.element().equals(element), Access.ADDRESS)
            : null;
    if (array != null) {
      Term cut = cut(draft, array, type);
      return Term.loose(cut.syntax(), type, cut.belief());
    }
    Place place = draft.places.find(type, Access.READ);
    if (place == null) {
      return null;
    }
    return dice.oneIn(3) ? append(draft, place) : cut(draft, place, type);
  }

  /** A slice expression of any form, which mostly stays within the length. */
  static Term cut(Draft draft, Place place, Type type) {
    Dice dice = draft.dice;
    int length = place.length();
    int high = dice.flip() ? length : dice.between(0, length);
    int low = dice.flip() ? 0 : dice.between(0, high);
    Expression from = low == 0 && dice.flip() ? null : draft.literals.number(low);
    Expression to = high == length && dice.flip() ? null : draft.literals.number(high);
    if (draft.dares()) {
      draft.note(Situation.INDEX_OUT_OF_RANGE);
      from = draft.declarations.runTime(dice.oneIn(4) ? -1 : high + 1);
    }
    boolean full = to != null && !type.isString() && dice.oneIn(4);
    Expression max = full ? draft.literals.number(dice.between(high, length)) : null;
    return Term.exact(
        slice(place.syntax(), from, to, max), type, place.belief().withLength(high - low));
  }

  /** An append to the place, or to the front of it, in any form. */
  static Term append(Draft draft, Place place) {
    Dice dice = draft.dice;
    Type type = place.type();
    Term base = dice.oneIn(3) ? cut(draft, place, type) : place.term();
    Belief belief = base.belief().length() == 0 ? new Belief(0, false) : base.belief();
    List<Expression> arguments = new ArrayList<>();
    arguments.add(base.syntax());
    boolean spreads = dice.oneIn(4);
    if (spreads) {
      Term more = spread(draft, place);
      arguments.add(more.syntax());
      belief = belief.or(more.belief()).withLength(belief.length() + more.belief().length());
    } else {
      int count = dice.pick(0, 1, 1, 1, 1, 1, 2, 2, 3, 3);
      draft.note(Situation.APPEND_NOTHING, count == 0);
      for (int i = 0; i < count; i++) {
        Term element = draft.expressions.value(type.element(), 1);
        arguments.add(element.syntax());
        belief = new Belief(belief.length() + 1, belief.hollow() || !element.belief().isFull());
      }
    }
    return Term.exact(call(name("append"), arguments, spreads), type, belief);
  }

  private static Term spread(Draft draft, Place place) {
    Type type = place.type();
    boolean repeats = draft.scope().repeats();
    if (type.element() == Basic.UINT8 && draft.dice.flip()) {
      return draft.literals.literal(Basic.STRING, 0);
    }
    if (!repeats && draft.dice.flip()) {
      draft.note(Situation.APPEND_FROM_ITSELF);
      return cut(draft, place, type);
    }
    Term more = repeats ? draft.literals.literal(type, 1) : draft.expressions.value(type, 1);
    // Some compilers refuse a bare nil here. A rule of its own finds that, at less cost to a batch.
    return Term.exact(more.typed(), type, more.belief());
  }

  private static boolean isBytesOrRunes(Type type) {
    return type.isSlice() && (type.element() == Basic.UINT8 || type.element() == Basic.INT32);
  }
}
