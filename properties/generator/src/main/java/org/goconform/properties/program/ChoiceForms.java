package org.goconform.properties.program;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/** {@code if}, {@code switch} and plain blocks. */
final class ChoiceForms {
  private ChoiceForms() {}

  static void ifElse(Draft draft) {
    if (!draft.mayNest()) {
      return;
    }
    draft.line("if $1 {", condition(draft));
    draft.block();
    if (draft.dice.oneIn(5)) {
      draft.line("} else if $1 {", condition(draft));
      draft.block();
    }
    if (draft.dice.flip()) {
      draft.line("} else {");
      draft.block();
    }
    draft.line("}");
  }

  /** A block that hides a variable behind a copy of it. */
  static void shadow(Draft draft) {
    if (!draft.mayNest() || draft.variables().isEmpty()) {
      return;
    }
    Place outer = draft.paths.current(draft.dice.pick(draft.variables()));
    draft.line(draft.dice.pick("{\n$1 := $1", "if $1 := $1; true {", "{\nvar $1 = $1"), outer);
    draft.block(
        () -> {
          Place inner = draft.bind(outer.text(), outer.type(), outer.belief());
          change(draft, inner);
        });
    draft.line("}");
  }

  /** Assigns to the variable, or to a part of it. */
  static void change(Draft draft, Place variable) {
    Place place = draft.paths.descend(variable, type -> true, Access.ASSIGN, 3);
    if (place != null) {
      AssignForms.assign(draft, place, draft.terms.value(place.type()));
    }
  }

  static void switchOnValue(Draft draft) {
    if (!draft.mayNest()) {
      return;
    }
    Dice dice = draft.dice;
    Place tag = dice.oneIn(3) ? null : draft.paths.find(Type::comparable, Access.READ);
    int cases = dice.between(1, 3);
    int otherwise = dice.below(cases + 1);
    draft.line("switch $1 {", tag == null ? "" : tag);
    for (int i = 0; i < cases; i++) {
      if (i == otherwise) {
        draft.line("default:");
      } else {
        draft.line("case $1:", tag == null ? draft.terms.condition(1) : values(draft, tag, i));
      }
      draft.line("println($1)", i);
      draft.block(() -> draft.statements(dice.below(2)));
      if (i < cases - 1 && dice.oneIn(3)) {
        draft.note(Situation.FALLTHROUGH);
        draft.line("fallthrough");
      }
    }
    draft.line("}");
  }

  /** Constants in one switch have to differ, so each clause has its own. */
  private static String values(Draft draft, Place tag, int clause) {
    Place other = draft.dice.flip() ? draft.paths.find(tag.type(), Access.READ) : null;
    String own = tag.type() == Basic.BOOL ? "!" + tag : draft.literals.key(tag.type(), clause);
    return other == null ? own : draft.dice.flip() ? other.text() : own + ", " + other;
  }

  static void switchOnType(Draft draft) {
    Place tag = draft.paths.find(Types::isInterface, Access.READ);
    if (tag == null || !draft.mayNest()) {
      return;
    }
    String name = draft.script.name("x");
    List<Type> types = draft.dice.shuffled(draft.palette.boxed());
    draft.line("switch $1 := $2.(type) {\ncase $3:", name, tag.operand(), types.get(0));
    draft.block(() -> change(draft, draft.bind(name, types.get(0), Belief.ZERO)));
    draft.line(draft.dice.pick("default:", "case nil:", "case nil, $1:"), types.get(1));
    draft.line("println($1 == nil)\n}", name);
  }

  private static String condition(Draft draft) {
    return Term.header(draft.terms.condition(1).text());
  }
}
