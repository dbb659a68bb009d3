package org.goconform.properties.rules;

import static org.goconform.properties.generators.Family.PLAIN;
import static org.goconform.properties.generators.Family.SIZED;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Boxed;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Permutation;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Twins;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class ComparisonProperties extends Conformance {
  /** A position past the last field means that none is blank, or that none differs. */
  @Property
  @Rule("compare.struct")
  void structsAreEqualJustWhenTheirNamedFieldsAre(
      @ForAll @Size(3) List<@Of(PLAIN) GoType> fields,
      @ForAll @IntRange(min = 0, max = 4) int blank,
      @ForAll @IntRange(min = 0, max = 3) int differing,
      @ForAll Script go) {
    fields.forEach(go::use);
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

  /** A float, as an expression over the variables zero and inf. */
  enum Special {
    ZERO("zero", 0.0),
    MINUS_ZERO("-zero", -0.0),
    INFINITY("inf", Double.POSITIVE_INFINITY),
    ONE("zero+1", 1),
    NAN("inf-inf", Double.NaN);

    final String expression;
    final double value;

    Special(String expression, double value) {
      this.expression = expression;
      this.value = value;
    }
  }

  @Provide
  Arbitrary<Special> oftenNaN() {
    return Arbitraries.frequencyOf(
        Tuple.of(2, Arbitraries.of(Special.class)), Tuple.of(1, Arbitraries.just(Special.NAN)));
  }

  @Property
  @Rule("compare.floats")
  void floatsInsideValuesCompareAsNumbersAndNotAsBits(
      @ForAll("oftenNaN") Special left,
      @ForAll boolean withItself,
      @ForAll Special other,
      @ForAll Script go) {
    Special right = withItself ? left : other;
    String holder =
        go.oneOf(
            "$1",
            "[2]$2{1, $1}",
            "[9]$2{8: $1}",
            "struct{ f $2 }{$1}",
            "interface{}($1)",
            "complex(1, $1)",
            "[1]interface{}{$1}");
    String type = go.oneOf("float32", "float64");

    // A division by zero is allowed to panic, and an overflow is not.
    go.zero("zero", type)
        .then(
            "big := zero + $1\ninf := $2(big * big)\n_ = inf",
            type.equals("float32") ? "1e30" : "1e300",
            type)
        .then(
            "a, b := $1, $2",
            Go.text(holder, left.expression, type),
            Go.text(holder, right.expression, type))
        .then("println(a == b, a != b, a == a)");

    boolean equal = left.value == right.value;
    check(
        go.source(),
        outcome -> assertThat(outcome).printedLine(equal, !equal, !Double.isNaN(left.value)));
  }

  /** What a pointer points to, among the arrays a and b and a slice s of a. */
  enum Pointee {
    FIRST,
    SECOND,
    FIRST_OF_COPY,
    NOTHING;

    /** One of the ways to get the pointer. The element type is $1. */
    String pointer(Script go) {
      return switch (this) {
        case FIRST -> go.oneOf("&a[0]", "&s[0]", "&(&a)[0]");
        case SECOND -> go.oneOf("&a[1]", "&s[1:][0]", "&s[:0][:2][1]");
        case FIRST_OF_COPY -> go.oneOf("&b[0]", "&b[:][0]");
        case NOTHING -> go.oneOf("(*$1)(nil)", "*new(*$1)");
      };
    }
  }

  @Property
  @Rule("compare.pointers")
  void pointersAreEqualJustWhenTheyPointToOneVariableOrAreNil(
      @ForAll @Of(SIZED) GoType type,
      @ForAll Pointee left,
      @ForAll boolean withItself,
      @ForAll Pointee other,
      @ForAll Script go) {
    go.use(type);
    Pointee right = withItself ? left : other;

    go.zero("a", "[2]" + type)
        .then("b, s := a, a[:]\n_, _ = b, s")
        .let("p", "*" + type, left.pointer(go), type)
        .let("q", "*" + type, right.pointer(go), type)
        .then("println(p == q, p != q)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(left == right, left != right));
  }

  @Provide
  Arbitrary<List<String>> differentValues() {
    return Boxed.comparable(2);
  }

  @Property
  @Rule("compare.interfaces")
  void interfacesAreEqualJustWhenTheirDynamicTypesAndValuesAre(
      @ForAll("differentValues") List<String> values,
      @ForAll @OneIn(3) boolean equal,
      @ForAll Script go) {
    Boxed.declare(go, values);

    go.let("a", "interface{}", "interface{}($1)", values.get(0))
        .let("b", "interface{}", "interface{}($1)", values.get(equal ? 0 : 1))
        .then("println(a == b, a != b, a == $1)", values.get(equal ? 0 : 1));

    check(go.source(), outcome -> assertThat(outcome).printedLine(equal, !equal, equal));
  }

  @Property
  @Rule(value = "compare.interfaces", part = 2)
  void anInterfaceEqualsAValueJustWhenItsOwnValueDoes(@ForAll Twins twins, @ForAll Script go) {
    twins.declare(go);

    go.let("a", "interface{}", "interface{}(x)")
        .let("b", "interface{}", "interface{}(y)")
        .then("println(a == b, a == y, x == b)");

    boolean equal = twins.areEqual();
    check(go.source(), outcome -> assertThat(outcome).printedLine(equal, equal, equal));
  }

  @Provide
  Arbitrary<String> uncomparables() {
    return Boxed.uncomparable();
  }

  @Property
  @Rule("compare.uncomparable-panics")
  void interfacesPanicIfBothHoldTheSameUncomparableType(
      @ForAll("uncomparables") String value,
      @ForAll @OneIn(3) boolean otherType,
      @ForAll Script go) {
    boolean sameType = !otherType;
    String holder =
        go.oneOf(
            "interface{}($1)",
            "interface{}($1)",
            "[1]interface{}{$1}",
            "struct{ x interface{} }{$1}");

    go.then("a := " + holder, value)
        .then(
            "b := " + (sameType ? go.oneOf("a", holder) : holder),
            sameType ? value : go.oneOf("nil", "1", "[]string{}"))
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
  void comparisonGoesInOrderAndStopsAtTheFirstDifference(
      @ForAll @Size(3) Permutation places, @ForAll boolean struct, @ForAll Script go) {

    int differing = places.indices().get(0);
    int panicking = places.indices().get(1);

    String field = go.oneOf("int", "interface{}");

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
