package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.declareVars;
import static org.goconform.spec.syntax.Build.decrement;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.increment;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.update;
import static org.goconform.spec.syntax.Build.zero;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Declarations and assignments. */
final class Stores {
  private Stores() {}

  static void declare(Sketch sketch) {
    Type type = sketch.types.any();
    if (sketch.dice.oneIn(6) && (sketch.dares() || !type.reaches(Type::hasNil, 3))) {
      sketch.add(declareVar(sketch.bind("v", type).root(), type));
    } else {
      sketch.local(type, sketch.values.of(type));
    }
  }

  /** Variables whose values a compiler knows, though Go does not call them constants. */
  static void known(Sketch sketch) {
    Type type = sketch.types.any(each -> each.underlying() instanceof Basic, Basic.INT);
    sketch.focus = sketch.local(type, sketch.constants.typed(type)).root();
    if (sketch.dice.flip()) {
      sketch.local(type, sketch.constants.typed(type));
    }
    sketch.local(type, sketch.values.of(type, sketch.depth));
  }

  /** The value is apt to read the variable that it goes to. */
  static void store(Sketch sketch) {
    Place place = sketch.paths.any(Access.ASSIGN);
    if (place != null) {
      sketch.focus = place.root();
      Type type = place.type();
      boolean literal = !(type.underlying() instanceof Basic) && sketch.dice.flip();
      sketch.add(
          assign(
              place.syntax(),
              literal
                  ? sketch.values.fresh(type, 1)
                  : sketch.dice.oneIn(8) && !type.hasNil() && !TypePool.isOpen(type)
                      ? zero(type)
                      : sketch.values.assignable(type, sketch.dice.between(1, sketch.depth))));
    }
  }

  static void operate(Sketch sketch) {
    Dice dice = sketch.dice;
    Place place = sketch.paths.find(type -> type.isInteger() || type.isString(), Access.ASSIGN);
    if (place == null) {
      return;
    }
    Type type = place.type();
    Expression x = place.syntax();
    sketch.add(
        switch (type.isString() ? -1 : dice.below(8)) {
          case -1 -> update(x, BinaryOp.ADD, sketch.values.of(type, dice.pick(-1, 0)));
          case 0 -> dice.flip() ? increment(x) : decrement(x);
          case 1 -> update(x, dice.pick(BinaryOp.SHL, BinaryOp.SHR), sketch.numbers.count(type));
          case 2 -> update(x, dice.pick(BinaryOp.DIV, BinaryOp.REM), sketch.numbers.divisor(type));
          default -> update(x, dice.pick(Numbers.TOTAL), sketch.values.of(type));
        });
  }

  /** Several places at once, mostly parts of one variable. */
  static void tuple(Sketch sketch) {
    List<Place> places = new ArrayList<>();
    for (int i = sketch.dice.between(2, 3); i > 0; i--) {
      Place place = sketch.paths.any(Access.ASSIGN);
      if (place == null) {
        return;
      }
      places.add(place);
      sketch.focus = place.root();
    }
    sketch.add(
        assign(
            places.stream().map(Place::syntax).toList(),
            places.stream()
                .map(place -> sketch.values.assignable(place.type(), sketch.dice.below(2)))
                .toList()));
  }

  /** Two variables in one declaration, of which one may be declared already. */
  static void pair(Sketch sketch) {
    Dice dice = sketch.dice;
    List<Type> types =
        dice.several(
            2,
            () ->
                dice.flip()
                    ? sketch.types.any()
                    : dice.flip() ? Basic.BOOL : sketch.types.anyInteger());
    Place old = dice.flip() ? sketch.local(types.get(0), sketch.values.of(types.get(0), 0)) : null;
    int tracing = sketch.tracing;
    sketch.tracing = dice.flip() ? 30 : tracing;
    List<Expression> values =
        types.stream()
            .map(
                type ->
                    type.isInteger() && dice.flip()
                        ? sketch.helpers.ticket(type)
                        : sketch.values.of(type, 2))
            .toList();
    sketch.tracing = tracing;
    Expression first = (old != null ? old : sketch.bind("v", types.get(0))).syntax();
    Expression second = sketch.bind("v", types.get(1)).syntax();
    sketch.add(
        dice.flip()
            ? define(List.of(first, second), values)
            : define(List.of(second, first), List.of(values.get(1), values.get(0))));
  }

  /** Several operands side by side, of which each may hold calls, some under a condition. */
  static void list(Sketch sketch) {
    Dice dice = sketch.dice;
    List<Type> types =
        dice.several(dice.between(2, 4), () -> dice.flip() ? Basic.BOOL : sketch.types.any());
    List<Expression> values = types.stream().map(type -> sketch.values.of(type, 2)).toList();
    Type struct = TypePool.fields(types);
    if (dice.flip()) {
      sketch.local(struct, composite(struct, values.toArray(Expression[]::new)));
    } else {
      sketch.add(
          declareVars(
              types.stream().map(type -> sketch.bind("v", type).root()).toList(),
              null,
              values.toArray(Expression[]::new)));
    }
  }

  static void append(Sketch sketch) {
    Place place = sketch.paths.find(Type::isSlice, Access.ASSIGN);
    if (place != null) {
      sketch.focus = place.root();
      sketch.add(
          assign(
              place.syntax(),
              sketch.values.appended(place.syntax(), place.type(), sketch.dice.below(2))));
    }
  }

  static void copy(Sketch sketch) {
    Place place = sketch.paths.find(type -> type.isSlice() || type.isArray(), Access.ADDRESS);
    if (place != null) {
      sketch.focus = place.root();
      sketch.add(
          "copy(_1, _2)",
          sketch.paths.cut(place),
          sketch.values.of(new SliceType(place.type().element()), 1));
    }
  }

  static void entry(Sketch sketch) {
    Place place = sketch.paths.find(Type::isMap, Access.READ);
    if (place == null) {
      return;
    }
    MapType map = (MapType) place.type().underlying();
    Expression key = sketch.paths.key(map);
    switch (sketch.dice.below(4)) {
      case 0 -> sketch.add("delete(_1, _2)", place.syntax(), key);
      case 1 ->
          sketch.add(
              "_1, _2 := _3[_4]",
              sketch.bind("v", map.element()).syntax(),
              sketch.bind("v", Basic.BOOL).syntax(),
              place.syntax(),
              key);
      default ->
          sketch.add(
              map.element().isSlice() && sketch.dice.flip()
                  ? "_1[_2] = append(_1[_2], _3...)"
                  : "_1[_2] = _3",
              place.syntax(),
              key,
              sketch.values.of(map.element()));
    }
  }

  /** A pointer to some place, so that later statements reach it in two ways. */
  static void point(Sketch sketch) {
    Place place = sketch.paths.any(Access.ADDRESS);
    if (place != null) {
      sketch.local(new PointerType(place.type()), address(place.syntax()));
    }
  }

  /** A local value, or its address, outlives its function, perhaps on one path only. */
  static void escape(Sketch sketch) {
    if (sketch.locals.isEmpty()) {
      return;
    }
    Place place =
        sketch.locals.get(
            Math.max(
                sketch.dice.below(sketch.locals.size()), sketch.dice.below(sketch.locals.size())));
    escape(sketch, place, sketch.dice.oneIn(4));
  }

  static void escape(Sketch sketch, Place place, boolean itsAddress) {
    if (TypePool.isOpen(place.type())) {
      sketch.shows.use(place);
      return;
    }
    boolean byAddress = itsAddress && place.allows(Access.ADDRESS);
    Expression condition = sketch.dice.flip() ? null : sketch.conditions.of(0);
    Place sink = sketch.sink(byAddress ? new PointerType(place.type()) : place.type());
    Statement store = assign(sink.syntax(), byAddress ? address(place.syntax()) : place.syntax());
    sketch.add(condition == null ? store : ifThen(condition, block(store)));
  }

  static void show(Sketch sketch) {
    Place place = sketch.paths.any(Access.READ);
    if (place != null && !sketch.body.quiet) {
      if (sketch.dice.flip()) {
        sketch.add(println(sketch.conditions.of(sketch.depth)));
      } else if (place.type().isInteger() && place.type() instanceof Basic) {
        sketch.add(println(sketch.values.live(place.type(), sketch.depth)));
      } else {
        sketch.local(place.type(), place.syntax());
      }
    }
  }

  static void disturb(Sketch sketch) {
    sketch.add(evaluate(sketch.helpers.disturbance()));
  }
}
