package org.goconform.properties.rules.packages;

import static org.goconform.properties.generators.Family.PLAIN;
import static org.goconform.properties.generators.Family.SIZED;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Edge;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Slice;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

/** The laws ask only what the packages' documentation promises. */
@PropertyDefaults(tries = 100)
class CollectionProperties extends Conformance {
  @Property
  @Rule("slices.clone")
  void aCloneHasTheSameElementsInAnArrayOfItsOwn(@ForAll Slice slice, @ForAll Script go) {
    GoType type = slice.declare(go.imports("slices"), "s").type();

    go.let("c", slice.sliceType(), "slices.Clone(s)")
        .printAll(type, "c")
        .then("clear(c)\nc = append(c, $1)", type.literal(go.tag()))
        .printAll(type, "s[:cap(s)]")
        .then("println(slices.Clone(s[:0]) == nil, slices.Clone([]$1(nil)) == nil)", type);

    List<String> lines = Lines.of(slice.elements(), slice.array(), "false true");
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  /** A function that takes elements out of a slice. */
  enum Removal {
    DELETE,
    DELETE_FUNC,
    REPLACE,
    COMPACT
  }

  @Property
  @Rule("slices.clears-tail")
  void aRemovalMovesTheRestDownAndZeroesWhatItVacates(
      @ForAll @Of(PLAIN) @Size(min = 2) Slice slice,
      @ForAll Cut cut,
      @ForAll Removal removal,
      @ForAll Script go) {
    GoType type = slice.declare(go.imports("slices"), "s").type();
    boolean keepsOne = removal == Removal.REPLACE || removal == Removal.COMPACT;
    Bounds part = cut.within(slice.length(), keepsOne ? 2 : 1);
    Row filler = go.row(type, 1);
    String value = type.literal(filler.tag(0));
    if (removal == Removal.DELETE_FUNC || removal == Removal.COMPACT) {
      go.then("for i := $1; i < $2; i++ {\ns[i] = $3\n}", part.low(), part.high(), value);
    }

    go.then(
            switch (removal) {
              case DELETE -> "r := slices.Delete(s, $1, $2)";
              case DELETE_FUNC -> "r := slices.DeleteFunc(s, func(v $4) bool { return v == $3 })";
              case REPLACE -> "r := slices.Replace(s, $1, $2, $3)";
              case COMPACT -> "r := slices.Compact(s)";
            },
            part.low(),
            part.high(),
            value,
            type)
        .then("println(len(r), &r[:1][0] == &s[0])")
        .printAll(type, "s[:cap(s)]");

    Row kept =
        slice
            .array()
            .slice(0, part.low())
            .plus(filler.slice(0, keepsOne ? 1 : 0))
            .plus(slice.array().slice(part.high(), slice.length()));
    Row after =
        slice.array().overwrite(0, kept.plus(Row.zeros(type, slice.length() - kept.size())));
    check(
        go.source(),
        outcome -> assertThat(outcome).printed(Lines.of(Go.line(kept.size(), true), after)));
  }

  @Property
  @Rule("slices.insert")
  void anInsertionHasTheValuesAsTheyWereEvenIfTheyLayInTheSlice(
      @ForAll Slice slice,
      @ForAll Index index,
      @ForAll Cut cut,
      @ForAll boolean own,
      @ForAll Script go) {
    GoType type = slice.declare(go.imports("slices"), "s").type();
    int at = index.between(0, slice.length());
    Bounds part = cut.within(slice.length(), 0);
    Row values = own ? part.of(slice.array()) : go.row(type, 1 + part.length());
    Situations.cover(
        "its own elements fit in the spare capacity",
        own && values.size() > 0 && values.size() <= slice.spare());

    go.then(
            "r := slices.Insert(s, $1, $2)",
            go.operand(at),
            own ? "s[" + part.in(go, slice.length()) + "]..." : values.arguments(go))
        .printAll(type, "r");

    List<String> lines =
        Lines.of(slice.array().slice(0, at), values, slice.array().slice(at, slice.length()));
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("slices.clip")
  void aClippedSliceSharesItsElementsButNoRoom(
      @ForAll @Size(min = 1) Slice slice, @ForAll Script go) {
    GoType type = slice.declare(go.imports("slices"), "s").type();
    int changed = go.tag();

    go.then("c := slices.Clip(s)\nprintln(len(c), cap(c))\nc[0] = $1", type.literal(changed))
        .then("c = append(c, $1)\nc[0] = $1", type.literal(go.tag()))
        .printAll(type, "s[:cap(s)]");

    List<String> lines =
        Lines.of(Go.line(slice.length(), slice.length()), slice.array().with(0, changed));
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("slices.grow")
  void thatManyAppendsToAGrownSliceStayInItsArray(
      @ForAll @Of(SIZED) Slice slice, @ForAll Edge edge, @ForAll Script go) {
    GoType type = slice.declare(go.imports("slices"), "s").type();
    int more = Math.max(1, edge.around(slice.spare(), slice.capacity()));
    int tag = go.tag();

    go.then("g := slices.Grow(s, $1)\nprintln(len(g), cap(g)-len(g) >= $1)", go.operand(more))
        .then("r := g\nfor i := 0; i < $1; i++ {\nr = append(r, $2)\n}", more, type.literal(tag))
        .printAll(type, "g[:len(g)+1]")
        .then("println(&r[0] == &g[:1][0])");

    List<String> lines =
        Lines.of(Go.line(slice.length(), true), slice.elements(), type.shown(tag), true);
    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("slices.concat")
  void aConcatenationSharesWithNoneOfItsParts(
      @ForAll @Size(min = 1) Slice slice, @ForAll @IntRange(max = 3) int added, @ForAll Script go) {
    GoType type = slice.declare(go.imports("slices"), "s").type();
    Row more = go.row(type, added).declare(go, "t");

    go.then("r := slices.Concat($1)", go.oneOf("s, t", "nil, s, t", "s, s[:0], t"))
        .printAll(type, "r")
        .then("clear(r)")
        .printAll(type, "s[:cap(s)]")
        .printAll(type, "t");

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(Lines.of(slice.elements(), more, slice.array(), more)));
  }

  @Property
  @Rule("maps.clone")
  void aMapAndItsCloneChangeApart(
      @ForAll @Size(min = 2) Entries entries, @ForAll boolean changesClone, @ForAll Script go) {
    int size = entries.declare(go.imports("maps"), "m").size();
    String changed = changesClone ? "c" : "m";

    go.let("c", entries.mapType(), "maps.Clone(m)")
        .then("$1[$2] = $3", changed, entries.key().literal(1), entries.element().literal(9))
        .then(entries.deleteAll(changed, 2, 2))
        .then(entries.storeAll(changed, size + 1, size + 2))
        .then("println(len($1))", changed)
        .then(entries.printAll(changesClone ? "m" : "c", 1, size + 1));

    List<String> lines = Lines.of(size + 1, entries.lines(1, size + 1, key -> key <= size));
    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("maps.copy")
  void aCopyOverwritesTheCommonKeysAndKeepsTheOthers(
      @ForAll @Size(min = 1, max = 14) Entries entries, @ForAll Index index, @ForAll Script go) {
    int size = entries.declare(go.imports("maps"), "from").size();
    int common = entries.present(index);

    go.let(
            "to",
            entries.mapType(),
            "$1{$2: $3}",
            entries.mapType(),
            entries.key().literal(common),
            entries.element().literal(size + 9))
        .then(entries.storeAll("to", size + 1, size + 1))
        .then("maps.Copy(to, from)\nprintln(len(from), len(to))\nclear(from)")
        .then(entries.printAll("to", 1, size + 1));

    List<String> lines = Lines.of(Go.line(size, size + 1), entries.lines(1, size + 1, key -> true));
    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(lines));
  }
}
