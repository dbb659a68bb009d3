package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.declareVar;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Function literals that outlive the statement in which they capture their variables. */
final class Closures {
  private Closures() {}

  /** Closures that are made in a loop and called after it. */
  static void capture(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest()) {
      return;
    }
    Type result = sketch.types.any(each -> !TypePool.isLarge(each), Basic.INT);
    Place kept = keeper(sketch, result);
    Loops.around(
        sketch,
        () -> {
          Place captured = sketch.local(result, sketch.values.of(result));
          sketch.add("_1 = append(_1, _2)", kept.syntax(), over(sketch, captured));
          if (dice.oneIn(3)) {
            Copies.change(sketch, captured);
          }
          sketch.statements(dice.below(2));
        });
    sketch.shows.use(kept);
  }

  /** Closures over one variable, which they and their maker change in turns. */
  static void share(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest()) {
      return;
    }
    Place old = dice.flip() ? sketch.paths.any(Access.ASSIGN) : null;
    Type type = old != null ? old.type() : sketch.types.any();
    Place shared = old != null ? old : sketch.local(type, sketch.values.of(type, 0));
    FuncType getter = new FuncType(List.of(), List.of(type), false);
    List<Place> closures = new ArrayList<>();
    for (int i = dice.between(1, 2); i > 0; i--) {
      Expression literal = over(sketch, shared);
      closures.add(
          sketch.hidden(getter, dice.oneIn(4) ? Routes.of(sketch, getter, literal) : literal));
    }
    for (int i = dice.between(2, 3); i > 0; i--) {
      if (dice.flip()) {
        Copies.change(sketch, shared);
      }
      Calls.use(sketch, dice.pick(closures));
    }
    sketch.shows.use(shared);
  }

  /** A loop's variable is captured, or its address kept, in a clause of the loop or in its body. */
  static void inHeader(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest()) {
      return;
    }
    Name i = sketch.fresh("i");
    boolean byAddress = dice.oneIn(3);
    Place kept =
        byAddress
            ? sketch.hidden(new SliceType(new PointerType(Basic.INT)), go("[]*int{}"))
            : keeper(sketch, Basic.INT);
    Expression keep =
        go(
            byAddress
                ? "append(_1, &_2)"
                : dice.pick(
                    "append(_1, func() int { return _2 })",
                    "append(_1, func() int { _2 += 10; return _2 })"),
            kept.syntax(),
            i);
    Block body =
        sketch.with(
            List.of(new Place(i, Basic.INT, Access.READ, i)),
            () ->
                sketch.scope(
                    () -> {
                      sketch.add(
                          dice.pick("", "_1++", "if _1 == 1 { continue }", "func() { _1++ }()"), i);
                      sketch.statements(dice.below(2));
                    }));
    sketch.add(
        dice.pick(
            "for _1 := 0; _1 < 4; _1++ { _2 = _3; _4 }",
            "for _1 := 0; _1 < 4; _1++ { _4; _2 = _3 }",
            "for _1 := 0; _1 < 4; _1, _2 = _1+1, _3 { _4 }",
            "for _1 := 0; func() bool { _2 = _3; return _1 < 4 }(); _1++ { _4 }",
            "for _1 := 0; _1 < 4; func() { _2 = _3; _1++ }() { _4 }",
            "for _1 := range [3]int{} { _2 = _3; _4 }",
            "for _, _1 := range []int{3, 1, 2} { _2 = _3; _4 }"),
        i,
        kept.syntax(),
        keep,
        body);
    sketch.shows.use(kept);
  }

  private static Place keeper(Sketch sketch, Type result) {
    Place kept =
        Place.of(sketch.fresh("v"), new SliceType(new FuncType(List.of(), List.of(result), false)));
    sketch.add(declareVar(kept.root(), kept.type()));
    return kept;
  }

  /** A literal that gives the place's value, and may change it first. */
  private static Expression over(Sketch sketch, Place place) {
    Dice dice = sketch.dice;
    Type type = place.type();
    sketch.focus = place.root();
    if (dice.oneIn(4)) {
      return sketch.calls.function(
          new FuncType(List.of(), List.of(type), false), true, dice.below(2));
    }
    Block change =
        sketch.apart(
            new Body(List.of(type), true, sketch.body.quiet),
            () ->
                sketch.scope(
                    () -> {
                      if (dice.oneIn(3)) {
                        Copies.change(sketch, place);
                      }
                    }));
    return go(
        dice.pick(
            "func() _1 { _2; return _3 }",
            "func() _1 { _2; return _3 }",
            "func() _1 { return func() _1 { _2; return _3 }() }",
            "func() func() _1 { return func() _1 { _2; return _3 } }()"),
        type,
        change,
        place.syntax());
  }
}
