package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.goconform.reference.Programs;
import org.goconform.reference.Recorder;
import org.goconform.reference.ReferenceTarget;
import org.goconform.reference.eval.Evaluator;
import org.goconform.reference.eval.Executable;
import org.goconform.reference.hooks.Arbiter;
import org.goconform.reference.hooks.Budget;
import org.goconform.reference.hooks.Clock;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.hooks.Referee;
import org.goconform.reference.hooks.Strand;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The judge prunes schedules. Random ones, which it has no say in, show whether it loses any. */
class SchedulesTest {
  private static final int PROGRAMS = Integer.getInteger("schedules.programs", 40);
  private static final int SCHEDULES = 12;
  private static final TargetInfo TARGET = Programs.REFERENCE.info();

  /** C and E stand for channels, and N for a number. */
  private static final List<String> STEPS =
      List.of(
          "C <- N",
          "C <- 1",
          "C <- 1",
          "x = 3*x + <-C",
          "<-C",
          "<-C; <-C",
          "println(<-C)",
          "println(x)",
          "println(len(C))",
          "close(C)",
          "C <- 1; println(N)",
          "for v := range C { x += v }",
          "wg.Add(1); go func() { C <- 1; wg.Done() }()",
          "wg.Wait()",
          "if mu.TryLock() { println(8); mu.Unlock() }",
          "select { case v := <-C: x += v; case E <- N: x += 5 }",
          "select { case v := <-C: println(v); case <-E: }",
          "select { case v := <-C: println(v); default: println(9) }",
          "select { case C <- N: default: x++ }",
          "mu.Lock(); shared = 3*shared + N; x += shared; mu.Unlock()");

  @Test
  void noScheduleIsAViolation() {
    int judged = 0;
    int accepted = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Random random = new Random(seed);
      Program program = program(random);
      Set<Transcript> seen = new HashSet<>();
      for (int i = 0; i < SCHEDULES; i++) {
        Transcript transcript = new Dice(random).run(program);
        if (seen.add(transcript)) {
          Judgement judgement = Judge.judge(program, TARGET, transcript);
          assertThat(judgement.kind())
              .as("%s%n%s%n%s", program.source(), transcript, judgement.explanation())
              .isIn(Judgement.Kind.CONFORMS, Judgement.Kind.UNDECIDED);
          judged++;
          accepted += judgement.kind() == Judgement.Kind.CONFORMS ? 1 : 0;
        }
      }
    }
    assertThat(judged).isGreaterThan(2 * PROGRAMS);
    assertThat(accepted).isGreaterThan(judged * 95 / 100);
  }

  private static Program program(Random random) {
    StringBuilder text =
        new StringBuilder(
            "import \"sync\"\nvar mu sync.Mutex\nvar wg sync.WaitGroup\nvar shared int\nfunc main() {\n");
    text.append(
        "a, b := make(chan int, %d), make(chan int, %d)\n_, _ = a, b\n"
            .formatted(random.nextInt(3), random.nextInt(2)));
    for (int i = random.nextInt(2); i < 3; i++) {
      text.append(i == 1 ? "go func() {\ndefer func() { recover() }()\n" : "go func() {\n")
          .append(steps(random, 1 + random.nextInt(2)))
          .append("}()\n");
    }
    return Programs.of(text + steps(random, 2 + random.nextInt(2)) + "println(x)\n}\n");
  }

  private static String steps(Random random, int count) {
    StringBuilder text = new StringBuilder("x := 0\n_ = x\n");
    for (int i = 0; i < count; i++) {
      boolean first = random.nextInt(3) > 0;
      text.append(
              STEPS
                  .get(random.nextInt(STEPS.size()))
                  .replace("C", first ? "a" : "b")
                  .replace("E", first ? "b" : "a")
                  .replace("N", Integer.toString(1 + random.nextInt(3))))
          .append('\n');
    }
    return text.toString();
  }

  /** Settles every choice by chance. */
  private record Dice(Random random) implements Arbiter, Referee {
    Transcript run(Program program) {
      Recorder recorder = new Recorder();
      return recorder.transcript(
          new Evaluator(TARGET)
              .run(
                  Executable.of(program.checked(TARGET.word()), TARGET.word()),
                  ReferenceTarget.runtime(Profiles.LIBGODC, 1),
                  recorder,
                  this,
                  new Budget(Budget.USUAL)));
    }

    @Override
    public int choose(int ways) {
      return random.nextInt(ways);
    }

    @Override
    public int pick(List<Strand> ready) {
      return random.nextInt(ready.size());
    }

    @Override
    public Referee referee() {
      return this;
    }

    @Override
    public Strand newStrand() {
      return new Strand(0, false);
    }

    @Override
    public void use(Strand user, Object thing, Use use, @Nullable Value sent) {}

    @Override
    public Clock beforeReceiving(Strand receiver) {
      return Clock.START;
    }

    @Override
    public boolean competes(Strand sender) {
      return false;
    }

    @Override
    public Place watched(Place variable) {
      return variable;
    }

    @Override
    public boolean forbidsPreemption() {
      return false;
    }

    @Override
    public BooleanSupplier turnToPrint(List<Piece> pieces) {
      return () -> true;
    }

    @Override
    public BooleanSupplier turnToEnd(Ending ending, String detail) {
      return () -> true;
    }

    @Override
    public boolean guessesOperandOrder() {
      return true;
    }

    @Override
    public void leaveOpen(String what) {}

    @Override
    public long capacity(Value slice, int shownAt) {
      throw new AssertionError();
    }

    @Override
    public long capacity(Value slice, List<Piece> before) {
      throw new AssertionError();
    }

    @Override
    public boolean capacityAtLeast(Value slice, long count) {
      throw new AssertionError();
    }

    @Override
    public long likelyCapacity(Value slice) {
      throw new AssertionError();
    }

    @Override
    public boolean branchesInDoubt() {
      throw new AssertionError();
    }

    @Override
    public boolean panicsInDoubt() {
      throw new AssertionError();
    }

    @Override
    public void mayEndInDoubt(Set<Ending> endings) {
      throw new AssertionError();
    }
  }
}
