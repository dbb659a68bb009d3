package org.goconform.runner.expect;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Trials;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.TryRecord;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.SpecRule;
import org.jspecify.annotations.Nullable;

/**
 * Holds the failing tries of one rule against what was recorded of them. Where the record is of the
 * same programs, a try that it does not list is news, whatever it would shrink to.
 */
public final class Gate {
  /** What the record makes of a failing try. */
  public enum Standing {
    KNOWN,
    /** The record does not tell, so it is known if it shrinks to the cause of an entry. */
    BY_CAUSE,
    NEWS
  }

  /** A try that fails so often in a row would not have passed each of the recording's runs. */
  private static final int RUNS_TO_BE_SURE = 24;

  private static final int RUNS_OF_A_HANG = 4;
  private static final double IMPLAUSIBLE = 1e-7;

  private final SpecRule rule;
  private final Known known;
  private final Lane lane;
  private final Set<Replayed> standing = new LinkedHashSet<>();
  private final List<String> notes = new CopyOnWriteArrayList<>();
  private @Nullable TryRecord recorded;
  private long numbered = Long.MAX_VALUE;
  private long rare;
  private long rareOrders;
  private long unrecorded;

  public Gate(SpecRule rule, Known known) {
    this.rule = rule;
    this.known = known;
    lane = known.lane();
  }

  /** How many of the rule's first programs {@link #recognise} has to see. */
  public int programsToRecognise() {
    return ofThisSeed().map(tries -> (int) Math.min(Trials.ROUND, tries.tries())).orElse(0);
  }

  /** Takes up the record if it is of these programs, and otherwise says why not. */
  public void recognise(List<Trial> first) {
    Expectations file = known.expectations();
    Optional<TryRecord> tries = ofThisSeed();
    int count = programsToRecognise();
    if (tries.isPresent()
        && first.size() >= count
        && Recording.digest(first.subList(0, count)) == tries.get().programs()) {
      recorded = tries.get();
    } else if (file.isOutdated() || tries.isPresent()) {
      notes.add(
          "compared by cause only, since "
              + file.file()
              + " was recorded by another goconform; 'goconform expect' brings it up to date");
    } else if (!file.entries().isEmpty()) {
      notes.add(
          "compared by cause only, since "
              + file.file()
              + " has no record of its tries with this seed; 'goconform expect' makes one");
    }
  }

  /** Each later turn of a hunt has programs of its own, which are not those of the record. */
  public void endsAfter(long number) {
    numbered = Math.min(numbered, number);
  }

  private Optional<TryRecord> ofThisSeed() {
    return known.expectations().recorded(rule.id()).filter(tries -> tries.seed() == lane.seed());
  }

  /** Says what a failing try is, and may run it again to tell. Tries are numbered from 1. */
  public Standing standing(long number, Trial trial, Examination seen, Account account) {
    TryRecord tries = recorded;
    if (tries == null || number > Math.min(numbered, tries.tries())) {
      return Standing.BY_CAUSE;
    }
    String outcome = tries.outcomes().get(number);
    if (outcome == null) {
      return unrecorded(tries, trial, seen, account);
    }
    List<Replayed> entries = known.standing(tries.entries());
    if (entries.isEmpty() || !failsAsRecorded(outcome, trial, seen, account)) {
      return Standing.BY_CAUSE;
    }
    standing.addAll(entries);
    return Standing.KNOWN;
  }

  private boolean failsAsRecorded(String outcome, Trial trial, Examination seen, Account account) {
    boolean worse = outcome.startsWith(TryRecord.DEVIATION) && seen.verdict() != Verdict.DEVIATION;
    if (worse || outcome.equals(TryRecord.NOT_RUN)) {
      return false;
    }
    if (outcome.endsWith(TryRecord.VARIES) || outcome.equals(Recording.outcome(seen))) {
      return true;
    }
    // What a fault prints may be left over from the programs before it.
    return !lane.isRepeatable()
        && lane
            .alone(Specimen.generated(rule, trial), runsToTell(seen), lane.seed(), account)
            .stream()
            .anyMatch(again -> again.ran() && !again.outcome().equals(seen.outcome()));
  }

  /** Only a fault that need not show on every run can have been missed by the recording. */
  private Standing unrecorded(TryRecord tries, Trial trial, Examination seen, Account account) {
    if (!lane.isRepeatable() && seen.verdict() != Verdict.DEVIATION && unrecorded == 0) {
      Specimen specimen = Specimen.generated(rule, trial);
      boolean byOrder = lane.orderVaries(specimen);
      Optional<Replayed> like =
          known
              .withSymptomOf(seen)
              .filter(entry -> byOrder || entry.needsLuckOrCompany())
              .findFirst();
      if (like.isPresent()
          && (like.get().needsLuckOrCompany() || isPlausible(tries, rareOrders + 1))
          && passesNowAndThen(specimen, seen, account)) {
        rare++;
        rareOrders += byOrder ? 1 : 0;
        standing.add(like.get());
        return Standing.KNOWN;
      }
    }
    unrecorded += seen.verdict() == Verdict.DEVIATION ? 0 : 1;
    return Standing.NEWS;
  }

  private static int runsToTell(Examination seen) {
    return seen.verdict() == Verdict.TIMEOUT ? RUNS_OF_A_HANG : RUNS_TO_BE_SURE;
  }

  private boolean passesNowAndThen(Specimen specimen, Examination seen, Account account) {
    return lane.alone(specimen, runsToTell(seen), lane.seed(), account).stream()
        .anyMatch(again -> again.ran() && !again.failed());
  }

  /**
   * Whether so many rare failures could all fall on this run and none of the recording's. On an
   * unchanged target each falls on any of those runs alike, so their number is binomial.
   */
  private static boolean isPlausible(TryRecord tries, long count) {
    long others = tries.outcomes().values().stream().filter(TryRecord.VARIES::equals).count();
    double share = 1.0 / (Recording.RUNS + 1);
    double bound = 1;
    for (long i = 1; i <= count; i++) {
      bound *= share * (others + i) / i;
    }
    return bound > IMPLAUSIBLE;
  }

  /** The tries that the record has as failing now and then, while their entries stand. */
  SortedMap<Long, String> varying() {
    SortedMap<Long, String> varying = new TreeMap<>();
    if (recorded != null) {
      List<Replayed> entries = known.standing(recorded.entries());
      if (!entries.isEmpty()) {
        varying.putAll(recorded.outcomes());
        varying.values().removeIf(outcome -> !outcome.endsWith(TryRecord.VARIES));
      }
      standing.addAll(varying.isEmpty() ? List.of() : entries);
    }
    return varying;
  }

  /** The digests of the entries that have stood for a try or a finding. */
  SortedSet<Integer> entries() {
    return standing.stream()
        .filter(Replayed::stillFails)
        .map(Replayed::digest)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The finding as an expected failure, if an entry covers it. */
  public Finding mark(Finding finding) {
    Optional<Replayed> entry = known.covering(finding);
    entry.ifPresent(standing::add);
    return marked(finding, entry);
  }

  /** Like {@link #mark}, for a run that is being cancelled and can run nothing more. */
  public Finding markAsFarAsReplayed(Finding finding) {
    return marked(finding, known.coveringAsFarAsReplayed(finding));
  }

  private static Finding marked(Finding finding, Optional<Replayed> entry) {
    return entry
        .map(each -> finding.as(Verdict.EXPECTED_FAILURE, each.entry().reason()))
        .orElse(finding);
  }

  /**
   * The findings with the known ones marked, and one for each other entry that the rule has met.
   */
  public List<Finding> apply(List<Finding> findings) {
    List<Finding> marked = new ArrayList<>(findings.stream().map(this::mark).toList());
    Set<Replayed> met = new LinkedHashSet<>(known.of(rule.id()));
    met.addAll(standing);
    for (Replayed each : met) {
      if (each.isMended() || (each.stillFails() && findings.stream().noneMatch(each::covers))) {
        marked.add(each.finding(rule.id()));
      }
    }
    return marked;
  }

  public List<String> notes() {
    List<String> all = new ArrayList<>(notes);
    if (unrecorded > 0) {
      all.add("tries fail that were not recorded as failing");
    }
    if (rare > 0) {
      all.add("tries that were not recorded fail now and then, as a known fault does");
    }
    return all;
  }
}
