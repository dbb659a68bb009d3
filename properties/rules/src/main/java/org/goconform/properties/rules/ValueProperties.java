package org.goconform.properties.rules;

import static org.goconform.properties.generators.Family.KEYS;
import static org.goconform.properties.generators.Family.PLAIN;

import java.math.BigInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import org.goconform.properties.generators.Edge;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.goconform.spec.types.WordSize;

class ValueProperties extends Conformance {
  @Property
  @Rule("value.integer-range")
  void aSizedIntegerWrapsAroundAtTheEndsOfItsRange(
      @ForAll IntegerType type,
      @ForAll boolean atMax,
      @ForAll @IntRange(min = -2, max = 2) int offset,
      @ForAll @IntRange(min = 1, max = 3) int operand,
      @ForAll IntegerType other,
      @ForAll Script go) {
    BigInteger start = type.wrap((atMax ? type.max() : type.min()).add(BigInteger.valueOf(offset)));
    BigInteger step = BigInteger.valueOf(operand);

    go.then("println($1+$2, $1-$2, $1*$2, $3($1))", go.variable(type, start), step, other);

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printedLine(
                    type.wrap(start.add(step)),
                    type.wrap(start.subtract(step)),
                    type.wrap(start.multiply(step)),
                    other.wrap(start)));
  }

  @Property
  @Rule(value = "value.integer-range", part = 2)
  void intAndUintAreOneWordWide(@ForAll Edge edge, @ForAll Script go) {
    int shift = edge.around(1, 31, 32, 63, 64);

    go.then(
        "println($1 << $3, $2 << $3)",
        go.variable("int", 1),
        go.variable("uint", 1),
        go.variable("uint", shift));

    BigInteger power = BigInteger.ONE.shiftLeft(shift);
    check(
        go.source(),
        outcome -> {
          boolean narrow = outcome.word() == WordSize.BITS_32;
          assertThat(outcome)
              .printedLine(
                  (narrow ? IntegerType.INT32 : IntegerType.INT64).wrap(power),
                  (narrow ? IntegerType.UINT32 : IntegerType.UINT64).wrap(power));
        });
  }

  @Property
  @Rule("value.byte-and-rune")
  void byteIsUint8AndRuneIsInt32(
      @ForAll @IntRange(min = 'a', max = 'z') int letter,
      @ForAll boolean isByte,
      @ForAll Script go) {

    String value =
        isByte ? go.oneOf("byte('$1')", "\"$1\"[0]") : go.oneOf("'$1'", "[]rune(\"$1\")[0]");

    go.then("c := " + value, (char) letter)
        .let("x", "interface{}", "interface{}(c)")
        .then("_, isUint8 := x.(uint8)\n_, isInt32 := x.(int32)\n_, isInt := x.(int)")
        .then("println(c, isUint8, isInt32, isInt)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(letter, isByte, !isByte, false));
  }

  @Provide
  Arbitrary<GoType> nestedTypes() {
    Arbitrary<GoType> elements = Family.ELEMENTS.arbitrary();
    return Arbitraries.oneOf(
        elements,
        Combinators.combine(Numbers.between(1, 4), elements).as(GoTypes::arrayOf),
        Combinators.combine(elements, elements).as((a, b) -> GoTypes.structOf("Pair", a, b)));
  }

  @Property
  @Rule("value.zero")
  void aNewVariableIsZeroInEveryPartEachTimeItIsDeclared(
      @ForAll("nestedTypes") GoType type, @ForAll Script go) {
    go.use(type);

    go.then("for i := 0; i < 2; i++ {\nvar x $1", type)
        .print(type, "x")
        .then("x = $1\n}", type.literal(go.tag()));

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(0), type.shown(0)));
  }

  @Property
  @Rule("value.struct-copy")
  void aCopiedStructHasItsOwnFieldsButSharesWhatTheyPointTo(
      @ForAll GoType type, @ForAll Script go) {

    int old = go.tag();
    int changed = go.tag();

    go.declare("type Both struct {\nown $1\nshared *$1\n}", type)
        .let("x", type, old)
        .let("a", "Both", "Both{x, &x}")
        .let("b", "Both", go.oneOf("a", "*(&a)", "Both{a.own, a.shared}"))
        .then(type.overwrite("b.own", changed))
        .then("*b.shared = b.own")
        .print(type, "a.own")
        .print(type, "*a.shared");

    check(
        go.source(), outcome -> assertThat(outcome).printed(type.shown(old), type.shown(changed)));
  }

  @Property
  @Rule("value.interface-copy")
  void anInterfaceHoldsACopyThatNothingCanChange(
      @ForAll @Of(PLAIN) GoType type, @ForAll Script go) {

    int old = go.tag();

    go.let("x", type, old)
        .then(
            go.oneOf(
                "var held interface{} = x",
                "held := interface{}(x)",
                "held := []interface{}{x}[0]"))
        .then(type.overwrite("x", go.tag()))
        .then(go.oneOf("y := held.($1)", "y, _ := held.($1)"), type)
        .then(type.overwrite("y", go.tag()))
        .print(type, "held.($1)", type)
        .then("println(x == y)");

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(old), false));
  }

  /** An expression that allocates a zero variable of the type. */
  record Allocation(GoType type, String expression) {}

  @Provide
  Arbitrary<Allocation> allocations() {
    Arbitrary<GoType> types = Family.SIZED.arbitrary();
    Arbitrary<GoType> arrays =
        Combinators.combine(Numbers.between(1, 3), types).as(GoTypes::arrayOf);
    return Arbitraries.frequencyOf(
        Tuple.of(2, types.map(type -> new Allocation(type, "new(" + type + ")"))),
        Tuple.of(1, arrays.map(type -> new Allocation(type, "&" + type.literal(0)))));
  }

  @Property
  @Rule("value.new-is-fresh")
  void eachNewGivesAZeroVariableOfItsOwn(
      @ForAll("allocations") Allocation allocation, @ForAll Script go) {
    GoType type = go.use(allocation.type);

    go.then("var made [2]*$1", type)
        .then("for i := range made {\np := $1", allocation.expression)
        .print(type, "*p")
        .then("*p = $1\nmade[i] = p\n}", type.computed("i+1"))
        .print(type, "*made[0]");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(type.shown(0), type.shown(0), type.shown(1)));
  }

  @Property
  @Rule("value.new-is-not-make")
  void newPointsToANilSliceOrMapWhereMakeGivesAnEmptyOne(
      @ForAll boolean isMap,
      @ForAll @Of(KEYS) GoType key,
      @ForAll GoType element,
      @ForAll Script go) {
    String type = (isMap ? "map[" + go.use(key) + "]" : "[]") + go.use(element);

    go.let("p", "*" + type, "new($1)", type)
        .let("made", type, "make($1, $2)", type, go.operand(0))
        .then("println(p == nil, *p == nil, len(*p), made == nil, len(made))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(false, true, 0, false, 0));
  }

  @Property
  @Rule("value.new-from-value")
  void newOfAValuePointsToACopyOfIt(@ForAll GoType type, @ForAll Script go) {

    int old = go.tag();

    go.let("x", type, old)
        .let("p", "*" + type, "new(x)")
        .then(type.overwrite("x", go.tag()))
        .print(type, "*p")
        .then("var q *int = new($1)\nprintln(*q)", old);

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(old), old));
  }
}
