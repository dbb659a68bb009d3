package org.goconform.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
  private static final Options MIXED = Samples.options(Samples.MIXED);
  private static final Faulty SOUND = new Faulty("sound", 50);

  private static Report check(Target target, Target baseline, Options options) {
    return Samples.run(
        target, options, Setup.of(Map.of()).against(Map.of(target.info().name(), baseline)));
  }

  private static List<Finding> news(Report report) {
    return report.findings().stream()
        .filter(finding -> finding.verdict() != Verdict.EXPECTED_FAILURE)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100})
  void aRegressionIsFoundBehindAFaultThatBothHave(int batchSize) {
    Report report =
        check(
            new Faulty("new", batchSize, Faulty.IGNORES_DELETE, Faulty.COPIES_NOTHING),
            new Faulty("old", batchSize, Faulty.IGNORES_DELETE),
            MIXED);

    assertThat(news(report))
        .extracting(Finding::cause)
        .containsExactly("wrong output with {copy slice}");
    assertThat(report.exitStatus(false)).isEqualTo(1);
  }

  @Test
  void aFixIsShownAndIsNoFailure() {
    Report report = check(SOUND, new Faulty("old", 1, Faulty.IGNORES_DELETE), MIXED.withSeed(99));

    assertThat(report.fixes())
        .extracting(Finding::target, Finding::cause)
        .containsExactly(tuple("old", "wrong output with {delete, map store}"));
    assertThat(report.exitStatus(true)).isZero();
  }

  @Test
  void aFaultThatBothHaveIsNeitherNewsNorAPass() {
    Report report =
        check(
            new Faulty("new", 1, Faulty.IGNORES_DELETE),
            new Faulty("old", 1, Faulty.IGNORES_DELETE),
            MIXED);

    assertThat(report.results())
        .extracting(Result::verdict)
        .containsExactly(Verdict.EXPECTED_FAILURE);
    assertThat(report.fixes()).isEmpty();
  }

  private static Target wrongInOneOrderOf(int orders) {
    Random random = new Random(orders);
    return Faulty.answering(
        SOUND.info(),
        program ->
            program.source().contains("range") && random.nextInt(orders) == 0
                ? new Transcript("", Ending.RETURNED, "")
                : SOUND.run(program));
  }

  @Test
  void aMapOrderThatBothGetWrongIsNoRegression() {
    Options ranges = Samples.options(Samples.RANGES);

    Report shared = check(wrongInOneOrderOf(9), wrongInOneOrderOf(10), ranges);
    assertThat(news(shared)).isEmpty();
    assertThat(shared.fixes()).isEmpty();
    assertThat(news(check(wrongInOneOrderOf(9), SOUND, ranges))).isNotEmpty();
  }

  private static Target wrongLateInABatch(int batchSize) {
    return new Target() {
      @Override
      public TargetInfo info() {
        return new Faulty("batching", batchSize).info();
      }

      @Override
      public List<Transcript> run(List<Program> programs, long seed) {
        List<Transcript> runs = new ArrayList<>(SOUND.run(programs, seed));
        if (runs.size() > 3) {
          runs.set(3, new Transcript("noise\n", Ending.RETURNED, ""));
        }
        return runs;
      }
    };
  }

  @Test
  void aFaultThatBothHaveOnlyInABatchIsNoRegression() {
    Options copies = Samples.options(Samples.COPY);

    assertThat(news(check(wrongLateInABatch(50), wrongLateInABatch(1), copies))).isEmpty();
    assertThat(news(check(wrongLateInABatch(50), SOUND, copies))).isNotEmpty();
  }
}
