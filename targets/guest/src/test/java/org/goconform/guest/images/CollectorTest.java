package org.goconform.guest.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.guest.images.Fixtures.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.goconform.guest.GuestTarget;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.guest.machine.Watchable;
import org.goconform.sh4.Image;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

/** What our collector promises beyond the rules. */
class CollectorTest {
  private static final Image IMAGE = Image.of(Images.bundled());
  private static final Target SH4 =
      new GuestTarget("sh4", "test", Profiles.LIBGODC, () -> new Sh4Machine(IMAGE));

  @Test
  void aCollectionWithLittleLiveDataIsCheap() {
    Sh4Machine machine = new Sh4Machine(IMAGE);
    List<Long> counts = new ArrayList<>();
    machine.watch(
        IMAGE.address("runtime.GC"),
        arguments -> {
          long before = machine.instructions();
          return new Watchable.Call() {
            @Override
            public void returned(IntUnaryOperator registers, int buffer) {
              counts.add(machine.instructions() - before);
            }
          };
        });

    run(
        new GuestTarget("sh4", "test", Profiles.LIBGODC, () -> machine),
        """
        m := map[string][]int{"a": {1}, "b": {2}}
        //goconform:collect
        println(len(m))""");

    assertThat(counts).singleElement().matches(count -> count < 5000);
  }

  @Test
  void theLargestAllocationFitsAgainAndAgainAndComesZeroed() {
    Transcript transcript =
        run(
            SH4,
            """
            for i := 0; i < 3; i++ {
              s := make([]byte, 8<<20)
              print(s[0], s[len(s)-1])
              s[0], s[len(s)-1] = 1, 1
            }
            _ = make([]byte, 8<<20+1)""");

    assertThat(transcript.output()).isEqualTo("000000");
    assertThat(transcript.ending()).isEqualTo(Ending.OUT_OF_MEMORY);
    assertThat(transcript.detail()).contains("limit of 8 MB");
  }
}
