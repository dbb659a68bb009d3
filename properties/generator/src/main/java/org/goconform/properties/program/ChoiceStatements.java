package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.bool;
import static org.goconform.spec.syntax.Build.clause;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.endingWith;
import static org.goconform.spec.syntax.Build.fallThrough;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.switchOn;
import static org.goconform.spec.syntax.Build.type;
import static org.goconform.spec.syntax.Build.typeSwitch;
import static org.goconform.spec.syntax.Build.unary;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** {@code if}, {@code switch} and plain blocks. */
final class ChoiceStatements {
  private ChoiceStatements() {}

  static void ifElse(Draft draft) {
    if (draft.scope().mayNest()) {
      draft.add(chain(draft, true));
    }
  }

  private static Statement chain(Draft draft, boolean first) {
    Expression condition = draft.expressions.condition(1).syntax();
    Block then = draft.block();
    if (first && draft.dice.oneIn(5)) {
      return ifThen(null, condition, then, chain(draft, false));
    }
    return ifThen(null, condition, then, draft.dice.flip() ? draft.block() : null);
  }

  /** A block that hides a variable behind a copy of it. */
  static void shadow(Draft draft) {
    Scope scope = draft.scope();
    if (!scope.mayNest() || scope.variables().isEmpty()) {
      return;
    }
    Place outer = scope.current(draft.dice.pick(scope.variables()));
    Name name = (Name) outer.syntax();
    int way = draft.dice.below(3);
    boolean inHeader = way == 1;
    Statement copy = way == 2 ? declareVar(name, null, name) : define(name, name);
    Block body =
        draft.block(
            () -> {
              if (!inHeader) {
                draft.add(copy);
              }
              AssignStatements.change(
                  draft, draft.scope().bind(name, outer.type(), outer.belief()));
            });
    draft.add(inHeader ? ifThen(copy, bool(true), body, null) : body);
  }

  static void switchOnValue(Draft draft) {
    if (!draft.scope().mayNest()) {
      return;
    }
    Dice dice = draft.dice;
    Place tag = dice.oneIn(3) ? null : draft.places.find(Type::comparable, Access.READ);
    int count = dice.between(1, 3);
    int otherwise = dice.below(count + 1);
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<Expression> values = i == otherwise ? List.of() : values(draft, tag, i);
      Block body =
          draft.block(
              () -> {
                draft.add(println(integer(cases.size())));
                draft.statements(dice.below(2));
              });
      boolean falls = i < count - 1 && dice.oneIn(3);
      draft.note(Situation.FALLTHROUGH, falls);
      cases.add(clause(values, falls ? endingWith(body, fallThrough()) : body));
    }
    draft.add(switchOn(tag == null ? null : tag.syntax(), cases));
  }

  /** Constants in one switch have to differ, so each clause has its own. */
  private static List<Expression> values(Draft draft, @Nullable Place tag, int clause) {
    if (tag == null) {
      return List.of(draft.expressions.condition(1).syntax());
    }
    Place other = draft.dice.flip() ? draft.places.find(tag.type(), Access.READ) : null;
    Expression own =
        tag.type().isBoolean()
            ? unary(UnaryOp.NOT, tag.syntax())
            : draft.literals.key(tag.type(), clause);
    if (other == null) {
      return List.of(own);
    }
    return draft.dice.flip() ? List.of(other.syntax()) : List.of(own, other.syntax());
  }

  static void switchOnType(Draft draft) {
    Place tag = draft.places.find(Type::isInterface, Access.READ);
    if (tag == null || !draft.scope().mayNest()) {
      return;
    }
    Name name = draft.fresh("x");
    List<Type> types = draft.dice.shuffled(draft.types.boxed());
    Block first =
        draft.block(
            () ->
                AssignStatements.change(
                    draft, draft.scope().bind(name, types.get(0), Belief.ZERO)));
    List<Expression> others = List.of(nil(), type(types.get(1))).subList(0, draft.dice.below(3));
    List<Case> cases =
        List.of(
            clause(List.of(type(types.get(0))), first),
            clause(others, block(println(binary(name, EQ, nil())))));
    draft.add(typeSwitch(name, tag.syntax(), cases));
  }
}
