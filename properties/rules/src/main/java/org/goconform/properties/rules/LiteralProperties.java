package org.goconform.properties.rules;

import static org.goconform.properties.generators.Family.KEYS;
import static org.goconform.properties.generators.Family.SIZED;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Edged;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Permutation;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class LiteralProperties extends Conformance {
  /** The indices of a literal's elements, in the order in which they are listed. */
  record Keyed(GoType type, List<Integer> indices) {
    /** The row that the literal describes. An element's tag is its place in the list. */
    Row row() {
      return new Row(
          type,
          IntStream.rangeClosed(0, Collections.max(indices))
              .mapToObj(index -> indices.indexOf(index) + 1)
              .toList());
    }

    /** An element that follows the previous one mostly goes without its key. */
    List<String> elements(Script go) {
      go.use(type);
      List<String> elements = new ArrayList<>();
      int next = 0;
      for (int index : indices) {
        String key = index + ": ";
        elements.add(
            (index == next ? go.oneOf("", "", "", key) : key)
                + elided(go, type, elements.size() + 1));
        next = index + 1;
      }
      return elements;
    }
  }

  /** One to three runs of one or two elements, with gaps between them, in any order. */
  @Provide
  Arbitrary<Keyed> keyedLiterals() {
    Arbitrary<List<Integer>> runs =
        Arbitraries.of(List.of(0), List.of(1), List.of(0, 1), List.of(1, 2));
    return Combinators.combine(
            Family.ELEMENTS.arbitrary(),
            Arbitraries.shuffle(0, 3, 6),
            runs.list().ofMinSize(1).ofMaxSize(3))
        .as(
            (type, starts, offsets) -> {
              List<Integer> indices = new ArrayList<>();
              for (int run = 0; run < offsets.size(); run++) {
                for (int offset : offsets.get(run)) {
                  indices.add(starts.get(run) + offset);
                }
              }
              return new Keyed(type, indices);
            });
  }

  /** A value inside a literal, where a composite one may leave out its type. */
  private static String elided(Script go, GoType type, int tag) {
    String literal = type.literal(tag);
    return literal.startsWith(type + "{") && go.omitsDefault()
        ? literal.substring(type.toString().length())
        : literal;
  }

  @Property
  @Rule("literal.positions")
  void anUnkeyedElementFollowsThePreviousOneAndGapsAreZero(
      @ForAll("keyedLiterals") Keyed literal,
      @ForAll boolean array,
      @ForAll @IntRange(min = 0, max = 2) int unlisted,
      @ForAll Script go) {
    Row row = literal.row().plus(Row.zeros(literal.type, array ? unlisted : 0));
    String type = array ? row.arrayType() : row.sliceType();

    go.let("x", type, "$1{$2}", type, literal.elements(go)).printAll(row.type(), "x");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("literal.length")
  void theLengthIsOneMoreThanTheHighestIndex(
      @ForAll("keyedLiterals") Keyed literal, @ForAll Script go) {
    int length = Collections.max(literal.indices) + 1;

    go.then(
        "x := [$1]$2{$3}\nprintln(len(x), cap(x))",
        go.oneOf("", "..."),
        literal.type,
        literal.elements(go));

    check(go.source(), outcome -> assertThat(outcome).printedLine(length, length));
  }

  /** The order of the entries. gc fills a literal of more than 25 constant ones from a table. */
  @Provide
  Arbitrary<Permutation> listings() {
    Arbitrary<Integer> sizes =
        Arbitraries.frequencyOf(
            Tuple.of(24, Numbers.between(0, 4)), Tuple.of(1, Numbers.around(26)));
    return Permutation.arbitrary(new Edged<>(sizes, List.of(0, 1, 26)));
  }

  @Property
  @Rule("literal.map-entries")
  void aMapLiteralHasJustTheListedEntries(
      @ForAll @Of(KEYS) GoType key,
      @ForAll GoType element,
      @ForAll("listings") Permutation order,
      @ForAll Script go) {
    Entries map = new Entries(go.use(key), go.use(element), order.indices().size());
    List<String> pairs =
        order.indices().stream()
            .map(i -> elided(go, key, i + 1) + ": " + elided(go, element, i + 2))
            .toList();

    go.let("m", map.mapType(), "$1{$2}", map.mapType(), pairs)
        .then("println(len(m))")
        .then(map.printAll("m", 1, map.size() + 1));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(
                    Lines.of(map.size(), map.lines(1, map.size() + 1, tag -> tag <= map.size()))));
  }

  @Property
  @Rule("literal.is-fresh")
  void eachEvaluationOfALiteralBuildsANewValue(
      @ForAll @Of(SIZED) GoType type,
      @ForAll boolean isZero,
      @ForAll boolean inLoop,
      @ForAll Script go) {
    go.use(type);
    int old = isZero ? 0 : go.tag();
    String literal =
        Go.text(
            go.oneOf(
                "[]$1{$2}",
                "[2]$1{$2}",
                "&[1]$1{$2}",
                "map[int]$1{0: $2}",
                "[][]$1{{$2}}[0]",
                "[]*[1]$1{{$2}}[0]"),
            type,
            type.literal(old));
    String body =
        Go.text(
            "x := $1\nprintln($2)\nx[0] = $3", literal, type.show("x[0]"), type.literal(go.tag()));

    if (inLoop) {
      go.then("for i := 0; i < 2; i++ {\n$1\n}", body);
    } else {
      go.declare("func f() {\n$1\n}", body).then("f()\nf()");
    }

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(old), type.shown(old)));
  }

  @Property
  @Rule("literal.reads-before-store")
  void aLiteralMayReadTheVariableThatItIsAssignedTo(
      @ForAll GoType type,
      @ForAll @Size(min = 2, max = 4) Permutation permutation,
      @ForAll boolean array,
      @ForAll Script go) {
    List<Integer> order = permutation.indices();
    Row row = go.row(type, order.size());
    if (array) {
      row.declareArray(go, "x");
    } else {
      row.declare(go, "x");
    }

    go.then(
            "x = $1{$2}",
            array ? row.arrayType() : row.sliceType(),
            order.stream().map(i -> "x[" + i + "]").toList())
        .printAll(row.type(), "x");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(order.stream().map(row::shown).toList()));
  }
}
