package org.goconform.broken;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.goconform.guest.GuestTarget;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each family fails on a guest with a fault of its kind, and shows it in a few lines. */
class BrokenGuestTest {
  private static final int TRIES = 60;
  private static final int MOST_STATEMENTS = 10;

  @ParameterizedTest
  @CsvSource({
    "FULL_SLICE_IGNORES_MAX, slice.alias.*",
    "FORWARD_ONLY_COPY, slice.copy.*",
    "DOUBLES_AT_THE_THRESHOLD, slice.growth.*",
    "NIL_MAP_ACCEPTS_WRITES, map.nil.*",
    "EVACUATION_SKIPS_A_BUCKET, map.tophash.mid-growth",
    "FIXED_ITERATION_START, map.iteration.order-varies",
    "RANGE_IGNORES_OLD_BUCKETS, map.iteration.each-entry-once",
    "INTERIOR_POINTERS_ARE_NOT_FOLLOWED, gc.interior.*",
    "OVERFLOW_BUCKETS_ARE_NOT_KEPT, gc.map.entries",
    "LARGE_OBJECTS_ARE_NOT_SCANNED, gc.reach.any-size",
    "NO_ROOTS, gc.alias.*",
    "NO_ROOTS, gc.reach.containers",
    "NO_ROOTS, gc.reach.spare-capacity",
    "NO_ROOTS, gc.reach.cycles",
    "NO_ROOTS, gc.map.pointer-keys",
    "NO_ROOTS, gc.range.sequence",
    "NO_ROOTS, gc.range.map",
    "NO_ROOTS, gc.growth.*",
    "DATA_IS_TAKEN_FOR_POINTERS, gc.data.*",
    "REUSED_MEMORY_IS_NOT_CLEARED, gc.reuse.starts-zeroed",
    "NOTHING_IS_FREED, gc.reuse.deleted-entries",
    "NOTHING_IS_FREED, gc.reuse.bounded-live-data"
  })
  void theRulesFindTheFault(Sabotage fault, String rules) {
    try (GuestTarget broken = target(fault);
        GuestTarget whole = target(Sabotage.NONE)) {
      Options options = Options.of(Catalogue.bundled().select(List.of(rules))).withTries(TRIES);

      Report report = new Check(List.of(broken), options, Map.of(), Listener.NONE).run();

      assertThat(report.exitStatus(true)).isEqualTo(1);
      Finding shortest =
          report.findings().stream()
              .min(Comparator.comparingLong(BrokenGuestTest::statements))
              .orElseThrow();
      assertThat(statements(shortest)).as(shortest.program()).isLessThanOrEqualTo(MOST_STATEMENTS);
      assertThat(run(broken, shortest)).as(shortest.program()).isNotEqualTo(run(whole, shortest));
    }
  }

  private static GuestTarget target(Sabotage fault) {
    return new GuestTarget("broken", fault.name(), Profiles.LIBGODC, fault::machine);
  }

  private static Transcript run(GuestTarget target, Finding finding) {
    Program program = Program.parse("reproducer.go", finding.program());
    return target.run(List.of(program), Options.DEFAULT_SEED).get(0);
  }

  /** The lines inside functions that are no comment and do more than close a block. */
  private static long statements(Finding finding) {
    return finding.program().lines().filter(line -> line.matches("\t+[^}/\t].*")).count();
  }
}
