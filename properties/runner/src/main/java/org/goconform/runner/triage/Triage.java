package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Showing;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.reduce.Reducer;
import org.goconform.runner.reproducer.Reproducer;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Contrast;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.types.WordSize;

/**
 * The failures of one rule on one target. It shrinks the shortest, sets aside those that this cause
 * explains, and goes on with the rest. Then it takes what the known causes need out of the
 * explained ones: any that still fails has a second fault. It knows of other rules only through a
 * {@link Casebook}.
 */
public final class Triage {
  /** Bounds the work of one round on a target that is wrong in every way. */
  private static final int SHRINKS = 24;

  /** How many explained failures are searched for a second fault. */
  private static final int SCREENED = 48;

  /** How many failures that the baseline shares are searched for one that it does not. */
  private static final int UNMASKED = 3;

  /** A program of more characters has the operations of most causes, whatever its fault is. */
  private static final int LARGE = 1000;

  private final SpecRule rule;
  private final Lane lane;
  private final WordSize word;
  private final Optional<Baseline> baseline;
  private final Casebook casebook;
  private final Map<Cause, Failure> waiting = new HashMap<>();
  private final Set<Cause> known = new HashSet<>();
  private final Steering steering = new Steering();
  private final Map<Kind, Finding> findings = new LinkedHashMap<>();
  private final List<Failure> masked = new ArrayList<>();

  /** Two faults with one cause are told apart by what makes them pass. */
  private record Kind(Cause cause, Contrast contrast) {}

  public Triage(SpecRule rule, Lane lane, Optional<Baseline> baseline, Casebook casebook) {
    this.casebook = casebook;
    this.baseline = baseline;
    this.rule = rule;
    this.lane = lane;
    word = lane.info().word();
  }

  /** Whether a hunt does better to leave this try out. Any thread may ask. */
  public boolean passesOver(Specimen specimen) {
    Program program = specimen.program();
    return casebook.hunts()
        && !steering.admitsUnseen()
        && !steering.admits(Clues.in(program, lane.info()).all(0), program.source().hashCode());
  }

  /** Takes a failing try. Of those that look alike, only the shortest is kept. */
  public void add(Trial trial, Examination seen) {
    Failure failure = failure(trial, seen);
    steering.failed(failure.suspects());
    synchronized (this) {
      waiting.merge(failure.suspects(), failure, BinaryOperator.minBy(Failure.SHORTEST_FIRST));
    }
  }

  /** Takes a try that fails on the baseline too, but in another way. */
  public void addMasked(Trial trial, Examination seen) {
    masked.add(failure(trial, seen));
  }

  private Failure failure(Trial trial, Examination seen) {
    return seen.brokeOnlyTheLaw()
        ? new Failure(trial, seen, Causes.ofLaw(rule.id(), seen))
        : Failure.of(parse(trial.source()), trial, seen, lane.info());
  }

  /** A failing try as it is. */
  public Finding unshrunk(Trial trial, Examination seen) {
    Shrunk whole = new Shrunk(new Specimen(parse(trial.source()), trial, rule.tier()), seen);
    return finding(Causes.of(rule.id(), whole, lane.info()), trial.source(), seen);
  }

  /** Works through the failures that have come in since the last call. */
  public void work(Account account, Consumer<Finding> found) {
    List<Failure> open = waiting();
    List<Failure> explained = new ArrayList<>();
    List<Failure> unshrunk = new ArrayList<>(open);
    Set<String> screened = new HashSet<>();
    int screenings = 2;
    for (int shrinks = 0; shrinks < SHRINKS; ) {
      open.stream().filter(this::isExplained).forEach(explained::add);
      open.removeIf(this::isExplained);
      if (!open.isEmpty()) {
        Failure shortest = open.remove(0);
        shrink(shortest, false, account).ifPresent(found);
        unshrunk.remove(shortest);
        explained.add(shortest);
        shrinks++;
      } else if (screenings-- > 0 && !explained.isEmpty()) {
        screen(explained, screenings, account).stream()
            .filter(failure -> screened.add(failure.source()))
            .forEach(open::add);
        open.sort(Failure.SHORTEST_FIRST);
      } else {
        break;
      }
    }
    masked.stream()
        .sorted(Failure.SHORTEST_FIRST)
        .filter(failure -> !isExplained(failure))
        .limit(UNMASKED)
        .toList()
        .forEach(failure -> shrink(failure, true, account).ifPresent(found));
    masked.clear();
    if (casebook.hunts()) {
      lookAgain(unshrunk, account, found);
    }
    synchronized (this) {
      waiting.clear();
      steering.learn(casebook.hunts() ? known : Set.of());
    }
  }

  /** Shrinks some of the large failures that nothing but their operations ties to a known cause. */
  private void lookAgain(List<Failure> unshrunk, Account account, Consumer<Finding> found) {
    for (Failure failure : unshrunk) {
      if (failure.source().length() > LARGE
          && failure.examination().verdict() != Verdict.TIMEOUT
          && !failure.examination().brokeOnlyTheLaw()
          && !failure.suspects().hasTellingMessage()
          && !account.deadline().passed()
          && steering.looksAgain()) {
        Optional<Finding> news = shrink(failure, false, account);
        steering.looked(news.isPresent());
        news.ifPresent(found);
      }
    }
  }

  /** What has been shrunk, and for an interrupted run the shortest try of each other symptom. */
  public synchronized List<Finding> findings() {
    List<Finding> all = new ArrayList<>(findings.values());
    Set<String> symptoms = new HashSet<>();
    for (Failure failure : waiting()) {
      if (!isExplained(failure) && symptoms.add(failure.suspects().symptom())) {
        all.add(finding(failure.suspects(), failure.source(), failure.examination()));
      }
    }
    return all;
  }

  private synchronized List<Failure> waiting() {
    return new ArrayList<>(waiting.values().stream().sorted(Failure.SHORTEST_FIRST).toList());
  }

  private synchronized boolean isExplained(Failure failure) {
    return known.stream().anyMatch(cause -> cause.explains(failure.suspects()));
  }

  private Optional<Finding> shrink(Failure failure, boolean isMasked, Account account) {
    Specimen specimen = new Specimen(parse(failure.source()), failure.trial(), rule.tier());
    Shrunk start = new Shrunk(specimen, failure.examination());
    return casebook
        .shrunk(
            failure,
            () -> new Shrinking(lane, baseline, account, start, isMasked).run(),
            shrunk ->
                Optional.of(needs(failure, shrunk)).filter(any -> !standsForAll(shrunk, account)))
        .flatMap(shrunk -> keep(failure, shrunk, casebook.contrast(shrunk, account), account));
  }

  /** What a failure like this one must have to be explained by what it has shrunk to. */
  private Cause needs(Failure failure, Shrunk shrunk) {
    SortedSet<String> features =
        new TreeSet<>(Causes.of(rule.id(), shrunk, lane.info()).features());
    Cause suspects = failure.suspects();
    if (failure.examination().failsToBuild()) {
      // A compiler can give up on code that never runs, whose operations are not among the
      // suspects.
      features.retainAll(suspects.features());
    }
    return new Cause(suspects.symptom(), suspects.site(), features);
  }

  /**
   * With no time left, seconds for each candidate or no operation to blame, one finding stands for
   * its symptom.
   */
  private boolean standsForAll(Shrunk shrunk, Account account) {
    return account.deadline().passed()
        || shrunk.examination().verdict() == Verdict.TIMEOUT
        || shrunk.isBeyondItsProgram(word);
  }

  private synchronized Optional<Finding> keep(
      Failure failure, Shrunk shrunk, Contrast contrast, Account account) {
    Examination seen = shrunk.examination();
    Cause cause = Causes.of(rule.id(), shrunk, lane.info());
    known.add(
        standsForAll(shrunk, account)
            ? new Cause(failure.suspects().symptom(), new TreeSet<>())
            : needs(failure, shrunk));
    known.add(cause);
    Finding finding =
        new Reproducer(
                rule,
                lane.info(),
                lane.seed(),
                cause,
                shrunk.program().source(),
                lane.withCalls(shrunk.program(), seen),
                shrunk.showing(),
                contrast)
            .finding();
    return findings.putIfAbsent(new Kind(cause, contrast), finding) == null
        ? Optional.of(finding)
        : Optional.empty();
  }

  /** Runs the failures without one feature of each cause that explains them. */
  private List<Failure> screen(List<Failure> explained, int variant, Account account) {
    Map<String, Specimen> stripped = new LinkedHashMap<>();
    int step = Math.max(1, explained.size() / SCREENED);
    for (int i = 0; i < explained.size(); i += step) {
      Failure failure = explained.get(i);
      Program program = parse(failure.source());
      Set<Integer> lines = linesOfKnownCauses(failure, Clues.in(program, lane.info()), variant);
      if (!lines.isEmpty()
          && Set.of(Verdict.FAIL, Verdict.CRASH).contains(failure.examination().verdict())) {
        Reducer.without(program, lines, word)
            .filter(rest -> new Vetting(program, word).allows(rest))
            .ifPresent(rest -> stripped.put(rest.source(), Specimen.judged(rest, rule.tier())));
      }
    }
    List<Specimen> specimens = new ArrayList<>(stripped.values());

    List<Examination> seen = lane.examine(specimens, account);
    List<Examination> onBaseline =
        baseline.map(other -> other.examine(specimens, account)).orElse(List.of());
    List<Failure> failures = new ArrayList<>();
    for (int i = 0; i < seen.size(); i++) {
      Program program = specimens.get(i).program();
      if (seen.get(i).failed()
          && (baseline.isEmpty() || Baseline.spares(onBaseline.get(i), seen.get(i)))) {
        failures.add(Failure.of(program, Trial.judged(program.source()), seen.get(i), lane.info()));
      }
    }
    return failures;
  }

  private Set<Integer> linesOfKnownCauses(Failure failure, Clues features, int variant) {
    Set<Integer> lines = new HashSet<>();
    for (Cause cause : known) {
      if (cause.explains(failure.suspects()) && !cause.features().isEmpty()) {
        List<Set<Integer>> rarestFirst =
            cause.features().stream()
                .map(features::linesOf)
                .sorted(Comparator.comparingInt(Set::size))
                .toList();
        lines.addAll(rarestFirst.get(variant % rarestFirst.size()));
      }
    }
    return lines;
  }

  private Program parse(String source) {
    return Program.parse(rule.id() + ".go", source);
  }

  private Finding finding(Cause cause, String source, Examination seen) {
    return new Reproducer(rule, lane.info(), lane.seed(), cause, source, seen, Showing.ALWAYS)
        .finding();
  }
}
