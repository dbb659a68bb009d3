package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.assertion;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.star;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Type;

/**
 * Trips that give a value back as it was, after a compiler has had to follow it through something.
 */
final class Routes {
  private static final List<String> IN_PLACE =
      List.of(
          "func() _1 { return _2 }()",
          "func(x _1) _1 { return x }(_2)",
          "func() (r _1) { defer func() { r = _2 }(); return }()",
          "func() func() _1 { x := _2; return func() _1 { return x } }()()",
          "[1]_1{_2}[0]",
          "[2]_1{1: _2}[1]",
          "[]_1{_2}[0]",
          "map[int]_1{1: _2}[1]",
          "struct{ a _1 }{_2}.a",
          "(&struct{ n int; a _1 }{a: _2}).a",
          "append([]_1(nil), _2)[0]",
          "interface{}(struct{ a _1 }{_2}).(struct{ a _1 }).a");
  private static final List<String> THROUGH_FUNCTIONS =
      List.of(
          "func _1(x ..._2) _2 { return x[len(x)-1] }",
          "func _1(x _2) (r _2) { p := &r; *p = x; return }",
          "func _1(x _2) (r _2) { for _, e := range [1]_2{x} { r = e }; return }",
          "func _1(x _2) _2 { var r [1]_2; copy(r[:], []_2{x}); return r[0] }",
          "func _1(x _2) _2 { c := make(chan _2, 1); c <- x; return <-c }",
          "func _1(x _2) _2 { _, r := func() (int, _2) { return 0, x }(); return r }",
          "func _1(x _2) (r _2) { switch v := interface{}(&x).(type) { case *_2: r = *v }; return }",
          "func _1(x _2) (r _2) { defer func() { r = recover().([1]_2)[0] }(); panic([1]_2{x}) }",
          "func _1(x _2, n ...int) _2 { if len(n) > 1 { return x }; return _1(x, append(n, 0)...) }");
  private static final String CELL =
      """
      type _1[E any] struct{ v E }
      func (c _1[E]) get() E { return c.v }
      func (c *_1[E]) at() *E { return &c.v }
      func (c _1[E]) later() func() E { return c.get }
      func fetch[E any, C interface{ get() E }](c C) E { return c.get() }""";
  private static final List<String> THROUGH_INSTANCES =
      List.of(
          "_3[_1]{_2}.get()",
          "*(&_3[_1]{_2}).at()",
          "_3[_1]{_2}.later()()",
          "_3[_1].get(_3[_1]{_2})",
          "(*_3[_1]).get(&_3[_1]{_2})",
          "interface{ get() _1 }(_3[_1]{_2}).get()",
          "fetch[_1, _3[_1]](_3[_1]{_2})",
          "fetch[_1, *_3[_1]](&_3[_1]{_2})",
          "fetch[_1, interface{ get() _1 }](_3[_1]{_2})");
  private static final List<String> THROUGH_ITERATORS =
      List.of(
          "func() (r _1) { for r = range func(yield func(_1) bool) { yield(_2) } {}; return }()",
          "func() _1 { for x := range func(yield func(_1) bool) { yield(_2) } { return x }; panic(0) }()");

  private Routes() {}

  static Expression of(Sketch sketch, Type type, Expression value) {
    Dice dice = sketch.dice;
    if (sketch.variety == Variety.GENERICS && dice.oneIn(3)) {
      return go(dice.pick(THROUGH_INSTANCES), type, value, sketch.helpers.once("cell", CELL));
    }
    if (sketch.variety == Variety.ITERATORS && dice.oneIn(4)) {
      return go(dice.pick(THROUGH_ITERATORS), type, value);
    }
    return switch (dice.below(10)) {
      case 0, 1, 2, 3 -> go(dice.pick(IN_PLACE), type, value);
      case 4, 5 ->
          call(sketch.helpers.eitherWay("pass", type, dice.pick(THROUGH_FUNCTIONS)), value);
      case 6 ->
          type.isInterface() || TypePool.isOpen(type)
              ? sketch.helpers.passed(type, value)
              : assertion(convert(InterfaceType.ANY, value), type);
      case 7 -> star(sketch.helpers.boxed(type, value));
      default -> sketch.helpers.passed(type, value);
    };
  }
}
