package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.bool;
import static org.goconform.spec.syntax.Build.branch;
import static org.goconform.spec.syntax.Build.clause;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.discard;
import static org.goconform.spec.syntax.Build.endingWith;
import static org.goconform.spec.syntax.Build.fallThrough;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.switchOn;
import static org.goconform.spec.syntax.Build.type;
import static org.goconform.spec.syntax.Build.typeSwitch;
import static org.goconform.spec.syntax.Build.zero;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Type;

/** Statements that choose or leave. */
final class Branches {
  private Branches() {}

  static void ifElse(Sketch sketch) {
    if (sketch.mayNest()) {
      sketch.add(
          ifThen(
              null,
              sketch.conditions.of(sketch.depth - 1),
              sketch.some(),
              sketch.dice.oneIn(3) ? sketch.some() : null));
    }
  }

  /** A choice between two values, which a compiler may make without a branch. */
  static void choose(Sketch sketch) {
    Type type =
        sketch.types.any(each -> each.underlying() instanceof Basic || each.isPointer(), Basic.INT);
    Place chosen = sketch.local(type, sketch.values.of(type, 0));
    sketch.focus = chosen.root();
    sketch.add(
        "if _1 { _2 = _3 }",
        sketch.conditions.of(1),
        chosen.syntax(),
        sketch.values.of(type, sketch.dice.below(2)));
  }

  /** Facts about an integer and a length, which may or may not make the indexes inside safe. */
  static void guard(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest()) {
      return;
    }
    Place sequence = sketch.paths.find(type -> type.isSlice() || type.isString(), Access.READ);
    Place found = sketch.paths.find(dice.flip() ? Basic.INT::equals : Type::isInteger, Access.READ);
    Type type = found == null ? Basic.INT : found.type();
    Place at =
        found != null && found.syntax() instanceof Name && !dice.oneIn(3)
            ? found
            : sketch.local(type, sketch.numbers.live(type, 1));
    Expression facts = sketch.conditions.about(at, sequence);
    for (int i = dice.below(3); i > 0; i--) {
      facts = binary(sketch.conditions.about(at, null), BinaryOp.LOGICAL_AND, facts);
    }
    sketch.add(
        ifThen(
            facts,
            sketch.scope(
                () -> {
                  sketch.indexes.add(at);
                  if (sequence != null) {
                    Place part = sketch.paths.elementOrPart(sequence);
                    sketch.local(part.type(), part.syntax());
                  }
                  sketch.statements(dice.below(2) + (sequence == null ? 1 : 0));
                })));
  }

  static void switchOnValue(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest()) {
      return;
    }
    Predicate<Type> switchable = each -> each.comparable() || each.hasNil();
    Type type =
        sketch.theme != Theme.DATA && dice.flip()
            ? sketch.types.anyInteger()
            : sketch.types.any(switchable, Basic.INT);
    type = sketch.types.any(switchable.and(TypePool::isOpen), type);
    switchOnValue(sketch, type);
  }

  private static void switchOnValue(Sketch sketch, Type type) {
    Dice dice = sketch.dice;
    boolean tagless = dice.oneIn(5);
    Expression tag =
        (type.hasNil() || TypePool.isOpen(type)) && dice.oneIn(3)
            ? zero(type)
            : sketch.values.live(type, 1);
    long first = type.isInteger() ? dice.flip() ? 0 : sketch.constants.number(type) : 0;
    int count =
        !type.comparable()
            ? 1
            : type.isInteger() && !tagless && dice.oneIn(3)
                ? dice.between(5, 12)
                : dice.between(1, 3);
    Set<Expression> values = new LinkedHashSet<>();
    for (int i = 0; i < count; i++) {
      values.add(
          tagless
              ? sketch.conditions.of(0)
              : type.isInteger()
                  ? Constants.spelt(
                      type, Constants.wrapped(type, first + i + (i > 2 ? dice.below(2) : 0)))
                  : type.hasNil() && i == 0
                      ? nil()
                      : type.isString()
                          ? Constants.quoted(sketch.constants.text())
                          : sketch.values.live(type, 0));
    }
    List<Case> cases = new ArrayList<>();
    for (Expression value : values) {
      Block body = count > 3 || dice.flip() ? mark(sketch, cases.size()) : sketch.some();
      cases.add(
          clause(
              List.of(value),
              cases.size() < values.size() - 1 && dice.oneIn(6)
                  ? endingWith(body, fallThrough())
                  : body));
    }
    if (dice.flip()) {
      cases.add(dice.below(cases.size() + 1), clause(List.of(), mark(sketch, -1)));
    }
    sketch.add(switchOn(tagless ? null : tag, cases));
  }

  private static Block mark(Sketch sketch, int number) {
    return sketch.scope(() -> sketch.shows.note(integer(number + 1), Basic.INT));
  }

  static void switchOnType(Sketch sketch) {
    Place place = sketch.paths.find(Type::isInterface, Access.READ);
    if (!sketch.mayNest()) {
      return;
    }
    List<Type> types =
        place == null
            ? sketch.dice.several(3, () -> sketch.types.any(each -> !each.isInterface(), Basic.INT))
            : Objects.requireNonNull(sketch.types.implementors.get(place.type()));
    Expression operand =
        place == null
            ? convert(InterfaceType.ANY, sketch.values.of(sketch.dice.pick(types), 1))
            : place.syntax();
    if (sketch.dice.flip()) {
      Type type = sketch.dice.pick(types);
      sketch.add(
          "_1, _2 := _3.(_4)",
          sketch.bind("v", type).syntax(),
          sketch.bind("v", Basic.BOOL).syntax(),
          operand,
          type);
      return;
    }
    Name held = sketch.fresh("h");
    Type outer = place == null ? InterfaceType.ANY : place.type();
    List<Case> cases = new ArrayList<>();
    List<Type> left = new ArrayList<>(sketch.dice.shuffled(types.stream().distinct().toList()));
    while (!left.isEmpty()) {
      Type first = left.remove(0);
      List<Expression> listed = new ArrayList<>(List.of(type(first)));
      if (!left.isEmpty() && sketch.dice.oneIn(4)) {
        listed.add(type(left.remove(0)));
      }
      int number = cases.size();
      cases.add(
          clause(
              listed,
              sketch.scope(
                  () -> {
                    sketch.add(discard(held));
                    sketch.shows.note(integer(number), Basic.INT);
                    if (listed.size() == 1) {
                      sketch.locals.add(Place.of(held, first));
                      sketch.statements(sketch.dice.below(2));
                    }
                  })));
    }
    for (List<Expression> other :
        List.<List<Expression>>of(List.of(), List.of(nil()), List.of(type(outer)))) {
      if (sketch.dice.oneIn(3)) {
        cases.add(
            sketch.dice.below(cases.size() + 1), clause(other, mark(sketch, 10 + cases.size())));
      }
    }
    sketch.add(typeSwitch(held, operand, cases));
  }

  /** A {@code break}, {@code continue} or {@code return} under a condition. */
  static void leave(Sketch sketch) {
    List<Body.Loop> loops = sketch.body.loops;
    Expression condition = sketch.conditions.of(1);
    if (loops.isEmpty() || sketch.dice.oneIn(4)) {
      sketch.add(ifThen(condition, block(sketch.routines.returning())));
      return;
    }
    Body.Loop loop = sketch.dice.flip() ? sketch.dice.pick(loops) : null;
    if (loop != null) {
      loop.labelUsed = true;
    }
    sketch.add(
        ifThen(condition, block(branch(sketch.dice.flip(), loop == null ? null : loop.label))));
  }

  /** A jump forwards over a block. */
  static void skip(Sketch sketch) {
    if (sketch.mayNest()) {
      sketch.add(
          "{ if _1 { goto _2 }; { _3 }; _2: }",
          sketch.conditions.of(1),
          sketch.fresh("L"),
          sketch.some());
    }
  }

  /** Code that never runs, though a compiler cannot know. It still bears on what escapes. */
  static void dead(Sketch sketch) {
    if (sketch.mayNest()) {
      sketch.add(
          ifThen(
              sketch.helpers.opaque(Basic.BOOL, bool(false)),
              sketch.scope(
                  () -> {
                    sketch.statements(1);
                    Stores.escape(sketch);
                  })));
    }
  }
}
