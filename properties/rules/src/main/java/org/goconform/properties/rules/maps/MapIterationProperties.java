package org.goconform.properties.rules.maps;

import static org.goconform.properties.generators.Family.PLAIN;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ListAssert;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class MapIterationProperties extends Conformance {
  /** Compilers turn this loop into one call of the runtime. */
  private static final String DELETE_ALL = "for key := range m {\ndelete(m, key)\n}\n";

  private static void declare(Script go, Entries map) {
    map.declareWithGaps(go, "m");
    Situations.cover("mid-growth", map.isMidGrowth());
  }

  /** One map in five has just begun to grow. */
  @Provide
  Arbitrary<Entries> oftenGrowing() {
    return Entries.arbitrary(
        GoTypes.KEYS,
        GoTypes.PLAIN,
        Mixtures.mostly(Entries.sizes(0), 5, Arbitraries.of(27, 27, 53)));
  }

  /** A range that prints each entry and then runs {@code body}. */
  private static void range(Script go, Entries map, String body, Object... arguments) {
    go.then(
        "for k, v := range m {\nprintln($1, $2)\n$3\n}",
        map.key().show("k"),
        map.element().show("v"),
        Go.text(body, arguments));
  }

  /** A range that prints each entry, and runs {@code change} in iteration number {@code step}. */
  private static void rangeAndChange(Script go, Entries map, int step, String change) {
    go.then("step := 0");
    range(go, map, "if step++; step == $1 {\n$2\n}", step, change);
  }

  private static List<String> entries(Entries map, int first, int last) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(tag -> entry(map, tag, tag + 1))
        .sorted()
        .toList();
  }

  private static String entry(Entries map, int key, int element) {
    return Go.line(map.key().shown(key), map.element().shown(element));
  }

  /** The lines that pass a test, sorted like {@link #entries}. */
  private static ListAssert<String> assertThatSorted(List<String> lines, Predicate<String> test) {
    return Assertions.assertThat(lines.stream().filter(test).sorted().toList());
  }

  private static ListAssert<String> assertThatSorted(List<String> lines) {
    return assertThatSorted(lines, line -> true);
  }

  @Property
  @Rule("map.iteration.each-entry-once")
  void aRangeYieldsEveryEntryExactlyOnce(@ForAll("oftenGrowing") Entries map, @ForAll Script go) {
    declare(go, map);

    range(go, map, "");

    check(
        go.source(),
        outcome -> assertThatSorted(outcome.lines()).isEqualTo(entries(map, 1, map.size())));
  }

  @Property
  @Rule(value = "map.iteration.each-entry-once", part = 2)
  void aRangeWithFewerVariablesRunsOncePerEntry(@ForAll Entries map, @ForAll Script go) {
    map.declare(go, "m");

    go.then("n := 0\nfor $1 range m {\nn++\n}\nprintln(n)", go.oneOf("", "_ =", "_, _ ="));

    check(go.source(), outcome -> assertThat(outcome).printed(map.size()));
  }

  @Property
  @Rule("map.iteration.after-deletes")
  void aRangeFindsWhatDeletesAndLaterStoresLeft(
      @ForAll @Size(min = 1) @Of(PLAIN) Entries map,
      @ForAll Index lastDeleted,
      @ForAll boolean refills,
      @ForAll boolean justOne,
      @ForAll Script go) {
    declare(go, map);
    int deleted = map.present(lastDeleted);
    int added = justOne ? 1 : deleted;
    int last = map.size() + (refills ? added : 0);

    go.then(map.deleteAll("m", 1, deleted)).then(map.storeAll("m", map.size() + 1, last));
    range(go, map, "");

    check(
        go.source(),
        outcome -> assertThatSorted(outcome.lines()).isEqualTo(entries(map, deleted + 1, last)));
  }

  @Property
  @Rule("map.iteration.removed-not-produced")
  void anEntryDeletedBeforeItsTurnIsNotProduced(
      @ForAll @Size(min = 2) @Of(PLAIN) Entries map,
      @ForAll Index when,
      @ForAll Index lastDeleted,
      @ForAll @OneIn(3) boolean growsFirst,
      @ForAll Script go) {
    declare(go, map);
    int step = when.between(1, map.size() / 2);
    int deleted = map.present(lastDeleted);
    // Growing first leaves the loop with buckets that no longer hold the truth.
    int last = growsFirst ? 2 * map.size() + 9 : map.size();
    String grow =
        map.storeAll("m", map.size() + 1, last) + "\n" + map.deleteAll("m", map.size() + 1, last);

    rangeAndChange(go, map, step, grow + "\n" + map.deleteAll("m", 1, deleted));

    check(
        go.source(),
        outcome -> {
          List<String> lines = outcome.lines();
          Assertions.assertThat(lines).hasSizeGreaterThanOrEqualTo(step);
          List<String> left = new ArrayList<>(entries(map, deleted + 1, map.size()));
          left.removeAll(Set.copyOf(lines.subList(0, step)));
          assertThatSorted(lines.subList(step, lines.size())).isEqualTo(left);
        });
  }

  @Property
  @Rule("map.iteration.delete-current")
  void deletingTheCurrentEntryHidesNoOther(
      @ForAll @Size(min = 1) @Of(PLAIN) Entries map,
      @ForAll @IntRange(min = 1, max = 3) int every,
      @ForAll Script go) {
    declare(go, map);

    go.then("step := 0");
    range(go, map, "if step++; step%$1 == 0 {\ndelete(m, k)\n}", every);
    go.then("println(len(m))");

    check(
        go.source(),
        outcome -> {
          List<String> lines = outcome.lines();
          Assertions.assertThat(lines)
              .hasSize(map.size() + 1)
              .endsWith(Go.line(map.size() - map.size() / every));
          assertThatSorted(lines.subList(0, map.size())).isEqualTo(entries(map, 1, map.size()));
        });
  }

  @Property
  @Rule(value = "map.iteration.delete-current", part = 2)
  void deletingEveryEntryLeavesAMapThatCanBeFilledAgain(
      @ForAll @Size(min = 1) @Of(PLAIN) Entries map, @ForAll Index refill, @ForAll Script go) {
    declare(go, map);
    int again = refill.between(0, map.size());

    go.then(DELETE_ALL)
        .then(map.storeAll("m", 1, again))
        .then("println(len(m))")
        .then(map.printAll("m", 1, map.size()));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(Lines.of(again, map.lines(1, map.size(), tag -> tag <= again))));
  }

  @Property
  @Rule(value = "map.iteration.removed-not-produced", part = 2)
  void noOldEntryIsProducedAfterAnInnerLoopHasDeletedThemAll(
      @ForAll @Size(min = 2) @Of(PLAIN) Entries map,
      @ForAll Index when,
      @ForAll Index lastAdded,
      @ForAll boolean addsBefore,
      @ForAll boolean addsAfter,
      @ForAll Script go) {
    declare(go, map);
    int step = when.between(1, map.size() / 2);
    int last = map.absent(lastAdded);
    String add = map.storeAll("m", map.size() + 1, last) + "\n";

    rangeAndChange(go, map, step, (addsBefore ? add : "") + DELETE_ALL + (addsAfter ? add : ""));

    check(
        go.source(),
        outcome ->
            Assertions.assertThat(outcome.lines().stream().skip(step))
                .allMatch(Set.copyOf(entries(map, map.size() + 1, last))::contains));
  }

  @Property
  @Rule("map.iteration.insert-keeps-old")
  void entriesAddedInTheLoopNeitherHideNorRepeatAnOldOne(
      @ForAll @Size(min = 1) @Of(PLAIN) Entries map,
      @ForAll Index lastAdded,
      @ForAll boolean allAtOnce,
      @ForAll Index when,
      @ForAll Script go) {
    declare(go, map);
    int last = map.absent(lastAdded);
    Situations.cover("the map doubles in the loop", last >= 2 * map.size() + 8);

    if (allAtOnce) {
      rangeAndChange(go, map, when.between(1, map.size()), map.storeAll("m", map.size() + 1, last));
    } else {
      go.then("next := $1", map.size());
      range(go, map, "if next++; next <= $1 {\n$2\n}", last, map.store("m", "next"));
    }

    check(
        go.source(),
        outcome -> {
          Set<String> added = Set.copyOf(entries(map, map.size() + 1, last));
          assertThatSorted(outcome.lines(), added::contains).doesNotHaveDuplicates();
          assertThatSorted(outcome.lines(), line -> !added.contains(line))
              .isEqualTo(entries(map, 1, map.size()));
        });
  }

  @Property
  @Rule("map.iteration.current-element")
  void anEntryComesWithTheElementItHasByThen(
      @ForAll @Size(min = 2) @Of(PLAIN) Entries map,
      @ForAll boolean addsFirst,
      @ForAll Index lastAdded,
      @ForAll Script go) {
    declare(go, map);
    int last = addsFirst ? map.absent(lastAdded) : map.size();
    String overwrite =
        Go.text(
            "for i := 1; i <= $1; i++ {\nm[$2] = $3\n}",
            map.size(),
            map.key().computed("i"),
            map.element().literal(0));

    rangeAndChange(go, map, 1, map.storeAll("m", map.size() + 1, last) + "\n" + overwrite);

    check(
        go.source(),
        outcome -> {
          Set<String> allowed = new HashSet<>(entries(map, map.size() + 1, last));
          IntStream.rangeClosed(1, map.size()).forEach(key -> allowed.add(entry(map, key, 0)));
          Assertions.assertThat(outcome.lines().stream().skip(1))
              .hasSizeGreaterThanOrEqualTo(map.size() - 1)
              .allMatch(allowed::contains);
        });
  }

  @Property
  @Rule("map.iteration.clear-ends-loop")
  void noEntryIsProducedAfterAClear(
      @ForAll @Size(min = 1) @Of(PLAIN) Entries map,
      @ForAll Index when,
      @ForAll boolean addsFirst,
      @ForAll Index lastAdded,
      @ForAll Script go) {
    declare(go, map);
    int step = when.between(1, map.size());
    int last = addsFirst ? map.absent(lastAdded) : map.size();

    rangeAndChange(go, map, step, map.storeAll("m", map.size() + 1, last) + "\nclear(m)");

    check(go.source(), outcome -> Assertions.assertThat(outcome.lines()).hasSize(step));
  }

  @Property
  @Rule("map.iteration.loops-are-independent")
  void aLoopInsideAnotherDisturbsNeither(
      @ForAll @Size(min = 1) @Of(PLAIN) Entries map, @ForAll Index when, @ForAll Script go) {
    declare(go, map);

    go.then("inner := 0");
    rangeAndChange(
        go, map, when.between(1, map.size()), "for range m {\nbreak\n}\nfor range m {\ninner++\n}");
    go.then("println(inner)");

    check(
        go.source(),
        outcome -> {
          Assertions.assertThat(outcome.lines())
              .hasSize(map.size() + 1)
              .endsWith(Go.line(map.size()));
          assertThatSorted(outcome.lines().subList(0, map.size()))
              .isEqualTo(entries(map, 1, map.size()));
        });
  }

  @Provide
  Arbitrary<Integer> sizes() {
    return Entries.sizes(1);
  }

  @Property
  @Rule("map.iteration.nan-keys")
  void everyEntryUnderANanKeyIsProducedOnce(
      @ForAll("sizes") int size,
      @ForAll @OneIn(4) boolean boxed,
      @ForAll boolean adds,
      @ForAll Index howMany,
      @ForAll Index when,
      @ForAll Script go) {
    int added = adds ? howMany.between(1, 2 * size + 8) : 0;

    go.then("var zero $1", go.oneOf("float64", "float32"))
        .then("m := map[$1]int{}", boxed ? "interface{}" : "float64")
        .then("for i := 1; i <= $1; i++ {\nm[float64(zero/zero)] = i\n}", size)
        .then("step := 0\nfor _, v := range m {\nprintln(v)")
        .then(
            "if step++; step == $1 {\nfor i := 1; i <= $2; i++ {\nm[float64(i)] = -i\n}\n}\n}",
            when.between(1, size),
            added);

    List<String> old = IntStream.rangeClosed(1, size).mapToObj(Integer::toString).sorted().toList();
    check(
        go.source(),
        outcome -> assertThatSorted(outcome.lines(), line -> !line.startsWith("-")).isEqualTo(old));
  }
}
