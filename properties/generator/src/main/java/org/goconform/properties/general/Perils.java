package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.assertion;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.blank;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.zero;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** Operands that panic for some inputs, where a compiler is tempted to drop or to move them. */
final class Perils {
  private static final List<String> IGNORING =
      List.of(
          "var _ = _1",
          "_, _ = _1, 0",
          "{ x := _1; _ = x }",
          "_ = interface{}(_1)",
          "_ = []_2{_1}",
          "_ = len([]_2{_1})",
          "_ = [2]_2{_1}[1]",
          "_ = struct{ _ _2 }{_1}",
          "_ = struct{ a _2; b int }{_1, 1}.b",
          "_ = map[int]_2{0: _1}",
          "_ = append([]_2(nil), _1)",
          "func(_2) {}(_1)",
          "func(..._2) {}(_1)",
          "defer func(_2) {}(_1)",
          "func() _2 { return _1 }()",
          "for range []_2{_1} {}",
          "for range [1]_2{_1} {}",
          "switch interface{}(_1).(type) {}",
          "_, _ = interface{}(_1).(int)");
  private static final List<String> COMPARING =
      List.of(
          "_ = _1 == _1",
          "_ = _1 != _3",
          "switch _1 {}",
          "switch _1 { default: }",
          "if _1 == _3 {}",
          "_ = [1]_2{_1} == [1]_2{}",
          "_ = map[_2]int{}[_1]",
          "delete(map[_2]int(nil), _1)");
  private static final List<String> CANCELLING =
      List.of(
          "_ = _1 * 0",
          "_ = 0 & _1",
          "_ = _1 - _1",
          "_ = _1 >> 70",
          "_ = 0 << uint(_1)",
          "_ = _1 % 1",
          "_ = _1 | ^_2(0)",
          "if uint64(_1) >= 0 {}",
          "_ = make([]int, _1&0)");
  private static final List<String> MEASURING =
      List.of(
          "_ = len(_1)",
          "_ = len(_1)",
          "println(len(_1))",
          "for range _1 {}",
          "for i := range _1 { _ = i }",
          "for _, e := range _1 { _ = e }");

  private Perils() {}

  /** The operand's value is not needed. */
  static void ignore(Sketch sketch) {
    for (int i = sketch.dice.between(1, 4); i > 0; i--) {
      ignoreOne(sketch);
    }
  }

  private static void ignoreOne(Sketch sketch) {
    Dice dice = sketch.dice;
    marked(
        sketch,
        marker -> {
          Place peril = any(sketch);
          Type type = peril.type();
          List<List<String>> uses = new ArrayList<>(List.of(IGNORING, List.of("_ = _1")));
          if (type.comparable()) {
            uses.add(COMPARING);
          }
          if (type.isInteger()) {
            uses.add(CANCELLING);
          }
          if (type.array() != null || type.isSlice() || type.isString()) {
            uses.addAll(
                List.of(
                    MEASURING,
                    sketch.has("blank ranges", 8)
                        ? List.of("for _, _ = range _1 {}", "for _ = range _1 {}")
                        : MEASURING));
          }
          if (peril.allows(Access.ADDRESS)) {
            uses.add(
                type.isArray()
                    ? List.of("_ = &_1", "_ = (_1)[:]", "_ = (_1)[:0]", "_ = cap(_1)")
                    : List.of("_ = &_1", "_ = *&_1", "_ = &_1 == nil"));
          }
          sketch.add(dice.pick(dice.pick(uses)), peril.syntax(), type, zero(type));
        });
  }

  /** The operand is stored into, alone or beside another place. */
  static void store(Sketch sketch) {
    Dice dice = sketch.dice;
    marked(
        sketch,
        marker -> {
          Place peril = any(sketch);
          while (!peril.allows(Access.ASSIGN)) {
            peril = any(sketch);
          }
          Expression value = dice.oneIn(3) ? zero(peril.type()) : sketch.values.of(peril.type(), 0);
          if (dice.flip()) {
            Reassignments.assign(sketch, peril, value);
          } else {
            sketch.add(
                dice.pick(
                    "_1 = _1",
                    "_1, _3 = _2, 7",
                    "_3, _1 = 7, _2",
                    peril.type().isInteger() ? "_1 |= 0" : "_1 = _2"),
                peril.syntax(),
                value,
                marker);
          }
        });
  }

  /** The operand stands in a store, whose target is looked at after the panic. */
  static void plant(Sketch sketch) {
    Dice dice = sketch.dice;
    if (sketch.body.quiet || !sketch.mayNest()) {
      return;
    }
    Place peril = any(sketch);
    Type type = peril.type();
    Type holder = dice.oneIn(4) ? new MapType(Basic.INT, type) : sketch.types.holding(type);
    Place target = sketch.local(holder, sketch.values.fresh(holder, -1));
    Block store =
        sketch.apart(
            new Body(List.of(), sketch.body.leaf, false),
            () ->
                sketch.scope(
                    () -> {
                      sketch.planted = new Sketch.Planted(type, peril.syntax());
                      sketch.focus = target.root();
                      if (holder.isMap()) {
                        sketch.add(
                            type.isInteger() && dice.flip() ? "_1[7] += _2" : "_1[7] = _2",
                            target.syntax(),
                            sketch.values.of(type, 1));
                      } else if (holder.isSlice() && dice.flip()) {
                        sketch.add(
                            assign(
                                target.syntax(),
                                sketch.values.appended(go("_1[:0]", target.syntax()), holder, 0)));
                      } else if (dice.oneIn(3)) {
                        Stores.tuple(sketch);
                      } else {
                        Reassignments.assign(sketch, target, sketch.values.fresh(holder, 1));
                      }
                      sketch.planted = null;
                    }));
    sketch.add("func() { defer _1(); _2 }()", sketch.helpers.recovery(), store);
  }

  /** The operand stands in a {@code return}, and the function recovers. */
  static void result(Sketch sketch) {
    Dice dice = sketch.dice;
    if (sketch.body.quiet || !sketch.mayNest()) {
      return;
    }
    Place peril = any(sketch);
    List<Type> results = new ArrayList<>(dice.several(dice.below(3), sketch.types::any));
    results.add(
        Math.max(0, results.size() - dice.below(2)),
        sketch.has("literal results", 8) ? sketch.types.holding(peril.type()) : peril.type());
    Routines.Written written =
        sketch.routines.write(
            List.of(),
            new Body(results, sketch.body.leaf, false),
            () -> {
              sketch.add("defer _1()", sketch.helpers.recovery());
              sketch.planted = new Sketch.Planted(peril.type(), peril.syntax());
            });
    sketch.planted = null;
    List<Place> got = results.stream().map(type -> Place.of(sketch.fresh("r"), type)).toList();
    sketch.add(
        define(
            got.stream().map(Place::syntax).toList(),
            List.of(call(closure(written.signature(), written.body())))));
    sketch.shows.show(got);
  }

  /** Writes a statement between two stores to a variable, which then tells how far it came. */
  private static void marked(Sketch sketch, Consumer<Name> statement) {
    if (sketch.body.quiet || !sketch.mayNest()) {
      return;
    }
    Dice dice = sketch.dice;
    boolean enclosed = !dice.oneIn(8);
    Place variable =
        enclosed && dice.flip() ? sketch.hidden(Basic.INT, integer(0)) : sketch.sink(Basic.INT);
    Name marker = variable.root();
    Block block =
        sketch.scope(
            () -> {
              sketch.add("_1 = 1", marker);
              statement.accept(marker);
              sketch.add("_1 = 2", marker);
            });
    sketch.add(enclosed ? "func() { defer _2(); _1 }()" : "_1", block, sketch.helpers.recovery());
    if (!sketch.sinks.contains(variable)) {
      sketch.shows.show(List.of(variable));
    }
  }

  /** An operand of any type, and of one with no size or with a constant length most of all. */
  private static Place any(Sketch sketch) {
    Dice dice = sketch.dice;
    Type part = sketch.types.any(each -> !TypePool.isLarge(each), Basic.INT);
    Type type =
        switch (dice.between(sketch.has("empty operands", 4) ? 0 : 2, 7)) {
          case 0 -> new StructType(List.of());
          case 1 -> new ArrayType(0, part);
          case 2, 3 -> new ArrayType(dice.between(1, 3), part);
          default -> part;
        };
    return switch (dice.below(10)) {
      case 0, 1, 2 -> followed(sketch, type);
      case 3, 4, 5 -> indexed(sketch, type);
      case 6 -> computed(sketch);
      case 7 -> cut(sketch, part);
      default -> dynamic(sketch, type);
    };
  }

  private static Place followed(Sketch sketch, Type type) {
    Dice dice = sketch.dice;
    int way = dice.below(4);
    // An offset beyond the first page does not fault by itself.
    Type base =
        way == 0
            ? TypePool.fields(List.of(new ArrayType(dice.pick(0, 8, 5000), Basic.UINT8), type))
            : way == 1 ? new ArrayType(2, type) : type;
    Expression pointer = perhaps(sketch, new PointerType(base), go("new(_1)", base));
    return operand(
        go(way == 0 ? "_1.b" : way == 1 ? "_1[1]" : "*_1", pointer), type, Access.ADDRESS);
  }

  private static Place indexed(Sketch sketch, Type type) {
    Dice dice = sketch.dice;
    int length = sketch.has("empty sequences", 10) && dice.flip() ? 0 : dice.pick(1, 1, 2, 3, 3);
    Type whole = dice.oneIn(3) ? new SliceType(type) : new ArrayType(length, type);
    Expression made = whole.isSlice() ? go("make(_1, _2)", whole, length) : composite(whole);
    boolean named = !dice.oneIn(5);
    Expression at =
        sketch.numbers.live(
            dice.flip()
                ? Basic.INT
                : sketch.types.any(each -> each instanceof Basic && each.isInteger(), Basic.INT),
            0);
    return operand(
        index(
            named ? sketch.hidden(whole, made).syntax() : made,
            dice.oneIn(6) ? sketch.helpers.same(Basic.INT, integer(dice.between(-1, 3))) : at),
        type,
        named ? Access.ADDRESS : Access.READ);
  }

  private static Place computed(Sketch sketch) {
    Dice dice = sketch.dice;
    Type type = sketch.types.anyInteger();
    Expression x =
        dice.flip() ? Constants.typed(type, integer(dice.below(2))) : sketch.values.of(type, 0);
    if (sketch.variety.has(Feature.SIGNED_SHIFTS) && dice.flip()) {
      return operand(
          binary(x, dice.pick(BinaryOp.SHL, BinaryOp.SHR), sketch.numbers.live(Basic.INT, 0)),
          type,
          Access.READ);
    }
    Expression y = sketch.numbers.live(type, 0);
    return operand(
        binary(dice.oneIn(4) ? y : x, dice.pick(BinaryOp.DIV, BinaryOp.REM), y), type, Access.READ);
  }

  private static Place cut(Sketch sketch, Type element) {
    Dice dice = sketch.dice;
    Type slice = new SliceType(element);
    Expression n = sketch.numbers.live(Basic.INT, 0);
    if (dice.oneIn(4)) {
      return operand(
          go(
              dice.pick(
                  "make(_1, _2%4)", "make(_1, 2, _2%4)", "append(_1(nil), make(_1, _2%4)...)"),
              slice,
              n),
          slice,
          Access.READ);
    }
    if (dice.oneIn(4)) {
      return dice.flip()
          ? operand(go("\"abc\"[_1]", n), Basic.UINT8, Access.READ)
          : operand(go(dice.pick("\"abc\"[_1:]", "\"\"[:_1]"), n), Basic.STRING, Access.READ);
    }
    Expression whole = perhaps(sketch, slice, go("make(_1, 2, 3)", slice));
    Type array = new ArrayType(dice.below(4), element);
    if (sketch.variety.has(Feature.SLICE_TO_ARRAY_POINTER) && dice.flip()) {
      Type to =
          sketch.variety.has(Feature.SLICE_TO_ARRAY) && dice.flip()
              ? array
              : new PointerType(array);
      return operand(convert(to, whole), to, Access.READ);
    }
    return operand(
        go(dice.pick("_1[_2:]", "_1[:_2]", "_1[1:_2]", "_1[_2:_2]", "_1[:1:_2]"), whole, n),
        slice,
        Access.READ);
  }

  /**
   * An assertion, a call of a nil function, a store into a nil map, or a comparison that cannot be
   * made.
   */
  private static Place dynamic(Sketch sketch, Type type) {
    Dice dice = sketch.dice;
    int way = dice.below(5);
    if (way == 0) {
      Type function = new FuncType(List.of(), List.of(type), false);
      return operand(call(perhaps(sketch, function, closure(type, zero(type)))), type, Access.READ);
    }
    if (way == 1) {
      Type map = new MapType(Basic.INT, type);
      return operand(index(perhaps(sketch, map, composite(map)), integer(1)), type, Access.ASSIGN);
    }
    Expression boxed =
        perhaps(
            sketch,
            InterfaceType.ANY,
            convert(InterfaceType.ANY, way == 2 ? zero(type) : go("[]int{}")));
    if (way == 2) {
      return operand(assertion(boxed, type), type, Access.READ);
    }
    String comparison =
        dice.pick(
            "_1 == _1",
            "[1]interface{}{_1} != [1]interface{}{_1}",
            "struct{ a interface{}; b int }{_1, 1} == struct{ a interface{}; b int }{_1, 2}",
            "struct{ a int; b interface{} }{1, _1} == struct{ a int; b interface{} }{2, _1}",
            "[2]interface{}{_1, 1} == [2]interface{}{_1, 2}",
            "map[interface{}]bool{}[_1]",
            "map[interface{}]bool{1: true}[_1]");
    return operand(go(comparison, boxed), Basic.BOOL, Access.READ);
  }

  /** The value or nil, as an input has it; at times plainly nil. */
  private static Expression perhaps(Sketch sketch, Type type, Expression value) {
    Dice dice = sketch.dice;
    Expression either =
        dice.oneIn(6)
            ? zero(type)
            : call(
                sketch.helpers.eitherWay(
                    "maybe", type, "func _1(n int, x _2) (r _2) { if n&1 == 0 { r = x }; return }"),
                sketch.numbers.live(Basic.INT, 0),
                value);
    return dice.flip() ? either : sketch.hidden(type, either).syntax();
  }

  private static Place operand(Expression syntax, Type type, Access access) {
    return new Place(syntax, type, access, blank());
  }
}
