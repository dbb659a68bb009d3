package org.goconform.properties.rules;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Bounds;
import org.goconform.properties.generators.Container;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Garbage;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Situations;
import org.goconform.properties.generators.Text;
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

  private static Row onHeap(Script go, Dice dice, List<GoType> types, int atLeast) {
    Garbage.declareCollect(go);
    Row row = go.row(go.type(types), atLeast + dice.below(5));
    go.let("s", row.sliceType(), "make($1, $2)", row.sliceType(), row.size())
        .then("for i := range s {\ns[i] = $1\n}", row.type().computed("i+" + row.tag(0)));
    return row;
  }

  @Property
  @Rule("gc.interior.subslice")
  void aSubsliceKeepsItsElements(@ForAll Script go, @ForAll Dice dice) {
    Row row = onHeap(go, dice, GoTypes.SIZED, 2);
    Bounds cut = Bounds.within(dice, row.size(), 1);
    Situations.cover("starts inside the array", cut.low() > 0);

    go.then("s = s[$1]", cut.in(go, row.size())).then("collect()").printAll(row.type(), "s");

    check(go.source(), outcome -> assertThat(outcome).printed(cut.of(row).lines()));
  }

  @Property
  @Rule(value = "gc.interior.subslice", part = 2)
  void aPartOfAConvertedStringKeepsItsElements(@ForAll Script go, @ForAll Dice dice) {
    Text whole = Text.letters(dice, dice.between(2, 40));
    int low = dice.edgy(0, whole.length() - 1);
    String type = dice.pick("[]byte", "[]rune");
    Garbage.declareCollect(go);

    go.declare("var text = $1", whole.literal())
        .let("s", type, "$1(text)[$2:]", type, low)
        .then("collect()\nprintln(string(s))");

    check(go.source(), outcome -> assertThat(outcome).printed(whole.bytes().substring(low)));
  }

  @Property
  @Rule("gc.interior.substring")
  void aSubstringKeepsItsBytes(@ForAll Script go, @ForAll Dice dice) {
    Text whole = Text.letters(dice, dice.between(2, 48));
    Bounds cut = Bounds.within(dice, whole.length(), 1);
    Garbage.declareCollect(go);

    String onHeap = dice.pick("string([]byte($1))", "string([]rune($1))", "$1[:1] + $1[1:]");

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
  void aPointerToAnElementKeepsIt(@ForAll Script go, @ForAll Dice dice) {
    Row row = onHeap(go, dice, GoTypes.SIZED, 1);
    int index = dice.edgy(0, row.size() - 1);

    go.let("p", "*" + row.type(), "&s[$1]", index)
        .then("s = nil\ncollect()")
        .print(row.type(), "*p");

    check(go.source(), outcome -> assertThat(outcome).printed(row.shown(index)));
  }

  @Property
  @Rule(value = "gc.interior.pointer", part = 2)
  void aPointerToAFieldKeepsIt(@ForAll Script go) {
    Garbage.declareCollect(go);
    GoType field = go.type(GoTypes.SIZED);
    GoType pair = go.use(GoTypes.structOf("Pair", go.type(GoTypes.SIZED), field));

    go.let("p", "*" + field, "&(&$1).B", pair.literal(1)).then("collect()").print(field, "*p");

    check(go.source(), outcome -> assertThat(outcome).printed(field.shown(2)));
  }

  @Property
  @Rule("gc.alias.stays-shared")
  void aliasesStillShareAndStillCompareEqual(@ForAll Script go, @ForAll Dice dice) {
    Row row = onHeap(go, dice, GoTypes.PLAIN, 1);
    int index = dice.flip() ? 0 : dice.below(row.size());
    int tag = go.tag();

    go.let("t", row.sliceType(), "s[$1:]", index)
        .let("p", "*" + row.type(), "&s[$1]", index)
        .then("collect()")
        .print(row.type(), "*p")
        .then("$1 = $2", dice.pick("t[0]", "*p"), row.type().literal(tag))
        .print(row.type(), "s[$1]", index)
        .then("println(p == &s[$1], p == &t[0])", index);

    check(
        go.source(),
        outcome ->
            assertThat(outcome).printed(row.shown(index), row.type().shown(tag), "true true"));
  }

  @Property
  @Rule("gc.reach.containers")
  void everyContainerKeepsWhatItHolds(@ForAll Script go, @ForAll Dice dice) {
    Garbage.declareCollect(go);
    GoType type = go.type(Garbage.REFERENCES);
    int tag = dice.between(1, 200);
    Container container = Container.of(type, tag).wrapped(go);
    for (int depth = dice.below(3); depth > 0; depth--) {
      container = container.wrapped(go);
    }

    go.let("c", container.type(), container.value())
        .then("collect()")
        .print(type, container.from("c"));

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(tag)));
  }

  @Property
  @Rule("gc.reach.spare-capacity")
  void elementsBeyondTheLengthAreKept(@ForAll Script go, @ForAll Dice dice) {
    Row row = onHeap(go, dice, Garbage.REFERENCES, 1);

    go.then("s = s[:$1]", dice.edgy(0, row.size() - 1))
        .then("collect()\ns = s[:$1]", row.size())
        .printAll(row.type(), "s");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule("gc.reach.any-size")
  void anObjectOfAnySizeKeepsWhatItPointsTo(@ForAll Script go, @ForAll Dice dice) {
    Garbage.declareCollect(go);
    GoType type = go.type(Garbage.REFERENCES);
    boolean large = dice.oneIn(12);
    int bytes = dice.around(large ? LARGE_THRESHOLDS : SMALL_THRESHOLDS);
    int length = (int) (bytes / LAYOUT.size(type.type())) + dice.between(0, 2);
    int index = dice.edgy(0, length - 1);
    Situations.cover("a large object", large);

    if (dice.flip()) {
      go.let("s", "[]" + type, "make([]$1, $2)", type, length);
    } else {
      go.let("s", Go.text("*[$1]$2", length, type), "new([$1]$2)", length, type);
    }
    go.then("s[$1] = $2\ncollect()", index, type.literal(7)).print(type, "s[$1]", index);

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(7)));
  }

  @Property
  @Rule("gc.reach.cycles")
  void aRingKeepsEveryNodeAndItsLinks(@ForAll Script go, @ForAll Dice dice) {
    Garbage.declareCollect(go);
    int nodes = dice.oneIn(100) ? dice.between(300, 1500) : dice.between(1, 8);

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

  @Property
  @Rule("gc.data.not-a-pointer")
  void plainDataThatLooksLikeAnAddressStaysAsItIs(@ForAll Script go, @ForAll Dice dice) {
    // After one collection a moved object lies elsewhere; after two it may be back.
    Garbage.declareCollect(go, false);
    go.declare("var p *[4]int")
        .then("p = new([4]int)\nvar a uint32\n//goconform:measure a = address(p)");
    String bytes = "[]byte{byte(a), byte(a >> 8), byte(a >> 16), byte(a >> 24)}";
    String joined = "uint32(d[0])|uint32(d[1])<<8|uint32(d[2])<<16|uint32(d[3])<<24";
    String[] holder =
        switch (dice.below(8)) {
          case 0 -> new String[] {"[]uint32", "[]uint32{a, a}", "d[1]"};
          case 1 -> new String[] {"string", "string(" + bytes + ")", joined};
          case 2 -> new String[] {"[]byte", "[]byte(string(" + bytes + "))", joined};
          case 3 -> new String[] {"[]byte", "append([]byte(nil), " + bytes + "...)", joined};
          case 4 -> new String[] {"map[uint32]uint32", "map[uint32]uint32{a: a}", "d[a]"};
          case 5 -> new String[] {"interface{}", "interface{}(a)", "d.(uint32)"};
          case 6 -> new String[] {"*Mixed", "&Mixed{p, a, p}", "d.n"};
          default -> new String[] {"Mixed", "Mixed{p, a, p}", "d.n"};
        };

    go.declare("type Mixed struct {\nbefore *[4]int\nn uint32\nafter *[4]int\n}")
        .let("d", holder[0], holder[1])
        .then("collect()\nprintln($1 == a)", holder[2]);

    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("gc.range.sequence")
  void aRangeKeepsTheSliceThatItWalks(@ForAll Script go, @ForAll Dice dice) {
    Row row = onHeap(go, dice, dice.flip() ? Garbage.REFERENCES : GoTypes.PLAIN, 2);

    go.then(
            "for i, v := range s {\nif i == $1 {\ns = nil\ncollect()\n}",
            dice.below(row.size() - 1))
        .print(row.type(), "v")
        .then("}");

    check(go.source(), outcome -> assertThat(outcome).printed(row.lines()));
  }

  @Property
  @Rule(value = "gc.range.sequence", part = 2)
  void aRangeKeepsTheStringThatItWalks(@ForAll Script go, @ForAll Dice dice) {
    Text text = Text.letters(dice, dice.oneIn(4) ? dice.between(33, 40) : dice.between(2, 8));
    Garbage.declareCollect(go);

    go.then(
        "for i, r := range string([]byte($1)) {\nif i == $2 {\ncollect()\n}\nprintln(r)\n}",
        text.literal(),
        dice.below(text.length() - 1));

    check(go.source(), outcome -> assertThat(outcome).printed(text.row().lines()));
  }
}
