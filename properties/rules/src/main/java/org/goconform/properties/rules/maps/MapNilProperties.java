package org.goconform.properties.rules.maps;

import static org.goconform.properties.generators.Family.ARITHMETIC;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.NilMap;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class MapNilProperties extends Conformance {

  @Property
  @Rule("map.nil.read")
  void aReadGivesTheZeroValue(
      @ForAll NilMap map, @ForAll @IntRange(max = 3) int key, @ForAll Script go) {
    map.declare(go, "m");

    go.let("v", map.element(), "m[$1]", map.key().literal(key))
        .print(map.element(), "v")
        .then("println(m == nil)");

    check(go.source(), outcome -> assertThat(outcome).printed(map.element().shown(0), true));
  }

  @Property
  @Rule("map.nil.comma-ok")
  void aCommaOkReadGivesZeroAndFalse(
      @ForAll NilMap map,
      @ForAll @IntRange(max = 3) int key,
      @ForAll boolean overwrites,
      @ForAll Script go) {
    map.declare(go, "m");

    if (overwrites) {
      go.let("v", map.element(), go.tag())
          .then("ok := true\nv, ok = m[$1]", map.key().literal(key));
    } else {
      go.then("v, ok := m[$1]", map.key().literal(key));
    }
    go.print(map.element(), "v").then("println(ok)");

    check(go.source(), outcome -> assertThat(outcome).printed(map.element().shown(0), false));
  }

  @Property
  @Rule("map.nil.length")
  void theZeroMapIsNilAndHasNoEntries(@ForAll NilMap map, @ForAll Script go) {
    map.declare(go, "m");

    go.then("println(m == nil, nil != m, len(m))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, false, 0));
  }

  @Property
  @Rule("map.nil.range")
  void aRangeRunsNoIteration(@ForAll NilMap map, @ForAll Script go) {
    map.declare(go, "m");
    int before = go.tag();

    go.let("v", map.element(), before)
        .then("for $1 range m {\nprintln(\"entry\")\n}", go.oneOf("", "_ =", "_, v ="))
        .print(map.element(), "v");

    check(go.source(), outcome -> assertThat(outcome).printed(map.element().shown(before)));
  }

  @Property
  @Rule("map.nil.delete")
  void aDeleteDoesNothing(
      @ForAll NilMap map, @ForAll @IntRange(max = 3) int key, @ForAll Script go) {
    map.declare(go, "m");

    go.then("delete(m, $1)\nprintln(m == nil, len(m))", map.key().literal(key));

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, 0));
  }

  @Property
  @Rule("map.nil.clear")
  void aClearDoesNothing(@ForAll NilMap map, @ForAll Script go) {
    map.declare(go, "m");

    go.then("clear(m)\nprintln(m == nil, len(m))");

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, 0));
  }

  @Property
  @Rule("map.nil.write-panics")
  void aStorePanics(
      @ForAll NilMap map,
      @ForAll @IntRange(max = 3) int key,
      @ForAll @IntRange(max = 2) int element,
      @ForAll Script go) {
    map.declare(go, "m");

    go.then(
        "println(len(m))\nm[$1] = $2\nprintln(len(m))",
        map.key().literal(key),
        map.element().literal(element));

    check(go.source(), outcome -> assertThat(outcome).printed(0).panicked());
  }

  @Property
  @Rule(value = "map.nil.write-panics", part = 2)
  void anUpdatePanics(
      @ForAll @Of(ARITHMETIC) NilMap map, @ForAll @IntRange(max = 3) int key, @ForAll Script go) {
    map.declare(go, "m");

    go.then(
        "println(len(m))\nm[$1]$2\nprintln(len(m))",
        map.key().literal(key),
        go.oneOf("++", "--", " += 0", " *= 2"));

    check(go.source(), outcome -> assertThat(outcome).printed(0).panicked());
  }

  @Property
  @Rule("map.nil.write-changes-nothing")
  void aRefusedStoreLeavesTheMapNil(@ForAll NilMap map, @ForAll Script go) {
    map.declare(go, "m");

    go.printPanics("m[$1] = $2", map.key().literal(1), map.element().literal(2))
        .then("println(m == nil, len(m))")
        .then(map.before().printAll("m", 1, 1));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Lines.of(true, "true 0", map.before().lines(1, 1, tag -> false))));
  }
}
