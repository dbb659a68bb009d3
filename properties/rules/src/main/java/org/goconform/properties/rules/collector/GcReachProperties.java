package org.goconform.properties.rules.collector;

import static org.goconform.properties.generators.Content.LETTERS;
import static org.goconform.properties.generators.Family.PLAIN;
import static org.goconform.properties.generators.Family.REFERENCES;
import static org.goconform.properties.generators.Family.SIZED;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Container;
import org.goconform.properties.generators.Cut;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.Garbage;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Holding;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Text;
import org.goconform.properties.generators.Texts;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.WordSize;

class GcReachProperties extends Conformance {
  /** Sizes at which runtimes change how they store an object or describe its pointers. */
  private static final int[] SMALL_THRESHOLDS = {128, 256, 512, 1024, 2048};

  private static final int[] LARGE_THRESHOLDS = {32 << 10, 64 << 10};
  private static final Layout LAYOUT = new Layout(WordSize.BITS_32);

  private static void onHeap(Script go, Row row, Garbage garbage) {
    garbage.declareCollect(go);
    go.use(row);
    go.let("s", row.sliceType(), "make($1, $2)", row.sliceType(), row.size())
        .then("for i := range s {\ns[i] = $1\n}", row.type().computed("i+" + row.tag(0)));
  }

  @Property
  @Rule("gc.interior.subslice")
  void aSubsliceKeepsItsElements(
      @ForAll @Of(SIZED) @Size(min = 2, max = 6) Row row,
      @ForAll Cut where,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    onHeap(go, row, garbage);
    Bounds cut = where.within(row.size(), 1);
    Situations.cover("starts inside the array", cut.low() > 0);

    go.then("s = s[$1]", cut.in(go, row.size())).then("collect()").printAll(row.type(), "s");

    check(go.source(), outcome -> assertThat(outcome).printed(cut.of(row).lines()));
  }

  @Property
  @Rule(value = "gc.interior.subslice", part = 2)
  void aPartOfAConvertedStringKeepsItsElements(
      @ForAll @Holding(LETTERS) @Size(min = 2, max = 40) Text whole,
      @ForAll boolean toRunes,
      @ForAll Index start,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    int low = start.below(whole.length());
    String type = toRunes ? "[]rune" : "[]byte";
    garbage.declareCollect(go);

    go.declare("var text = $1", whole.literal())
        .let("s", type, "$1(text)[$2:]", type, low)
        .then("collect()\nprintln(string(s))");

    check(go.source(), outcome -> assertThat(outcome).printed(whole.bytes().substring(low)));
  }

  @Property
  @Rule("gc.interior.substring")
  void aSubstringKeepsItsBytes(
      @ForAll @Holding(LETTERS) @Size(min = 2, max = 48) Text whole,
      @ForAll Cut where,
      @ForAll Garbage garbage,
      @ForAll Script go) {

    Bounds cut = where.within(whole.length(), 1);
    garbage.declareCollect(go);

    String onHeap = go.oneOf("string([]byte($1))", "string([]rune($1))", "$1[:1] + $1[1:]");

    go.declare("var text = $1", whole.literal())
        .let("s", "string", onHeap, "text")
        .then("s = s[$1]", cut.in(go, whole.length()))
        .then("collect()\nprintln(s)");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(whole.slice(cut.low(), cut.high()).bytes()));
  }

  @Property
  @Rule("gc.interior.pointer")
  void aPointerToAnElementKeepsIt(
      @ForAll @Of(SIZED) @Size(min = 1, max = 5) Row row,
      @ForAll Index place,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    onHeap(go, row, garbage);
    int index = place.in(row);

    go.let("p", "*" + row.type(), "&s[$1]", index)
        .then("s = nil\ncollect()")
        .print(row.type(), "*p");

    check(go.source(), outcome -> assertThat(outcome).printed(row.shown(index)));
  }

  @Property
  @Rule(value = "gc.interior.pointer", part = 2)
  void aPointerToAFieldKeepsIt(
      @ForAll @Of(SIZED) GoType before,
      @ForAll @Of(SIZED) GoType field,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    garbage.declareCollect(go);

    GoType pair = go.use(GoTypes.structOf("Pair", before, field));

    go.let("p", "*" + field, "&(&$1).B", pair.literal(1)).then("collect()").print(field, "*p");

    check(go.source(), outcome -> assertThat(outcome).printed(field.shown(2)));
  }

  @Property
  @Rule("gc.alias.stays-shared")
  void aliasesStillShareAndStillCompareEqual(
      @ForAll @Of(PLAIN) @Size(min = 1, max = 5) Row row,
      @ForAll boolean atTheStart,
      @ForAll Index place,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    onHeap(go, row, garbage);
    int index = atTheStart ? 0 : place.in(row);
    int tag = go.tag();

    go.let("t", row.sliceType(), "s[$1:]", index)
        .let("p", "*" + row.type(), "&s[$1]", index)
        .then("collect()")
        .print(row.type(), "*p")
        .then("$1 = $2", go.oneOf("t[0]", "*p"), row.type().literal(tag))
        .print(row.type(), "s[$1]", index)
        .then("println(p == &s[$1], p == &t[0])", index);

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(row.shown(index), row.type().shown(tag), "true true"));
  }

  @Property
  @Rule("gc.reach.containers")
  void everyContainerKeepsWhatItHolds(
      @ForAll @Of(REFERENCES) GoType type,
      @ForAll @IntRange(min = 1, max = 200) int tag,
      @ForAll @Size(min = 1, max = 3) List<Container.Kind> layers,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    garbage.declareCollect(go);
    Container container = Container.of(go.use(type), tag);
    for (Container.Kind layer : layers) {
      container = container.in(layer, go);
    }

    go.let("c", container.type(), container.value())
        .then("collect()")
        .print(type, container.from("c"));

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(tag)));
  }

  @Property
  @Rule("gc.reach.spare-capacity")
  void elementsBeyondTheLengthAreKept(
      @ForAll @Of(REFERENCES) @Size(min = 1, max = 5) Row row,
      @ForAll Index length,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    onHeap(go, row, garbage);

    go.then("s = s[:$1]", length.in(row))
        .then("collect()\ns = s[:$1]", row.size())
        .printAll(row.type(), "s");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Provide
  Arbitrary<Integer> objectSizes() {
    return Mixtures.mostly(Numbers.around(SMALL_THRESHOLDS), 12, Numbers.around(LARGE_THRESHOLDS));
  }

  @Property
  @Rule("gc.reach.any-size")
  void anObjectOfAnySizeKeepsWhatItPointsTo(
      @ForAll @Of(REFERENCES) GoType type,
      @ForAll("objectSizes") int bytes,
      @ForAll @IntRange(max = 2) int moreElements,
      @ForAll boolean slice,
      @ForAll Index place,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    garbage.declareCollect(go);
    go.use(type);
    int length = (int) (bytes / LAYOUT.size(type.type())) + moreElements;
    int index = place.below(length);
    Situations.cover("a large object", bytes >= LARGE_THRESHOLDS[0] - 1);

    if (slice) {
      go.let("s", "[]" + type, "make([]$1, $2)", type, length);
    } else {
      go.let("s", Go.text("*[$1]$2", length, type), "new([$1]$2)", length, type);
    }
    go.then("s[$1] = $2\ncollect()", index, type.literal(7)).print(type, "s[$1]", index);

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(7)));
  }

  @Provide
  Arbitrary<Integer> ringSizes() {
    return Mixtures.mostly(Numbers.between(1, 8), 100, Numbers.between(300, 1500));
  }

  @Property
  @Rule("gc.reach.cycles")
  void aRingKeepsEveryNodeAndItsLinks(
      @ForAll("ringSizes") int nodes, @ForAll Garbage garbage, @ForAll Script go) {
    garbage.declareCollect(go);

    go.declare("type Node struct {\nprev *Node\nn int\nnext *Node\n}")
        .let("ring", "*Node", "&Node{n: 1}")
        .then(
            """
            ring.prev, ring.next = ring, ring
            for n := 2; n <= $1; n++ {
              ring.next = &Node{ring, n, ring.next}
              ring.next.next.prev = ring.next
            }
            collect()
            sum, p := 0, ring
            for i := 0; i < $1 && p.next.prev == p; i++ {
              sum += p.n
              p = p.next
            }
            println(sum, p == ring)""",
            nodes);

    check(go.source(), outcome -> assertThat(outcome).printedLine(nodes * (nodes + 1) / 2, true));
  }

  /** Half of them have elements that point to the heap. */
  @Provide
  Arbitrary<Row> walkedRows() {
    return Row.arbitrary(
        Mixtures.mostly(Family.REFERENCES.arbitrary(), 2, Family.PLAIN.arbitrary()),
        Numbers.between(2, 6));
  }

  @Property
  @Rule("gc.range.sequence")
  void aRangeKeepsTheSliceThatItWalks(
      @ForAll("walkedRows") Row row,
      @ForAll Index when,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    onHeap(go, row, garbage);

    go.then(
            "for i, v := range s {\nif i == $1 {\ns = nil\ncollect()\n}",
            when.below(row.size() - 1))
        .print(row.type(), "v")
        .then("}");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  /** Now and then too long for a buffer on the stack. */
  @Provide
  Arbitrary<Text> walkedTexts() {
    return Texts.letters(Mixtures.mostly(Numbers.between(2, 8), 4, Numbers.between(33, 40)));
  }

  @Property
  @Rule(value = "gc.range.sequence", part = 2)
  void aRangeKeepsTheStringThatItWalks(
      @ForAll("walkedTexts") Text text,
      @ForAll Index when,
      @ForAll Garbage garbage,
      @ForAll Script go) {

    garbage.declareCollect(go);

    go.then(
        "for i, r := range string([]byte($1)) {\nif i == $2 {\ncollect()\n}\nprintln(r)\n}",
        text.literal(),
        when.below(text.length() - 1));

    check(go.source(), outcome -> assertThat(outcome).printed(text.row().lines()));
  }
}
