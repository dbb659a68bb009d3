package org.goconform.runner.triage;

import java.util.Iterator;
import java.util.List;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.targets.TargetInfo;

/** Another target, on which a failure has to pass before it counts. */
public final class Baseline {
  /** One of two targets that fail equally often has so many failures first once in a million. */
  private static final int TELLING_FAILURES = 20;

  private static final int SAMPLE = 64;
  private static final int SAMPLES = 8;

  private final Lane lane;

  public Baseline(Lane lane) {
    this.lane = lane;
  }

  public TargetInfo info() {
    return lane.info();
  }

  /** Whether its run is free of what went wrong in a failure. */
  public static boolean spares(Examination its, Examination failure) {
    boolean lesser = its.verdict() == Verdict.DEVIATION && failure.verdict() != Verdict.DEVIATION;
    return its.ran() && (lesser || (!its.failed() && !its.died()));
  }

  public List<Examination> examine(List<Specimen> specimens, Account account) {
    List<Specimen> fitting = specimens.stream().filter(each -> each.fits(info().word())).toList();
    Iterator<Examination> seen = lane.examine(fitting, account).iterator();
    return specimens.stream()
        .map(
            each ->
                each.fits(info().word())
                    ? seen.next()
                    : Examination.notRun(Specimen.OTHER_WORD_SIZE))
        .toList();
  }

  /** Whether the program, built by itself, is spared here. */
  boolean sparesAlone(Specimen specimen, Examination failure, Account account) {
    return specimen.fits(info().word())
        && spares(lane.alone(specimen, 1, lane.seed(), account).get(0), failure);
  }

  /** Whether a failure that has shown only in its batch is spared here in the same batch. */
  boolean sparesInItsBatch(Shrunk failure, Account account) {
    List<Specimen> batch = failure.batch();
    batch.removeIf(each -> !each.fits(info().word()));
    return failure.specimen().fits(info().word())
        && spares(
            lane.together(batch, 1, lane.seed(), account).get(batch.size() - 1).get(0),
            failure.examination());
  }

  /**
   * Whether a program that does not always do the same fails on {@code own} and never here. Where
   * it fails too seldom to tell, that may be a rare map order that both get wrong.
   */
  public boolean sparesOnEveryRun(
      Specimen specimen, Examination failure, Lane own, Account account) {
    long failures = 0;
    for (int round = 0; round < SAMPLES && failures < TELLING_FAILURES; round++) {
      long seed = own.seed() + (long) round * SAMPLE;
      if (!specimen.fits(info().word())
          || !lane.sample(specimen, SAMPLE, seed, account).stream()
              .allMatch(its -> spares(its, failure))) {
        return false;
      }
      // A run that hangs costs too much to be repeated so often.
      failures +=
          failure.verdict() == Verdict.TIMEOUT
              ? TELLING_FAILURES
              : own.sample(specimen, SAMPLE, seed, account).stream()
                  .filter(Examination::failed)
                  .count();
    }
    return failures >= TELLING_FAILURES || !specimen.leavesOrderOpen(own.info().word());
  }
}
