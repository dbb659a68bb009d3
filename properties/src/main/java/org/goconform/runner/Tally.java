package org.goconform.runner;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.goconform.properties.kit.Trial;
import org.goconform.properties.kit.TrialHook;
import org.goconform.runner.examine.Deadline;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.expect.Known;
import org.goconform.runner.expect.SeenTries;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.runner.triage.Triage;
import org.goconform.spec.rules.SpecRule;

/** The running count of one rule on one target, which becomes its {@link Result}. */
final class Tally {
  /** A try that hangs costs as much as thousands of others, so a rule stops after a few. */
  private static final int HANGS = 3;

  /** Programs that say nothing are made up for, until this many times the tries were offered. */
  private static final int PATIENCE = 4;

  private static final int FEW = 50;

  /** Keeps memory flat in a hunt. */
  private static final int RECORDED_FAILURES = 5000;

  private final SpecRule rule;
  private final Lane lane;
  private final Known known;
  private final Triage triage;
  private final LongAdder nanos = new LongAdder();
  private final Set<Integer> failingTries = new HashSet<>();
  private volatile Set<Integer> excusedTries = Set.of();
  private volatile boolean excused;
  private long goal;
  private long allowance;
  private long offered;
  private long tries;
  private long failures;
  private int hangs;
  private String undecided = "";
  private String stopped;

  Tally(SpecRule rule, Lane lane, Known known) {
    this.rule = rule;
    this.lane = lane;
    this.known = known;
    triage = new Triage(rule, lane);
    stopped = rule.skipReason(lane.info()).orElse("");
  }

  Lane lane() {
    return lane;
  }

  Account account(Deadline deadline) {
    return new Account(deadline, nanos);
  }

  synchronized void aimFor(long more) {
    goal = tries + more;
    allowance = offered + Math.max(FEW, PATIENCE * more);
    if (offered > 0 && tries == 0) {
      stop(undecided);
    }
  }

  /** How many programs the next round should offer; 0 when there is no point in more. */
  synchronized int appetite() {
    if (!goesOn() || offered >= (tries == 0 ? Math.max(FEW, goal) : allowance)) {
      return 0;
    }
    long missing = goal - tries;
    long likely = offered == tries ? missing : missing * (offered + 1) / (tries + 1) * 5 / 4 + 4;
    return (int) Math.min(TrialHook.ROUND, likely);
  }

  synchronized boolean goesOn() {
    return stopped.isEmpty() && tries < goal;
  }

  synchronized boolean isStopped() {
    return !stopped.isEmpty();
  }

  synchronized void stop(String reason) {
    stopped = goesOn() ? reason : stopped;
  }

  /** Counts the next program. They come in the order in which they were generated. */
  synchronized void count(Trial trial, Examination seen) {
    if (!goesOn()) {
      return;
    }
    offered++;
    if (seen.verdict() == Verdict.SKIPPED) {
      undecided = undecided.isEmpty() ? seen.explanation() : undecided;
      return;
    }
    tries++;
    if (seen.failed()) {
      failures++;
      noteFailure(trial, seen);
    }
    if (seen.verdict() == Verdict.TIMEOUT && ++hangs >= HANGS) {
      stop("stopped after " + HANGS + " tries that did not end");
    }
  }

  private void noteFailure(Trial trial, Examination seen) {
    if (SeenTries.records(seen)) {
      int digest = SeenTries.digest(trial.source(), seen);
      if (failingTries.size() < RECORDED_FAILURES) {
        failingTries.add(digest);
      }
      if (excusedTries.contains(digest)) {
        excused = true;
        return;
      }
    }
    triage.add(trial, seen);
  }

  /** Shrinks what has failed so far. */
  void triage(Deadline deadline, Consumer<Finding> found) {
    triage.work(account(deadline), goal(), finding -> found.accept(known.mark(finding)));
  }

  void replayExpectations() {
    if (rule.skipReason(lane.info()).isEmpty()) {
      known.forEachChanged(rule.id(), triage::add);
      excusedTries = known.excusedTries(rule.id());
    }
  }

  private synchronized long goal() {
    return goal;
  }

  /** The final result. Where {@code goalBinds}, it tells why there were fewer tries. */
  Result result(boolean goalBinds) {
    boolean applies = rule.skipReason(lane.info()).isEmpty();
    return result(
        applies ? known.apply(rule.id(), triage.findings(), excused) : List.of(),
        shortfall(goalBinds));
  }

  /** The failures so far, without running anything. A hunt has no goal, so its passes count too. */
  Optional<Result> interim(boolean hunting) {
    List<Finding> findings = triage.findings().stream().map(known::markAsFarAsReplayed).toList();
    Result partial = result(findings, "interrupted");
    return Optional.of(partial)
        .filter(any -> !findings.isEmpty() || (hunting && partial.tries() > 0));
  }

  /** The result of a rule that goconform itself could not get through. */
  Result error(RuntimeException cause) {
    Result partial = result(triage.findings(), Result.ERROR + cause);
    return partial.findings().isEmpty() ? partial.as(Verdict.SKIPPED) : partial;
  }

  private synchronized String shortfall(boolean goalBinds) {
    List<String> reasons = new ArrayList<>();
    String why = stopped.isEmpty() ? undecided : stopped;

    if (tries == 0) {
      reasons.add(why);
    } else if (tries < goal && goalBinds) {
      reasons.add("ran " + tries + " of " + goal + " tries: " + why);
    }
    if (triage.sawUnconfirmedFailure()) {
      reasons.add("a try that failed in its batch passed when it was run alone");
    }
    return String.join("; ", reasons);
  }

  private synchronized Result result(List<Finding> findings, String reason) {
    List<Finding> weightiestFirst =
        findings.stream().sorted(Comparator.comparing(Finding::verdict).reversed()).toList();
    Verdict clean = tries > failures ? Verdict.PASS : Verdict.SKIPPED;
    return new Result(
        lane.info().name(),
        rule.id(),
        rule.tier(),
        findings.isEmpty() ? clean : weightiestFirst.get(0).verdict(),
        tries,
        findings.isEmpty() ? 0 : failures,
        nanos.sum() / 1_000_000,
        reason,
        weightiestFirst,
        Set.copyOf(failingTries));
  }
}
