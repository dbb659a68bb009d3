package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.blank;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.selector;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** The body of {@code main}: calls of the functions under test, and all that each may change. */
final class Driver {
  private static final int MOST_CALLS = 12;

  private final Sketch sketch;
  private final Dice dice;
  private final Disguises disguises;
  private final Name state = name("state");
  private boolean hasState;

  Driver(Sketch sketch) {
    this.sketch = sketch;
    dice = sketch.dice;
    disguises = new Disguises(sketch);
  }

  Block write(List<Callee> tested) {
    sketch.tracing = 0;
    List<Place> shown = new ArrayList<>(sketch.globals);
    shown.addAll(sketch.sinks);
    if (sketch.helpers.isTracing()) {
      shown.add(Place.of(name("trace"), Basic.UINT32));
    }
    hasState = !shown.isEmpty();
    sketch.declarations.add(
        Quote.declaration(
            "//go:noinline\nfunc _1() { _2 }",
            state,
            sketch.scope(() -> sketch.shows.show(shown))));
    return sketch.scope(
        () -> {
          state();
          tested.forEach(sketch.variety == Variety.VARIANTS ? this::compare : this::exercise);
        });
  }

  /** Calls one compiled function on a table of inputs, or on constants that it can fold. */
  private void exercise(Callee callee) {
    Calls.Target target = disguises.perhaps(callee);
    List<StructType.Field> columns = new ArrayList<>();
    for (Type type : target.type().parameters()) {
      if (type.underlying() instanceof Basic) {
        columns.add(new StructType.Field("c" + columns.size(), type));
      }
    }
    if (columns.isEmpty() || dice.oneIn(6)) {
      sketch.add(
          sketch.scope(
              () ->
                  attempt(
                      target, type -> type.underlying() instanceof Basic ? input(type) : null)));
      return;
    }
    List<Element> rows =
        dice.several(
            dice.between(3, MOST_CALLS),
            () ->
                element(
                    null,
                    new Expression.Composite(
                        Site.NONE,
                        null,
                        columns.stream()
                            .map(column -> element(null, input(column.type())))
                            .toList())));
    Name row = sketch.fresh("row");
    Iterator<StructType.Field> column = columns.iterator();
    Block body =
        sketch.scope(
            () ->
                attempt(
                    target,
                    type ->
                        type.underlying() instanceof Basic
                            ? selector(row, column.next().name())
                            : null));
    sketch.add(
        forRange(
            List.of(blank(), row), composite(new SliceType(new StructType(columns)), rows), body));
  }

  private Expression input(Type type) {
    return type.isInteger() && dice.flip()
        ? Constants.spelt(type, Constants.wrapped(type, dice.between(-2, 4)))
        : sketch.constants.typed(type);
  }

  /** Calls a function and its disguises on the same arguments, as constants or opaque. */
  private void compare(Callee callee) {
    List<Calls.Target> targets = new ArrayList<>(List.of(sketch.calls.instance(callee)));
    targets.addAll(dice.several(2, () -> disguises.any(callee)));
    for (int i = dice.between(1, 2); i > 0; i--) {
      List<Expression> constants =
          callee.type().parameters().stream().map(type -> sketch.values.fresh(type, -1)).toList();
      for (Calls.Target target : targets) {
        Iterator<Expression> next = constants.iterator();
        boolean opaque = dice.oneIn(3);
        sketch.add(
            sketch.scope(
                () ->
                    attempt(
                        target,
                        type -> opaque ? sketch.helpers.opaque(type, next.next()) : next.next())));
      }
    }
  }

  /** One call, and then all that it may have changed, whether or not it panicked. */
  private void attempt(Calls.Target target, Function<Type, @Nullable Expression> given) {
    List<Expression> arguments = new ArrayList<>();
    for (Type type : target.type().parameters()) {
      Expression argument = given.apply(type);
      arguments.add(argument != null ? argument : argument(type));
    }
    Expression call = call(target.function(), arguments, false);
    List<Place> results =
        target.type().results().stream().map(type -> Place.of(sketch.fresh("r"), type)).toList();
    sketch.add(
        "func() { defer _1(); _2 }()",
        sketch.helpers.recovery(),
        sketch.scope(
            () -> {
              sketch.add(
                  results.isEmpty()
                      ? evaluate(call)
                      : define(results.stream().map(Place::syntax).toList(), List.of(call)));
              if (Stream.concat(results.stream(), sketch.sinks.stream())
                  .anyMatch(each -> refers(each.type()))) {
                Stores.disturb(sketch);
              }
              sketch.shows.show(results);
            }));
    state();
  }

  /**
   * One through which the call can change something is kept in a variable, and may be passed twice.
   */
  private Expression argument(Type type) {
    if (!refers(type) || (type.isFunction() && dice.flip())) {
      return sketch.values.fresh(type, -1);
    }
    Place twin = dice.oneIn(3) ? sketch.paths.find(type, Place.Access.READ) : null;
    return (twin != null && twin.syntax() instanceof Name
            ? twin
            : sketch.local(type, sketch.values.fresh(type, -1)))
        .syntax();
  }

  private static boolean refers(Type type) {
    return type.reaches(part -> part.hasNil() || part.isString(), 3);
  }

  private void state() {
    if (hasState) {
      sketch.add(evaluate(call(state)));
    }
  }
}
