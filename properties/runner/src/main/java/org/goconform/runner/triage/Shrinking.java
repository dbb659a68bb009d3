package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Showing;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.reduce.Escape;
import org.goconform.runner.reduce.Reducer;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;

/** The shrinking of one failure on one target, which keeps its symptom. */
final class Shrinking implements Reducer.Oracle {
  /**
   * How much may be spent on it.
   *
   * @param window how many candidates to run at once
   * @param hangs it ends after this many candidates that hang, since each uses a whole budget
   * @param textBudget as in {@link Reducer.Settings}
   * @param exact whether a program that should end normally must go on doing so, which keeps a
   *     {@code recover} that only shows a panic
   */
  record Effort(int window, int hangs, long textBudget, boolean exact) {
    /** For one of the many failures of a check. */
    static Effort brief(Lane lane) {
      // Small batches mean cheap builds, and then a wide window mostly runs candidates in vain.
      int window = Math.max(1, Math.min(48, lane.info().batchSize() / 4));
      return new Effort(window, lane.batches() ? 3 : 12, Reducer.TEXT_BUDGET, false);
    }
  }

  /** A batch with one candidate that does not build costs about as much as so many builds. */
  private static final int MISSES_BEFORE_BATCHES = 8;

  /** Cuts the budget where each candidate needs a build of its own. */
  private static final int SLOWER_ALONE = 8;

  private final Lane lane;
  private final Optional<Baseline> baseline;
  private final Account account;
  private final Map<Program, Examination> failing = new HashMap<>();
  private final Vetting vetting;
  private final Effort effort;
  private final Consumer<Shrunk> progress;
  private Shrunk current;
  private int hangs;

  /** Whether the fault stops a build, and does so with no other program in the file. */
  private boolean inTheBuild;

  /** The candidates since the last one that had the fault. */
  private int misses;

  /** Set while the baseline fails too, in another way, so that any difference is worth keeping. */
  private boolean masked;

  Shrinking(Lane lane, Optional<Baseline> baseline, Account account, Shrunk start, boolean masked) {
    this(lane, baseline, account, start, masked, Effort.brief(lane), step -> {});
  }

  /** Shows {@code progress} each shorter form that has a fault which the baseline lacks. */
  Shrinking(
      Lane lane,
      Optional<Baseline> baseline,
      Account account,
      Shrunk start,
      boolean masked,
      Effort effort,
      Consumer<Shrunk> progress) {
    this.effort = effort;
    this.progress = progress;
    this.lane = lane;
    this.baseline = baseline;
    this.account = account;
    this.masked = masked;
    vetting = new Vetting(start.program(), lane.info().word(), effort.exact());
    current = start;
  }

  /** The shortest form that shows the fault, or empty if the baseline has it too. */
  Optional<Shrunk> run() {
    Shrunk start = current;
    if (lane.batches() && start.examination().failsToBuild()) {
      // A harness may also change the message.
      Examination alone = lane.alone(start.specimen(), 1, lane.seed(), account).get(0);
      inTheBuild = alone.failsToBuild();
      current = inTheBuild ? new Shrunk(start.specimen(), alone) : start;
    }
    TargetInfo info = lane.info();
    boolean guest = !info.can(Capability.STATEMENTS);
    boolean byLaw = start.examination().brokeOnlyTheLaw();
    boolean hanging = start.examination().fault() == Fault.TIMEOUT;
    Reducer.Settings settings =
        new Reducer.Settings(
            info.word(), hanging ? 1 : effort.window(), guest, effort.textBudget());
    // A law holds only of the program that it came with, so that one is merely formatted.
    Program shortest =
        byLaw ? start.program() : new Reducer(start.program(), settings, this).reduce();
    if (masked) {
      return Optional.empty();
    }
    Program formatted = Program.of(shortest.name(), shortest.syntax());
    List<Program> forms =
        new ArrayList<>(guest && !byLaw ? Escape.forms(formatted, info.word()) : List.of());
    forms.add(formatted);
    Confirming confirming = new Confirming(lane, account);
    for (Program form : forms) {
      // A crash that a harness shapes may read otherwise without it, and is a fault all the same.
      Optional<Shrunk> confirmed =
          confirming
              .alone(
                  start.specimen().with(form),
                  current,
                  seen -> seen.failed() && (lane.batches() || sameFault(form, seen)))
              .filter(shrunk -> isOwn(shrunk, confirming.account()));
      if (confirmed.isPresent()) {
        return confirmed;
      }
    }
    return confirming
        .alone(start.specimen(), start, Examination::failed)
        .map(whole -> shortest.source().equals(start.program().source()) ? whole : oneByOne(whole))
        .or(() -> inItsBatch(start, confirming))
        .or(() -> seenOnce(start, confirming))
        .filter(shrunk -> isOwn(shrunk, confirming.account()));
  }

  /** The candidates have failed for the sake of their batch, so each is now built by itself. */
  private Shrunk oneByOne(Shrunk whole) {
    if (effort.window() == 1
        || effort.exact()
        || whole.showing().isNowAndThen()
        || whole.examination().verdict() == Verdict.TIMEOUT) {
      return whole;
    }
    Effort alone = new Effort(1, effort.hangs(), effort.textBudget() / SLOWER_ALONE, false);
    return new Shrinking(lane, baseline, account, whole, false, alone, progress)
        .run()
        .orElse(whole);
  }

  private Optional<Shrunk> seenOnce(Shrunk start, Confirming confirming) {
    Account time = confirming.account();
    boolean shared =
        baseline.isPresent()
            && !time.deadline().passed()
            && !baseline.get().sparesInItsBatch(start, time);
    Showing once = new Showing(1, confirming.runs() + 1, 1);
    return shared
        ? Optional.empty()
        : Optional.of(new Shrunk(start.specimen(), start.examination(), once));
  }

  private Optional<Shrunk> inItsBatch(Shrunk start, Confirming confirming) {
    List<Program> members = new BatchShrinking(lane, confirming.account(), start).run();
    return Optional.of(members)
        .filter(some -> !some.isEmpty())
        .flatMap(lane::joined)
        .flatMap(
            joined ->
                new Confirming(lane, account)
                    .alone(start.specimen().with(joined), start, Examination::failed))
        .map(
            shrunk ->
                new Shrunk(
                    shrunk.specimen(),
                    shrunk.examination(),
                    new Showing(
                        shrunk.showing().failures(), shrunk.showing().runs(), members.size())));
  }

  /** Whether the baseline, if there is one, is free of the fault. */
  private boolean isOwn(Shrunk shrunk, Account confirming) {
    if (baseline.isEmpty() || confirming.deadline().passed()) {
      return true;
    }
    boolean varies =
        shrunk.showing().isNowAndThen() || shrunk.specimen().leavesOrderOpen(lane.info().word());
    return baseline.get().sparesAlone(shrunk.specimen(), shrunk.examination(), confirming)
        && (!varies
            || baseline
                .get()
                .sparesOnEveryRun(shrunk.specimen(), shrunk.examination(), lane, confirming));
  }

  @Override
  public List<Integer> failing(List<Program> candidates) {
    List<Integer> indexes = new ArrayList<>();
    List<Specimen> specimens = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      if (vetting.allows(candidates.get(i))) {
        indexes.add(i);
        specimens.add(current.specimen().with(candidates.get(i)));
      }
    }
    List<Examination> seen = examine(specimens);
    hangs += (int) seen.stream().filter(each -> each.actual().ending() == Ending.TIMED_OUT).count();
    List<Integer> kept =
        IntStream.range(0, seen.size())
            .filter(
                i ->
                    masked
                        ? seen.get(i).failed()
                        : sameFault(specimens.get(i).program(), seen.get(i)))
            .boxed()
            .toList();
    if (baseline.isPresent()) {
      kept = apart(kept, specimens, seen);
    }
    misses = kept.isEmpty() ? misses + specimens.size() : 0;
    kept.forEach(i -> failing.put(specimens.get(i).program(), seen.get(i)));
    return kept.stream().map(indexes::get).toList();
  }

  /** Candidates that may not build stay out of the batches of other rules. */
  private List<Examination> examine(List<Specimen> specimens) {
    return (inTheBuild || (effort.window() == 1 && lane.batches())) && !specimens.isEmpty()
        ? lane.together(specimens, 1, lane.seed(), account).stream()
            .map(runs -> runs.get(0))
            .toList()
        : lane.examine(specimens, account);
  }

  /**
   * Those of the failing candidates that pass on the baseline, or else that fail otherwise there.
   */
  private List<Integer> apart(
      List<Integer> failed, List<Specimen> specimens, List<Examination> seen) {
    List<Examination> its =
        baseline.orElseThrow().examine(failed.stream().map(specimens::get).toList(), account);
    List<Integer> spared = new ArrayList<>();
    List<Integer> different = new ArrayList<>();
    for (int i = 0; i < failed.size(); i++) {
      Examination own = seen.get(failed.get(i));
      if (Baseline.spares(its.get(i), own)) {
        spared.add(failed.get(i));
      } else if (its.get(i).failed() && !its.get(i).outcome().equals(own.outcome())) {
        different.add(failed.get(i));
      }
    }
    masked &= spared.isEmpty();
    return masked ? different : spared;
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
        !effort.exact()
            && before.fault() == Fault.WRONG_OUTPUT
            && (seen.fault() == Fault.MISSING_PANIC || seen.fault() == Fault.SPURIOUS_PANIC)
            && needs(current.program(), Capability.RECOVER)
            && !needs(program, Capability.RECOVER);
    boolean elsewhere = Cause.areApart(seen.site().orElse(""), before.site().orElse(""));
    return uncovered || (seen.symptom().equals(before.symptom()) && !elsewhere);
  }

  /** What a collector has spoilt shows in another way whenever an edit moves the heap about. */
  private boolean isCorruption(Program program, Examination seen) {
    return lane.info().can(Capability.COLLECT)
        && needs(program, Capability.COLLECT)
        && seen.verdict() != Verdict.DEVIATION
        && !seen.namesItsCause(!lane.info().can(Capability.STATEMENTS))
        && Set.of(Fault.WRONG_OUTPUT, Fault.SPURIOUS_PANIC, Fault.CRASH).contains(seen.fault());
  }

  private boolean needs(Program program, Capability capability) {
    return Capability.neededBy(program.checked(lane.info().word())).contains(capability);
  }

  @Override
  public void adopted(Program program) {
    current =
        new Shrunk(current.specimen().with(program), Objects.requireNonNull(failing.get(program)));
    failing.clear();
    if (!masked) {
      progress.accept(current);
    }
  }

  @Override
  public boolean exhausted() {
    return hangs >= effort.hangs() || account.deadline().passed();
  }

  @Override
  public int appetite() {
    return !inTheBuild ? Integer.MAX_VALUE : misses < MISSES_BEFORE_BATCHES ? 1 : misses;
  }

  @Override
  public boolean needsNoRun() {
    return inTheBuild;
  }
}
