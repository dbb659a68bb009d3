package org.goconform.runner.expect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.goconform.runner.Faulty;
import org.goconform.runner.Options;
import org.goconform.runner.Samples;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.runner.triage.Causes;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

class GateTest {
  private static final Faulty SOUND = new Faulty("t", 50);
  private static final Options COPY = Samples.options(Samples.COPY).withTries(60);
  private static final Options RANGES = Samples.options(Samples.RANGES).withTries(200);
  private static final Transcript NOISE = new Transcript("noise\n", Ending.RETURNED, "");

  private static Target wrongIf(Predicate<Program> test) {
    return Faulty.answering(
        SOUND.info(), program -> test.test(program) ? NOISE : SOUND.run(program));
  }

  private static Result check(Target target, Options options, Expectations known) {
    return Samples.run(target, options, known).results().get(0);
  }

  @Test
  void aTryThatWasNotRecordedIsNewsAlthoughItsCauseIsKnown() {
    Target old = wrongIf(program -> program.source().contains("7"));
    Target worse = wrongIf(program -> program.source().matches("(?s).*[78].*"));
    Expectations known = Samples.expect(Expectations.NONE, old, COPY);

    assertThat(check(old, COPY, known).verdict()).isEqualTo(Verdict.EXPECTED_FAILURE);
    Result result = check(worse, COPY, known);
    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.findings())
        .extracting(Finding::cause)
        .containsOnly(Causes.of(known.entries().get(0).replay()).toString());
    assertThat(check(worse, COPY, Samples.expect(known, worse, COPY)).verdict())
        .isEqualTo(Verdict.EXPECTED_FAILURE);
  }

  /** The first order fault shows on every other run, and the second in 1 of 150 of any range. */
  private static Target withRareOrders(Predicate<Program> alsoWrong) {
    Random orders = new Random(1);
    return wrongIf(
        program ->
            alsoWrong.test(program)
                || (program.source().contains("range")
                    && orders.nextInt(program.source().contains("77") ? 2 : 150) == 0));
  }

  @Test
  void aFaultThatNeedsARareOrderNeverTurnsAnUnchangedTargetRed() {
    Target flaky = withRareOrders(program -> false);
    Expectations known = Samples.expect(Expectations.NONE, flaky, RANGES);

    List<Result> results = Stream.generate(() -> check(flaky, RANGES, known)).limit(10).toList();

    assertThat(results).extracting(Result::verdict).containsOnly(Verdict.EXPECTED_FAILURE);
    assertThat(results).flatMap(Result::notes).anyMatch(note -> note.contains("now and then"));
  }

  @Test
  void aSureFaultInARangeIsNewsBesideRareOnes() {
    Expectations known =
        Samples.expect(Expectations.NONE, withRareOrders(program -> false), RANGES);
    Target worse =
        withRareOrders(
            program -> program.source().contains("range") && program.source().contains("5"));

    assertThat(check(worse, RANGES, known).verdict()).isEqualTo(Verdict.FAIL);
  }

  @Test
  void aFaultThatShowsNowAndThenWithNoMapInSightIsNews() {
    Predicate<Program> old = program -> program.source().contains("7");
    Expectations known = Samples.expect(Expectations.NONE, wrongIf(old), COPY);
    AtomicInteger runs = new AtomicInteger();

    assertThat(
            check(wrongIf(old.or(program -> runs.incrementAndGet() % 11 == 0)), COPY, known)
                .verdict())
        .isEqualTo(Verdict.FAIL);
  }

  @Test
  void aCauseIsWorkedOutFromTheReproducerAndNotReadFromIt() {
    Faulty target = new Faulty("t", 1, Faulty.COPIES_NOTHING);
    String text =
        Samples.expect(Expectations.NONE, target, COPY)
            .text()
            .replaceAll("// cause: .*", "// cause: as another goconform put it");

    assertThat(check(target, COPY.withSeed(5), Expectations.parse("f", text)).verdict())
        .isEqualTo(Verdict.EXPECTED_FAILURE);
  }

  @Test
  void aRecordOfOtherProgramsSaysSoAndIsNotUsed() {
    Faulty target = new Faulty("t", 1, Faulty.COPIES_NOTHING);
    String text =
        Samples.expect(Expectations.NONE, target, COPY)
            .text()
            .replaceAll("programs = .*", "programs = \"00000000\" }");

    Result result = check(target, COPY, Expectations.parse("f.toml", text));

    assertThat(result.verdict()).isEqualTo(Verdict.EXPECTED_FAILURE);
    assertThat(result.notes())
        .singleElement()
        .asString()
        .contains("f.toml was recorded by another goconform", "goconform expect");
  }

  @Test
  void aRecordHoldsForFewerTriesToo() {
    Expectations known = Samples.expect(Expectations.NONE, SOUND, COPY);

    assertThat(check(wrongIf(program -> true), COPY.withTries(3), known).notes())
        .containsExactly("tries fail that were not recorded as failing");
  }

  @Test
  void aTargetsOwnMessageTellsTwoCrashesApart() {
    Function<String, Target> saying =
        message ->
            Faulty.answering(
                SOUND.info(),
                program ->
                    program.source().contains("copy(")
                        ? new Transcript(
                            "interpreter: " + message + "\n", Ending.CRASHED, "exit status 1")
                        : SOUND.run(program));
    Expectations known =
        Samples.expect(Expectations.NONE, saying.apply("cannot copy slices"), COPY);

    Result result = check(saying.apply("frame is too small"), COPY.withSeed(2), known);

    assertThat(result.verdict()).isEqualTo(Verdict.CRASH);
    assertThat(result.findings().get(0).explanation())
        .isEqualTo("crashed: interpreter: frame is too small");
  }

  @Test
  void aSavedMessageThatWasCutInsideATypeStillFits() {
    String type = "cannot use struct { " + "Field int; ".repeat(30);
    Target target =
        Faulty.answering(
            SOUND.info(), program -> new Transcript("", Ending.REJECTED, type + "} as value"));
    Options one = COPY.withTries(1);
    String text = Samples.expect(Expectations.NONE, target, one).text();
    String cut = text.replaceAll("// message: .*", "// message: " + type.substring(0, 200) + "...");

    assertThat(check(target, one, Expectations.parse("f", cut)).verdict())
        .isEqualTo(Verdict.EXPECTED_FAILURE);
  }
}
