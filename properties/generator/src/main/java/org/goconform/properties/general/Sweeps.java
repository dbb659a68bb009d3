package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.forRangeInto;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.star;
import static org.goconform.spec.syntax.Build.zero;

import java.util.List;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Statements that clear or copy a whole sequence, which a compiler makes into one call. */
final class Sweeps {
  private Sweeps() {}

  /** A loop whose whole body is one store at its index. */
  static void loop(Sketch sketch) {
    Dice dice = sketch.dice;
    Place at = index(sketch);
    boolean declares = !at.allows(Access.ASSIGN);
    Type element =
        sketch.types.any(
            each -> !TypePool.isLarge(each) && !each.reaches(Type::hasNil, 3), Basic.INT);
    int length = dice.pick(1, 2, 3, 3, 4);
    // The way to the sequence may itself go by the index, or have an effect.
    boolean moving = sketch.has("moving sequences", 12) && dice.flip();
    Place sequence =
        moving ? row(sketch, element, length, at.syntax()) : sequence(sketch, element, length);
    Type type = sequence.type();
    Place source =
        dice.oneIn(5)
            ? sketch.paths.find(
                each -> (each.isSlice() || each.isArray()) && each.element().equals(type.element()),
                Access.READ)
            : null;
    Expression value =
        source != null
            ? Build.index(source.syntax(), at.syntax())
            : dice.oneIn(5) ? sketch.values.of(type.element(), 0) : zero(type.element());
    Block body = block(assign(sketch.paths.at(sequence, at.syntax()).syntax(), value));
    Expression operand = moving && declares ? go("[_1]int{}", length) : sequence.syntax();
    if (sketch.variety.has(Feature.RANGE_OVER_INT) && !dice.oneIn(3)) {
      operand =
          dice.flip()
              ? integer(length)
              : dice.oneIn(3) ? go("_1 % 4", sketch.numbers.live(Basic.INT, 0)) : len(operand);
    } else if (dice.oneIn(6)) {
      sketch.add(
          declares
              ? "for _1 := 0; _1 < len(_2); _1++ { _3 }"
              : "for _1 = 0; _1 < len(_2); _1++ { _3 }",
          at.syntax(),
          operand,
          body);
      return;
    }
    sketch.add(
        declares
            ? forRange(List.of(at.syntax()), operand, body)
            : forRangeInto(List.of(at.syntax()), operand, body));
  }

  /** A new variable of the loop, or a place that has a value before it and after it. */
  private static Place index(Sketch sketch) {
    Dice dice = sketch.dice;
    if (dice.flip()) {
      Name name = sketch.fresh("i");
      return new Place(name, Basic.INT, Access.READ, name);
    }
    Place old = dice.oneIn(3) ? sketch.paths.find(Basic.INT, Access.ASSIGN) : null;
    return old != null
        ? old
        : dice.oneIn(3) ? sketch.sink(Basic.INT) : sketch.local(Basic.INT, integer(dice.below(2)));
  }

  private static Place sequence(Sketch sketch, Type element, int length) {
    Dice dice = sketch.dice;
    Place old =
        dice.flip()
            ? sketch.paths.find(each -> each.isSlice() || each.isArray(), Access.ADDRESS)
            : null;
    if (old != null) {
      return old;
    }
    Place whole = Idioms.filled(sketch, element, length);
    Type pointer = new PointerType(whole.type());
    if (dice.oneIn(3)) {
      Place way = sketch.local(pointer, sketch.dares() ? zero(pointer) : address(whole.syntax()));
      return way.part(star(way.syntax()), whole.type(), Access.ADDRESS);
    }
    return dice.flip()
        ? whole
        : sketch.local(
            new SliceType(element),
            go("_1[:_2&1]", whole.syntax(), sketch.numbers.live(Basic.INT, 0)));
  }

  private static Place row(Sketch sketch, Type element, int length, Expression at) {
    Dice dice = sketch.dice;
    Type row = dice.oneIn(3) ? new SliceType(element) : new ArrayType(length, element);
    Place grid = sketch.local(new ArrayType(length, row), go("[_1]_2{}", length, row));
    for (int i = 0; i < length; i++) {
      sketch.add(
          "_1[_2] = _3",
          grid.syntax(),
          i,
          composite(
              row, dice.several(length, () -> element(null, sketch.values.fresh(element, -1)))));
    }
    return sketch.paths.at(
        grid, dice.oneIn(4) ? go("_1 % _2", sketch.helpers.ticket(Basic.INT), length) : at);
  }

  /** Zeros are appended, perhaps over what the spare capacity still holds; or a part is cleared. */
  static void extend(Sketch sketch) {
    Dice dice = sketch.dice;
    Type element =
        sketch.types.any(
            each -> !TypePool.isLarge(each) && !each.reaches(Type::hasNil, 3), Basic.INT);
    Type type = new SliceType(element);
    Expression whole = Idioms.filled(sketch, element, 6).syntax();
    Expression count = count(sketch);
    if (sketch.variety.has(Feature.CLEAR) && dice.flip()) {
      sketch.add(
          dice.pick("clear(_1[:_2])", "clear(_1[_2:])", "defer clear(_1[1:_2])"), whole, count);
    } else {
      sketch.shows.use(
          sketch.hidden(
              type, go("append(_1[:_2], make(_3, _4)...)", whole, dice.below(4), type, count)));
    }
  }

  /** A slice is made and at once copied into. */
  static void duplicate(Sketch sketch) {
    Dice dice = sketch.dice;
    Type element = sketch.types.any(each -> !TypePool.isLarge(each), Basic.INT);
    Type type = new SliceType(element);
    Place source = sketch.local(type, sketch.values.of(type, 1));
    Place target = dice.oneIn(3) ? source : sketch.hidden(type, zero(type));
    sketch.add(
        dice.pick(
            "_1 = make(_2, _3); copy(_1, _4)",
            "_1 = make(_2, _3); copy(_1, _4)",
            "_1 = make(_2, _3, 9); copy(_1, _4)",
            "_1 = make(_2, _3); copy(_1[1:], _4)"),
        target.syntax(),
        type,
        dice.flip() ? len(source.syntax()) : count(sketch),
        dice.oneIn(3) ? sketch.paths.cut(source) : source.syntax());
    Stores.escape(sketch, target, false);
  }

  /** A loop that deletes the keys of a map, or nearly that. */
  static void drain(Sketch sketch) {
    Dice dice = sketch.dice;
    Type type = new MapType(Basic.INT, sketch.types.anyInteger());
    Expression map = sketch.hidden(type, go("_1{1: 1, 2: 2, 3: 3}", type)).syntax();
    Expression other =
        dice.oneIn(3) ? sketch.hidden(type, go("_1{2: 4, 5: 5}", type)).syntax() : map;
    sketch.add(
        dice.pick(
            "for k := range _1 { delete(_2, k) }",
            "for k := range _1 { delete(_2, k); _3++ }",
            "for k := range _1 { delete(_2, k+3) }",
            "for _3 = range _1 { delete(_2, _3) }; _3 = (_3 + 3) / 4"),
        map,
        dice.oneIn(4) ? sketch.helpers.traced(type, other) : other,
        sketch.local(Basic.INT, integer(0)).syntax());
    sketch.shows.note(len(map), Basic.INT);
    sketch.shows.note(len(other), Basic.INT);
  }

  private static Expression count(Sketch sketch) {
    Dice dice = sketch.dice;
    Type type = sketch.types.any(each -> each instanceof Basic && each.isInteger(), Basic.INT);
    return dice.oneIn(3)
        ? integer(dice.between(1, 4))
        : go(sketch.dares() ? "_1 % 5" : "_1 & 3", sketch.numbers.live(type, 0));
  }
}
