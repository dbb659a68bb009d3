package org.goconform.runner.triage;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.goconform.properties.kit.Trial;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.reduce.Escape;
import org.goconform.runner.reduce.Reducer;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;

/** The shrinking of one failure on one target, which keeps its symptom. */
final class Shrinking implements Reducer.Oracle {
  private static final int WINDOW = 48;

  /** Shrinking ends after this many candidates that hang, since each uses a whole budget. */
  private static final int HANGS = 3;

  /** A fault that follows the order of a map does not show on every run. */
  private static final int RUNS_ALONE = 4;

  private static final int COPIES = 100;

  /** Beyond the deadline. After that a failure is reported as it was seen in its batch. */
  private static final Duration TIME_TO_CONFIRM = Duration.ofSeconds(20);

  private final Lane lane;
  private final Tier tier;
  private final Account account;
  private final Map<Program, Examination> failing = new HashMap<>();
  private final Vetting vetting;
  private Shrunk current;
  private int hangs;

  /** A program and how it failed. */
  record Shrunk(Program program, Examination examination) {}

  Shrinking(Lane lane, Tier tier, Account account, Shrunk start) {
    this.lane = lane;
    this.tier = tier;
    this.account = account;
    vetting = new Vetting(start.program(), lane.info().word());
    current = start;
  }

  /**
   * The shortest form that also fails when it is run alone, or empty if not even the first does.
   */
  Optional<Shrunk> run(Trial trial) {
    Shrunk start = current;
    TargetInfo info = lane.info();
    boolean guest = !info.can(Capability.STATEMENTS);
    boolean byLaw = start.examination().brokeOnlyTheLaw();
    boolean hanging = start.examination().fault() == Fault.TIMEOUT;
    // Small batches mean cheap builds, and then a wide window mostly runs candidates in vain.
    int window = hanging ? 1 : Math.max(1, Math.min(WINDOW, info.batchSize() / 4));
    Reducer.Settings settings = new Reducer.Settings(info.word(), window, guest);
    // A law holds only of the program that it came with, so that one is merely formatted.
    Program shortest =
        byLaw ? start.program() : new Reducer(start.program(), settings, this).reduce();
    Program formatted = Program.of(shortest.name(), shortest.syntax());
    List<Program> forms =
        new ArrayList<>(guest && !byLaw ? Escape.forms(formatted, info.word()) : List.of());
    forms.add(formatted);
    Trial asked = byLaw ? trial : Trial.judged(formatted.source());
    for (Program form : forms) {
      Optional<Shrunk> confirmed = alone(form, asked);
      if (confirmed.isPresent()) {
        return confirmed;
      }
    }
    current = start;
    boolean tried = formatted.source().equals(start.program().source());
    return (tried ? Optional.<Shrunk>empty() : alone(start.program(), asked))
        .or(() -> Optional.of(start).filter(seen -> failsNowAndThen(seen, asked)));
  }

  /**
   * Whether a failure that did not come back alone is the program's all the same. A hang may be a
   * busy machine's doing, and what fails in every batch and never alone is the batch's.
   */
  private boolean failsNowAndThen(Shrunk failure, Trial trial) {
    if (failure.examination().fault() == Fault.TIMEOUT) {
      return false;
    }
    if (!lane.batches()) {
      return true;
    }
    List<Examination> copies =
        lane.alone(new Specimen(failure.program(), trial, tier), COPIES, lane.seed(), account);
    return copies.stream().anyMatch(Examination::failed)
        && copies.stream().skip(1).anyMatch(copy -> !copy.failed());
  }

  private Optional<Shrunk> alone(Program program, Trial trial) {
    boolean varies =
        lane.batches() && new Features(program, lane.info().word()).all(0).contains("range map");
    Account confirming = new Account(account.deadline().plus(TIME_TO_CONFIRM), account.nanos());
    for (int run = varies ? RUNS_ALONE : 1; run > 0; run--) {
      Examination seen =
          lane.alone(new Specimen(program, trial, tier), 1, lane.seed(), confirming).get(0);
      if (seen.explanation().equals(Lane.OUT_OF_TIME)) {
        return Optional.of(current);
      }
      // A crash that a harness shapes may read otherwise without it, and is a fault all the same.
      if (seen.failed() && (lane.batches() || sameFault(program, seen))) {
        return Optional.of(new Shrunk(program, seen));
      }
    }
    return Optional.empty();
  }

  @Override
  public List<Integer> failing(List<Program> candidates) {
    List<Integer> indexes = new ArrayList<>();
    List<Specimen> specimens = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      if (vetting.allows(candidates.get(i))) {
        indexes.add(i);
        specimens.add(Specimen.judged(candidates.get(i), tier));
      }
    }
    List<Examination> seen = lane.examine(specimens, account);
    List<Integer> kept = new ArrayList<>();
    for (int i = 0; i < seen.size(); i++) {
      Program program = specimens.get(i).program();
      hangs += seen.get(i).actual().ending() == Ending.TIMED_OUT ? 1 : 0;
      if (sameFault(program, seen.get(i))) {
        failing.put(program, seen.get(i));
        kept.add(indexes.get(i));
      }
    }
    return kept;
  }

  private boolean sameFault(Program program, Examination seen) {
    Examination before = current.examination();
    if (seen.failed() && isCorruption(current.program(), before) && isCorruption(program, seen)) {
      return true;
    }
    if (!seen.failed() || seen.verdict() != before.verdict()) {
      return false;
    }
    // Under a recover, a panic that is missing or spurious shows only as other output.
    boolean uncovered =
        before.fault() == Fault.WRONG_OUTPUT
            && (seen.fault() == Fault.MISSING_PANIC || seen.fault() == Fault.SPURIOUS_PANIC)
            && needs(current.program(), Capability.RECOVER)
            && !needs(program, Capability.RECOVER);
    return uncovered || seen.symptom().equals(before.symptom());
  }

  /** What a collector has spoilt shows in another way whenever an edit moves the heap about. */
  private boolean isCorruption(Program program, Examination seen) {
    return lane.info().can(Capability.COLLECT)
        && needs(program, Capability.COLLECT)
        && seen.verdict() != Verdict.DEVIATION
        && !seen.namesItsCause(lane.info())
        && Set.of(Fault.WRONG_OUTPUT, Fault.SPURIOUS_PANIC, Fault.CRASH).contains(seen.fault());
  }

  private boolean needs(Program program, Capability capability) {
    return program.checked(lane.info().word()).needs().contains(capability);
  }

  @Override
  public void adopted(Program program) {
    current = new Shrunk(program, Objects.requireNonNull(failing.get(program)));
    failing.clear();
  }

  @Override
  public boolean exhausted() {
    return hangs >= (lane.batches() ? HANGS : 4 * HANGS) || account.deadline().passed();
  }
}
