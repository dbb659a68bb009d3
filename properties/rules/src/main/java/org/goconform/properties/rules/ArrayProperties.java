package org.goconform.properties.rules;

import static org.goconform.properties.generators.Family.PLAIN;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Edge;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class ArrayProperties extends Conformance {
  /** Mostly short arrays, whose elements are arrays themselves now and then. */
  @Provide
  Arbitrary<Row> arrays() {
    Arbitrary<GoType> elements = Family.ELEMENTS.arbitrary();
    Arbitrary<GoType> nested = elements.map(element -> GoTypes.arrayOf(2, element));
    return Row.arbitrary(
        Arbitraries.frequencyOf(Tuple.of(4, elements), Tuple.of(1, nested.withoutEdgeCases())),
        Arbitraries.frequencyOf(
            Tuple.of(9, Numbers.between(1, 3)),
            Tuple.of(1, Numbers.lengths(1).withoutEdgeCases())));
  }

  private static String change(Script go, Row row, String array, Index index) {
    return row.type().overwrite(array + "[" + index.in(row) + "]", go.tag());
  }

  @Property
  @Rule("array.assignment-copies")
  void anAssignedArrayIsIndependentOfItsSource(
      @ForAll("arrays") Row row,
      @ForAll Index index,
      @ForAll boolean toTheCopy,
      @ForAll Script go) {
    row.declareArray(go, "a");
    String changed = toTheCopy ? "b" : "a";

    go.then(
            go.oneOf(
                "b := a",
                "var b = a",
                "var b $1\nb = a",
                "p := &a\nb := *p",
                "b, _ := a, 0",
                "var b $1\na, b = b, a\na = b"),
            row.arrayType())
        .then(change(go, row, changed, index))
        .then("_ = $1", changed)
        .printAll(row.type(), toTheCopy ? "a" : "b");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  enum Passage {
    ARGUMENT,
    RESULT,
    ARGUMENT_BESIDE_POINTER,
    DEFERRED_ARGUMENT
  }

  @Property
  @Rule("array.call-copies")
  void anArgumentOrResultIsACopy(
      @ForAll("arrays") Row row, @ForAll Passage passage, @ForAll Index index, @ForAll Script go) {
    row.declareArray(go, "a");
    GoType type = row.type();

    switch (passage) {
      case ARGUMENT ->
          go.declare("func change(b $1) {\n$2\n}", row.arrayType(), change(go, row, "b", index))
              .then("change(a)")
              .printAll(type, "a");
      case RESULT ->
          go.then("get := func() $1 { return a }\nb := get()", row.arrayType())
              .then(change(go, row, "a", index))
              .printAll(type, "b");
      case ARGUMENT_BESIDE_POINTER ->
          go.then("func(b $1, p *$1) {", row.arrayType())
              .then(change(go, row, "p", index))
              .printAll(type, "b")
              .then("}(*&a, &a)");
      case DEFERRED_ARGUMENT ->
          go.then("defer func(b $1) {", row.arrayType())
              .printAll(type, "b")
              .then("}(a)")
              .then(change(go, row, "a", index));
    }

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  /** A container c that is made from the array a, whose type is $1. */
  enum Holder {
    SLICE("[]$1{a}", "c[0]"),
    ARRAY("[2]$1{a, a}", "c[1]"),
    APPENDED("append([]$1(nil), a)", "c[0]"),
    MAP("map[int]$1{1: a}", "c[1]"),
    STRUCT("struct{ f $1 }{a}", "c.f"),
    STRUCT_POINTER("&struct{ f $1 }{f: a}", "c.f");

    final String value;
    final String element;

    Holder(String value, String element) {
      this.value = value;
      this.element = element;
    }
  }

  @Property
  @Rule("array.element-copies")
  void anArrayPutIntoOrTakenOutOfAContainerIsACopy(
      @ForAll("arrays") Row row,
      @ForAll Holder holder,
      @ForAll Index inSource,
      @ForAll Index inCopy,
      @ForAll Script go) {
    row.declareArray(go, "a");

    go.then("c := " + holder.value, row.arrayType())
        .then(change(go, row, "a", inSource))
        .then("b := $1", holder.element)
        .then(change(go, row, "b", inCopy))
        .then("_ = b")
        .printAll(row.type(), holder.element);

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("array.index-bounds")
  void anIndexOutsideTheArrayPanics(
      @ForAll @Size(max = 4) Row row, @ForAll Edge edge, @ForAll Script go) {
    row.declareArray(go, "a");
    int index = edge.around(0, row.size());
    boolean outside = index < 0 || index >= row.size();

    go.then(
            go.oneOf("_ = $1[$2]", "$1[$2] = $3", "_ = &$1[$2]"),
            go.oneOf("a", "(&a)"),
            go.variable("int", index),
            row.type().literal(1))
        .then("println(len(a))");

    check(go.source(), outcome -> assertThat(outcome).panickedIf(outside));
  }

  @Property
  @Rule("array.pointer-indexes")
  void indexingAPointerIndexesItsArray(
      @ForAll("arrays") Row row, @ForAll Index place, @ForAll Script go) {
    row.declareArray(go, "a");
    int index = place.in(row);
    int value = go.tag();

    go.let("p", "*" + row.arrayType(), "&a")
        .then("p[$1] = $2", go.operand(index), row.type().literal(value))
        .printAll(row.type(), go.oneOf("a", "p", "p[:]"));

    check(go.source(), outcome -> assertThat(outcome).printed(row.with(index, value).lines()));
  }

  /** A far element lies beyond the page that some implementations count on to fault. */
  @Provide
  Arbitrary<Integer> shortOrFar() {
    return Arbitraries.of(1, 2, 3, 4, 5000);
  }

  @Property
  @Rule("array.nil-pointer-panics")
  void reachingAnArrayThroughANilPointerPanics(
      @ForAll GoType type,
      @ForAll("shortOrFar") int length,
      @ForAll Index index,
      @ForAll Script go) {
    go.use(type);

    go.zero("p", "*[" + length + "]" + type)
        .then("println(p == nil)")
        .then(
            go.oneOf(
                "v := p[$1]\nprintln($3)",
                "p[$1] = $2",
                "q := &p[$1]\nprintln(q == nil)",
                "s := p[$1:]\nprintln(len(s))",
                "s := p[:$1:$1]\nprintln(len(s))",
                "for _, v := range p[$1:] {\nprintln($3)\n}",
                "_ = $1\nfor _, v := range p {\nprintln($3)\n}"),
            go.operand(index.below(length)),
            type.literal(1),
            type.show("v"));

    check(go.source(), outcome -> assertThat(outcome).printed(true).panicked());
  }

  /** A zero variable x, and the way from it to an array of type $1. */
  enum ZeroOperand {
    ARRAY("$1", "x"),
    POINTER("*$1", "x"),
    INDIRECTION("*$1", "*x"),
    ELEMENT("[]$1", "x[3]"),
    FIELD("*struct{ f $1 }", "x.f");

    final String type;
    final String array;

    ZeroOperand(String type, String array) {
      this.type = type;
      this.array = array;
    }
  }

  @Property
  @Rule("array.length-is-constant")
  void lenAndCapGiveTheDeclaredLengthWithoutEvaluatingTheOperand(
      @ForAll GoType element,
      @ForAll @IntRange(min = 0, max = 5) int length,
      @ForAll ZeroOperand operand,
      @ForAll Script go) {
    String array = "[" + length + "]" + go.use(element);

    go.zero("x", Go.text(operand.type, array))
        .then("const n = len($1)\nprintln(n, len($1), cap($1))", operand.array);

    check(go.source(), outcome -> assertThat(outcome).printedLine(length, length, length));
  }

  /** The result of f, and the way from a call to an array of type $1. */
  enum CallOperand {
    ARRAY("$1", "f()"),
    POINTER("*$1", "f()"),
    ELEMENT("[1]$1", "f()[0]"),
    FIELD("struct{ a $1 }", "f().a");

    final String type;
    final String array;

    CallOperand(String type, String array) {
      this.type = type;
      this.array = array;
    }
  }

  @Property
  @Rule("array.length-runs-calls")
  void lenAndCapEvaluateAnOperandThatHoldsACall(
      @ForAll GoType element,
      @ForAll @IntRange(min = 0, max = 5) int length,
      @ForAll CallOperand operand,
      @ForAll Script go) {
    String array = "[" + length + "]" + go.use(element);

    go.declare(
            "func f() (result $1) {\nprintln(\"called\")\nreturn\n}", Go.text(operand.type, array))
        .then("n := $1($2)\nprintln(n)", go.oneOf("len", "cap"), operand.array);

    check(go.source(), outcome -> assertThat(outcome).printed("called", length));
  }

  @Property
  @Rule("array.equality")
  void arraysAreEqualJustWhenEveryPairOfElementsIs(
      @ForAll @Of(PLAIN) Row row,
      @ForAll @OneIn(3) boolean unchanged,
      @ForAll Index difference,
      @ForAll Script go) {
    row.declareArray(go, "a");
    row.declareArray(go, "b");
    boolean equal = row.size() == 0 || unchanged;

    if (!equal) {
      go.then("b[$1] = $2", difference.in(row), row.type().literal(go.tag()));
    }
    go.then("println(a == b, a != b)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(equal, !equal));
  }
}
