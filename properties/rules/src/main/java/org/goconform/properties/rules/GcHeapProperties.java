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

  /**
   * A loop with collections. Only one that the heap's filling starts can fall inside an operation,
   * so there are more of those than elsewhere.
   */
  private record Rounds(int count, String between) {
    static Rounds of(Script go, Dice dice) {
      boolean natural = dice.oneIn(12);
      Garbage.declareCollect(go, natural);
      // Garbage comes just before the operation, and enough of it to fill 2 MB once or twice.
      return natural
          ? new Rounds(
              dice.between(70, 140),
              Go.text("junk = make([]byte, $1)\njunk = nil", Garbage.CHUNK_BYTES))
          : new Rounds(dice.between(1, 3), "//goconform:collect");
    }

    String loop(String before, String operation) {
      return Go.text(
          "for i := 0; i < $1; i++ {\n$2\n$3\n$4\n}\ncollect()", count, before, between, operation);
    }
  }

  @Property
  @Rule("gc.growth.across-collections")
  void whatGrowsWhileCollectionsHappenIsComplete(@ForAll Script go, @ForAll Dice dice) {
    Rounds rounds = Rounds.of(go, dice);
    GoType type = go.type(Garbage.REFERENCES);

    int form = dice.below(6);
    if (form == 0) {
      go.let("s", "map[int]" + type, "map[int]$1{}", type);
    } else {
      go.zero("s", "[]" + type);
    }
    String grow =
        switch (form) {
          case 0 -> "s[i] = v";
          case 1 -> "s = append(s, v)";
          case 2, 3, 4 -> "s = append(s[:i:i], v)";
          default -> Go.text("t := make([]$1, i+1)\nt[copy(t, s)] = v\ns = t", type);
        };
    go.then(rounds.loop("v := " + type.computed("i+1"), grow))
        .then("for i := 0; i < len(s); i++ {")
        .print(type, "s[i]")
        .then("}");

    List<String> lines = IntStream.rangeClosed(1, rounds.count()).mapToObj(type::shown).toList();
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule(value = "gc.growth.across-collections", part = 2)
  void aStringThatGrowsWhileCollectionsHappenIsComplete(@ForAll Script go, @ForAll Dice dice) {
    Rounds rounds = Rounds.of(go, dice);
    Text piece = Text.letters(dice, dice.between(1, 3));
    String grow =
        dice.pick(
            "s += $1",
            "s = $1 + s + \"\"",
            "s = string(append([]byte(s), $1...))",
            "s = string([]rune(s)) + $1");

    go.zero("s", "string").then(rounds.loop("", Go.text(grow, piece.literal()))).then("println(s)");

    check(
        go.source(), outcome -> assertThat(outcome).printed(piece.bytes().repeat(rounds.count())));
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

  @Property
  @Rule("gc.reuse.deleted-entries")
  void aDeletedEntryKeepsNothingAlive(@ForAll Script go, @ForAll Dice dice) {
    boolean inKey = dice.flip();
    String[] big =
        dice.flip()
            ? new String[] {"*[$1]byte", "new([$1]byte)"}
            : new String[] {"string", "string(append(make([]byte, $1), byte(i)))"};
    String type = Go.text(big[0], SMALL_LITTER / 2);
    String value = Go.text(big[1], SMALL_LITTER / 2);
    int entries = dice.between(4, 6);
    // Compilers turn a loop that does nothing but delete into one call that clears the map.
    String alsoInLoop = dice.oneIn(4) ? "" : "after++";

    go.declare("var m = map[$1]$2{}", inKey ? type : "int", inKey ? "int" : type)
        .then("var before, after int\n//goconform:measure before = live()")
        .then(
            "for i := 0; i < $1; i++ {\nm[$2] = $3\n}",
            entries,
            inKey ? value : "i",
            inKey ? "i" : value)
        .then("for k := range m {\ndelete(m, k)\n$1\n}", alsoInLoop)
        .then("//goconform:measure after = live()")
        .then("println(len(m), after-before < $1)", entries * SMALL_LITTER / 4);

    check(go.source(), outcome -> assertThat(outcome).printedLine(0, true));
  }
}
