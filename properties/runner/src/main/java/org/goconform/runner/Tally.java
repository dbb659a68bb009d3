package org.goconform.runner;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Deadline;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.expect.Expectations;
import org.goconform.runner.expect.Known;
import org.goconform.runner.generate.Trials;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.TryRecord;
import org.goconform.runner.results.Unjudged;
import org.goconform.runner.results.Verdict;
import org.goconform.runner.triage.Baseline;
import org.goconform.runner.triage.Casebook;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Ending;

/** The running count of one rule on one target, which becomes its {@link Result}. */
final class Tally {
  /** A try that hangs costs as much as thousands of others, so a rule stops after a few. */
  private static final int HANGS = 3;

  /** A target may word each reason anew. */
  private static final int REASONS = 8;

  static final String PASSED_OVER = "the hunt passed over it, for programs more likely to be news";

  private record Why(boolean ran, String reason) {}

  private final SpecRule rule;
  private final Lane lane;
  private final Failures failing;
  private final Optional<Tally> ofBaseline;
  private final LongAdder nanos = new LongAdder();
  private final Map<Why, Long> unjudged = new LinkedHashMap<>();
  private long goal;
  private long offered;
  private long tries;
  private long failures;
  private int hangs;
  private String stopped;

  /** A tally of the target, with one of the baseline against it if there is a baseline. */
  Tally(
      SpecRule rule,
      Lane lane,
      Known known,
      Optional<Lane> baseline,
      boolean records,
      Casebook casebook) {
    this(
        rule,
        lane,
        new Failures(rule, lane, known, baseline.map(Baseline::new), records, casebook),
        baseline.map(
            other ->
                new Tally(
                    rule,
                    other,
                    new Failures(
                        rule,
                        other,
                        new Known(Expectations.NONE, other),
                        Optional.of(new Baseline(lane)),
                        false,
                        Casebook.NONE),
                    Optional.empty())));
  }

  private Tally(SpecRule rule, Lane lane, Failures failing, Optional<Tally> ofBaseline) {
    this.rule = rule;
    this.lane = lane;
    this.failing = failing;
    this.ofBaseline = ofBaseline;
    stopped = rule.skipReason(lane.info()).orElse("");
  }

  Lane lane() {
    return lane;
  }

  Optional<Tally> ofBaseline() {
    return ofBaseline;
  }

  Account account(Deadline deadline) {
    return new Account(deadline, nanos);
  }

  synchronized void aimFor(long more) {
    if (goal > 0) {
      failing.gate().endsAfter(offered);
    }
    goal = offered + more;
    if (offered > 0 && tries == 0) {
      stop(firstReason());
    }
    if (goesOn()) {
      ofBaseline.ifPresent(other -> other.aimFor(more));
    }
  }

  /** How many programs the next round should offer. */
  synchronized int appetite() {
    return goesOn() ? (int) Math.min(Trials.ROUND, goal - offered) : 0;
  }

  synchronized boolean goesOn() {
    return stopped.isEmpty() && offered < goal;
  }

  synchronized boolean isStopped() {
    return !stopped.isEmpty();
  }

  synchronized void stop(String reason) {
    stopped = goesOn() ? reason : stopped;
    ofBaseline.ifPresent(other -> other.stop(reason));
  }

  /** How many faults it has told apart so far. */
  long causes() {
    return failing.own().size();
  }

  synchronized long failures() {
    return failures;
  }

  /** Why the program is not to be run, if so. Any thread may ask. */
  Optional<String> objection(Specimen specimen) {
    if (!specimen.fits(lane.info().word())) {
      return Optional.of(Specimen.OTHER_WORD_SIZE);
    }
    return failing.passesOver(specimen) ? Optional.of(PASSED_OVER) : Optional.empty();
  }

  int programsToRecognise() {
    return failing.gate().programsToRecognise();
  }

  void recognise(List<Trial> first) {
    if (applies()) {
      failing.gate().recognise(first);
    }
  }

  /**
   * Counts the next program. They come in the order in which they were generated.
   *
   * @param other its run on the other of a target and its baseline, if it has had one
   */
  void count(Trial trial, Examination seen, Optional<Examination> other, Deadline deadline) {
    long number = number(seen);
    if (number > 0) {
      failing.take(number, trial, seen, other, account(deadline));
      other.ifPresent(
          its ->
              ofBaseline.ifPresent(tally -> tally.count(trial, its, Optional.of(seen), deadline)));
    }
  }

  /** Counts a run, and gives the number of its try from 1; or 0 if no more are wanted. */
  private synchronized long number(Examination seen) {
    if (!goesOn()) {
      return 0;
    }
    offered++;
    if (seen.verdict() == Verdict.SKIPPED) {
      Why why = new Why(seen.ran(), seen.explanation());
      unjudged.merge(
          unjudged.size() < REASONS || unjudged.containsKey(why)
              ? why
              : new Why(seen.ran(), "other reasons"),
          1L,
          Long::sum);
    } else {
      tries++;
      failures += seen.failed() ? 1 : 0;
    }
    if (seen.actual().ending() == Ending.TIMED_OUT
        && (seen.failed() || tries == 0)
        && ++hangs >= HANGS) {
      stop("stopped after " + HANGS + " tries that did not end");
    }
    return offered;
  }

  /** Shrinks what has failed so far. */
  void triage(Deadline deadline, Consumer<Finding> found) {
    failing.work(account(deadline), found);
    ofBaseline.ifPresent(other -> other.triage(deadline, fix -> {}));
  }

  void replayExpectations() {
    if (applies()) {
      failing.replayExpectations();
    }
  }

  private boolean applies() {
    return rule.skipReason(lane.info()).isEmpty();
  }

  /** The final result. Where {@code goalBinds}, the tries that are missing count as not run. */
  Result result(boolean goalBinds) {
    List<Finding> findings = applies() ? failing.findings(hasNoVerdict()) : List.of();
    return result(
        findings,
        goalBinds && applies(),
        shortfall(goalBinds),
        applies() ? failing.record() : Optional.empty());
  }

  /** The failures so far, without running anything. A hunt has no goal, so its passes count too. */
  Optional<Result> interim(boolean hunting) {
    List<Finding> findings = failing.soFar();
    return Optional.of(result(findings, false, "interrupted", Optional.empty()))
        .filter(partial -> !findings.isEmpty() || (hunting && partial.tries() > 0));
  }

  /** The result of a rule that goconform itself could not get through. */
  Result error(RuntimeException cause) {
    Result partial = result(failing.soFar(), false, Result.ERROR + cause, Optional.empty());
    return partial.findings().isEmpty() ? partial.as(Verdict.SKIPPED) : partial;
  }

  private synchronized boolean hasNoVerdict() {
    return tries == 0;
  }

  private synchronized String firstReason() {
    return unjudged.keySet().stream().findFirst().map(Why::reason).orElse(stopped);
  }

  private synchronized String shortfall(boolean goalBinds) {
    if (tries == 0) {
      return stopped.isEmpty() ? firstReason() : stopped;
    }
    return offered < goal && goalBinds
        ? "ran " + offered + " of " + goal + " tries: " + stopped
        : "";
  }

  private Result result(
      List<Finding> findings, boolean goalBinds, String reason, Optional<TryRecord> recorded) {
    List<Finding> weightiestFirst =
        findings.stream().sorted(Comparator.comparing(Finding::verdict).reversed()).toList();
    List<Finding> fixes = ofBaseline.map(other -> other.failing.own()).orElse(List.of());
    synchronized (this) {
      Map<Why, Long> all = new LinkedHashMap<>(unjudged);
      if (goalBinds && offered < goal) {
        all.merge(new Why(false, stopped), goal - offered, Long::sum);
      }
      Verdict clean = tries > failures ? Verdict.PASS : Verdict.SKIPPED;
      return new Result(
          lane.info().name(),
          rule.id(),
          rule.tier(),
          findings.isEmpty() ? clean : weightiestFirst.get(0).verdict(),
          tries,
          failures,
          nanos.sum() / 1_000_000,
          reason,
          weightiestFirst,
          all.entrySet().stream()
              .map(
                  each ->
                      new Unjudged(each.getKey().ran(), each.getKey().reason(), each.getValue()))
              .toList(),
          failing.notes(),
          fixes,
          recorded);
    }
  }
}
