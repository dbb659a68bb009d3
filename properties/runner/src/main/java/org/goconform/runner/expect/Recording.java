package org.goconform.runner.expect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Lane.Account;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Trials;
import org.goconform.runner.results.TryRecord;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Ending;

/**
 * Records what becomes of each try of one rule. A try that fails, or whose map order the target
 * picks, is run several times, so that the record holds what does not show on every run.
 */
public final class Recording {
  /** How often a try whose order the target picks is run in all. */
  static final int RUNS = 12;

  /** The same for any other that fails. If it does otherwise later, the gate runs it again. */
  private static final int RUNS_OF_A_FAILURE = 4;

  /** A try that was numbered from 1, and one run of it. */
  public record Run(long number, Trial trial, Examination seen) {}

  private final SpecRule rule;
  private final Lane lane;
  private final List<Trial> first = new ArrayList<>();
  private final List<Run> waiting = new ArrayList<>();
  private final SortedMap<Long, String> outcomes = new TreeMap<>();
  private long tries;

  public Recording(SpecRule rule, Lane lane) {
    this.rule = rule;
    this.lane = lane;
  }

  static int digest(List<Trial> trials) {
    return trials.stream().map(Trial::source).toList().hashCode();
  }

  static String outcome(Examination failure) {
    return kind(failure) + HexFormat.of().toHexDigits(failure.outcome().hashCode());
  }

  private static String kind(Examination failure) {
    return failure.verdict() == Verdict.DEVIATION ? TryRecord.DEVIATION : "";
  }

  /** Takes the next try. */
  public void note(Trial trial, Examination seen) {
    tries++;
    if (first.size() < Trials.ROUND) {
      first.add(Trial.judged(trial.source()));
    }
    if (seen.failed()) {
      outcomes.put(
          tries,
          seen.verdict() == Verdict.TIMEOUT && !lane.isRepeatable()
              ? TryRecord.VARIES
              : outcome(seen));
    } else if (!seen.ran() && !lane.isRepeatable()) {
      outcomes.put(tries, TryRecord.NOT_RUN);
    }
    if (!lane.isRepeatable() && seen.ran() && seen.actual().ending() != Ending.TIMED_OUT) {
      waiting.add(new Run(tries, trial, seen));
    }
  }

  /** Runs the tries since the last call again, and gives the failures of those that had passed. */
  public List<Run> rehearse(Account account) {
    Map<String, Specimen> specimens = new LinkedHashMap<>();
    for (Run run : waiting) {
      if (run.seen().failed() || run.trial().source().contains("range")) {
        Specimen specimen = Specimen.generated(rule, run.trial());
        if (run.seen().failed() || lane.orderVaries(specimen)) {
          specimens.putIfAbsent(run.trial().source(), specimen);
        }
      }
    }
    Map<String, List<Examination>> again = runAgain(specimens, account);
    List<Run> found = new ArrayList<>();
    for (Run run : waiting) {
      List<Examination> all = new ArrayList<>(again.getOrDefault(run.trial().source(), List.of()));
      all.removeIf(each -> !each.ran());
      all.add(0, run.seen());
      Optional<Examination> worst =
          all.stream()
              .filter(Examination::failed)
              .max(Comparator.comparing(each -> each.verdict() != Verdict.DEVIATION));
      if (worst.isPresent()
          && (lane.orderVaries(Objects.requireNonNull(specimens.get(run.trial().source())))
              || all.stream().map(Examination::outcome).distinct().count() > 1)) {
        outcomes.put(run.number(), kind(worst.get()) + TryRecord.VARIES);
      }
      all.stream()
          .filter(
              each ->
                  each.failed()
                      && !each.symptom().equals(run.seen().failed() ? run.seen().symptom() : ""))
          .collect(
              Collectors.toMap(
                  Examination::symptom, each -> each, (one, other) -> one, TreeMap::new))
          .values()
          .forEach(each -> found.add(new Run(run.number(), run.trial(), each)));
    }
    waiting.clear();
    return found;
  }

  /** A try that does not build runs alone, since its batch would be taken apart on every run. */
  private Map<String, List<Examination>> runAgain(
      Map<String, Specimen> specimens, Account account) {
    Map<String, Specimen> sharing = new LinkedHashMap<>(specimens);
    List<List<Specimen>> batches = new ArrayList<>();
    for (Run run : waiting) {
      Specimen apart = run.seen().failsToBuild() ? sharing.remove(run.trial().source()) : null;
      if (apart != null) {
        batches.add(List.of(apart));
      }
    }
    for (List<Specimen> alike :
        sharing.values().stream().collect(Collectors.partitioningBy(lane::orderVaries)).values()) {
      for (int from = 0; from < alike.size(); from += lane.info().batchSize()) {
        batches.add(alike.subList(from, Math.min(alike.size(), from + lane.info().batchSize())));
      }
    }
    Map<String, List<Examination>> runs = new HashMap<>();
    for (List<Specimen> batch : batches) {
      int times = lane.orderVaries(batch.get(0)) ? RUNS : RUNS_OF_A_FAILURE;
      List<List<Examination>> seen = lane.together(batch, times - 1, lane.seed() + 1, account);
      for (int i = 0; i < batch.size(); i++) {
        runs.put(batch.get(i).trial().source(), seen.get(i));
      }
    }
    return runs;
  }

  /** The record, with the tries that the gate knows to fail now and then. */
  public TryRecord record(Gate gate) {
    SortedMap<Long, String> all = new TreeMap<>(outcomes);
    gate.varying()
        .headMap(tries + 1)
        .forEach(
            (number, outcome) ->
                all.merge(
                    number,
                    outcome,
                    (now, before) ->
                        now.startsWith(TryRecord.DEVIATION) ? before : TryRecord.VARIES));
    return new TryRecord(lane.seed(), tries, digest(first), all, gate.entries());
  }
}
