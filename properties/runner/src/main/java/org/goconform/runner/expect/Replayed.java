package org.goconform.runner.expect;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import org.goconform.runner.examine.Deadline;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.expect.Expectations.Entry;
import org.goconform.runner.reproducer.Recorded;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Verdict;
import org.goconform.runner.triage.Causes;
import org.goconform.spec.CannotRun;
import org.jspecify.annotations.Nullable;

/** An entry, whose reproducer is run when it first matters. */
final class Replayed {
  /** The runs that a reproducer has to pass, and that one has to which may need luck. */
  private static final int RUNS = 64;

  private static final int RUNS_FOR_LUCK = 1024;
  private static final int SAMPLE = 64;

  private final Entry entry;
  private final Lane lane;
  private final Specimen specimen;
  private final Recorded recorded;
  private final int digest;
  private volatile @Nullable Examination seen;
  private volatile @Nullable Cause cause;

  Replayed(Entry entry, Lane lane) {
    this.entry = entry;
    this.lane = lane;
    specimen = entry.replay().specimen();
    recorded = entry.replay().recorded();
    digest = entry.digest();
  }

  Entry entry() {
    return entry;
  }

  int digest() {
    return digest;
  }

  boolean hasRun() {
    return seen != null;
  }

  /** Whether the fault needs something that no program fixes, other than the order of a map. */
  boolean needsLuckOrCompany() {
    return recorded.showing().batch() > 1
        || (recorded.showing().isNowAndThen() && !leavesOrderOpen());
  }

  synchronized Examination seen() {
    if (seen == null) {
      seen = replay();
    }
    return seen;
  }

  private boolean leavesOrderOpen() {
    return fits() && specimen.leavesOrderOpen(lane.info().word());
  }

  private boolean fits() {
    try {
      specimen.program().checked(lane.info().word());
      return true;
    } catch (CannotRun otherWordSize) {
      return false;
    }
  }

  private Examination replay() {
    if (!fits()) {
      return Examination.notRun(Specimen.OTHER_WORD_SIZE);
    }
    long seed = entry.replay().seed();
    Lane.Account account = new Lane.Account(Deadline.NEVER, new LongAdder());
    Examination first = lane.alone(specimen, 1, seed, account).get(0);
    boolean rated = recorded.showing().isNowAndThen();
    long runs =
        first.verdict() != Verdict.PASS ? 0 : rated || leavesOrderOpen() ? RUNS_FOR_LUCK : RUNS;
    Optional<Examination> failure = Optional.empty();
    for (int run = 0; run < runs && failure.isEmpty(); run += SAMPLE) {
      // Copies in one file are cheaper, but a rate was measured on the program by itself.
      failure =
          failure(
              rated
                  ? lane.alone(specimen, SAMPLE, seed + 1 + run, account)
                  : lane.sample(specimen, SAMPLE, seed + 1 + run, account));
    }
    return failure.orElse(first);
  }

  private static Optional<Examination> failure(List<Examination> runs) {
    return runs.stream().filter(Examination::failed).findFirst();
  }

  /** Whether it passes, on enough runs for that to mean that it is mended. */
  boolean isMended() {
    return seen().verdict() == Verdict.PASS && recorded.showing().runsToShow() <= RUNS_FOR_LUCK;
  }

  /** A header that kept no message fits any, and one whose message was cut fits what goes on. */
  boolean mayHave(String symptom) {
    String saved = recorded.failure().symptom();
    if (!saved.contains("(")) {
      return symptom.equals(saved) || symptom.startsWith(saved + " (");
    }
    boolean cut =
        recorded
            .failure()
            .actual()
            .detail()
            .lines()
            .limit(1)
            .anyMatch(line -> line.endsWith("..."));
    return symptom.equals(saved)
        || (cut && symptom.startsWith(saved.substring(0, saved.length() - 1)));
  }

  boolean stillFails() {
    if (!seen().failed()) {
      return seen().died() || (seen().verdict() == Verdict.PASS && !isMended());
    }
    return mayHave(seen().symptom())
        || recorded.showing().isNowAndThen()
        || lane.orderVaries(specimen);
  }

  private Cause cause() {
    Cause known = cause;
    if (known == null) {
      boolean asSaved = seen().failed() && mayHave(seen().symptom());
      known =
          fits()
              ? Causes.of(entry.replay(), asSaved ? seen() : recorded.failure(), lane.info())
              : Causes.of(entry.replay());
      cause = known;
    }
    return known;
  }

  boolean covers(Finding finding) {
    String symptom = Cause.parse(finding.cause()).symptom();
    boolean law = recorded.failure().brokeOnlyTheLaw() && entry.rule().equals(finding.rule());
    return (law || mayHave(symptom)) && stillFails() && cause().toString().equals(finding.cause());
  }

  Finding finding(String rule) {
    boolean mended = isMended();
    Examination shown = seen().failed() ? seen() : recorded.failure();
    return new Finding(
        lane.info().name(),
        rule,
        mended ? Verdict.UNEXPECTED_PASS : Verdict.EXPECTED_FAILURE,
        cause().toString(),
        specimen.program().source(),
        shown.line(),
        mended ? "the saved reproducer passes" : shown.explanation(),
        mended ? "" : shown.actual().detail(),
        entry.reproducer(),
        entry.reason());
  }
}
