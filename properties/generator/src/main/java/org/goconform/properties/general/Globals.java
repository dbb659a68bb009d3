package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;

import java.util.List;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/**
 * The globals of a program, and all that runs before {@code main}. That prints nothing and takes no
 * risk, since a panic or a line of output there would spoil a whole batch.
 */
final class Globals {
  private final Sketch sketch;
  private final Dice dice;

  Globals(Sketch sketch) {
    this.sketch = sketch;
    dice = sketch.dice;
  }

  void write() {
    Body outer = sketch.body;
    sketch.body = new Body(List.of(), true, true);
    boolean dependent = sketch.theme == Theme.GLOBALS;
    for (int i = dependent ? dice.between(1, 3) : dice.below(3); i > 0; i--) {
      Type type = sketch.types.any();
      if (dependent && !type.reaches(Type::hasNil, 3) && dice.oneIn(4)) {
        sketch.global(type);
      } else {
        sketch.global(type, sketch.values.fresh(type, -1));
      }
    }
    for (int i = dependent ? dice.between(3, 9) : 0; i > 0; i--) {
      sketch.focus = dice.pick(sketch.globals).root();
      dependent();
    }
    sketch.body = outer;
  }

  /** A declaration that reads earlier globals or changes them. */
  private void dependent() {
    Type type = sketch.types.any();
    switch (dice.below(12)) {
      case 0, 1, 2 -> copy();
      case 3, 4 -> sketch.global(type, changing(type));
      case 5 -> {
        sketch.planted = new Sketch.Planted(type, changing(type));
        Type holder = dice.flip() ? sketch.types.holding(type) : sketch.types.any();
        sketch.global(holder, sketch.values.fresh(holder, 1));
        sketch.planted = null;
      }
      case 6, 7 -> constructed();
      case 8 -> pair(type, sketch.types.any());
      case 9 ->
          sketch.declarations.add(
              Quote.declaration(
                  dice.flip() ? "var _ = _1" : "func init() { _ = _1 }", changing(type)));
      default -> sketch.global(type, sketch.values.of(type, dice.below(3)));
    }
  }

  /** A part of another global as it is, by address, converted or inside a literal. */
  private void copy() {
    Place place = sketch.paths.any(Access.READ);
    if (place == null) {
      return;
    }
    Type type = place.type();
    int way = dice.below(6);
    if (way == 0 && place.allows(Access.ADDRESS)) {
      sketch.global(new PointerType(type), address(place.syntax()));
    } else if (way == 1) {
      Type holder = sketch.types.holding(type);
      sketch.global(holder, sketch.values.holding(holder, type, place.syntax()));
    } else if (way == 2 && type.isString()) {
      sketch.global(new SliceType(Basic.UINT8), go("[]byte(_1 + \"ab\")", place.syntax()));
    } else {
      sketch.global(type, place.syntax());
    }
  }

  /** A call that stores into globals, directly or through a pointer, and gives a value. */
  private Expression changing(Type type) {
    Routines.Written written =
        sketch.routines.write(
            List.of(),
            new Body(List.of(type), true, true),
            () -> {
              if (dice.oneIn(3)) {
                Reassignments.any(sketch);
              } else {
                sketch.statements(dice.between(1, 2));
              }
            });
    return call(
        dice.oneIn(3)
            ? closure(written.signature(), written.body())
            : sketch.routines.declare(written, List.of(), true, dice.oneIn(4)).name());
  }

  /** A call of a function that only returns an expression, which a compiler may work out early. */
  private void constructed() {
    Type type = sketch.types.any();
    List<Place> hidden = dice.flip() ? List.copyOf(sketch.globals) : List.of();
    sketch.globals.removeAll(hidden);
    Routines.Written written =
        sketch.routines.write(
            dice.several(
                dice.between(1, 2),
                () -> dice.flip() ? sketch.types.any() : sketch.types.anyInteger()),
            new Body(List.of(type), true, true),
            0);
    sketch.globals.addAll(0, hidden);
    Callee callee = sketch.routines.declare(written, List.of(), true, false);
    for (int i = dice.between(1, 2); i > 0; i--) {
      List<Expression> arguments =
          callee.type().parameters().stream()
              .map(
                  each ->
                      dice.oneIn(5) ? changing(each) : sketch.values.of(each, dice.pick(-1, -1, 0)))
              .toList();
      sketch.global(type, call(callee.name(), arguments, false));
    }
  }

  private void pair(Type first, Type second) {
    Expression x = dice.flip() ? changing(first) : sketch.values.of(first, 1);
    Expression y = dice.flip() ? changing(second) : sketch.values.of(second, 1);
    List<Place> both =
        List.of(Place.of(sketch.fresh("g"), first), Place.of(sketch.fresh("g"), second));
    sketch.declarations.add(
        Quote.declaration(
            dice.flip()
                ? "var _1, _2 = _3, _4"
                : "var _1, _2 = func() (_5, _6) { return _3, _4 }()",
            both.get(0).root(),
            both.get(1).root(),
            x,
            y,
            first,
            second));
    sketch.globals.addAll(both);
  }
}
