package org.goconform.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.Stream;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Trials;
import org.goconform.spec.rules.SpecRule;

/**
 * One rule on every target. Each round of trials goes out in slices that grow, and a slice is
 * counted in order before the next one starts. So what is run never depends on timing.
 */
final class RuleRun {
  /** Small, since every one of them may hang. */
  private static final int FIRST_SLICE = 4;

  private static final int LARGEST_SLICE = 512;

  /**
   * The trials that one worker parses and hands to every target. It takes them all through a stage
   * before the next, since the code of all stages is far more than a processor's caches hold.
   */
  private static final int CHUNK = 64;

  /**
   * What all rules of a run share. A rule holds one of the places while it has trials in memory.
   */
  record Services(
      Trials trials, Executor workers, Semaphore places, Listener listener, Runnable progressed) {}

  private record Distinct(String source, Class<?> law) {
    static Distinct of(Trial trial) {
      return new Distinct(trial.source(), trial.law().getClass());
    }
  }

  private record Ticket(Distinct trial, Tally tally) {}

  private final SpecRule rule;
  private final List<Tally> tallies;
  private final Services services;

  /** The tallies, and those of the baseline against each. */
  private final List<Tally> all;

  private int rounds;

  RuleRun(SpecRule rule, List<Tally> tallies, Services services) {
    this.rule = rule;
    this.tallies = tallies;
    this.services = services;
    all =
        tallies.stream()
            .flatMap(tally -> Stream.concat(Stream.of(tally), tally.ofBaseline().stream()))
            .toList();
  }

  SpecRule rule() {
    return rule;
  }

  List<Tally> tallies() {
    return tallies;
  }

  /** Runs rounds until each target has the tries that it aims for, or has a reason to stop. */
  void advance(Schedule schedule) throws InterruptedException {
    if (rounds == 0) {
      tallies.forEach(Tally::replayExpectations);
    }
    boolean more;
    do {
      more = nextRound(schedule);
      for (Tally tally : tallies) {
        tally.triage(schedule.forShrinking(tally.lane()), services.listener()::found);
      }
    } while (more);
  }

  private boolean nextRound(Schedule schedule) throws InterruptedException {
    if (tallies.stream().allMatch(tally -> tally.appetite() == 0)) {
      return false;
    }
    services.places().acquire();
    try {
      stopLateOnes(schedule, false);
      Map<Tally, Integer> appetites = new LinkedHashMap<>();
      all.forEach(tally -> appetites.put(tally, tally.appetite()));
      int count = Collections.max(appetites.values());
      if (count == 0) {
        return false;
      }
      int toRecognise =
          rounds > 0 ? 0 : tallies.stream().mapToInt(Tally::programsToRecognise).max().orElse(0);
      List<Trial> trials = services.trials().trials(rule, rounds, Math.max(count, toRecognise));
      if (rounds++ == 0) {
        tallies.forEach(tally -> tally.recognise(trials));
      }
      runRound(trials.subList(0, Math.min(count, trials.size())), appetites, schedule);
      if (trials.isEmpty()) {
        tallies.forEach(tally -> tally.stop(services.trials().exhaustion()));
      }
      return !trials.isEmpty();
    } finally {
      services.places().release();
    }
  }

  private void stopLateOnes(Schedule schedule, boolean inMidRound) {
    for (Tally tally : tallies) {
      if (schedule.forTries(tally.lane(), rule, inMidRound).passed()) {
        tally.stop(schedule.lateness());
      }
    }
  }

  private void runRound(List<Trial> trials, Map<Tally, Integer> appetites, Schedule schedule) {
    Map<Ticket, CompletableFuture<Examination>> tickets = new HashMap<>();
    int from = 0;
    for (int size = FIRST_SLICE; from < trials.size(); size = Math.min(LARGEST_SLICE, 4 * size)) {
      List<Trial> slice = trials.subList(from, Math.min(trials.size(), from + size));
      stopLateOnes(schedule, from > 0);
      Map<Tally, Integer> shares = new LinkedHashMap<>();
      for (Tally tally : all) {
        shares.put(tally, tally.goesOn() ? appetites.getOrDefault(tally, 0) - from : 0);
      }
      dispatch(slice, shares, tickets, schedule);
      for (int i = 0; i < slice.size(); i++) {
        count(slice.get(i), i, shares, tickets, schedule);
      }
      services.progressed().run();
      from += slice.size();
    }
  }

  private void dispatch(
      List<Trial> slice,
      Map<Tally, Integer> shares,
      Map<Ticket, CompletableFuture<Examination>> tickets,
      Schedule schedule) {
    List<CompletableFuture<Map<Ticket, CompletableFuture<Examination>>>> chunks = new ArrayList<>();
    Map<Trial, List<Tally>> chunk = new LinkedHashMap<>();
    Set<Ticket> issued = new HashSet<>(tickets.keySet());
    for (int i = 0; i < slice.size(); i++) {
      Distinct distinct = Distinct.of(slice.get(i));
      for (Map.Entry<Tally, Integer> share : shares.entrySet()) {
        if (i < share.getValue() && issued.add(new Ticket(distinct, share.getKey()))) {
          chunk.computeIfAbsent(slice.get(i), first -> new ArrayList<>()).add(share.getKey());
        }
      }
      if (chunk.size() == CHUNK || i == slice.size() - 1) {
        Map<Trial, List<Tally>> full = chunk;
        chunks.add(CompletableFuture.supplyAsync(() -> submit(full, schedule), services.workers()));
        chunk = new LinkedHashMap<>();
      }
    }
    chunks.forEach(each -> tickets.putAll(Lane.await(each)));
  }

  private Map<Ticket, CompletableFuture<Examination>> submit(
      Map<Trial, List<Tally>> chunk, Schedule schedule) {
    Map<Tally, List<Specimen>> wanted = new LinkedHashMap<>();
    chunk.forEach(
        (trial, wanting) -> {
          Specimen specimen = Specimen.generated(rule, trial);
          wanting.forEach(
              tally -> wanted.computeIfAbsent(tally, first -> new ArrayList<>()).add(specimen));
        });
    Map<Ticket, CompletableFuture<Examination>> tickets = new HashMap<>();
    wanted.forEach(
        (tally, specimens) -> {
          Lane lane = tally.lane();
          List<Specimen> fitting = new ArrayList<>(specimens.size());
          for (Specimen specimen : specimens) {
            Optional<String> objection = tally.objection(specimen);
            if (objection.isEmpty()) {
              fitting.add(specimen);
            } else {
              tickets.put(
                  new Ticket(Distinct.of(specimen.trial()), tally),
                  CompletableFuture.completedFuture(Examination.notRun(objection.get())));
            }
          }
          List<CompletableFuture<Examination>> examined =
              lane.submit(fitting, tally.account(schedule.forTries(lane, rule, false)));
          for (int i = 0; i < fitting.size(); i++) {
            tickets.put(new Ticket(Distinct.of(fitting.get(i).trial()), tally), examined.get(i));
          }
        });
    return tickets;
  }

  private void count(
      Trial trial,
      int index,
      Map<Tally, Integer> shares,
      Map<Ticket, CompletableFuture<Examination>> tickets,
      Schedule schedule) {
    Distinct distinct = Distinct.of(trial);
    Function<Tally, Optional<Examination>> run =
        tally ->
            index < shares.getOrDefault(tally, 0)
                ? Optional.of(
                    Lane.await(Objects.requireNonNull(tickets.get(new Ticket(distinct, tally)))))
                : Optional.empty();
    List<Examination> seen = new ArrayList<>();
    for (Tally tally : tallies) {
      run.apply(tally)
          .ifPresent(
              own -> {
                tally.count(
                    trial,
                    own,
                    tally.ofBaseline().flatMap(run),
                    schedule.forShrinking(tally.lane()));
                seen.add(own);
              });
    }
    if (seen.size() == tallies.size()) {
      services.listener().compared(rule.id(), trial.source(), seen);
    }
  }
}
