package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.reference.Programs;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.targets.MapImage.Chain;
import org.goconform.spec.targets.MapImage.Slot;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

class BucketLawTest {
  private static final Slot EVEN = new Slot(0x80, 0x8000_0000, true);
  private static final Slot ODD = new Slot(6, 0x0100_0001, true);
  private static final Slot GAP = marker(MapImage.EMPTY_ONE);
  private static final Chain EMPTY = chain();
  private static final Chain MOVED = chain(marker(MapImage.EVACUATED_LOW));

  @Test
  void aSoundMapBreaksNoLaw() {
    assertThat(
            broken(List.of(chain(GAP, EVEN), chain(ODD, new Slot(9, 0, false))), List.of(MOVED), 1))
        .isEmpty();
    assertThat(broken(List.of(EMPTY, EMPTY), List.of(chain(EVEN, ODD)), 0)).isEmpty();
  }

  @Test
  void eachFaultBreaksItsOwnLaw() {
    assertThat(broken(List.of(chain(new Slot(0x81, 0x8000_0000, true))), List.of(), 0))
        .containsExactly(BucketLaw.TOPHASH_MATCHES_HASH);
    assertThat(broken(List.of(chain(ODD), EMPTY), List.of(), 0))
        .containsExactly(BucketLaw.BUCKET_MATCHES_HASH);
    assertThat(broken(List.of(chain(marker(MapImage.EMPTY_REST), EVEN)), List.of(), 0))
        .containsExactly(BucketLaw.EMPTY_MARKERS_HIDE_NOTHING);
    assertThat(broken(List.of(chain(EVEN), EMPTY), List.of(chain(ODD)), 0))
        .containsExactly(BucketLaw.WAITING_BUCKETS_ARE_EMPTY);
  }

  @Test
  void aBreachNamesItsBucket() {
    MapImage image =
        new MapImage(
            1, 1, 0, 0, List.of(EMPTY, EMPTY), List.of(chain(new Slot(0x81, 0x8000_0000, true))));

    assertThat(BucketLaw.firstBreach(image, 1))
        .contains("old bucket 0 has a tophash that is not that of its key's hash");
  }

  @Test
  void evacuationMustBeWhole() {
    List<Chain> two = List.of(EMPTY, EMPTY);

    assertThat(broken(two, List.of(chain(marker(MapImage.EVACUATED_HIGH), EVEN)), 0))
        .containsExactly(BucketLaw.EVACUATION_IS_WHOLE);
    assertThat(broken(two, List.of(chain(EVEN)), 1)).containsExactly(BucketLaw.EVACUATION_IS_WHOLE);
    assertThat(broken(List.of(MOVED), List.of(), 0)).containsExactly(BucketLaw.EVACUATION_IS_WHOLE);
  }

  @Test
  void theJudgeChecksEachImageAgainstTheMapThatItModels() {
    Program program = Programs.of("m := map[int]int{1: 1, 2: 2}\n//goconform:buckets m\n_ = m");
    MapImage image = new MapImage(2, 0, 0, 0, List.of(chain(EVEN)), List.of());

    Judgement judgement =
        Judge.judge(
            program,
            Programs.REFERENCE.info(),
            new Transcript("", Ending.RETURNED, "", List.of(), List.of(image)));

    assertThat(judgement.fault()).isEqualTo(Judgement.Fault.BUCKETS);
    assertThat(judgement.explanation())
        .isEqualTo("a map of 2 entries has 1 live slots and a count of 2");
  }

  private static List<BucketLaw> broken(List<Chain> buckets, List<Chain> old, long evacuated) {
    MapImage image = new MapImage(0, 0, 0, evacuated, buckets, old);
    return Stream.of(BucketLaw.values()).filter(law -> law.breach(image).isPresent()).toList();
  }

  private static Slot marker(int tophash) {
    return new Slot(tophash, 0, true);
  }

  private static Chain chain(Slot... first) {
    List<Slot> slots = new ArrayList<>(List.of(first));
    slots.addAll(
        Collections.nCopies(MapImage.BUCKET_SLOTS - first.length, marker(MapImage.EMPTY_REST)));
    return new Chain(slots);
  }
}
