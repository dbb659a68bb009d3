package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class ArrayProperties extends Conformance {
  /** Declares the array a, whose elements are arrays themselves now and then. */
  private static Row array(Script go, Dice dice) {
    GoType element = go.element();
    GoType type = dice.oneIn(5) ? GoTypes.arrayOf(2, element) : element;
    return go.row(type, dice.oneIn(10) ? dice.length(1) : dice.between(1, 3)).declareArray(go, "a");
  }

  private static String change(Script go, Dice dice, Row row, String array) {
    return row.type().overwrite(array + "[" + dice.edgy(0, row.size() - 1) + "]", go.tag());
  }

  @Property
  @Rule("array.assignment-copies")
  void anAssignedArrayIsIndependentOfItsSource(@ForAll Script go, @ForAll Dice dice) {
    Row row = array(go, dice);
    List<String> sides = dice.shuffled(List.of("a", "b"));

    go.then(
            dice.pick(
                "b := a",
                "var b = a",
                "var b $1\nb = a",
                "p := &a\nb := *p",
                "b, _ := a, 0",
                "var b $1\na, b = b, a\na = b"),
            row.arrayType())
        .then(change(go, dice, row, sides.get(0)))
        .then("_ = $1", sides.get(0))
        .printAll(row.type(), sides.get(1));

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("array.call-copies")
  void anArgumentOrResultIsACopy(@ForAll Script go, @ForAll Dice dice) {
    Row row = array(go, dice);
    GoType type = row.type();

    switch (dice.below(4)) {
      case 0 ->
          go.declare("func change(b $1) {\n$2\n}", row.arrayType(), change(go, dice, row, "b"))
              .then("change(a)")
              .printAll(type, "a");
      case 1 ->
          go.then("get := func() $1 { return a }\nb := get()", row.arrayType())
              .then(change(go, dice, row, "a"))
              .printAll(type, "b");
      case 2 ->
          go.then("func(b $1, p *$1) {", row.arrayType())
              .then(change(go, dice, row, "p"))
              .printAll(type, "b")
              .then("}(*&a, &a)");
      default ->
          go.then("defer func(b $1) {", row.arrayType())
              .printAll(type, "b")
              .then("}(a)")
              .then(change(go, dice, row, "a"));
    }

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("array.element-copies")
  void anArrayPutIntoOrTakenOutOfAContainerIsACopy(@ForAll Script go, @ForAll Dice dice) {
    Row row = array(go, dice);
    List<String> container =
        dice.pick(
            List.of(
                List.of("[]$1{a}", "c[0]"),
                List.of("[2]$1{a, a}", "c[1]"),
                List.of("append([]$1(nil), a)", "c[0]"),
                List.of("map[int]$1{1: a}", "c[1]"),
                List.of("struct{ f $1 }{a}", "c.f"),
                List.of("&struct{ f $1 }{f: a}", "c.f")));

    go.then("c := " + container.get(0), row.arrayType())
        .then(change(go, dice, row, "a"))
        .then("b := $1", container.get(1))
        .then(change(go, dice, row, "b"))
        .then("_ = b")
        .printAll(row.type(), container.get(1));

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("array.index-bounds")
  void anIndexOutsideTheArrayPanics(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.element(), dice.between(0, 4)).declareArray(go, "a");
    int index = dice.around(0, row.size());
    boolean outside = index < 0 || index >= row.size();

    go.then(
            dice.pick("_ = $1[$2]", "$1[$2] = $3", "_ = &$1[$2]"),
            dice.pick("a", "(&a)"),
            go.variable("int", index),
            row.type().literal(1))
        .then("println(len(a))");

    check(go.source(), outcome -> assertThat(outcome).panickedIf(outside));
  }

  @Property
  @Rule("array.pointer-indexes")
  void indexingAPointerIndexesItsArray(@ForAll Script go, @ForAll Dice dice) {
    Row row = array(go, dice);
    int index = dice.edgy(0, row.size() - 1);
    int value = go.tag();

    go.let("p", "*" + row.arrayType(), "&a")
        .then("p[$1] = $2", go.operand(index), row.type().literal(value))
        .printAll(row.type(), dice.pick("a", "p", "p[:]"));

    check(go.source(), outcome -> assertThat(outcome).printed(row.with(index, value).lines()));
  }

  @Property
  @Rule("array.nil-pointer-panics")
  void reachingAnArrayThroughANilPointerPanics(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.element();
    // A far element lies beyond the page that some implementations count on to fault.
    int length = dice.oneIn(5) ? 5000 : dice.between(1, 4);

    go.zero("p", "*[" + length + "]" + type)
        .then("println(p == nil)")
        .then(
            dice.pick(
                "v := p[$1]\nprintln($3)",
                "p[$1] = $2",
                "q := &p[$1]\nprintln(q == nil)",
                "s := p[$1:]\nprintln(len(s))",
                "s := p[:$1:$1]\nprintln(len(s))",
                "for _, v := range p[$1:] {\nprintln($3)\n}",
                "_ = $1\nfor _, v := range p {\nprintln($3)\n}"),
            go.operand(dice.edgy(0, length - 1)),
            type.literal(1),
            type.show("v"));

    check(go.source(), outcome -> assertThat(outcome).printed(true).panicked());
  }

  @Property
  @Rule("array.length-is-constant")
  void lenAndCapGiveTheDeclaredLengthWithoutEvaluatingTheOperand(
      @ForAll Script go, @ForAll Dice dice) {
    int length = dice.below(6);
    String array = "[" + length + "]" + go.element();
    List<String> operand =
        dice.pick(
            List.of(
                List.of(array, "x"),
                List.of("*" + array, "x"),
                List.of("*" + array, "*x"),
                List.of("[]" + array, "x[3]"),
                List.of("*struct{ f " + array + " }", "x.f")));

    go.zero("x", operand.get(0))
        .then("const n = len($1)\nprintln(n, len($1), cap($1))", operand.get(1));

    check(go.source(), outcome -> assertThat(outcome).printedLine(length, length, length));
  }

  @Property
  @Rule("array.length-runs-calls")
  void lenAndCapEvaluateAnOperandThatHoldsACall(@ForAll Script go, @ForAll Dice dice) {
    int length = dice.below(6);
    String array = "[" + length + "]" + go.element();
    List<String> operand =
        dice.pick(
            List.of(
                List.of(array, "f()"),
                List.of("*" + array, "f()"),
                List.of("[1]" + array, "f()[0]"),
                List.of("struct{ a " + array + " }", "f().a")));

    go.declare("func f() (result $1) {\nprintln(\"called\")\nreturn\n}", operand.get(0))
        .then("n := $1($2)\nprintln(n)", dice.pick("len", "cap"), operand.get(1));

    check(go.source(), outcome -> assertThat(outcome).printed("called", length));
  }

  @Property
  @Rule("array.equality")
  void arraysAreEqualJustWhenEveryPairOfElementsIs(@ForAll Script go, @ForAll Dice dice) {
    Row row = go.row(go.type(GoTypes.PLAIN), dice.length(0)).declareArray(go, "a");
    row.declareArray(go, "b");
    boolean equal = row.size() == 0 || dice.oneIn(3);

    if (!equal) {
      go.then("b[$1] = $2", dice.edgy(0, row.size() - 1), row.type().literal(go.tag()));
    }
    go.then("println(a == b, a != b)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(equal, !equal));
  }
}
