package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.List;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** What the judge and the reference say of the programs of one batch. It helps to read a run. */
record Referee(TargetInfo target, List<Program> programs) {
  boolean willPanic(Member member) {
    return Forecast.of(program(member), target.word()).ending() == Ending.PANICKED;
  }

  /** The first reading that Go allows, or else the first. */
  Transcript choose(Program program, List<Transcript> readings) {
    return readings.size() == 1
        ? readings.get(0)
        : readings.stream()
            .filter(
                reading -> reading.ending() == Ending.PANICKED && !isViolation(program, reading))
            .findFirst()
            .orElse(readings.get(0));
  }

  /**
   * The plain run, unless Go allows that and not the one under stress. Stress costs time and
   * memory, so to run out of either there is no fault.
   */
  Transcript worse(Program program, Transcript plain, Transcript stressed, Stress stress) {
    if (stressed.equals(plain)
        || stressed.ending() == Ending.TIMED_OUT
        || stressed.ending() == Ending.OUT_OF_MEMORY
        || !isViolation(program, stressed)
        || isViolation(program, plain)) {
      return plain;
    }
    // The first line names the cause, and reports keep only the first few.
    List<String> lines = new ArrayList<>(stressed.detail().lines().toList());
    lines.add(Math.min(1, lines.size()), stress.byHand());
    return new Transcript(stressed.output(), stressed.ending(), String.join("\n", lines));
  }

  /** Whether these members together need so much memory that a target may run out. */
  boolean mayExhaustMemory(List<Member> members) {
    try {
      Program joined =
          Program.parse(Workspace.SOURCE_NAME, new Harness(members, true, Markers.PLAIN).source());
      return !isViolation(joined, new Transcript("", Ending.OUT_OF_MEMORY, ""));
    } catch (CannotRun tooLongForTheJudge) {
      return true;
    }
  }

  Program program(Member member) {
    return programs.get(Integer.parseInt(member.label()));
  }

  private boolean isViolation(Program program, Transcript transcript) {
    return Judge.judge(program, target, transcript).kind() == Judgement.Kind.VIOLATION;
  }
}
