package org.goconform.properties.rules;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;
import org.goconform.spec.types.WordSize;

class ValueProperties extends Conformance {
  @Property
  @Rule("value.integer-range")
  void aSizedIntegerWrapsAroundAtTheEndsOfItsRange(@ForAll Script go, @ForAll Dice dice) {
    IntegerType type = dice.pick(IntegerType.values());
    IntegerType other = dice.pick(IntegerType.values());
    BigInteger start =
        type.wrap(dice.pick(type.min(), type.max()).add(BigInteger.valueOf(dice.between(-2, 2))));
    BigInteger step = BigInteger.valueOf(dice.between(1, 3));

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
  void intAndUintAreOneWordWide(@ForAll Script go, @ForAll Dice dice) {
    int shift = dice.around(1, 31, 32, 63, 64);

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
  void byteIsUint8AndRuneIsInt32(@ForAll Script go, @ForAll Dice dice) {
    int letter = dice.between('a', 'z');
    boolean isByte = dice.flip();
    String value =
        isByte ? dice.pick("byte('$1')", "\"$1\"[0]") : dice.pick("'$1'", "[]rune(\"$1\")[0]");

    go.then("c := " + value, (char) letter)
        .let("x", "interface{}", "interface{}(c)")
        .then("_, isUint8 := x.(uint8)\n_, isInt32 := x.(int32)\n_, isInt := x.(int)")
        .then("println(c, isUint8, isInt32, isInt)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(letter, isByte, !isByte, false));
  }

  @Property
  @Rule("value.zero")
  void aNewVariableIsZeroInEveryPartEachTimeItIsDeclared(@ForAll Script go, @ForAll Dice dice) {
    GoType element = go.element();
    GoType type =
        go.use(
            dice.pick(0, 1, 2) == 0
                ? element
                : dice.flip()
                    ? GoTypes.arrayOf(dice.between(1, 4), element)
                    : GoTypes.structOf("Pair", go.element(), element));

    go.then("for i := 0; i < 2; i++ {\nvar x $1", type)
        .print(type, "x")
        .then("x = $1\n}", type.literal(go.tag()));

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(0), type.shown(0)));
  }

  @Property
  @Rule("value.struct-copy")
  void aCopiedStructHasItsOwnFieldsButSharesWhatTheyPointTo(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();
    int old = go.tag();
    int changed = go.tag();

    go.declare("type Both struct {\nown $1\nshared *$1\n}", type)
        .let("x", type, old)
        .let("a", "Both", "Both{x, &x}")
        .let("b", "Both", dice.pick("a", "*(&a)", "Both{a.own, a.shared}"))
        .then(type.overwrite("b.own", changed))
        .then("*b.shared = b.own")
        .print(type, "a.own")
        .print(type, "*a.shared");

    check(
        go.source(), outcome -> assertThat(outcome).printed(type.shown(old), type.shown(changed)));
  }

  @Property
  @Rule("value.interface-copy")
  void anInterfaceHoldsACopyThatNothingCanChange(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.type(GoTypes.PLAIN);
    int old = go.tag();

    go.let("x", type, old)
        .then(
            dice.pick(
                "var held interface{} = x",
                "held := interface{}(x)",
                "held := []interface{}{x}[0]"))
        .then(type.overwrite("x", go.tag()))
        .then(dice.pick("y := held.($1)", "y, _ := held.($1)"), type)
        .then(type.overwrite("y", go.tag()))
        .print(type, "held.($1)", type)
        .then("println(x == y)");

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(old), false));
  }

  @Property
  @Rule("value.new-is-fresh")
  void eachNewGivesAZeroVariableOfItsOwn(@ForAll Script go, @ForAll Dice dice) {
    GoType element = go.type(GoTypes.SIZED);
    boolean literal = dice.oneIn(3);
    GoType type = literal ? GoTypes.arrayOf(dice.between(1, 3), element) : element;

    go.then("var made [2]*$1", type)
        .then(
            "for i := range made {\np := $1", literal ? "&" + type.literal(0) : "new(" + type + ")")
        .print(type, "*p")
        .then("*p = $1\nmade[i] = p\n}", type.computed("i+1"))
        .print(type, "*made[0]");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(type.shown(0), type.shown(0), type.shown(1)));
  }

  @Property
  @Rule("value.new-is-not-make")
  void newPointsToANilSliceOrMapWhereMakeGivesAnEmptyOne(@ForAll Script go, @ForAll Dice dice) {
    String type = dice.flip() ? "[]" + go.element() : Entries.of(go, 0).mapType();

    go.let("p", "*" + type, "new($1)", type)
        .let("made", type, "make($1, $2)", type, go.operand(0))
        .then("println(p == nil, *p == nil, len(*p), made == nil, len(made))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(false, true, 0, false, 0));
  }

  @Property
  @Rule("value.new-from-value")
  void newOfAValuePointsToACopyOfIt(@ForAll Script go) {
    GoType type = go.element();
    int old = go.tag();

    go.let("x", type, old)
        .let("p", "*" + type, "new(x)")
        .then(type.overwrite("x", go.tag()))
        .print(type, "*p")
        .then("var q *int = new($1)\nprintln(*q)", old);

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(old), old));
  }
}
