package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.forLoop;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.forRangeInto;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.increment;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.labeled;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.update;
import static org.goconform.spec.syntax.Build.zero;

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
import org.goconform.spec.types.ArrayType;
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
    if (sketch.variety == Variety.ITERATORS && dice.flip()) {
      sketch.routines.iterate(inside);
    } else if (operand != null) {
      range(sketch, operand.syntax(), operand.type(), inside);
    } else if (sketch.variety.has(Feature.RANGE_OVER_INT) && dice.flip()) {
      range(sketch, go("_1 & 3", sketch.numbers.live(Basic.INT, 0)), Basic.INT, inside);
    } else {
      Place counter = counter(sketch, Basic.INT);
      Expression end =
          dice.flip()
              ? integer(dice.between(1, 4))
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
  private static Place counter(Sketch sketch, Type type) {
    Name name = sketch.fresh("i");
    return new Place(name, type, Access.READ, name);
  }

  /** Writes a loop whose body sees these variables, and takes {@code index} for one. */
  private static void loop(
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

  /** A counter of any type that starts and ends anywhere, most often at a limit, with fuel. */
  static void counted(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest() || sketch.body.loops.size() > 1) {
      return;
    }
    Place sequence =
        dice.flip()
            ? null
            : sketch.paths.find(type -> type.isSlice() || type.isString(), Access.READ);
    Type type = sequence != null ? Basic.INT : sketch.types.anyInteger();
    boolean up = !dice.oneIn(3);
    Expression from;
    Expression to;
    if (sequence != null) {
      Expression low = integer(dice.pick(0, 0, 0, 1, -1));
      Expression high =
          dice.flip()
              ? len(sequence.syntax())
              : go("len(_1) - _2", sequence.syntax(), dice.between(1, 2));
      from = up ? low : high;
      to = up ? high : low;
    } else if (dice.oneIn(3)) {
      from = sketch.values.of(type, 0);
      to = sketch.values.of(type, 1);
    } else {
      from =
          dice.oneIn(4)
              ? sketch.numbers.live(type, 0)
              : Constants.limit(type, up, dice.between(0, 5));
      to = Constants.limit(type, up, dice.pick(0, 0, 1, 2));
    }
    Place counter = counter(sketch, type);
    BinaryOp relation =
        dice.oneIn(6)
            ? BinaryOp.NE
            : up ? dice.pick(BinaryOp.LT, BinaryOp.LE) : dice.pick(BinaryOp.GT, BinaryOp.GE);
    Expression test = binary(counter.syntax(), relation, to);
    Statement step =
        update(
            counter.syntax(),
            up ? BinaryOp.ADD : BinaryOp.SUB,
            integer(dice.pick(1, 1, 1, 1, 2, 3, 4, 100)));
    Name fuel = sketch.fresh("fuel");
    sketch.add(define(fuel, integer(dice.between(3, 7))));
    Statement init = define(counter.root(), from);
    loop(
        sketch,
        List.of(counter),
        counter,
        () -> {
          sketch.add("if _1--; _1 < 0 { break }", fuel);
          if (sequence != null) {
            sketch.local(
                sequence.type().isString() ? Basic.UINT8 : sequence.type().element(),
                index(sequence.syntax(), sketch.paths.near()));
          }
          if (!sketch.body.quiet) {
            sketch.add(
                dice.flip()
                    ? println(sketch.conditions.about(counter, null))
                    : ifThen(sketch.conditions.about(counter, null), block(println(fuel))));
          }
          sketch.statements(dice.below(2));
        },
        body -> forLoop(init, test, step, body));
  }

  /** A loop whose whole body is one store at its index, as in clearing or copying. */
  static void sweep(Sketch sketch) {
    Dice dice = sketch.dice;
    Place old = dice.oneIn(3) ? sketch.paths.find(Basic.INT, Access.ASSIGN) : null;
    Place at = old != null ? old : counter(sketch, Basic.INT);
    // The way to the sequence may itself go by the index.
    boolean moving = old != null || dice.oneIn(4);
    if (moving) {
      sketch.indexes.add(at);
    }
    Place sequence =
        sketch.paths.find(
            type ->
                (type.isSlice() || type.isArray()) && (!moving || type.element().parts().isEmpty()),
            Access.ADDRESS);
    if (moving) {
      sketch.indexes.remove(sketch.indexes.size() - 1);
    }
    if (sequence == null) {
      return;
    }
    Type element = sequence.type().element();
    Place source =
        dice.oneIn(3)
            ? sketch.paths.find(
                type -> (type.isSlice() || type.isArray()) && type.element().equals(element),
                Access.READ)
            : null;
    Expression value =
        source != null
            ? index(source.syntax(), at.syntax())
            : dice.oneIn(3) || element.hasNil() || TypePool.isOpen(element)
                ? sketch.values.of(element, 0)
                : zero(element);
    Block body = block(assign(sketch.paths.at(sequence, at.syntax()).syntax(), value));
    Expression length =
        sequence.type().underlying() instanceof ArrayType array
            ? integer(array.length())
            : integer(2);
    boolean byNumber = sketch.variety.has(Feature.RANGE_OVER_INT) && (moving || dice.flip());
    Expression operand =
        byNumber
            ? moving ? length : len(sequence.syntax())
            : moving && old == null ? go("[_1]int{}", length) : sequence.syntax();
    sketch.add(
        old != null
            ? forRangeInto(List.of(at.syntax()), operand, body)
            : forRange(List.of(at.syntax()), operand, body));
  }
}
