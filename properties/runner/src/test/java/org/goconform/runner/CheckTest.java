package org.goconform.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.runner.Faulty.COPIES_NOTHING;
import static org.goconform.runner.Faulty.IGNORES_DELETE;
import static org.goconform.runner.Samples.options;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Trial;
import org.goconform.reference.ReferenceTarget;
import org.goconform.runner.generate.Trials;
import org.goconform.runner.reduce.Trees;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Unjudged;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Dialect;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
  private static final Faulty SOUND = new Faulty("sound", 1);

  private static Result only(Report report) {
    assertThat(report.results()).hasSize(1);
    return report.results().get(0);
  }

  private static void assertSame(List<Result> actual, List<Result> expected) {
    assertThat(actual)
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("millis")
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void aSoundTargetPassesWithExactlyTheTriesAskedFor() {
    Report report = Samples.run(SOUND, options(Samples.COPY).withTries(1234));

    assertThat(only(report).verdict()).isEqualTo(Verdict.PASS);
    assertThat(only(report).tries()).isEqualTo(1234);
    assertThat(report.exitStatus(true)).isZero();
  }

  @Test
  void theFirstTryIsTheChaptersExample() {
    Faulty target = new Faulty("sound", 1);

    Samples.run(target, options(Samples.COPY).withTries(1));

    assertThat(target.batches())
        .containsExactly(List.of(Catalogue.bundled().get(Samples.COPY).example().source()));
  }

  @Test
  void programsThatSayNothingAreCountedWithTheirReason() {
    Result result = only(Samples.run(SOUND, options(Samples.HALF_UNDECIDED).withTries(100)));

    assertThat(result.tries()).isBetween(20L, 80L);
    assertThat(result.unjudged())
        .containsExactly(new Unjudged(true, "it is odd", 100 - result.tries()));
  }

  @Test
  void aRuleIsNotSkippedBecauseTheTargetDiedOnIt() {
    Trials large =
        new Trials() {
          @Override
          public List<Trial> trials(SpecRule rule, int round, int count) {
            return Collections.nCopies(
                count, Trial.judged(Go.main("for i := 0; i < 300000; i++ {\n}").toString()));
          }

          @Override
          public String exhaustion() {
            return "";
          }
        };
    Target stuck =
        Faulty.answering(SOUND.info(), program -> new Transcript("", Ending.TIMED_OUT, ""));

    Result result =
        only(
            new Check(
                    List.of(stuck),
                    options(Samples.COPY),
                    Setup.of(Map.of()).from(large),
                    Listener.NONE)
                .run());

    assertThat(result.verdict()).isEqualTo(Verdict.TIMEOUT);
    assertThat(result.undecided() + result.notRun()).isEqualTo(40);
  }

  @Test
  void aMissOfAProfileThatWasOnlyAssumedIsADeviation() {
    TargetInfo its = SOUND.info();
    TargetInfo newer =
        new TargetInfo(
            "newer",
            "",
            its.language(),
            its.language(),
            its.word(),
            its.profile(),
            its.capabilities(),
            1,
            5,
            new Dialect(Set.of(), Set.of(), true));
    Function<Program, Transcript> roomy =
        program ->
            new Transcript(SOUND.run(program).output().replace("\n", "0\n"), Ending.RETURNED, "");

    assertThat(only(Samples.run(Faulty.answering(its, roomy), options(Samples.GROWTH))).verdict())
        .isEqualTo(Verdict.FAIL);
    assertThat(
            only(Samples.run(Faulty.answering(newer, roomy), options(Samples.GROWTH))).findings())
        .filteredOn(finding -> finding.cause().contains("law"))
        .extracting(Finding::verdict)
        .containsExactly(Verdict.DEVIATION);
  }

  @Test
  void aRuleWithNoDecidedTryIsSkippedAndTheRunIsNotASuccess() {
    Target absent =
        Faulty.answering(
            SOUND.info(), program -> new Transcript("", Ending.NOT_RUN, "no such type"));

    Report report = Samples.run(absent, options(Samples.COPY));

    assertThat(only(report).verdict()).isEqualTo(Verdict.SKIPPED);
    assertThat(only(report).reason()).isEqualTo("no such type");
    assertThat(report.exitStatus(false)).isEqualTo(2);
  }

  @Test
  void aBrokenPropertyIsAnErrorThatSparesTheOtherRules() {
    Report report = Samples.run(SOUND, options(Samples.COPY, Samples.BROKEN));

    assertThat(report.results())
        .extracting(Result::verdict)
        .containsExactly(Verdict.PASS, Verdict.SKIPPED);
    assertThat(report.results().get(1).reason()).contains("invalid Go", "missing");
    assertThat(report.exitStatus(false)).isEqualTo(2);
  }

  @Test
  void identicalProgramsRunOnce() {
    Faulty target = new Faulty("sound", 1);

    Result result = only(Samples.run(target, options(Samples.REPEATED).withTries(200)));

    assertThat(result.tries()).isEqualTo(200);
    assertThat(target.batches()).hasSize(3);
  }

  @Test
  void aMissOfACustomIsAViolationOnlyWhenStrict() {
    Report report = Samples.run(SOUND, options(Samples.CUSTOM));

    assertThat(only(report).verdict()).isEqualTo(Verdict.DEVIATION);
    assertThat(report.exitStatus(false)).isZero();
    assertThat(report.exitStatus(true)).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100})
  void aFaultBehindAnotherIsFoundAndBothAreShrunk(int batchSize) {
    Faulty target = new Faulty("faulty", batchSize, IGNORES_DELETE, COPIES_NOTHING);

    Result result = only(Samples.run(target, options(Samples.MIXED)));

    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.findings())
        .extracting(Finding::cause)
        .containsExactlyInAnyOrder(
            "wrong output with {delete, map store}", "wrong output with {copy slice}");
    for (Finding finding : result.findings()) {
      assertThat(Trees.statements(Program.parse("p", finding.program()).syntax()))
          .isLessThanOrEqualTo(4);
      assertThat(Replay.of("p.go", finding.reproducer()).on(target).verdict())
          .isEqualTo(Verdict.FAIL);
      assertThat(Replay.of("p.go", finding.reproducer()).on(SOUND).verdict())
          .isEqualTo(Verdict.PASS);
    }
  }

  @Test
  void shrinkingOnACompilerTakesFewBuilds() {
    Faulty target = new Faulty("faulty", 500, IGNORES_DELETE);

    Samples.run(target, options(Samples.MIXED).withThreads(1));

    assertThat(target.batches()).hasSizeLessThan(25);
  }

  @Test
  void oneCauseMetByTwoRulesIsOneGroup() {
    Faulty target = new Faulty("faulty", 1, IGNORES_DELETE, COPIES_NOTHING);

    Report report = Samples.run(target, options(Samples.MIXED, Samples.COPY));

    assertThat(Group.of(report.findings()))
        .extracting(Group::rules)
        .containsExactlyInAnyOrder(List.of(Samples.COPY, Samples.MIXED), List.of(Samples.MIXED));
  }

  @Test
  void resultsDependOnNeitherThreadsNorShardsNorOtherTargets() {
    Faulty target = new Faulty("faulty", 50, IGNORES_DELETE, COPIES_NOTHING);
    Options all = options(Samples.MIXED, Samples.COPY, Samples.HALF_UNDECIDED).withSeed(7);
    List<Result> whole = Samples.run(target, all.withThreads(1)).results();

    List<Result> merged = new ArrayList<>();
    for (int index = 1; index <= 2; index++) {
      merged.addAll(
          Samples.run(target, all.withThreads(4).withShard(new Shard(index, 2))).results());
    }
    Target eager = ReferenceTarget.of("reference", Profiles.LIBGODC);
    Report both = Samples.check(List.of(target, eager), all, Listener.NONE, Schedule.BUDGET).run();

    assertSame(merged, whole);
    assertSame(both.results().subList(0, 3), whole);
  }

  @Test
  void aSeedFixesThePrograms() {
    List<Set<List<String>>> programs = new ArrayList<>();
    for (long seed : new long[] {1, 1, 2}) {
      Faulty target = new Faulty("sound", 1);
      Samples.run(target, options(Samples.COPY).withSeed(seed));
      programs.add(Set.copyOf(target.batches()));
    }

    assertThat(programs.get(0)).isEqualTo(programs.get(1)).isNotEqualTo(programs.get(2));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100})
  void aFaultThatShowsOnlyNowAndThenIsStillReported(int batchSize) {
    AtomicInteger runs = new AtomicInteger();
    Transcript wrong = new Transcript("noise\n", Ending.RETURNED, "");
    Target flaky =
        Faulty.answering(
            new Faulty("flaky", batchSize).info(),
            program -> runs.incrementAndGet() % 37 == 0 ? wrong : SOUND.run(program));

    Result result = only(Samples.run(flaky, options(Samples.COPY).withTries(100)));

    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    String reproducer = result.findings().get(0).reproducer();
    assertThat(reproducer).containsPattern("// rate: +[23] of 10\\d runs");
    assertThat(Replay.of("p.go", reproducer).on(flaky).verdict()).isEqualTo(Verdict.FAIL);
  }

  @Test
  void aHangThatDoesNotComeBackIsAFindingWithItsRate() {
    AtomicInteger runs = new AtomicInteger();
    Transcript hung = new Transcript("", Ending.TIMED_OUT, "");
    Target busy =
        Faulty.answering(
            SOUND.info(), program -> runs.incrementAndGet() == 2 ? hung : SOUND.run(program));

    Result result = only(Samples.run(busy, options(Samples.COPY)));

    assertThat(result.verdict()).isEqualTo(Verdict.TIMEOUT);
    assertThat(result.findings().get(0).explanation()).containsPattern("in 1 of 10\\d runs");
  }

  @Test
  void aRuleStopsAfterAFewHangsAndSaysSo() {
    Target stuck =
        Faulty.answering(SOUND.info(), program -> new Transcript("", Ending.TIMED_OUT, ""));

    Result result = only(Samples.run(stuck, options(Samples.COPY).withTries(1000)));

    assertThat(result.verdict()).isEqualTo(Verdict.TIMEOUT);
    assertThat(result.reason()).startsWith("ran 3 of 1000 tries: stopped after");
    assertThat(result.notRun()).isEqualTo(997);
  }

  @Test
  void aCompilerThatIsOutOfTimeNeverPassesForThat() {
    List<Target> slow = List.of(new Faulty("slow", 100));

    Report hurried = Samples.check(slow, options(Samples.COPY), Listener.NONE, Duration.ZERO).run();
    Report awaited =
        Samples.check(slow, options(Samples.COPY).withTries(5), Listener.NONE, Duration.ZERO).run();

    assertThat(only(hurried).verdict()).isEqualTo(Verdict.SKIPPED);
    assertThat(only(hurried).reason()).contains("too slow");
    assertThat(only(awaited).tries()).isEqualTo(5);
  }

  @Test
  void aCancelledHuntKeepsWhatItHasFound() {
    CompletableFuture<Finding> found = new CompletableFuture<>();
    Listener listener =
        new Listener() {
          @Override
          public void found(Finding finding) {
            found.complete(finding);
          }
        };
    Options hunt = options(Samples.COPY).withTime(Duration.ofHours(1));
    Check check =
        Samples.check(
            List.of(new Faulty("faulty", 1, COPIES_NOTHING)), hunt, listener, Schedule.BUDGET);
    CompletableFuture<Report> cancelled = found.thenApplyAsync(finding -> check.cancel());

    Report report = check.run();

    assertThat(report).isEqualTo(cancelled.join());
    assertThat(report.interrupted()).isTrue();
    assertThat(report.findings()).contains(found.join());
    assertThat(report.exitStatus(false)).isEqualTo(1);
  }

  @Test
  void aTargetThatCannotRunEndsTheCheck() {
    Target gone =
        Faulty.answering(
            SOUND.info(),
            program -> {
              throw new CannotRun("the compiler is gone");
            });

    assertThatThrownBy(() -> Samples.run(gone, options(Samples.COPY)))
        .isInstanceOf(CannotRun.class)
        .hasMessage("the compiler is gone");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/2", "3/2", "1", "a/b", "1/0"})
  void aShardOutsideItsRangeIsRefused(String text) {
    assertThatThrownBy(() -> Shard.parse(text))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining(text);
  }
}
