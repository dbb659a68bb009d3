package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.directives.Records;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** What the judge and the reference say of the programs of one batch. It helps to read a run. */
record Referee(TargetInfo target, List<Program> programs) {
  boolean willPanic(Member member) {
    return Forecast.of(program(member), target.word()).ending() == Ending.PANICKED;
  }

  /** Whether the program can end its process with a status of its own. */
  static boolean mayExit(Program program) {
    return program.syntax().imports().stream()
        .anyMatch(one -> Set.of("os", "log").contains(one.path()));
  }

  /**
   * Whether something of a member may have ended the process after the harness was done with it.
   */
  boolean mayLinger(Member member, Transcript own) {
    return member.spawns()
        || (own.ending() == Ending.PANICKED
            && program(member).types(target.word()).features().contains(Feature.METHODS));
  }

  /** The first reading that Go allows, or else the likeliest. */
  Transcript choose(Program program, List<Transcript> offered) {
    Transcript first = offered.get(0);
    List<Transcript> readings =
        offered.stream().filter(run -> run.ending() != Ending.EXITED || mayExit(program)).toList();
    if (readings.size() < 2) {
      return first;
    }
    Transcript last = readings.get(readings.size() - 1);
    // A status from 129 on is also how a death by a signal looks.
    boolean onlyExited =
        last.ending() == Ending.EXITED
            && last.status() <= 128
            && last.detail().equals(first.detail());
    return readings.stream()
        .filter(reading -> reading.ending().isOrderly() && isAllowed(program, reading))
        .findFirst()
        .orElse(onlyExited ? last : first);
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
          Program.parse(
              Workspace.SOURCE_NAME,
              new Harness(members.stream().map(Member::unwatched).toList(), true, Markers.PLAIN)
                  .source());
      return !isViolation(joined, new Transcript("", Ending.OUT_OF_MEMORY, ""));
    } catch (CannotRun tooLongForTheJudge) {
      return true;
    }
  }

  /** A run of the program as it was built, without what its directives printed. */
  Transcript read(Program program, Transcript run) {
    return Lowering.applies(program, target) ? Records.read(run, target) : run;
  }

  Program program(Member member) {
    return programs.get(Integer.parseInt(member.label()));
  }

  /** Any death has a status, so doubt is not enough to take that for the program's own. */
  private boolean isAllowed(Program program, Transcript reading) {
    Judgement.Kind kind = Judge.judge(program, target, read(program, reading)).kind();
    return kind != Judgement.Kind.VIOLATION
        && (kind != Judgement.Kind.UNDECIDED || reading.ending() != Ending.EXITED);
  }

  private boolean isViolation(Program program, Transcript transcript) {
    return Judge.judge(program, target, read(program, transcript)).kind()
        == Judgement.Kind.VIOLATION;
  }
}
