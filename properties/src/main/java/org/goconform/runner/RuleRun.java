package org.goconform.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.spec.rules.SpecRule;

/**
 * One rule on every target. Each round of trials goes out in slices that grow, and a slice is
 * counted in order before the next one starts. So what is run never depends on timing.
 */
final class RuleRun {
  /** Small, since every one of them may hang. */
  private static final int FIRST_SLICE = 4;

  private static final int LARGEST_SLICE = 512;

  /** The trials that one worker parses and hands to every target. */
  private static final int CHUNK = 16;

  /**
   * What all rules of a run share. A rule holds one of the places while it has trials in memory.
   */
  record Services(
      Generator generator,
      Executor workers,
      Semaphore places,
      Listener listener,
      Runnable progressed) {}

  private record Distinct(String source, Class<?> law) {
    static Distinct of(Trial trial) {
      return new Distinct(trial.source(), trial.law().getClass());
    }
  }

  private record Ticket(Distinct trial, Tally tally) {}

  private final SpecRule rule;
  private final List<Tally> tallies;
  private final Services services;
  private int rounds;

  RuleRun(SpecRule rule, List<Tally> tallies, Services services) {
    this.rule = rule;
    this.tallies = tallies;
    this.services = services;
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
      tallies.forEach(tally -> appetites.put(tally, tally.appetite()));
      int count = Collections.max(appetites.values());
      List<Trial> trials =
          count == 0 ? List.of() : services.generator().trials(rule, rounds++, count);
      runRound(trials, appetites, schedule);
      if (count > 0 && trials.isEmpty()) {
        tallies.forEach(tally -> tally.stop("the rule's properties gave no more programs"));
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
      for (Tally tally : tallies) {
        shares.put(tally, tally.goesOn() ? appetites.getOrDefault(tally, 0) - from : 0);
      }
      dispatch(slice, shares, tickets, schedule);
      for (int i = 0; i < slice.size(); i++) {
        count(slice.get(i), i, shares, tickets);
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
    Map<Ticket, CompletableFuture<Examination>> tickets = new HashMap<>();
    chunk.forEach(
        (trial, wanting) -> {
          Specimen specimen = Specimen.generated(rule, trial);
          for (Tally tally : wanting) {
            Lane lane = tally.lane();
            Lane.Account account = tally.account(schedule.forTries(lane, rule, false));
            tickets.put(
                new Ticket(Distinct.of(trial), tally),
                !specimen.fits(lane.info().word())
                    ? CompletableFuture.completedFuture(
                        Examination.notRun("the program's constants need another word size"))
                    : lane.submit(specimen, account));
          }
        });
    return tickets;
  }

  private void count(
      Trial trial,
      int index,
      Map<Tally, Integer> shares,
      Map<Ticket, CompletableFuture<Examination>> tickets) {
    List<Examination> seen = new ArrayList<>();
    Distinct distinct = Distinct.of(trial);
    shares.forEach(
        (tally, share) -> {
          if (index < share) {
            Examination each =
                Lane.await(Objects.requireNonNull(tickets.get(new Ticket(distinct, tally))));
            tally.count(trial, each);
            seen.add(each);
          }
        });
    if (seen.size() == tallies.size()) {
      services.listener().compared(rule.id(), trial.source(), seen);
    }
  }
}
