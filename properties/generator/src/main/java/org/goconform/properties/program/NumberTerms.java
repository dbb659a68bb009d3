package org.goconform.properties.program;

import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;

/** Arithmetic whose result Go fixes: integers wrap, and floats stay exact. */
final class NumberTerms {
  private NumberTerms() {}

  static @Nullable Term number(Draft draft, Type type, int depth) {
    Dice dice = draft.dice;
    Place place = draft.paths.find(type, Access.READ);
    if (place == null || dice.oneIn(3)) {
      Term term = fromAnotherType(draft, type);
      if (term != null || place == null) {
        return term;
      }
    }
    if (dice.oneIn(6)) {
      return Term.compound((Types.isFloat(type) ? "-" : dice.pick("-", "^", "+")) + place, type);
    }
    if (Types.isInteger(type) && dice.oneIn(8)) {
      String constant = draft.literals.boundary((Basic) type.underlying());
      return Term.compound(constant + dice.pick(" - ", " &^ ", " * ") + place, type);
    }
    return Term.compound(place + " " + operation(draft, type, depth, ""), type);
  }

  /** An operator, then {@code suffix}, then a right operand that suits it. */
  static String operation(Draft draft, Type type, int depth, String suffix) {
    Dice dice = draft.dice;
    if (Types.isFloat(type)) {
      return dice.pick("+", "-") + suffix + " " + dice.pick("0.5", "1", "2.25");
    }
    String operator = dice.pick("+", "+", "-", "-", "*", "&", "|", "^", "&^", "/", "%", "<<", ">>");
    String operand =
        switch (operator) {
          case "/", "%" -> divisor(draft, type);
          case "<<", ">>" -> count(draft, (Basic) type.underlying());
          default -> draft.terms.value(type, depth).operand();
        };
    return operator + suffix + " " + operand;
  }

  private static String divisor(Draft draft, Type type) {
    Place place = draft.dice.flip() ? draft.paths.find(type, Access.READ) : null;
    if (draft.dares()) {
      return Term.convert(type, draft.runTime(0));
    }
    boolean signed = ((Basic) type.underlying()).isSigned();
    return place != null
        ? "(" + place + " | 1)"
        : (signed && draft.dice.oneIn(3) ? "-" : "") + draft.dice.pick(1, 2, 3, 4, 7, 10, 64);
  }

  private static String count(Draft draft, Basic type) {
    int bits = 8 * type.size(WordSize.BITS_32);
    boolean wide = draft.dice.oneIn(3);
    if (wide) {
      draft.note(Situation.WIDE_SHIFT);
    }
    int count = wide ? draft.dice.around(bits, 2 * bits) : draft.dice.below(4);
    return draft.dice.flip()
        ? draft.number(count)
        : Term.convert(
            draft.dice.pick(Basic.UINT8, Basic.UINT, Basic.UINT64), draft.runTime(count));
  }

  private static @Nullable Term fromAnotherType(Draft draft, Type type) {
    Dice dice = draft.dice;
    Place place = draft.paths.find(Access.READ);
    if (place == null) {
      return null;
    }
    Type from = place.type();
    String text = null;
    if (Types.isInteger(from)) {
      String small = Types.isFloat(type) ? "int8(" + place + ")" : place.text();
      text = Term.convert(type, small);
    } else if (Types.isString(from) && dice.flip()) {
      String index = draft.paths.index(place);
      text = index == null ? null : Term.convert(type, place.operand() + "[" + index + "]");
    } else if (Types.isString(from) || Types.isSlice(from) || Types.isMap(from)) {
      text = type == Basic.INT ? "len(" + place + ")" : Term.convert(type, "len(" + place + ")");
    } else if (Types.isInteger(type) && dice.oneIn(3)) {
      // The constant takes its type from the context.
      String count = draft.runTime(dice.pick(2, 7, 8, 31, 32));
      return Term.loose("(1 << " + count + ")", type, Belief.FULL);
    }
    return text == null ? null : Term.primary(text, type, Belief.FULL);
  }
}
