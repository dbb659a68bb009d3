package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;

/** Declarations and assignments. */
final class AssignForms {
  private AssignForms() {}

  static void assign(Draft draft) {
    Place place = draft.paths.find(Access.ASSIGN);
    if (place != null) {
      assign(draft, place, draft.terms.value(place.type()));
    }
  }

  static void assign(Draft draft, Place place, Term value) {
    draft.line("$1 = $2", place, value);
    draft.assigned(place, value.belief());
  }

  /** A new variable, mostly with a copy of what is there already. */
  static void declare(Draft draft) {
    Place place = draft.paths.find(Access.READ);
    int roll = draft.dice.below(6);
    if (place == null || roll == 0) {
      draft.declare(draft.terms.value(draft.palette.any()));
    } else if (roll == 1) {
      String name = draft.script.name(Draft.LOCAL);
      draft.line("var $1 $2", name, place.type());
      draft.bind(name, place.type(), Belief.ZERO);
    } else {
      draft.declare(roll == 2 ? draft.terms.value(place.type()) : place.term());
    }
  }

  /** {@code old, fresh := x, y}, which assigns to one variable and declares the other. */
  static void redeclare(Draft draft) {
    List<Place> own = draft.ownVariables();
    if (own.isEmpty()) {
      return;
    }
    Place old = draft.paths.current(draft.dice.pick(own));
    Term first = draft.terms.value(old.type());
    Term second = draft.dice.flip() ? old.term() : draft.terms.value(draft.palette.any());
    String name = draft.script.name(Draft.LOCAL);
    String template = draft.dice.flip() ? "$1, $2 := $3, $4" : "$2, $1 := $4, $3";
    draft.line(template, old, name, first, second.typed());
    draft.assigned(old, first.belief());
    draft.bind(name, second.type(), second.belief());
  }

  /** A pointer to a variable or into one, which later statements write through. */
  static void point(Draft draft) {
    Place place = draft.paths.find(type -> !Types.isZeroSize(type), Access.ADDRESS);
    if (place != null) {
      Belief belief = new Belief(2, !place.belief().isFull());
      draft.declare(Term.primary("&" + place, new PointerType(place.type()), belief));
    }
  }

  /** A copy inside an interface, which later changes to the original must not reach. */
  static void box(Draft draft) {
    Place place = draft.paths.find(draft.palette.boxed()::contains, Access.READ);
    if (place != null) {
      draft.note(Situation.BOXED_VALUE);
      draft.declare(Term.loose(place.text(), InterfaceType.ANY, Belief.FULL));
    }
  }

  static void update(Draft draft) {
    Place place =
        draft.paths.find(t -> t.underlying() instanceof Basic && t != Basic.BOOL, Access.ASSIGN);
    if (place != null) {
      update(draft, place);
    }
  }

  static void update(Draft draft, Place place) {
    Type type = place.type();
    if (Types.isString(type)) {
      Term more = draft.repeats ? draft.literals.literal(type, 0) : draft.terms.value(type);
      draft.line("$1 += $2", place, more);
    } else if (draft.dice.oneIn(3)) {
      draft.line("$1$2", place, draft.dice.pick("++", "--"));
    } else {
      draft.line("$1 $2", place, NumberTerms.operation(draft, type, 1, "="));
    }
  }

  static void tuple(Draft draft) {
    List<Place> places = new ArrayList<>();
    List<Term> values = new ArrayList<>();
    boolean safe = !draft.situations.contains(Situation.INDEX_OUT_OF_RANGE);
    for (int i = draft.dice.pick(2, 2, 3); i > 0; i--) {
      Place place = draft.paths.find(Access.ASSIGN);
      if (place == null) {
        return;
      }
      places.add(place);
    }
    if (safe && draft.situations.contains(Situation.INDEX_OUT_OF_RANGE)) {
      draft.note(Situation.PANIC_IN_TUPLE_ASSIGNMENT);
    }
    places.forEach(place -> values.add(draft.terms.value(place.type())));
    assignAll(draft, places, values);
  }

  /** Two or three places of one type trade values. */
  static void rotate(Draft draft) {
    Place first = draft.paths.find(Access.ASSIGN);
    List<Place> places = new ArrayList<>();
    for (int i = draft.dice.pick(1, 1, 2); first != null && i > 0; i--) {
      Place other = draft.paths.find(first.type(), Access.ASSIGN);
      if (other != null && !other.text().equals(first.text())) {
        places.add(other);
      }
    }
    if (first != null && !places.isEmpty()) {
      places.add(first);
      List<Term> values = new ArrayList<>(places.stream().map(Place::term).toList());
      Collections.rotate(values, 1);
      assignAll(draft, places, values);
    }
  }

  /** {@code i, s[i] = ...}: the element is chosen by the index as it was before. */
  static void indexAndElement(Draft draft) {
    Place whole = draft.paths.find(t -> Types.isSlice(t) || Types.isArray(t), Access.ADDRESS);
    if (whole == null || whole.length() < 2) {
      return;
    }
    draft.note(Situation.INDEX_AND_ELEMENT_ASSIGNED);
    Place index = draft.declare(Term.loose(draft.number(0), Basic.INT, Belief.FULL));
    Place element = draft.paths.element(whole, index.text());
    if (element.type().equals(Basic.INT) && draft.dice.oneIn(3)) {
      draft.line("for $1, $2 = range []int{$3, 7} {\n}", index, element, draft.dice.below(2));
      return;
    }
    Term next = Term.loose(draft.dice.flip() ? "1" : index + " + 1", Basic.INT, Belief.FULL);
    assignBoth(draft, index, next, element);
  }

  /** {@code s, s[0] = ...}: the part is one of the old slice, map or pointee. */
  static void containerAndPart(Draft draft) {
    Place whole = draft.paths.find(t -> !Types.parts(t).isEmpty(), Access.ASSIGN);
    Place part = whole == null ? null : draft.paths.step(whole, type -> true, Access.ASSIGN);
    if (whole != null && part != null && part.allows(Access.ASSIGN)) {
      draft.note(Situation.CONTAINER_AND_PART_ASSIGNED);
      draft.declare(whole.term());
      assignBoth(draft, whole, draft.terms.value(whole.type()), part);
    }
  }

  private static void assignBoth(Draft draft, Place place, Term value, Place other) {
    Term another = draft.terms.value(other.type());
    if (draft.dice.oneIn(3)) {
      assignAll(draft, List.of(other, place), List.of(another, value));
    } else {
      assignAll(draft, List.of(place, other), List.of(value, another));
    }
  }

  private static void assignAll(Draft draft, List<Place> places, List<Term> values) {
    StringJoiner left = new StringJoiner(", ");
    StringJoiner right = new StringJoiner(", ");
    for (int i = 0; i < places.size(); i++) {
      boolean blank = draft.dice.oneIn(15);
      left.add(blank ? "_" : places.get(i).text());
      right.add(blank ? values.get(i).typed() : values.get(i).text());
      draft.assigned(places.get(i), blank ? places.get(i).belief() : values.get(i).belief());
    }
    draft.line("$1 = $2", left, right);
  }

  /**
   * {@code v, ok} from a map index or a type assertion, in one of the places where it can stand.
   */
  static void commaOk(Draft draft, String source, Type type) {
    String value = draft.script.name("w");
    String ok = draft.script.name("ok");
    int roll = draft.dice.below(6);
    Place old = roll < 3 ? draft.paths.find(type, Access.ASSIGN) : null;
    if (old != null) {
      Place flag = draft.dice.flip() ? draft.paths.find(Basic.BOOL, Access.ASSIGN) : null;
      flag = flag != null ? flag : draft.declare(draft.literals.literal(Basic.BOOL, 0));
      draft.note(Situation.COMMA_OK_INTO_OLD_VALUE);
      draft.line("$1, $2 = $3", old, draft.dice.oneIn(6) ? "_" : flag, source);
      draft.assigned(old, Belief.ZERO);
    } else if (roll == 3 && draft.mayNest()) {
      draft.line("if $1, $2 := $3; $4$2 {", value, ok, source, draft.dice.pick("", "!"));
      draft.block(
          () -> {
            draft.bind(value, type, Belief.ZERO);
            draft.statements(1);
          });
      draft.line("}");
    } else {
      draft.line(draft.dice.oneIn(4) ? "var $1, $2 = $3" : "$1, $2 := $3", value, ok, source);
      draft.bind(value, type, Belief.ZERO);
      draft.bind(ok, Basic.BOOL, Belief.FULL);
    }
  }

  static void assertion(Draft draft) {
    Place place = draft.paths.find(Types::isInterface, Access.READ);
    if (place == null) {
      return;
    }
    Type type = draft.dice.pick(draft.palette.boxed());
    String source = place.operand() + ".(" + type + ")";
    if (draft.dares()) {
      draft.declare(Term.primary(source, type, Belief.ZERO));
    } else {
      commaOk(draft, source, type);
    }
  }

  /** A look at the state in the middle of the program. */
  static void show(Draft draft) {
    if (draft.dice.flip()) {
      draft.line("println($1)", draft.terms.condition(1));
    } else if (!draft.variables().isEmpty()) {
      draft.observer.show(List.of(draft.dice.pick(draft.variables())));
    }
  }
}
