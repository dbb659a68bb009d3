package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.ADD;
import static org.goconform.spec.syntax.Build.assertion;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.blank;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.declareVars;
import static org.goconform.spec.syntax.Build.decrement;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.forRangeInto;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.increment;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.unary;
import static org.goconform.spec.syntax.Build.update;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Declarations and assignments. */
final class AssignStatements {
  private AssignStatements() {}

  static void assignment(Draft draft) {
    Place place = draft.places.find(Access.ASSIGN);
    if (place != null) {
      store(draft, place, draft.expressions.value(place.type()));
    }
  }

  static void store(Draft draft, Place place, Term value) {
    draft.add(assign(place.syntax(), value.syntax()));
    draft.scope().assigned(place, value.belief());
  }

  /** Assigns to the place, or to a part of it, and tells whether there was one to assign to. */
  static boolean change(Draft draft, Place whole, int steps) {
    Place place = draft.places.descend(whole, type -> true, Access.ASSIGN, steps);
    if (place != null) {
      store(draft, place, draft.expressions.value(place.type()));
    }
    return place != null;
  }

  static void change(Draft draft, Place whole) {
    change(draft, whole, 3);
  }

  /** A new variable, mostly with a copy of what is there already. */
  static void declare(Draft draft) {
    Place place = draft.places.find(Access.READ);
    int roll = draft.dice.below(6);
    if (place == null || roll == 0) {
      draft.variables.local(draft.expressions.value(draft.types.any()));
    } else if (roll == 1) {
      Name name = draft.variables.localName();
      draft.add(declareVar(name, place.type()));
      draft.scope().bindLocal(name, place.type(), Belief.ZERO);
    } else {
      draft.variables.local(roll == 2 ? draft.expressions.value(place.type()) : place.term());
    }
  }

  /** {@code old, fresh := x, y}, which assigns to one variable and declares the other. */
  static void redeclare(Draft draft) {
    Scope scope = draft.scope();
    if (scope.redeclarable().isEmpty()) {
      return;
    }
    Place old = scope.current(draft.dice.pick(scope.redeclarable()));
    Term first = draft.expressions.value(old.type());
    Term second = draft.dice.flip() ? old.term() : draft.expressions.value(draft.types.any());
    Name name = draft.variables.localName();
    draft.add(
        draft.dice.flip()
            ? define(List.of(old.syntax(), name), List.of(first.syntax(), second.typed()))
            : define(List.of(name, old.syntax()), List.of(second.typed(), first.syntax())));
    scope.assigned(old, first.belief());
    scope.bindLocal(name, second.type(), second.belief());
  }

  /** A pointer to a variable or into one, which later statements write through. */
  static void point(Draft draft) {
    Place place = draft.places.find(type -> !type.isZeroSize(), Access.ADDRESS);
    if (place != null) {
      draft.variables.local(place.pointer());
    }
  }

  /** A copy inside an interface, which later changes to the original must not reach. */
  static void box(Draft draft) {
    Place place = draft.places.find(draft.types.boxed()::contains, Access.READ);
    if (place != null) {
      draft.note(Situation.BOXED_VALUE);
      draft.variables.local(Term.loose(place.syntax(), InterfaceType.ANY));
    }
  }

  /** {@code x op= y}, {@code x++} or {@code x--}. */
  static void operate(Draft draft) {
    Place place = draft.places.find(Type::isOrdered, Access.ASSIGN);
    if (place != null) {
      operateOn(draft, place);
    }
  }

  static void operateOn(Draft draft, Place place) {
    Type type = place.type();
    if (type.isString()) {
      Term more =
          draft.scope().repeats() ? draft.literals.literal(type, 0) : draft.expressions.value(type);
      draft.add(update(place.syntax(), ADD, more.syntax()));
    } else if (draft.dice.oneIn(3)) {
      draft.add(draft.dice.below(2) == 0 ? increment(place.syntax()) : decrement(place.syntax()));
    } else {
      NumberExpressions.Operation operation = NumberExpressions.operation(draft, type, 1);
      draft.add(update(place.syntax(), operation.operator(), operation.operand()));
    }
  }

  static void tuple(Draft draft) {
    List<Place> places = new ArrayList<>();
    List<Term> values = new ArrayList<>();
    boolean safe = !draft.situations.contains(Situation.INDEX_OUT_OF_RANGE);
    for (int i = draft.dice.pick(2, 2, 3); i > 0; i--) {
      Place place = draft.places.find(Access.ASSIGN);
      if (place == null) {
        return;
      }
      places.add(place);
    }
    draft.note(
        Situation.PANIC_IN_TUPLE_ASSIGNMENT,
        safe && draft.situations.contains(Situation.INDEX_OUT_OF_RANGE));
    places.forEach(place -> values.add(draft.expressions.value(place.type())));
    storeAll(draft, places, values);
  }

  /** Two or three places of one type trade values. */
  static void rotate(Draft draft) {
    Place first = draft.places.find(Access.ASSIGN);
    List<Place> places = new ArrayList<>();
    for (int i = draft.dice.pick(1, 1, 2); first != null && i > 0; i--) {
      Place other = draft.places.find(first.type(), Access.ASSIGN);
      if (other != null && !other.syntax().equals(first.syntax())) {
        places.add(other);
      }
    }
    if (first != null && !places.isEmpty()) {
      places.add(first);
      List<Term> values = new ArrayList<>();
      places.forEach(place -> values.add(place.term()));
      Collections.rotate(values, 1);
      storeAll(draft, places, values);
    }
  }

  /** {@code i, s[i] = ...}: the element is chosen by the index as it was before. */
  static void indexAndElement(Draft draft) {
    Place whole = draft.places.find(t -> t.isSlice() || t.isArray(), Access.ADDRESS);
    if (whole == null || whole.length() < 2) {
      return;
    }
    draft.note(Situation.INDEX_AND_ELEMENT_ASSIGNED);
    Place index = draft.variables.local(Term.loose(draft.literals.number(0), Basic.INT));
    Place element = draft.places.element(whole, index.syntax());
    if (element.type() == Basic.INT && draft.dice.oneIn(3)) {
      Expression two =
          composite(new SliceType(Basic.INT), integer(draft.dice.below(2)), integer(7));
      draft.add(forRangeInto(List.of(index.syntax(), element.syntax()), two, block()));
      return;
    }
    Expression next = draft.dice.flip() ? integer(1) : binary(index.syntax(), ADD, integer(1));
    storeBoth(draft, index, Term.loose(next, Basic.INT), element);
  }

  /** {@code s, s[0] = ...}: the part is one of the old slice, map or pointee. */
  static void containerAndPart(Draft draft) {
    Place whole = draft.places.find(t -> !t.parts().isEmpty(), Access.ASSIGN);
    Place part = whole == null ? null : draft.places.step(whole, type -> true, Access.ASSIGN);
    if (whole != null && part != null && part.allows(Access.ASSIGN)) {
      draft.note(Situation.CONTAINER_AND_PART_ASSIGNED);
      draft.variables.local(whole.term());
      storeBoth(draft, whole, draft.expressions.value(whole.type()), part);
    }
  }

  private static void storeBoth(Draft draft, Place place, Term value, Place other) {
    Term another = draft.expressions.value(other.type());
    if (draft.dice.oneIn(3)) {
      storeAll(draft, List.of(other, place), List.of(another, value));
    } else {
      storeAll(draft, List.of(place, other), List.of(value, another));
    }
  }

  private static void storeAll(Draft draft, List<Place> places, List<Term> values) {
    List<Expression> left = new ArrayList<>();
    List<Expression> right = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      Place place = places.get(i);
      Term value = values.get(i);
      boolean dropped = draft.dice.oneIn(15);
      left.add(dropped ? blank() : place.syntax());
      right.add(dropped ? value.typed() : value.syntax());
      draft.scope().assigned(place, dropped ? place.belief() : value.belief());
    }
    draft.add(assign(left, right));
  }

  /**
   * {@code v, ok} from a map index or a type assertion, in one of the places where it can stand.
   */
  static void commaOk(Draft draft, Expression source, Type type) {
    Dice dice = draft.dice;
    Name value = draft.fresh("w");
    Name ok = draft.fresh("ok");
    Statement both = define(List.of(value, ok), List.of(source));
    int roll = dice.below(6);
    Place old = roll < 3 ? draft.places.find(type, Access.ASSIGN) : null;
    if (old != null) {
      Place flag = dice.flip() ? draft.places.find(Basic.BOOL, Access.ASSIGN) : null;
      flag = flag != null ? flag : draft.variables.local(draft.literals.literal(Basic.BOOL, 0));
      draft.note(Situation.COMMA_OK_INTO_OLD_VALUE);
      draft.add(
          assign(List.of(old.syntax(), dice.oneIn(6) ? blank() : flag.syntax()), List.of(source)));
      draft.scope().assigned(old, Belief.ZERO);
    } else if (roll == 3 && draft.scope().mayNest()) {
      Expression condition = dice.below(2) == 0 ? ok : unary(UnaryOp.NOT, ok);
      Block then =
          draft.block(
              () -> {
                draft.scope().bind(value, type, Belief.ZERO);
                draft.statements(1);
              });
      draft.add(ifThen(both, condition, then, null));
    } else {
      draft.add(dice.oneIn(4) ? declareVars(List.of(value, ok), null, source) : both);
      draft.scope().bind(value, type, Belief.ZERO);
      draft.scope().bind(ok, Basic.BOOL, Belief.FULL);
    }
  }

  /** A type assertion. */
  static void unbox(Draft draft) {
    Place place = draft.places.find(Type::isInterface, Access.READ);
    if (place == null) {
      return;
    }
    Type type = draft.dice.pick(draft.types.boxed());
    Expression source = assertion(place.syntax(), type);
    if (draft.dares()) {
      draft.variables.local(Term.exact(source, type, Belief.ZERO));
    } else {
      commaOk(draft, source, type);
    }
  }

  /** A look at the state in the middle of the program. */
  static void show(Draft draft) {
    List<Place> variables = draft.scope().variables();
    if (draft.dice.flip()) {
      draft.add(println(draft.expressions.condition(1).syntax()));
    } else if (!variables.isEmpty()) {
      draft.observer.show(List.of(draft.dice.pick(variables)));
    }
  }
}
