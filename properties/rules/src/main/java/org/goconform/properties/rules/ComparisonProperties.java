package org.goconform.properties.rules;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Boxed;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class ComparisonProperties extends Conformance {
  @Property
  @Rule("compare.struct")
  void structsAreEqualJustWhenTheirNamedFieldsAre(@ForAll Script go, @ForAll Dice dice) {
    List<GoType> fields = dice.several(3, () -> go.type(GoTypes.PLAIN));
    int blank = dice.below(5);
    int differing = dice.below(4);
    boolean equal = differing == blank || differing >= fields.size();

    go.declare(
            "type S struct {\n$1\n}",
            IntStream.range(0, 3)
                .mapToObj(i -> (i == blank ? "_" : "f" + i) + " " + fields.get(i))
                .collect(Collectors.joining("\n")))
        .let("a", "S", "S{$1}", fields.stream().map(type -> type.literal(1)).toList())
        .let(
            "b",
            "S",
            "S{$1}",
            IntStream.range(0, 3)
                .mapToObj(i -> fields.get(i).literal(i == differing ? 2 : 1))
                .toList())
        .then("println(a == b, a != b)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(equal, !equal));
  }

  @Property
  @Rule("compare.floats")
  void floatsInsideValuesCompareAsNumbersAndNotAsBits(@ForAll Script go, @ForAll Dice dice) {
    List<String> numbers = List.of("zero", "-zero", "inf-inf", "inf", "zero+1");
    double[] values = {0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, 1};
    int left = dice.oneIn(3) ? numbers.indexOf("inf-inf") : dice.below(values.length);
    int right = dice.flip() ? left : dice.below(values.length);
    String holder =
        dice.pick(
            "$1",
            "[2]$2{1, $1}",
            "[9]$2{8: $1}",
            "struct{ f $2 }{$1}",
            "interface{}($1)",
            "complex(1, $1)",
            "[1]interface{}{$1}");
    String type = dice.pick("float32", "float64");

    // A division by zero is allowed to panic, and an overflow is not.
    go.zero("zero", type)
        .then(
            "big := zero + $1\ninf := $2(big * big)\n_ = inf",
            type.equals("float32") ? "1e30" : "1e300",
            type)
        .then(
            "a, b := $1, $2",
            Go.text(holder, numbers.get(left), type),
            Go.text(holder, numbers.get(right), type))
        .then("println(a == b, a != b, a == a)");

    boolean equal = values[left] == values[right];
    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(equal, !equal, !Double.isNaN(values[left])));
  }

  @Property
  @Rule("compare.pointers")
  void pointersAreEqualJustWhenTheyPointToOneVariableOrAreNil(
      @ForAll Script go, @ForAll Dice dice) {
    GoType type = go.type(GoTypes.SIZED);
    // Each inner list holds ways to get one pointer.
    List<List<String>> pointers =
        List.of(
            List.of("&a[0]", "&s[0]", "&(&a)[0]"),
            List.of("&a[1]", "&s[1:][0]", "&s[:0][:2][1]"),
            List.of("&b[0]", "&b[:][0]"),
            List.of("(*$1)(nil)", "*new(*$1)"));
    int left = dice.below(pointers.size());
    int right = dice.flip() ? left : dice.below(pointers.size());

    go.zero("a", "[2]" + type)
        .then("b, s := a, a[:]\n_, _ = b, s")
        .let("p", "*" + type, dice.pick(pointers.get(left)), type)
        .let("q", "*" + type, dice.pick(pointers.get(right)), type)
        .then("println(p == q, p != q)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(left == right, left != right));
  }

  @Property
  @Rule("compare.interfaces")
  void interfacesAreEqualJustWhenTheirDynamicTypesAndValuesAre(
      @ForAll Script go, @ForAll Dice dice) {
    List<String> values = Boxed.comparable(go, 2);
    boolean equal = dice.oneIn(3);

    go.let("a", "interface{}", "interface{}($1)", values.get(0))
        .let("b", "interface{}", "interface{}($1)", values.get(equal ? 0 : 1))
        .then("println(a == b, a != b, a == $1)", values.get(equal ? 0 : 1));

    check(go.source(), outcome -> assertThat(outcome).printedLine(equal, !equal, equal));
  }

  @Property
  @Rule("compare.uncomparable-panics")
  void interfacesPanicIfBothHoldTheSameUncomparableType(@ForAll Script go, @ForAll Dice dice) {
    String value = Boxed.uncomparable(dice);
    boolean sameType = !dice.oneIn(3);
    String holder =
        dice.pick(
            "interface{}($1)",
            "interface{}($1)",
            "[1]interface{}{$1}",
            "struct{ x interface{} }{$1}");

    go.then("a := " + holder, value)
        .then(
            "b := " + (sameType && dice.flip() ? "a" : holder),
            sameType ? value : dice.pick("nil", "1", "[]string{}"))
        .then("println(a == b)");

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(sameType ? List.of() : List.of(false))
                .panickedIf(sameType));
  }

  @Property
  @Rule("compare.stops-early")
  void comparisonGoesInOrderAndStopsAtTheFirstDifference(@ForAll Script go, @ForAll Dice dice) {
    List<Integer> places = dice.shuffled(List.of(0, 1, 2));
    int differing = places.get(0);
    int panicking = places.get(1);
    boolean struct = dice.flip();
    String field = dice.pick("int", "interface{}");

    go.declare(
        "type T $1",
        struct
            ? IntStream.range(0, 3)
                .mapToObj(i -> "f" + i + " " + (i == panicking ? "interface{}" : field))
                .collect(Collectors.joining("\n", "struct {\n", "\n}"))
            : "[3]interface{}");
    for (String name : List.of("a", "b")) {
      go.let(
          name,
          "T",
          "T{$1}",
          IntStream.range(0, 3)
              .mapToObj(
                  i -> i == panicking ? "[]int{}" : i == differing && name.equals("b") ? "2" : "1")
              .toList());
    }
    go.then("println(a == b)");

    boolean panics = panicking < differing;
    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(panics ? List.of() : List.of(false)).panickedIf(panics));
  }
}
