package org.goconform.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.goconform.properties.kit.Trial;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.expect.Gate;
import org.goconform.runner.expect.Known;
import org.goconform.runner.expect.Recording;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.TryRecord;
import org.goconform.runner.results.Verdict;
import org.goconform.runner.triage.Baseline;
import org.goconform.runner.triage.Casebook;
import org.goconform.runner.triage.Triage;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.jspecify.annotations.Nullable;

/**
 * The failing tries of one rule on one target. The baseline and the expectations each excuse some,
 * and the rest are shrunk. All but {@link #soFar} is for the rule's own thread.
 */
final class Failures {
  private record Try(Trial trial, Examination seen) {}

  private final SpecRule rule;
  private final Lane lane;
  private final Known known;
  private final Gate gate;
  private final Optional<Baseline> baseline;
  private final Optional<Recording> recording;

  /** Those that an entry with their cause makes known, and those that none does. */
  private final Triage byCause;

  private final Triage news;

  /** The shortest try that the baseline excuses, and why it does. */
  private volatile @Nullable Try shared;

  private volatile String excuse = "";

  /** The shortest try that the target died on, although the judge cannot blame it. */
  private @Nullable Try death;

  /** The shortest try that has failed at all. */
  private @Nullable Try shortest;

  Failures(
      SpecRule rule,
      Lane lane,
      Known known,
      Optional<Baseline> baseline,
      boolean records,
      Casebook casebook) {
    this.rule = rule;
    this.lane = lane;
    this.known = known;
    this.baseline = baseline;
    gate = new Gate(rule, known);
    recording = records ? Optional.of(new Recording(rule, lane)) : Optional.empty();
    byCause = new Triage(rule, lane, baseline, casebook);
    news = new Triage(rule, lane, baseline, casebook);
  }

  Gate gate() {
    return gate;
  }

  boolean passesOver(Specimen specimen) {
    return byCause.passesOver(specimen);
  }

  void replayExpectations() {
    known.forEachChanged(rule.id(), byCause::add);
  }

  /** Takes any try, with its run on the baseline if it has had one. */
  void take(
      long number,
      Trial trial,
      Examination seen,
      Optional<Examination> onBaseline,
      Account account) {
    recording.ifPresent(each -> each.note(trial, seen));
    if (seen.failed()) {
      shortest = shorter(shortest, new Try(trial, seen));
      if (baseline.isEmpty() || isOwn(baseline.get(), new Try(trial, seen), onBaseline, account)) {
        sort(number, trial, seen, account);
      }
    } else if (seen.died()) {
      death = shorter(death, new Try(trial, seen));
    }
  }

  private void sort(long number, Trial trial, Examination seen, Account account) {
    switch (gate.standing(number, trial, seen, account)) {
      case KNOWN -> {}
      case BY_CAUSE -> byCause.add(trial, seen);
      case NEWS -> news.add(trial, seen);
    }
  }

  private boolean isOwn(
      Baseline other, Try failed, Optional<Examination> onBaseline, Account account) {
    Specimen specimen = Specimen.generated(rule, failed.trial());
    Examination seen = failed.seen();
    Examination its =
        rule.skipReason(other.info())
            .map(Examination::notRun)
            .or(() -> onBaseline)
            .orElseGet(() -> other.examine(List.of(specimen), account).get(0));
    boolean varies = specimen.leavesOrderOpen(lane.info().word());
    if (Baseline.spares(its, seen)
        && (!varies || other.sparesOnEveryRun(specimen, seen, lane, account))) {
      return true;
    }
    if (its.failed()
        && !varies
        && !seen.brokeOnlyTheLaw()
        && !its.outcome().equals(seen.outcome())) {
      byCause.addMasked(failed.trial(), seen);
    }
    if (shared == null || failed.trial().source().length() < shared.trial().source().length()) {
      excuse =
          its.ran()
              ? "the baseline " + other.info().name() + " does not pass it either"
              : "the baseline " + other.info().name() + " cannot run it: " + its.explanation();
      shared = failed;
    }
    return false;
  }

  private static Try shorter(@Nullable Try one, Try other) {
    return one == null || other.trial().source().length() < one.trial().source().length()
        ? other
        : one;
  }

  /** Shrinks what has failed so far. */
  void work(Account account, Consumer<Finding> found) {
    recording.ifPresent(
        each ->
            each.rehearse(account)
                .forEach(run -> sort(run.number(), run.trial(), run.seen(), account)));
    news.work(account, found);
    byCause.work(account, finding -> found.accept(gate.mark(finding)));
  }

  /**
   * The findings at the end.
   *
   * @param noVerdict whether no try passed or failed
   */
  List<Finding> findings(boolean noVerdict) {
    List<Finding> open = new ArrayList<>(byCause.findings());
    if (noVerdict && death != null && baseline.isEmpty()) {
      diedOnAll(death).ifPresent(open::add);
    }
    List<Finding> all = new ArrayList<>(news.findings());
    all.addAll(gate.apply(open));
    Try excused = shared != null ? shared : all.isEmpty() && baseline.isPresent() ? shortest : null;
    if (excused != null) {
      String why =
          shared != null
              ? excuse
              : "the baseline "
                  + baseline.orElseThrow().info().name()
                  + " does not always pass it either";
      all.add(byCause.unshrunk(excused.trial(), excused.seen()).as(Verdict.EXPECTED_FAILURE, why));
    }
    return all;
  }

  /** One large program may be too much for a target. All of a rule's are not, unless it says so. */
  private Optional<Finding> diedOnAll(Try died) {
    Transcript actual = died.seen().actual();
    boolean hung = actual.ending() == Ending.TIMED_OUT;
    if (!hung && lane.info().profile().isPresent()) {
      return Optional.empty();
    }
    Fault fault =
        hung
            ? Fault.TIMEOUT
            : actual.ending() == Ending.CRASHED ? Fault.CRASH : Fault.OUT_OF_MEMORY;
    String explanation =
        "died on every program of the rule: " + actual.detail().lines().findFirst().orElse("");
    return Optional.of(
        byCause.unshrunk(
            died.trial(),
            new Examination(
                hung ? Verdict.TIMEOUT : Verdict.CRASH, fault, 0, explanation, actual, actual)));
  }

  /** The findings that nothing excuses, without running anything. */
  List<Finding> own() {
    return Stream.concat(news.findings().stream(), byCause.findings().stream()).toList();
  }

  /** The findings without running anything, for a run that is cut short. */
  List<Finding> soFar() {
    return Stream.concat(
            news.findings().stream(), byCause.findings().stream().map(gate::markAsFarAsReplayed))
        .toList();
  }

  List<String> notes() {
    return gate.notes();
  }

  Optional<TryRecord> record() {
    return recording.map(each -> each.record(gate));
  }
}
