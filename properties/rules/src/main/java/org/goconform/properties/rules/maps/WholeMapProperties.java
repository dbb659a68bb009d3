package org.goconform.properties.rules.maps;

import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class WholeMapProperties extends Conformance {
  enum Copy {
    ASSIGNED,
    CONVERTED,
    PASSED
  }

  @Property
  @Rule("map.shared")
  void allCopiesOfAMapSeeTheSameEntries(
      @ForAll @Size(max = 9) Entries map,
      @ForAll Copy copy,
      @ForAll Index added,
      @ForAll Script go) {
    int last = map.declare(go, "m").absent(added);
    String fill = map.storeAll("alias", map.size() + 1, last) + "\nalias = nil";

    switch (copy) {
      case ASSIGNED -> go.let("alias", map.mapType(), "m").then(fill);
      case CONVERTED ->
          go.declare("type Table $1", map.mapType()).let("alias", "Table", "Table(m)").then(fill);
      case PASSED ->
          go.declare("func fill(alias $1) {\n$2\n}", map.mapType(), fill).then("fill(m)");
    }
    go.then("println(len(m))").then(map.printAll("m", last, last));

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(last, map.lines(last, last, tag -> true))));
  }

  /** Around what one, two and four buckets hold, or anything. */
  @Provide
  Arbitrary<Optional<Integer>> hints() {
    return Arbitraries.oneOf(
            Numbers.around(1, 8, 13, 26),
            Mixtures.mostly(Numbers.between(0, 59), 10, Numbers.between(0, 299)))
        .optional(2.0 / 3);
  }

  @Property
  @Rule("map.make.empty")
  void eachMadeMapIsEmptyAndNotNilWhateverTheHint(
      @ForAll @Size(1) Entries map, @ForAll("hints") Optional<Integer> hint, @ForAll Script go) {
    checkEmpty(
        go,
        map,
        hint.map(n -> "make($1, " + go.operand(n) + ")")
            .orElseGet(() -> go.oneOf("make($1)", "$1{}")));
  }

  @Provide
  Arbitrary<Integer> negativeHints() {
    return Arbitraries.of(-1, -9, -1000, Integer.MIN_VALUE);
  }

  @Property
  @Rule("map.make.negative-hint")
  void aNegativeHintGivesAnEmptyMap(
      @ForAll @Size(1) Entries map, @ForAll("negativeHints") int hint, @ForAll Script go) {
    checkEmpty(go, map, "make($1, " + go.variable(go.oneOf("int", "int32", "int64"), hint) + ")");
  }

  private void checkEmpty(Script go, Entries map, String made) {
    map.declareTypes(go);

    go.let("m", map.mapType(), made, map.mapType())
        .let("other", map.mapType(), made, map.mapType())
        .then("other[$1] = $2", map.key().literal(1), map.element().literal(2))
        .then("println(m == nil, len(m), len(other))\nfor range m {\nprintln(\"entry\")\n}")
        .then(map.printAll("m", 1, 1));

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(Lines.of("false 0 1", map.lines(1, 1, tag -> false))));
  }

  @Property
  @Rule("map.clear")
  void aClearedMapIsEmptyAndCanBeFilledAgain(
      @ForAll @Size(min = 1) Entries map, @ForAll Index refill, @ForAll Script go) {
    map.declare(go, "m");
    int again = refill.between(0, map.size());

    go.then("clear(m)\nprintln(m == nil, len(m))")
        .then(map.storeAll("m", 1, again))
        .then(map.printAll("m", 1, map.size()));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Lines.of("false 0", map.lines(1, map.size(), tag -> tag <= again))));
  }
}
