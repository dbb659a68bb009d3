package org.goconform.runner.triage;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Showing;
import org.goconform.runner.examine.Specimen;

/** Runs a failing program by itself, to see whether it fails there too and how often. */
final class Confirming {
  /**
   * A program that fails so often in a row is taken to fail always, unless it ranges over a map.
   */
  private static final int FIRST_RUNS = 3;

  private static final int MORE_RUNS = 25;
  private static final int MOST_RUNS = 100;
  private static final int ENOUGH_FAILURES = 5;

  /** Beyond the deadline. After that a failure is reported as it was seen in its batch. */
  private static final Duration TIME_TO_CONFIRM = Duration.ofSeconds(20);

  private final Lane lane;
  private final Account account;

  /** The runs of the program that was last tried. */
  private final List<Examination> runs = new ArrayList<>();

  Confirming(Lane lane, Account account) {
    this.lane = lane;
    this.account = new Account(account.deadline().plus(TIME_TO_CONFIRM), account.nanos());
  }

  Account account() {
    return account;
  }

  /** How many times the last program was run. */
  int runs() {
    return runs.size();
  }

  /**
   * The failure of a program that is built as it is written, if it has one.
   *
   * @param before how it, or the program that it was made from, failed in a batch
   */
  Optional<Shrunk> alone(Specimen specimen, Shrunk before, Predicate<Examination> isTheFault) {
    boolean hangs = before.examination().fault() == Fault.TIMEOUT;
    runs.clear();
    runs.addAll(
        lane.alone(specimen, lane.isRepeatable() || hangs ? 1 : FIRST_RUNS, lane.seed(), account));
    if (runs.get(0).explanation().equals(Lane.OUT_OF_TIME)) {
      return Optional.of(before);
    }
    boolean steady =
        lane.isRepeatable()
            || (failures(isTheFault) == runs.size() && (hangs || !lane.orderVaries(specimen)));
    int enough = hangs ? 1 : ENOUGH_FAILURES;
    while (!steady
        && runs.get(runs.size() - 1).ran()
        && runs.size() < MOST_RUNS
        && (failures(isTheFault) < enough || (runs.size() < MORE_RUNS && !hangs))) {
      runs.addAll(
          lane.alone(specimen, hangs ? FIRST_RUNS : MORE_RUNS, lane.seed() + runs.size(), account));
    }
    runs.removeIf(run -> !run.ran());
    return runs.stream()
        .filter(isTheFault)
        .findFirst()
        .map(seen -> new Shrunk(specimen, seen, new Showing(failures(isTheFault), runs.size(), 1)));
  }

  private int failures(Predicate<Examination> isTheFault) {
    return (int) runs.stream().filter(isTheFault).count();
  }
}
