package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.forLoop;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.forRangeInto;
import static org.goconform.spec.syntax.Build.increment;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.labeled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Loops, each of which ends after a few rounds whatever its body does. */
final class Loops {
  private Loops() {}

  static void any(Sketch sketch) {
    if (sketch.mayNest() && sketch.body.loops.size() < 2) {
      around(sketch, () -> sketch.statements(sketch.dice.between(1, 3)));
    }
  }

  /** Some loop around what {@code inside} writes. */
  static void around(Sketch sketch, Runnable inside) {
    Dice dice = sketch.dice;
    Place operand =
        dice.flip()
            ? null
            : sketch.paths.find(
                type ->
                    (type.isSlice() || type.isString() || type.array() != null)
                        && !TypePool.isLarge(type),
                Access.READ);
    if (sketch.variety == Variety.ITERATORS
        && (sketch.theme == Theme.SEQUENCES ? dice.oneIn(4) : !dice.oneIn(3))) {
      sketch.routines.iterate(inside);
    } else if (dice.oneIn(10)) {
      sketch.add(
          "{ _1 := 0; _2: { _3 }; if _1++; _1 < 3 { goto _2 } }",
          sketch.fresh("i"),
          sketch.fresh("L"),
          sketch.scope(inside));
    } else if (dice.oneIn(12)) {
      Block body =
          sketch.apart(
              new Body(List.of(), sketch.body.leaf, sketch.body.quiet), () -> sketch.scope(inside));
      sketch.add("_1 := func() { _2 }; _1(); _1()", sketch.fresh("f"), body);
    } else if (operand != null) {
      range(sketch, operand.syntax(), operand.type(), inside);
    } else if (sketch.variety.has(Feature.RANGE_OVER_INT) && dice.flip()) {
      range(sketch, go("_1 & 3", sketch.numbers.live(Basic.INT, 0)), Basic.INT, inside);
    } else {
      Place counter = counter(sketch, Basic.INT);
      Expression end =
          dice.flip()
              ? integer(dice.pick(1, 2, 2, 3, 3, 4))
              : go("_1&3 + 1", sketch.numbers.live(Basic.INT, 0));
      loop(
          sketch,
          List.of(counter),
          null,
          inside,
          body ->
              forLoop(
                  define(counter.root(), integer(0)),
                  binary(counter.syntax(), BinaryOp.LT, end),
                  increment(counter.syntax()),
                  body));
    }
  }

  /** A variable that only its loop changes. */
  static Place counter(Sketch sketch, Type type) {
    Name name = sketch.fresh("i");
    return new Place(name, type, Access.READ, name);
  }

  /** Writes a loop whose body sees these variables, and takes {@code index} for one. */
  static void loop(
      Sketch sketch,
      List<Place> variables,
      @Nullable Place index,
      Runnable inside,
      Function<Block, Statement> head) {
    Body.Loop loop = new Body.Loop(sketch.fresh("L"));
    sketch.body.loops.add(loop);
    Statement statement =
        head.apply(
            sketch.with(
                variables,
                () ->
                    sketch.scope(
                        () -> {
                          if (index != null) {
                            sketch.indexes.add(index);
                          }
                          inside.run();
                        })));
    sketch.body.loops.remove(loop);
    sketch.add(loop.labelUsed ? labeled(loop.label, statement) : statement);
  }

  /** A range that declares its variables, or assigns to places that are there already. */
  static void range(Sketch sketch, Expression operand, Type type, Runnable inside) {
    Dice dice = sketch.dice;
    List<Type> types =
        type.iterationTypes().subList(0, dice.between(1, type.iterationTypes().size()));
    List<Place> old = new ArrayList<>();
    types.forEach(each -> old.add(dice.oneIn(3) ? sketch.paths.find(each, Access.ASSIGN) : null));
    if (!old.contains(null)) {
      loop(
          sketch,
          List.of(),
          null,
          inside,
          body -> forRangeInto(old.stream().map(Place::syntax).toList(), operand, body));
      return;
    }
    List<Place> variables = types.stream().map(each -> Place.of(sketch.fresh("k"), each)).toList();
    boolean indexes = !type.isFunction() && dice.oneIn(3);
    loop(
        sketch,
        variables,
        indexes ? variables.get(0) : null,
        () -> {
          inside.run();
          variables.forEach(sketch.shows::use);
        },
        body -> forRange(variables.stream().map(Place::syntax).toList(), operand, body));
  }
}
