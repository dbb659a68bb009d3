package org.goconform.properties.rules;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Garbage;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class GcHeapProperties extends Conformance {
  /**
   * Statements that leave about {@code $1} bytes of garbage and keep little. Each starts with the
   * declaration that it needs.
   */
  private static final List<List<String>> LITTER =
      List.of(
          List.of("var keep []byte", "keep = make([]byte, $1)"),
          List.of("var keep []*int", "keep = make([]*int, $1/4)"),
          List.of("var keep string\nvar raw [$1]byte", "keep = string(raw[:])"),
          List.of(
              "var keep []int32", "keep = append(keep[:0:0], make([]int32, $1/8)...)\nkeep = nil"),
          List.of("var keep map[int]int64", "keep = make(map[int]int64, $1/32)\nkeep[i] = 1"),
          List.of("var keep = map[int][]byte{}", "keep[i] = make([]byte, $1)\ndelete(keep, i-1)"),
          List.of(
              "type Node struct {\nnext *Node\ndata [$1]byte\n}\nvar keep *Node",
              "keep = new(Node)\nkeep.next = keep"));

  private static final int SMALL_LITTER = 4096;
  private static final int SMALL_ROUNDS = 8;

  @Property
  @Rule("gc.growth.across-collections")
  void whatGrowsWhileCollectionsHappenIsComplete(@ForAll Script go, @ForAll Dice dice) {
    boolean natural = Garbage.natural(dice);
    Garbage.declareCollect(go, natural);
    GoType type = go.type(Garbage.REFERENCES);
    // Twice round a 2 MB heap, so that a collection starts in the operation after the garbage.
    int rounds = natural ? dice.between(70, 140) : dice.between(1, 3);
    String between =
        natural ? "junk = make([]byte, " + Garbage.CHUNK_BYTES + ")" : "//goconform:collect";
    String loop = "for i := 0; i < $1; i++ {\nv := $2\n$3\n$4\n}\ncollect()";

    int form = dice.below(4);
    if (form == 0) {
      go.let("s", "map[int]" + type, "map[int]$1{}", type);
    } else {
      go.zero("s", "[]" + type);
    }
    String grow =
        switch (form) {
          case 0 -> "s[i] = v";
          case 1 -> "s = append(s, v)";
          case 2 -> "s = append(s[:i:i], v)";
          default -> Go.text("t := make([]$1, i+1)\nt[copy(t, s)] = v\ns = t", type);
        };
    go.then(loop, rounds, type.computed("i+1"), between, grow)
        .then("for i := 0; i < len(s); i++ {")
        .print(type, "s[i]")
        .then("}");

    List<String> lines = IntStream.rangeClosed(1, rounds).mapToObj(type::shown).toList();
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("gc.growth.across-collections")
  void aStringThatGrowsWhileCollectionsHappenIsComplete(@ForAll Script go, @ForAll Dice dice) {
    boolean natural = Garbage.natural(dice);
    Garbage.declareCollect(go, natural);
    Text piece = Text.letters(dice, dice.between(1, 3));
    int rounds = natural ? dice.between(70, 140) : dice.between(1, 3);
    String between =
        natural ? "junk = make([]byte, " + Garbage.CHUNK_BYTES + ")" : "//goconform:collect";
    String grow =
        dice.pick(
            "s += $1",
            "s = $1 + s + \"\"",
            "s = string(append([]byte(s), $1...))",
            "s = string([]rune(s)) + $1");

    go.zero("s", "string")
        .then(
            "for i := 0; i < $1; i++ {\n$2\n$3\n}", rounds, between, Go.text(grow, piece.literal()))
        .then("collect()\nprintln(s)");

    check(go.source(), outcome -> assertThat(outcome).printed(piece.bytes().repeat(rounds)));
  }

  @Property
  @Rule("gc.reuse.starts-zeroed")
  void memoryThatWasGarbageComesBackZeroed(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.type(GoTypes.SIZED);
    Row zeros = Row.zeros(type, dice.between(1, 9));
    String fresh = dice.pick("make([]$1, $2)", "new([$2]$1)[:]", "make([]$1, 0, $2)[:$2]");

    go.declare("var s []$1", type).then("s = " + fresh, type, zeros.size());
    if (Garbage.natural(dice)) {
      go.declare("var junk []int64")
          .then(
              "for i := 0; i < $1; i++ {\njunk = make([]int64, $2)\ncopy(junk, ones)\n}",
              Garbage.HEAP_FILLING_BYTES / Garbage.CHUNK_BYTES,
              Garbage.CHUNK_BYTES / Long.BYTES)
          .declare(
              "var ones = func() []int64 {\ns := make([]int64, $1)\ns[0] = -1\nfor n := 1; n < len(s); n *= 2 {\ncopy(s[n:], s[:n])\n}\nreturn s\n}()",
              Garbage.CHUNK_BYTES / Long.BYTES);
    } else {
      go.then("for i := range s {\ns[i] = $1\n}\ns = nil", type.literal(1))
          .then("//goconform:collect\n".repeat(dice.between(1, 2)));
    }
    go.then("s = " + fresh, type, zeros.size()).printAll(type, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(zeros.lines()));
  }

  @Property
  @Rule("gc.reuse.bounded-live-data")
  void garbageIsReclaimed(@ForAll Script go, @ForAll Dice dice) {
    List<String> litter = dice.pick(LITTER);
    boolean natural = Garbage.natural(dice);
    int bytes = natural ? Garbage.CHUNK_BYTES : SMALL_LITTER;
    int rounds = natural ? Garbage.HEAP_FILLING_BYTES / bytes : SMALL_ROUNDS;
    String loop =
        Go.text("for i := 0; i < $1; i++ {\n$2\n}", rounds, Go.text(litter.get(1), bytes));

    go.declare(litter.get(0), bytes);
    if (natural && dice.oneIn(4)) {
      // Only map assignments allocate in the second loop, about 1 KB each, so they must collect.
      go.then(
          """
          maps := make([]map[int][32]int32, 2200)
          for i := range maps {
            maps[i] = map[int][32]int32{}
          }
          for i := range maps {
            maps[i][0] = [32]int32{}
            maps[i] = nil
          }
          println(true)""");
    } else if (natural) {
      go.then(loop).then("println(true)");
    } else {
      // Half is allowed for what is kept, and for a collector that mistakes a word for a pointer.
      go.then("var before, after int\n//goconform:measure before = live()")
          .then(loop)
          .then(
              "//goconform:measure after = live()\nprintln(after-before < $1)", rounds * bytes / 2);
    }

    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }
}
