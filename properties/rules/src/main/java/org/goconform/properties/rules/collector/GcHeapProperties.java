package org.goconform.properties.rules.collector;

import static org.goconform.properties.generators.Content.LETTERS;
import static org.goconform.properties.generators.Family.REFERENCES;
import static org.goconform.properties.generators.Family.SIZED;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Garbage;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Holding;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class GcHeapProperties extends Conformance {

  private static final int SMALL_LITTER = 4096;
  private static final int SMALL_ROUNDS = 12;

  /** Just more than one of libgodc's two spaces. */
  private static final int SEMISPACE_FILLING_BYTES = 2200 << 10;

  /** All that a Dreamcast has. */
  private static final int MEMORY_FILLING_BYTES = 16 << 20;

  /**
   * A loop with collections. Only one that the heap's filling starts can fall inside an operation,
   * so there are more of those than elsewhere.
   */
  record Rounds(Garbage garbage, int count) {
    /** Garbage comes just before the operation. */
    private String between() {
      return garbage.natural()
          ? Go.text("junk = make([]byte, $1)\njunk = nil", Garbage.CHUNK_BYTES)
          : "//goconform:collect";
    }

    String loop(String before, String operation) {
      return Go.text(
          "for i := 0; i < $1; i++ {\n$2\n$3\n$4\n}\ncollect()",
          count,
          before,
          between(),
          operation);
    }
  }

  /** Natural ones make enough garbage to fill 2 MB once or twice. */
  @Provide
  Arbitrary<Rounds> rounds() {
    return Combinators.combine(
            Garbage.arbitrary(12), Numbers.between(70, 140), Numbers.between(1, 3))
        .as((garbage, many, few) -> new Rounds(garbage, garbage.natural() ? many : few))
        .edgeCases(cases -> cases.filter(rounds -> rounds.count() <= 70));
  }

  enum Growth {
    MAP_STORE,
    APPEND,
    APPEND_THAT_MOVES,
    MAKE_AND_COPY
  }

  @Provide
  Arbitrary<Growth> growths() {
    return Mixtures.mostly(
        Arbitraries.of(Growth.class), 3, Arbitraries.just(Growth.APPEND_THAT_MOVES));
  }

  @Property
  @Rule("gc.growth.across-collections")
  void whatGrowsWhileCollectionsHappenIsComplete(
      @ForAll @Of(REFERENCES) GoType type,
      @ForAll("growths") Growth growth,
      @ForAll("rounds") Rounds rounds,
      @ForAll Script go) {
    rounds.garbage().declareCollect(go);
    go.use(type);
    if (growth == Growth.MAP_STORE) {
      go.let("s", "map[int]" + type, "map[int]$1{}", type);
    } else {
      go.zero("s", "[]" + type);
    }
    String grow =
        switch (growth) {
          case MAP_STORE -> "s[i] = v";
          case APPEND -> "s = append(s, v)";
          case APPEND_THAT_MOVES -> "s = append(s[:i:i], v)";
          case MAKE_AND_COPY -> Go.text("t := make([]$1, i+1)\nt[copy(t, s)] = v\ns = t", type);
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
  void aStringThatGrowsWhileCollectionsHappenIsComplete(
      @ForAll @Holding(LETTERS) @Size(min = 1, max = 3) Text piece,
      @ForAll("rounds") Rounds rounds,
      @ForAll Script go) {
    rounds.garbage().declareCollect(go);

    String grow =
        go.oneOf(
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
  void memoryThatWasGarbageComesBackZeroed(
      @ForAll @Of(SIZED) GoType type,
      @ForAll @IntRange(min = 1, max = 9) int length,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    Row zeros = Row.zeros(go.use(type), length);
    String fresh = go.oneOf("make([]$1, $2)", "new([$2]$1)[:]", "make([]$1, 0, $2)[:$2]");

    go.declare("var s []$1", type).then("s = " + fresh, type, zeros.size());
    if (garbage.natural()) {
      go.declare("var junk []int64")
          .then(
              "for i := 0; i < $1; i++ {\njunk = make([]int64, $2)\ncopy(junk, ones)\n}",
              Garbage.HEAP_FILLING_BYTES / Garbage.CHUNK_BYTES,
              Garbage.CHUNK_BYTES / Long.BYTES)
          .declare(
              "var ones = func() []int64 {\ns := make([]int64, $1)\ns[0] = -1\nfor n := 1; n < len(s); n *= 2 {\ncopy(s[n:], s[:n])\n}\nreturn s\n}()",
              Garbage.CHUNK_BYTES / Long.BYTES);
    } else {
      go.then("for i := range s {\ns[i] = $1\n}\ns = nil", type.literal(1)).then(garbage.request());
    }
    go.then("s = " + fresh, type, zeros.size()).printAll(type, "s");

    check(go.source(), outcome -> assertThat(outcome).printed(zeros.lines()));
  }

  @Provide
  Arbitrary<Litter> quickLitters() {
    return Arbitraries.of(Litter.QUICK);
  }

  @Provide
  Arbitrary<Litter> stores() {
    return Arbitraries.of(Litter.STORES);
  }

  @Provide
  Arbitrary<Litter> slowLitters() {
    return Arbitraries.of(Stream.concat(Litter.STORES.stream(), Litter.SLOW.stream()).toList());
  }

  private void checkFilling(Litter litter, int total, Script go) {
    go.then(litter.prepare(go, total, Garbage.CHUNK_BYTES)).then("println(wrong)");
    checkByLaw(go.source(), outcome -> assertThat(outcome).printed(0));
  }

  private void checkMeasured(Litter litter, Script go) {
    int total = SMALL_ROUNDS * SMALL_LITTER;
    String loop = litter.prepare(go, total, SMALL_LITTER);
    // Half is allowed for what is kept, and for a collector that mistakes a word for a pointer.
    go.then("var before, after int\n//goconform:measure before = live()")
        .then(loop)
        .then("//goconform:measure after = live()\nprintln(wrong, after-before < $1)", total / 2);
    check(go.source(), outcome -> assertThat(outcome).printedLine(0, true));
  }

  @Property
  @Rule("gc.reuse.bounded-live-data")
  void garbageIsReclaimed(
      @ForAll("quickLitters") Litter litter, @ForAll Garbage garbage, @ForAll Script go) {
    if (garbage.natural()) {
      checkFilling(litter, Garbage.HEAP_FILLING_BYTES, go);
    } else {
      checkMeasured(litter, go);
    }
  }

  @Property
  @Rule(value = "gc.reuse.bounded-live-data", part = 2)
  void smallGarbageIsReclaimed(@ForAll("slowLitters") Litter litter, @ForAll Script go) {
    checkMeasured(litter, go);
  }

  @Property
  @Rule(value = "gc.reuse.bounded-live-data", part = 3)
  void aRunOfMapStoresCollects(@ForAll("stores") Litter litter, @ForAll Script go) {
    checkFilling(litter, SEMISPACE_FILLING_BYTES, go);
  }

  @Property
  @Rule(value = "gc.reuse.every-operation", evaluated = 2)
  void anOperationThatAllocatesMuchCollects(
      @ForAll("quickLitters") Litter litter, @ForAll Script go) {
    checkFilling(litter, MEMORY_FILLING_BYTES, go);
  }

  @Property
  @Rule(value = "gc.reuse.every-operation", part = 2, evaluated = 2)
  void anOperationThatAllocatesLittleCollects(
      @ForAll("slowLitters") Litter litter, @ForAll Script go) {
    checkFilling(litter, MEMORY_FILLING_BYTES, go);
  }

  @Property
  @Rule("gc.reuse.deleted-entries")
  void aDeletedEntryKeepsNothingAlive(
      @ForAll @IntRange(min = 12, max = 13) int entries,
      @ForAll boolean inKey,
      @ForAll boolean pointer,
      @ForAll @OneIn(4) boolean onlyDeletes,
      @ForAll Script go) {
    // Half is allowed, since a conservative collector may keep a few for a stale pointer.
    String type = Go.text(pointer ? "*[$1]byte" : "string", SMALL_LITTER / 2);
    String value =
        Go.text(
            pointer ? "new([$1]byte)" : "string(append(make([]byte, $1-1, $1), byte(i)))",
            SMALL_LITTER / 2);
    // Compilers turn a loop that does nothing but delete into one call that clears the map.
    String alsoInLoop = onlyDeletes ? "" : "after++";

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
