package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.integer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/** Runs of operations that compilers recognise and rewrite, each with random departures. */
final class Idioms {
  private Idioms() {}

  /** An integer from bytes, or bytes from an integer, in either order and with the odd gap. */
  static void bytewise(Sketch sketch) {
    Dice dice = sketch.dice;
    Basic narrow = dice.oneIn(5) ? Basic.UINT16 : Basic.UINT8;
    Basic wide =
        dice.pick(
            Basic.UINT32,
            Basic.UINT64,
            narrow == Basic.UINT8 ? Basic.UINT16 : Basic.INT32,
            Basic.INT64);
    int step = Constants.bits(narrow);
    int count = Constants.bits(wide) / step;
    Place bytes = filled(sketch, narrow, count + 4);
    Expression base =
        dice.flip()
            ? integer(dice.below(3))
            : sketch.local(Basic.INT, go("_1 & 1", sketch.numbers.live(Basic.INT, 0))).syntax();
    for (int round = dice.between(1, 2); round > 0; round--) {
      boolean big = dice.flip();
      boolean loads = dice.flip();
      Expression number =
          loads
              ? null
              : dice.oneIn(5)
                  ? sketch.local(wide, sketch.constants.typed(wide)).syntax()
                  : sketch.local(wide, sketch.numbers.live(wide, 1)).syntax();
      BinaryOp join = dice.pick(BinaryOp.OR, BinaryOp.OR, BinaryOp.ADD, BinaryOp.XOR);
      List<Integer> order =
          IntStream.range(0, dice.oneIn(4) ? dice.between(2, count) : count).boxed().toList();
      Expression sum = null;
      for (int i : dice.oneIn(4) ? dice.shuffled(order) : order) {
        Expression place = go("_1[_2+_3]", bytes.syntax(), base, i + (dice.oneIn(20) ? 1 : 0));
        int shift = step * (big ? order.size() - 1 - i : i) + (dice.oneIn(30) ? 1 : 0);
        if (number != null) {
          sketch.add("_1 = _2(_3 >> _4)", place, narrow, number, shift);
          if (dice.oneIn(16)) {
            sketch.statements(1);
          }
        } else {
          Expression part =
              go("_1(_2) << _3", wide, dice.oneIn(20) ? convert(Basic.INT8, place) : place, shift);
          sum = sum == null ? part : binary(sum, join, part);
        }
      }
      if (sum != null) {
        sketch.local(wide, sum);
      }
    }
  }

  /**
   * Stores to neighbours, which a compiler may join, though their sources overlap them or one
   * panics.
   */
  static void neighbours(Sketch sketch) {
    Dice dice = sketch.dice;
    if (sketch.body.quiet) {
      return;
    }
    Type element =
        dice.pick(Basic.UINT8, Basic.UINT8, Basic.INT8, Basic.UINT16, Basic.INT32, Basic.UINT64);
    Expression whole = filled(sketch, element, 12).syntax();
    int count = dice.pick(2, 2, 3, 4, 4, 8);
    int way = dice.below(3);
    List<Statement> stores = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Expression value =
          way == 0 ? sketch.constants.of(element) : go("from[_1]", way == 1 ? i : count - 1 - i);
      stores.add(assign(go("to[_1]", i), value));
    }
    if (dice.oneIn(3)) {
      Collections.reverse(stores);
    }
    Supplier<Expression> view =
        () ->
            go(
                sketch.dares() ? "_1[_2&11:]" : "_1[_2&3:]",
                whole,
                dice.flip() ? integer(dice.below(4)) : sketch.numbers.live(Basic.INT, 0));
    sketch.add(
        "func(to, from []_1) { defer _2(); "
            + (dice.flip() ? "_, _ = to[_6], from[_6]; " : "")
            + "_3 }(_4, _5)",
        element,
        sketch.helpers.recovery(),
        stores,
        view.get(),
        view.get(),
        count - 1);
  }

  /** A new slice or array in which neighbours differ. */
  static Place filled(Sketch sketch, Type element, int length) {
    Type type = sketch.dice.flip() ? new SliceType(element) : new ArrayType(length, element);
    Place whole =
        sketch.local(type, type.isSlice() ? go("make(_1, _2)", type, length) : composite(type));
    Name i = sketch.fresh("i");
    Expression value =
        element.isInteger()
            ? go("_1(_2*37) + _3", element, i, sketch.numbers.live(element, 0))
            : sketch.with(
                List.of(new Place(i, Basic.INT, Access.READ, i)),
                () -> sketch.values.fresh(element, 1));
    sketch.add("for _1 := range _2 { _2[_1] = _3 }", i, whole.syntax(), value);
    return whole;
  }

  /** Two views of one sequence that may overlap, and a store from one to the other. */
  static void overlap(Sketch sketch) {
    Dice dice = sketch.dice;
    Type element =
        dice.oneIn(4)
            ? sketch.types.any(type -> !TypePool.isLarge(type), Basic.INT)
            : sketch.types.anyInteger();
    int length = dice.pick(1, 2, 3, 4, 5, 8, 9, 16, 17, 33);
    Place whole = filled(sketch, element, length + 3);
    Type view =
        sketch.variety.has(Feature.SLICE_TO_ARRAY_POINTER) && !dice.oneIn(4)
            ? new PointerType(new ArrayType(length, element))
            : new SliceType(element);
    List<Expression> views =
        dice.several(
            2,
            () -> {
              Expression at =
                  dice.oneIn(3)
                      ? go("_1 & 3", sketch.numbers.live(Basic.INT, 0))
                      : integer(dice.below(3));
              return sketch
                  .local(
                      view,
                      go(
                          view.isSlice() ? "_2[_3:][:_4]" : "_1(_2[_3:])",
                          view,
                          whole.syntax(),
                          at,
                          length))
                  .syntax();
            });
    sketch.add(
        view.isSlice()
            ? dice.pick(
                "copy(_1, _2)", "_ = append(_1[:0], _2...)", "for i := range _1 { _1[i] = _2[i] }")
            : dice.pick(
                "*_1 = *_2",
                "*_1 = *_2",
                "*_1, *_2 = *_2, *_1",
                "for i, x := range *_2 { _1[i] = x }"),
        views.get(0),
        views.get(1));
  }

  /** An element that is reached by its offset in bytes, of any integer type that can hold that. */
  static void offset(Sketch sketch) {
    Dice dice = sketch.dice;
    Basic element = dice.pick(Basic.UINT8, Basic.UINT8, Basic.INT16, Basic.UINT32, Basic.INT64);
    int size = element.size(WordSize.BITS_32);
    int length = size == 1 ? dice.pick(8, 256, 300) : 8;
    Place whole = filled(sketch, element, length);
    Basic type =
        length > 255
            ? dice.pick(Basic.UINT8, Basic.UINT8, Basic.UINT16)
            : dice.pick(TypePool.INTEGERS);
    Expression any = convert(type, sketch.numbers.live(sketch.types.anyInteger(), 1));
    Expression bytes = type == Basic.UINT8 && length > 255 ? any : go("(_1 & 7) * _2", any, size);
    Expression first = go("unsafe.Pointer(&_1[0])", whole.syntax());
    Expression pointer =
        dice.oneIn(4)
            ? go("unsafe.Pointer(uintptr(_1) + uintptr(_2))", first, bytes)
            : go("unsafe.Add(_1, _2)", first, bytes);
    Expression place =
        dice.oneIn(4)
            ? go("unsafe.Slice((*_1)(_2), 1)[0]", element, pointer)
            : go("*(*_1)(_2)", element, pointer);

    if (dice.oneIn(3)) {
      sketch.add(assign(place, sketch.values.of(element, 0)));
    } else {
      sketch.local(element, place);
    }
  }
}
