package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.reference.Programs;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.targets.SwissImage.Slot;
import org.goconform.spec.targets.SwissImage.Table;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

class SwissLawTest {
  private static final Slot EMPTY = new Slot(SwissImage.EMPTY, 0, true);
  private static final Slot TOMBSTONE = new Slot(SwissImage.TOMBSTONE, 0, true);

  /** A key of the first table and its first group, and one of the second group. */
  private static final Slot FIRST = new Slot(5, 5, true);

  private static final Slot SECOND = new Slot(5, 0x85, true);
  private static final Slot NAN = new Slot(9, -1, false);

  @Test
  void aSoundMapBreaksNoLaw() {
    List<Slot> behindTombstones = new ArrayList<>(Collections.nCopies(8, TOMBSTONE));
    behindTombstones.addAll(List.of(FIRST, SECOND, NAN));

    assertThat(SwissLaw.firstBreach(single(table(0, 0, behindTombstones)), 3)).isEmpty();
    assertThat(SwissLaw.firstBreach(small(FIRST, SECOND), 2)).isEmpty();
    assertThat(SwissLaw.firstBreach(map(2, 30, List.of(0, 0, 1, 2), 1, 0, 2, 2, 2, 3), 0))
        .isEmpty();
  }

  @Test
  void aWrongSlotIsNamed() {
    assertThat(breach(single(table(0, 0, List.of(new Slot(4, 5, true))))))
        .isEqualTo(
            "table 0 group 0 has a control byte that is not the low seven bits of its key's hash");
    assertThat(breach(small(new Slot(0xFF, 0, true))))
        .isEqualTo("a small map has a control byte that is neither full, empty nor a tombstone");
    assertThat(breach(single(table(0, 0, List.of(SECOND)))))
        .isEqualTo("table 0 group 0 holds a key whose search stops at group 1");
    assertThat(breach(single(table(0, 0, List.of(TOMBSTONE)))))
        .isEqualTo("table 0 group 0 has a tombstone beside an empty slot");
    assertThat(breach(small(TOMBSTONE))).isEqualTo("a small map has a tombstone");
    List<Table> halves = List.of(table(1, 0, List.of()), table(1, 1, List.of(FIRST)));
    assertThat(breach(new SwissImage(1, 0, 1, 63, List.of(), List.of(0, 1), halves)))
        .isEqualTo("table 1 group 0 holds a key whose hash selects another table");
  }

  @Test
  void aWrongCountIsNamed() {
    List<Slot> slots = table(0, 0, List.of(FIRST)).slots();

    assertThat(breach(single(new Table(2, 16, 13, 0, 0, slots))))
        .isEqualTo("table 0 has 1 full slots and counts 2");
    assertThat(breach(single(new Table(1, 16, 14, 0, 0, slots))))
        .isEqualTo("table 0 has 1 entries, 0 tombstones and room for 14 more, want 14 in all");
    assertThat(breach(single(new Table(0, 32, 28, 0, 0, List.of()))))
        .isEqualTo("table 0 has a capacity of 32 that does not match its groups");
    assertThat(breach(single(new Table(0, 2048, 1792, 0, 0, Collections.nCopies(2048, EMPTY)))))
        .isEqualTo("table 0 has 2048 slots, want a power of two up to 1024");
  }

  @Test
  void aWrongDirectoryIsNamed() {
    assertThat(
            Stream.of(
                    map(2, 62, List.of(0, 1), 1, 0, 1, 1),
                    map(1, 63, List.of()),
                    map(1, 63, List.of(0, SwissImage.NO_TABLE), 1, 0),
                    map(1, 64, List.of(0, 1), 1, 0, 1, 1),
                    map(1, 63, List.of(0, 0), 0, 0),
                    map(2, 62, List.of(0, 1, 1, 2), 2, 0, 1, 1, 2, 3),
                    map(1, 63, List.of(0, 1), 1, 0, 1, -1))
                .map(SwissLawTest::breach))
        .containsExactly(
            "the directory has 2 entries at a depth of 2",
            "the directory has no entries at a depth of 1",
            "the directory has a nil entry",
            "the directory has a shift of 64 at a depth of 1",
            "the directory has a depth of 1, and its deepest table one of 0",
            "table 1 has a depth of 1, but not just the run of 2 entries that share its top bits",
            "table 1 starts at entry 1 of the directory, but has the index -1");
  }

  @Test
  void theJudgeChecksEachImageAgainstTheMapThatItModels() {
    Program program = Programs.of("m := map[int]int{1: 1, 2: 2}\n//goconform:buckets m\n_ = m");
    Transcript run = new Transcript("", Ending.RETURNED, "", List.of(), List.of(small(FIRST)));

    Judgement judgement = Judge.judge(program, Programs.REFERENCE.info(), run);

    assertThat(judgement.fault()).isEqualTo(Judgement.Fault.BUCKETS);
    assertThat(judgement.explanation()).contains("a map of 2 entries has 1 full slots");
  }

  private static String breach(SwissImage image) {
    return SwissLaw.firstBreach(image).orElse("none");
  }

  private static SwissImage small(Slot... slots) {
    return new SwissImage(slots.length, 0, 0, 0, padded(List.of(slots), 8), List.of(), List.of());
  }

  private static SwissImage single(Table table) {
    return new SwissImage(table.used(), 0, 0, 64, List.of(), List.of(0), List.of(table));
  }

  /** An empty map, with the depth and the index of each table. */
  private static SwissImage map(int depth, int shift, List<Integer> directory, int... pairs) {
    List<Table> tables = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      tables.add(table(pairs[i], pairs[i + 1], List.of()));
    }
    return new SwissImage(0, 0, depth, shift, List.of(), directory, tables);
  }

  /** Two groups that start with these slots. */
  private static Table table(int depth, int index, List<Slot> slots) {
    int used = (int) slots.stream().filter(Slot::isFull).count();
    return new Table(used, 16, 14 - slots.size(), depth, index, padded(slots, 16));
  }

  private static List<Slot> padded(List<Slot> slots, int size) {
    return Stream.concat(slots.stream(), Stream.generate(() -> EMPTY)).limit(size).toList();
  }
}
