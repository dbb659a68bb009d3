package org.goconform.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.runner.Faulty.COPIES_NOTHING;
import static org.goconform.runner.Faulty.IGNORES_DELETE;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.expect.Expectations;
import org.goconform.runner.generate.Trials;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

/** These hunts end when their programs do, and not by the clock. */
class HuntTest {
  private static final Faulty SOUND = new Faulty("sound", 1);
  private static final Options HUNT = Samples.options(Samples.COPY).withTime(Duration.ofHours(1));

  /** Numbers the programs by a thousand for each round. */
  private record Rounds(int rounds, IntFunction<Go> program) implements Trials {
    @Override
    public List<Trial> trials(SpecRule rule, int round, int count) {
      return IntStream.range(0, round < rounds ? count : 0)
          .mapToObj(i -> Trial.judged(program.apply(round * ROUND + i).toString()))
          .toList();
    }

    @Override
    public String exhaustion() {
      return "no more";
    }
  }

  private static Report run(List<Target> targets, Options options, Setup setup) {
    return new Check(targets, options, setup, Listener.NONE).run();
  }

  private static Report run(Target target, Options options, Trials trials) {
    return run(List.of(target), options, Setup.of(Map.of()).from(trials));
  }

  private static Go halfCopying(int n) {
    return n % 2 == 0 ? Samples.copying(n + 1) : Go.main("println($1)", n);
  }

  @Test
  void programsWithAKnownCauseArePassedOverAndCounted() {
    Faulty target = new Faulty("t", 1, COPIES_NOTHING);
    Result result =
        run(target, HUNT.withTries(200), new Rounds(8, HuntTest::halfCopying)).results().get(0);

    assertThat(result.findings()).hasSize(1);
    assertThat(result.unjudged())
        .singleElement()
        .matches(it -> it.reason().equals(Tally.PASSED_OVER));
    assertThat(result.failures()).isLessThan(result.tries() * 2 / 5);
  }

  @Test
  void aCheckPassesOverNothing() {
    Faulty target = new Faulty("t", 1, COPIES_NOTHING);
    Options check = Samples.options(Samples.COPY).withTries(1100);

    assertThat(run(target, check, new Rounds(2, HuntTest::halfCopying)).results().get(0).tries())
        .isEqualTo(1100);
  }

  @Test
  void aLargeProgramThatAKnownCauseOnlySeemsToExplainIsShrunk() {
    // Without its copy, this program has no key left to delete.
    Go large =
        Go.main(
            "a := []int{1}\nn := copy(a, a)\nm := map[int]int{1: 1}\ndelete(m, n)\nprintln(len(m))\n"
                + "println(1234567890)\n".repeat(60));
    Trials trials = new Rounds(1, n -> n == 0 ? Samples.copying(1) : large);
    Faulty target = new Faulty("t", 1, COPIES_NOTHING, IGNORES_DELETE);

    assertThat(run(target, HUNT.withTries(2), trials).findings())
        .extracting(Finding::cause)
        .containsExactlyInAnyOrder(
            "wrong output with {copy slice}", "wrong output with {delete, map store}");
  }

  @Test
  void aLaterTurnIsNotHeldAgainstTheRecordOfOtherPrograms() {
    Faulty target = new Faulty("t", 1, COPIES_NOTHING);
    Trials trials =
        new Rounds(
            2,
            n -> n == 0 || n >= Trials.ROUND ? Samples.copying(n + 1) : Go.main("println($1)", n));
    Report recorded =
        run(
            List.of(target),
            Samples.options(Samples.COPY).withTries(20),
            Setup.of(Map.of()).recording().from(trials));
    Expectations known = Expectations.NONE.updated(recorded.results(), false);

    Report hunt =
        run(List.of(target), HUNT.withTries(5), Setup.of(Map.of("t", known)).from(trials));

    assertThat(hunt.results().get(0).verdict()).isEqualTo(Verdict.EXPECTED_FAILURE);
  }

  @Test
  void aFaultWithAMessageIsShrunkOnceForAllRules() {
    Trials trials = new Rounds(1, n -> Samples.copying(7));
    Options two = Samples.options(Samples.COPY, Samples.MIXED).withTries(1);

    int separately = programsRefused(two, trials);
    int once = programsRefused(two.withTime(Duration.ofHours(1)), trials);

    assertThat(once).isLessThan(separately * 2 / 3);
  }

  private static int programsRefused(Options options, Trials trials) {
    Faulty counting = new Faulty("t", 1);
    Target refusing =
        Faulty.answering(
            counting.info(),
            program -> {
              Transcript right = counting.run(program);
              return program.source().contains("copy(")
                  ? new Transcript("", Ending.REJECTED, "internal error in copy")
                  : right;
            });
    assertThat(run(refusing, options, trials).findings()).hasSize(2);
    return counting.batches().size();
  }

  @Test
  void aReproducerTellsWhichFlagsAndReleasesMakeItPass() {
    Faulty faulty = new Faulty("new", 8, COPIES_NOTHING);
    Target withFlags =
        new Target() {
          @Override
          public TargetInfo info() {
            return faulty.info();
          }

          @Override
          public List<Transcript> run(List<Program> programs, long seed) {
            return faulty.run(programs, seed);
          }

          @Override
          public Map<String, Target> variants() {
            return Map.of("-N", SOUND, "-l", faulty);
          }
        };

    Report report =
        run(
            List.of(withFlags, new Faulty("old", 8)),
            Samples.options(Samples.COPY).withTries(1),
            Setup.of(Map.of()).from(new Rounds(1, n -> Samples.copying(7))));

    assertThat(report.findings().get(0).reproducer())
        .contains("// passes:  with -N\n// passes:  on old\n// fails:   with -l\n");
  }

  @Test
  void aFaultIsShrunkAlthoughEveryProgramFailsInABatch() {
    Faulty faulty = new Faulty("t", 8, COPIES_NOTHING);
    Transcript noise = new Transcript("noise\n", Ending.RETURNED, "");
    Target spoilsBatches =
        new Target() {
          @Override
          public TargetInfo info() {
            return faulty.info();
          }

          @Override
          public List<Transcript> run(List<Program> programs, long seed) {
            return programs.size() > 1
                ? Collections.nCopies(programs.size(), noise)
                : faulty.run(programs, seed);
          }
        };
    Trials trials =
        new Rounds(
            1,
            n ->
                Go.main(
                    "println(1)\n".repeat(9) + "a := []int{0}\ncopy(a, []int{1})\nprintln(a[0])"));

    Report report = run(spoilsBatches, Samples.options(Samples.COPY).withTries(1), trials);

    assertThat(report.findings())
        .singleElement()
        .extracting(Finding::program)
        .asString()
        .contains("copy")
        .doesNotContain("println(1)");
  }
}
