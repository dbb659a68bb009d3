package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.increment;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.star;
import static org.goconform.spec.syntax.Build.zero;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/**
 * Storage that a compiler would like to put on the stack, and that outlives its round or its call.
 */
final class Lifetimes {
  /** Makes a value that refers to new storage, which holds something of the given integer. */
  private record Maker(Type type, UnaryOperator<Expression> from) {}

  private Lifetimes() {}

  /** What one round of a loop makes is read in a later one. */
  static void carry(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest() || sketch.body.quiet) {
      return;
    }
    Maker maker = maker(sketch);
    Name round = sketch.hidden(Basic.INT, integer(0)).root();
    boolean all = dice.oneIn(4);
    Type type = all ? new ArrayType(2, maker.type()) : maker.type();
    Place kept = sketch.hidden(type, all || dice.flip() ? zero(type) : maker.from().apply(round));
    Loops.around(
        sketch,
        () -> {
          sketch.add(increment(round));
          if (dice.flip()) {
            sketch.shows.show(List.of(kept));
          }
          Expression made = maker.from().apply(round);
          if (dice.flip()) {
            made = sketch.hidden(maker.type(), made).syntax();
            sketch.shows.show(List.of(kept));
          }
          Place slot = all ? sketch.paths.at(kept, go("_1 & 1", round)) : kept;
          Expression value = made;
          if (dice.oneIn(3)) {
            sketch.add(
                "if _1 == 1 { _2 }",
                round,
                sketch.scope(() -> Reassignments.assign(sketch, slot, value)));
          } else {
            Reassignments.assign(sketch, slot, value);
          }
        });
    if (dice.flip()) {
      Stores.disturb(sketch);
    }
    sketch.shows.show(List.of(kept));
  }

  /**
   * What a call makes leaves it as a result or through a pointer, and is read after other calls.
   */
  static void outlive(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest() || sketch.body.quiet) {
      return;
    }
    Maker maker = maker(sketch);
    Type type = maker.type();
    boolean returned = !dice.oneIn(3);
    Body body = new Body(returned ? List.of(type) : List.of(), true, false);
    List<Type> parameters =
        returned ? List.of(Basic.INT) : List.of(new PointerType(type), Basic.INT);
    Expression function =
        sketch.routines.callable(
            parameters,
            body,
            () -> {
              int last = sketch.locals.size() - 1;
              Expression made = maker.from().apply(sketch.locals.get(last).syntax());
              if (returned) {
                body.answer = made;
              } else {
                Place out = sketch.locals.get(last - 1);
                Reassignments.assign(
                    sketch, out.part(star(out.syntax()), type, Access.ADDRESS), made);
              }
            });
    Expression callee =
        function instanceof Name
            ? function
            : sketch
                .hidden(
                    new FuncType(parameters, returned ? List.of(type) : List.of(), false), function)
                .syntax();
    List<Place> kept = new ArrayList<>();
    for (int i = dice.between(1, 2); i > 0; i--) {
      Place each = sketch.hidden(type, returned ? call(callee, integer(i)) : zero(type));
      if (!returned) {
        sketch.add("_1(&_2, _3)", callee, each.syntax(), i);
      }
      kept.add(each);
    }
    Stores.disturb(sketch);
    sketch.shows.show(kept);
  }

  private static Maker maker(Sketch sketch) {
    Dice dice = sketch.dice;
    Maker maker = dice.oneIn(4) ? text(sketch) : storage(sketch);
    for (int i = dice.pick(0, 0, 1, 1, 2); i > 0; i--) {
      Maker inner = maker;
      Type holder = dice.flip() ? inner.type() : sketch.types.holding(inner.type());
      maker =
          new Maker(
              holder,
              n ->
                  holder.equals(inner.type())
                      ? Routes.of(sketch, holder, inner.from().apply(n))
                      : sketch.values.holding(holder, inner.type(), inner.from().apply(n)));
    }
    return maker;
  }

  private static Maker text(Sketch sketch) {
    Dice dice = sketch.dice;
    String text =
        dice.pick(
            "string(rune(_1 + 97))",
            "\"x\" + string(rune(_1+97))",
            "string([]byte{byte(_1), 98})",
            "string([]rune{rune(_1), 955})");
    Type type =
        dice.pick(
            Basic.STRING, Basic.STRING, new SliceType(Basic.UINT8), new SliceType(Basic.INT32));
    String whole = dice.pick("%s", "%s", "(%s)[1:]", "(%s) + \"\"").formatted(text);
    return new Maker(type, n -> type.isString() ? go(whole, n) : convert(type, go(whole, n)));
  }

  private static Maker storage(Sketch sketch) {
    Dice dice = sketch.dice;
    Type element =
        dice.pick(
            Basic.INT,
            Basic.INT,
            new ArrayType(3, Basic.INT),
            TypePool.fields(List.of(Basic.INT, Basic.INT)));
    Type slice = new SliceType(element);
    UnaryOperator<Expression> payload =
        n -> element == Basic.INT ? go("_1 + 1000", n) : go("_1{_2, -_2}", element, n);
    UnaryOperator<Expression> variable = n -> sketch.hidden(element, payload.apply(n)).syntax();
    Type pair = new ArrayType(2, element);
    UnaryOperator<Expression> array =
        n -> sketch.hidden(pair, go("_1{1: _2}", pair, payload.apply(n))).syntax();
    BiFunction<Type, String, Maker> filled =
        (type, template) ->
            new Maker(
                type,
                n -> {
                  Expression made = sketch.hidden(type, go(template, element, n)).syntax();
                  sketch.add(type.isPointer() ? "*_1 = _2" : "_1[0] = _2", made, payload.apply(n));
                  return made;
                });
    Type pointer = new PointerType(element);
    return switch (dice.below(12)) {
      case 0, 1 -> new Maker(pointer, n -> address(variable.apply(n)));
      case 2 ->
          new Maker(
              pointer,
              n ->
                  element == Basic.INT || dice.flip()
                      ? sketch.helpers.boxed(element, payload.apply(n))
                      : address(payload.apply(n)));
      case 3 ->
          dice.flip()
              ? filled.apply(pointer, "new(_1)")
              : new Maker(pointer, n -> go("&_1[1]", array.apply(n)));
      case 4 -> new Maker(slice, n -> go("_1[:]", array.apply(n)));
      case 5 ->
          filled.apply(
              slice, dice.pick("make([]_1, 2)", "make([]_1, _2&1+1)", "make([]_1, 1, _2&1+1)"));
      case 6, 7 ->
          new Maker(
              slice,
              n ->
                  go(
                      dice.pick(
                          "[]_1{_2}",
                          "append([]_1(nil), _2)",
                          "append([]_1{}, _2)",
                          "append(make([]_1, 0, 2), _2)",
                          "func(x ..._1) []_1 { return x }(_2)"),
                      element,
                      payload.apply(n)));
      case 8, 9 ->
          new Maker(
              new FuncType(List.of(), List.of(element), false),
              n ->
                  go(
                      dice.flip() ? "func() _1 { return _2 }" : "func() _1 { p := &_2; return *p }",
                      element,
                      variable.apply(n)));
      case 10 ->
          new Maker(
              new MapType(Basic.INT, element),
              n -> go("map[int]_1{1: _2}", element, payload.apply(n)));
      default -> {
        Type box = sketch.types.boxing(sketch.types.define(InterfaceType.ANY), List.of(element));
        yield new Maker(box, n -> convert(box, dice.flip() ? variable.apply(n) : payload.apply(n)));
      }
    };
  }

  /** A slice that grows from nothing in a loop, of which something may then outlive the call. */
  static void gather(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest()) {
      return;
    }
    Type small =
        dice.flip()
            ? sketch.types.anyInteger()
            : sketch.types.any(type -> !TypePool.isLarge(type), Basic.INT);
    Type element = sketch.has("gathered aggregates", 5) ? sketch.types.wrapper(small) : small;
    Place slice = Place.of(sketch.fresh("v"), new SliceType(element));
    sketch.add(
        dice.pick("var _1 _2", "var _1 _2", "var _1 _2", "_1 := _2{}", "_1 := make(_2, 0, _3)"),
        slice.syntax(),
        slice.type(),
        dice.below(5));
    Runnable append =
        () ->
            sketch.add(
                "_1 = append(_1, _2)", slice.syntax(), sketch.values.of(element, dice.below(2)));
    if (dice.oneIn(3)) {
      append.run();
    }
    Loops.around(sketch, append);
    for (int i = dice.between(1, 2); i > 0; i--) {
      Place part = sketch.paths.inside(sketch.paths.at(slice, integer(0)));
      switch (dice.below(sketch.has("range over gathered", 4) ? 9 : 8)) {
        case 0, 1 ->
            sketch.add(ifThen(sketch.conditions.of(0), block(sketch.routines.returning(part))));
        case 2, 3 -> Stores.escape(sketch, part, true);
        case 4 -> sketch.local(new PointerType(part.type()), address(part.syntax()));
        case 8 ->
            Loops.range(
                sketch,
                slice.syntax(),
                slice.type(),
                () -> {
                  sketch.add(
                      dice.pick("_1 = _1[:0]", "_1 = nil", "_1 = _2{}", "_1 = _1[1:]"),
                      slice.syntax(),
                      slice.type());
                  append.run();
                });
        case 6 -> {
          sketch.add(
              dice.pick("_1 = _1[1:]", "_1 = _1[:1]", "_1 = _1[:1:1]", "_1 = nil"), slice.syntax());
          append.run();
        }
        case 7 -> sketch.shows.use(slice);
        default ->
            sketch.add(ifThen(sketch.conditions.of(0), block(sketch.routines.returning(slice))));
      }
    }
    switch (dice.below(5)) {
      case 0 -> sketch.locals.add(slice);
      case 1 ->
          Copies.change(
              sketch, sketch.paths.at(sketch.local(slice.type(), slice.syntax()), integer(0)));
      default -> Stores.escape(sketch, slice, false);
    }
  }
}
