package org.goconform.properties.program;

import java.util.HashMap;
import java.util.Map;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.kit.Go;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Expressions of a wanted type. An operator always has a place as one operand, so no constant
 * overflows, and no call changes a variable.
 */
final class Terms {
  private final Draft draft;
  private final Map<Type, Integer> numbered = new HashMap<>();
  private int traces;

  Terms(Draft draft) {
    this.draft = draft;
  }

  Term value(Type type) {
    Term value = value(type, 2);
    return draft.tracing && draft.dice.flip()
        ? Term.primary(traced(type, value.text()), type, value.belief())
        : value;
  }

  Term value(Type type, int depth) {
    int roll = draft.dice.below(100);
    Term term = null;
    if (roll < (depth > 0 ? 35 : 25)) {
      Place place = draft.paths.find(type, Access.READ);
      term = place == null ? null : place.term();
    } else if (depth > 0 && roll < 65) {
      term = computed(type, depth - 1);
    } else if (depth > 1 && roll < 73) {
      term = passed(value(type, depth - 1));
    }
    return term != null ? term : draft.literals.literal(type, depth);
  }

  /** A name for a declaration that a program needs once for each type. */
  String helper(String prefix, Type type) {
    return prefix + numbered.computeIfAbsent(type, unused -> numbered.size());
  }

  /** A call that prints a number of its own and gives the value. */
  String traced(Type type, String value) {
    String name = helper("trace", type);
    draft.script.declare("func $1(n int, x $2) $2 {\nprintln(n)\nreturn x\n}", name, type);
    if (traces > 0) {
      draft.note(Situation.TRACED_CALLS);
    }
    return name + "(" + ++traces + ", " + value + ")";
  }

  /** The same value, after a trip that copies it. */
  private Term passed(Term value) {
    Type type = value.type();
    String template =
        switch (draft.dice.below(Types.isInterface(type) ? 5 : 6)) {
          case 0 -> "func() $1 { return $2 }()";
          case 1 -> "[]$1{$2}[0]";
          case 2 -> Term.convert(type, "$2");
          case 3, 4 -> {
            String name = helper("same", type);
            String pragma = name.hashCode() % 2 == 0 ? "//go:noinline\n" : "";
            draft.script.declare("$1func $2(x $3) $3 { return x }", pragma, name, type);
            yield name + "($2)";
          }
          default -> "interface{}($3).($1)";
        };
    return Term.primary(Go.text(template, type, value, value.typed()), type, value.belief());
  }

  private @Nullable Term computed(Type type, int depth) {
    Type t = type.underlying();
    if (t == Basic.BOOL) {
      return condition(depth);
    }
    if (t instanceof Basic basic) {
      return basic == Basic.STRING
          ? SequenceTerms.text(draft, type, depth)
          : NumberTerms.number(draft, type, depth);
    }
    if (t instanceof SliceType) {
      return SequenceTerms.slice(draft, type, depth);
    }
    if (t instanceof PointerType pointer) {
      Place place = draft.paths.find(pointer.base(), Access.ADDRESS);
      return place == null
          ? null
          : Term.loose("&" + place, type, new Belief(2, !place.belief().isFull()));
    }
    Place twin = draft.paths.find(other -> other.underlying().equals(t), Access.READ);
    return twin == null ? null : Term.primary(Term.convert(type, twin.text()), type, twin.belief());
  }

  Term condition(int depth) {
    Dice dice = draft.dice;
    if (depth > 0 && dice.oneIn(4)) {
      Term left = condition(depth - 1);
      String rest = dice.pick(" && ", " || ") + condition(depth - 1).operand();
      return Term.compound(
          dice.oneIn(4) ? "!" + left.operand() : left.operand() + rest, Basic.BOOL);
    }
    Place place = dice.oneIn(12) ? null : draft.paths.find(Access.READ);
    if (place == null) {
      return draft.literals.literal(Basic.BOOL, 0);
    }
    Type type = place.type();
    if (type == Basic.BOOL && dice.flip()) {
      return place.term();
    }
    if (!type.comparable() && !Types.isIndirect(type)) {
      return draft.literals.literal(Basic.BOOL, 0);
    }
    boolean ordered = type.underlying() instanceof Basic && type != Basic.BOOL;
    String operator = ordered ? dice.pick("==", "!=", "<", "<=", ">", ">=") : dice.pick("==", "!=");
    String other = type.comparable() ? comparand(type, depth) : "nil";
    String template = dice.oneIn(5) ? "$3 $2 $1" : "$1 $2 $3";
    return Term.compound(Go.text(template, place, operator, other), Basic.BOOL);
  }

  /** An interface is compared with a concrete value only if that has a comparable type. */
  String comparand(Type type, int depth) {
    Term other = value(type, depth);
    boolean concrete = other.form() == Term.Form.LOOSE && Types.isInterface(type);
    boolean safe = !concrete || draft.palette.boxed().stream().allMatch(Type::comparable);
    return safe ? other.operand() : other.typed();
  }
}
