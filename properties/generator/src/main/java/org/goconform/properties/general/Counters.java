package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.forLoop;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.update;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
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
import org.goconform.spec.types.TypeParameter;
import org.jspecify.annotations.Nullable;

/**
 * Loops whose counter has any type, and starts and ends anywhere. Fuel ends each after a few
 * rounds.
 */
final class Counters {
  private record Span(Expression from, Expression to) {}

  private Counters() {}

  static void counted(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest() || sketch.body.loops.size() > 1) {
      return;
    }
    Place sequence =
        dice.oneIn(3)
            ? sketch.paths.find(type -> type.isSlice() || type.isString(), Access.READ)
            : null;
    Type type = sequence != null || dice.oneIn(4) ? Basic.INT : sketch.types.anyInteger();
    boolean up = !dice.oneIn(3);
    Span span = sequence != null ? over(sketch, sequence, up) : span(sketch, type, up);
    Place counter = Loops.counter(sketch, type);
    Name fuel = sketch.fresh("fuel");
    sketch.add(define(fuel, integer(dice.between(3, 7))));
    boolean ranges =
        sketch.variety.has(Feature.RANGE_OVER_INT)
            && !(type instanceof TypeParameter)
            && dice.oneIn(4);
    Function<Block, Statement> head =
        ranges
            ? body ->
                forRange(
                    List.of(counter.root()),
                    span.to(),
                    Quote.statements("_ = _1; _2", counter.root(), body))
            : head(sketch, counter, span, up);
    Loops.loop(
        sketch,
        List.of(counter),
        counter,
        () -> {
          sketch.add("if _1--; _1 < 0 { break }", fuel);
          inside(sketch, counter, span, sequence);
        },
        head);
    sketch.shows.note(fuel, Basic.INT);
  }

  private static Span over(Sketch sketch, Place sequence, boolean up) {
    Dice dice = sketch.dice;
    Expression low =
        dice.oneIn(6) ? sketch.numbers.live(Basic.INT, 0) : integer(dice.pick(0, 0, 0, 1, -1));
    Expression high =
        dice.flip()
            ? len(sequence.syntax())
            : go(
                dice.pick("len(_1) - _2", "len(_1) - _2", "len(_1) + _2"),
                sequence.syntax(),
                dice.between(1, 3));
    return up ? new Span(low, high) : new Span(high, low);
  }

  private static Span span(Sketch sketch, Type type, boolean up) {
    Dice dice = sketch.dice;
    Supplier<Expression> free =
        () ->
            switch (dice.below(5)) {
              case 0 -> Constants.typed(type, integer(dice.below(4)));
              case 1 -> Constants.limit(type, dice.flip(), dice.below(3));
              case 2 ->
                  binary(
                      sketch.numbers.live(type, 0),
                      dice.pick(BinaryOp.ADD, BinaryOp.SUB),
                      integer(dice.between(1, 3)));
              default -> sketch.numbers.live(type, 0);
            };
    if (dice.flip()) {
      return new Span(free.get(), free.get());
    }
    return new Span(
        dice.oneIn(4) ? free.get() : Constants.limit(type, up, dice.between(0, 5)),
        Constants.limit(type, up, dice.pick(0, 0, 1, 2)));
  }

  private static Function<Block, Statement> head(
      Sketch sketch, Place counter, Span span, boolean up) {
    Dice dice = sketch.dice;
    Name i = counter.root();
    // Now and then the test looks the wrong way, or stands the other way round.
    boolean below = up != dice.oneIn(10);
    boolean mirrored = dice.oneIn(5);
    BinaryOp relation =
        dice.oneIn(8)
            ? BinaryOp.NE
            : below != mirrored
                ? dice.pick(BinaryOp.LT, BinaryOp.LE)
                : dice.pick(BinaryOp.GT, BinaryOp.GE);
    Expression test = mirrored ? binary(span.to(), relation, i) : binary(i, relation, span.to());
    Expression stride =
        dice.oneIn(8)
            ? Constants.limit(counter.type(), true, dice.below(3))
            : integer(dice.pick(1, 1, 1, 1, 2, 3, 4, 5, 100));
    Statement step = update(i, up ? BinaryOp.ADD : BinaryOp.SUB, stride);
    Statement init = define(i, span.from());
    return switch (dice.below(8)) {
      case 0 ->
          body -> forLoop(init, null, step, Quote.statements("if !_1 { break }; _2", test, body));
      case 1 ->
          body -> forLoop(init, null, step, Quote.statements("_2; if !_1 { break }", test, body));
      default -> body -> forLoop(init, test, step, body);
    };
  }

  /**
   * What a compiler might think that it knows of the counter. At times the body does not use it.
   */
  private static void inside(Sketch sketch, Place counter, Span span, @Nullable Place sequence) {
    Dice dice = sketch.dice;
    if (sequence != null && !dice.oneIn(4)) {
      sketch.shows.show(List.of(sketch.paths.elementOrPart(sequence)));
    }
    for (int i = dice.pick(0, 1, 1, 2, 2); i > 0; i--) {
      Expression fact =
          dice.flip()
              ? sketch.conditions.about(counter, null)
              : binary(
                  counter.syntax(),
                  dice.pick(BinaryOp.LT, BinaryOp.LE, BinaryOp.GT, BinaryOp.GE),
                  dice.pick(span.from(), span.to(), integer(0)));
      if (dice.oneIn(3)) {
        sketch.shows.note(fact, Basic.BOOL);
      } else {
        sketch.add(
            ifThen(
                fact,
                sketch.scope(
                    () ->
                        sketch.shows.note(
                            dice.flip() ? integer(7) : counter.syntax(), counter.type()))));
      }
    }
    if (dice.oneIn(3)) {
      sketch.statements(1);
    }
  }
}
