package org.goconform.properties.program;

import org.goconform.properties.generators.Dice;
import org.goconform.properties.kit.Go;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Slices and strings that are made from others. */
final class SequenceTerms {
  private SequenceTerms() {}

  static @Nullable Term text(Draft draft, Type type, int depth) {
    Dice dice = draft.dice;
    if (draft.binaryText && dice.flip()) {
      return converted(draft, type);
    }
    Place place = draft.paths.find(type, Access.READ);
    if (place == null || dice.flip()) {
      return place == null ? null : cut(draft, place, type);
    }
    Term more = draft.repeats ? draft.literals.literal(type, 0) : draft.terms.value(type, depth);
    String text = Go.text(dice.pick("$1 + $2", "$2 + $1", "$1 + $2 + \"-\""), place, more);
    int length = place.length() + more.belief().length();
    return new Term(text, type, Term.Form.COMPOUND, new Belief(length, false));
  }

  private static @Nullable Term converted(Draft draft, Type type) {
    Place place = draft.paths.find(t -> Types.isInteger(t) || isBytesOrRunes(t), Access.READ);
    if (place == null) {
      return null;
    }
    if (Types.isInteger(place.type())) {
      draft.note(Situation.INTEGER_TO_STRING);
    }
    Belief belief = new Belief(Math.min(1, place.length()), false);
    return Term.primary(Term.convert(type, place.text()), type, belief);
  }

  static @Nullable Term slice(Draft draft, Type type, int depth) {
    Dice dice = draft.dice;
    if (isBytesOrRunes(type) && dice.oneIn(3)) {
      Term text = draft.terms.value(Basic.STRING, depth);
      int length = text.belief().length() / (draft.binaryText ? 4 : 1);
      return Term.primary(Term.convert(type, text.text()), type, new Belief(length, false));
    }
    Type element = Types.parts(type).get(0);
    Place array =
        dice.flip()
            ? draft.paths.find(
                t -> t.underlying() instanceof ArrayType a && a.element().equals(element),
                Access.ADDRESS)
            : null;
    if (array != null) {
      Term cut = cut(draft, array, type);
      return Term.loose(cut.text(), type, cut.belief());
    }
    Place place = draft.paths.find(type, Access.READ);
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
    String from = low == 0 && dice.flip() ? "" : draft.number(low);
    String to = high == length && dice.flip() ? "" : draft.number(high);
    if (draft.dares()) {
      draft.note(Situation.INDEX_OUT_OF_RANGE);
      from = draft.runTime(dice.oneIn(4) ? -1 : high + 1);
    }
    if (!to.isEmpty() && !Types.isString(type) && dice.oneIn(4)) {
      to += ":" + draft.number(dice.between(high, length));
    }
    String text = place.operand() + "[" + from + ":" + to + "]";
    return Term.primary(text, type, place.belief().withLength(high - low));
  }

  /** An append to the place, or to the front of it, in any form. */
  static Term append(Draft draft, Place place) {
    Dice dice = draft.dice;
    Type type = place.type();
    Term base = dice.oneIn(3) ? cut(draft, place, type) : place.term();
    Belief belief = base.belief().length() == 0 ? new Belief(0, false) : base.belief();
    StringBuilder text = new StringBuilder("append(").append(base);
    if (dice.oneIn(4)) {
      Term more = spread(draft, place);
      text.append(", ").append(more.operand()).append("...");
      belief = belief.or(more.belief()).withLength(belief.length() + more.belief().length());
    } else {
      int count = dice.pick(0, 1, 1, 1, 1, 1, 2, 2, 3, 3);
      if (count == 0) {
        draft.note(Situation.APPEND_NOTHING);
      }
      for (int i = 0; i < count; i++) {
        Term element = draft.terms.value(place.element(), 1);
        text.append(", ").append(element);
        belief = new Belief(belief.length() + 1, belief.hollow() || !element.belief().isFull());
      }
    }
    return Term.primary(text.append(')').toString(), type, belief);
  }

  private static Term spread(Draft draft, Place place) {
    if (place.element() == Basic.UINT8 && draft.dice.flip()) {
      return draft.literals.literal(Basic.STRING, 0);
    }
    if (!draft.repeats && draft.dice.flip()) {
      draft.note(Situation.APPEND_FROM_ITSELF);
      return cut(draft, place, place.type());
    }
    Term more =
        draft.repeats
            ? draft.literals.literal(place.type(), 1)
            : draft.terms.value(place.type(), 1);
    // Some compilers refuse a bare nil here. A rule of its own finds that, at less cost to a batch.
    return Term.primary(more.typed(), place.type(), more.belief());
  }

  private static boolean isBytesOrRunes(Type type) {
    return type.underlying() instanceof SliceType slice
        && (slice.element() == Basic.UINT8 || slice.element() == Basic.INT32);
  }
}
