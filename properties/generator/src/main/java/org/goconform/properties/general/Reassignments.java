package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.ifThen;

import java.util.List;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.types.Type;

/** Every way in which a variable gets another value. A compiler that misses one keeps the old. */
final class Reassignments {
  private static final List<String> OF_ANY_PLACE =
      List.of(
          "_1, _ = _2, 0",
          "_, _1 = func() (int, _3) { return 0, _2 }()",
          "func() { _1 = _2 }()",
          "func() { defer func() { _1 = _2 }() }()",
          "(_1) = _2",
          "for _, _1 = range []_3{_2} {}",
          "for _, _1 = range [1]_3{_2} {}",
          "_1, _ = map[int]_3{0: _2}[0]",
          "{ c := make(chan _3, 1); c <- _2; _1, _ = <-c }",
          "{ c := make(chan _3, 1); c <- _2; select { case _1 = <-c: default: } }",
          "for once := true; once; _1 = _2 { once = false }",
          "switch _1 = _2; {}");
  private static final List<String> BY_ADDRESS =
      List.of(
          "*&_1 = _2",
          "{ p := &_1; *p = _2 }",
          "func(p *_3) { *p = _2 }(&_1)",
          "*[]*_3{&_1}[0] = _2");

  private Reassignments() {}

  static void assign(Sketch sketch, Place place, Expression value) {
    Dice dice = sketch.dice;
    Type type = place.type();
    String way =
        switch (dice.below(8)) {
          case 0, 1, 2 -> dice.pick(OF_ANY_PLACE);
          case 3 -> place.allows(Access.ADDRESS) ? dice.pick(BY_ADDRESS) : "_1 = _2";
          case 4 ->
              sketch.variety.has(Feature.RANGE_OVER_FUNCTION)
                  ? "for _1 = range func(yield func(_3) bool) { yield(_2) } {}"
                  : dice.oneIn(3) ? "_1, _ = interface{}(_2).(_3)" : "_1 = _2";
          default -> "_1 = _2";
        };
    sketch.add(way, place.syntax(), value, type);
  }

  static void any(Sketch sketch) {
    Place place = sketch.paths.any(Access.ASSIGN);
    if (place != null) {
      assign(sketch, place, sketch.values.of(place.type(), sketch.dice.below(2)));
    }
  }

  /** A parameter, or a variable whose first value is plain to see, is assigned between its uses. */
  static void between(Sketch sketch) {
    Dice dice = sketch.dice;
    Type type =
        dice.oneIn(3)
            ? sketch.types.any()
            : sketch.types.any(each -> each.isFunction() || each.isInterface(), sketch.types.any());
    if (!sketch.mayNest()) {
      return;
    }
    Expression first = sketch.values.fresh(type, 0);
    if (dice.flip()) {
      change(sketch, sketch.local(type, first));
      return;
    }
    Body body = new Body(List.of(), sketch.body.leaf, sketch.body.quiet);
    Runnable inside = () -> change(sketch, sketch.locals.get(sketch.locals.size() - 1));
    sketch.add(evaluate(call(sketch.routines.callable(List.of(type), body, inside), first)));
  }

  private static void change(Sketch sketch, Place variable) {
    Dice dice = sketch.dice;
    Runnable change = () -> assign(sketch, variable, sketch.values.fresh(variable.type(), 0));
    switch (dice.below(6)) {
      case 0 -> sketch.add(ifThen(sketch.conditions.of(0), sketch.scope(change)));
      case 1 ->
          Loops.around(
              sketch,
              () -> {
                Calls.use(sketch, variable);
                change.run();
              });
      default -> change.run();
    }
    Calls.use(sketch, variable);
  }
}
