package org.goconform.bench.mutation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Specimen;
import org.goconform.sh4.Coverage;
import org.goconform.sh4.Image;
import org.goconform.sh4.Symbol;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/**
 * Runs the rules against mutants.
 *
 * <p>Each program is generated and parsed once. It runs on the original runtime, which shows the
 * instructions that it reaches, and then on each living mutant of those. The rules take turns, so
 * most mutants are dead after the first few programs of each.
 */
final class Campaign {
  private final Laboratory laboratory;
  private final Coverage reached;
  private final Coverage lately;

  private final Map<Symbol, List<Site>> sites;
  private final List<Subject> living = new ArrayList<>();
  private final Map<Mutant, String> killers = new HashMap<>();
  private int programs;

  /** A mutant, and how often it has survived each rule on each path through its function. */
  private record Subject(Mutant mutant, int effort, Map<Approach, Integer> survived) {}

  private record Approach(String rule, BitSet path) {}

  /**
   * Prepares a campaign.
   *
   * @param effort how many programs to try of those that share a rule and reach the same
   *     instructions of the mutant's function. A limit can only lower the number of kills.
   */
  Campaign(
      Laboratory laboratory,
      Image image,
      List<Site> sites,
      List<Mutant> mutants,
      ToIntFunction<Mutant> effort) {
    this.laboratory = laboratory;
    this.sites = sites.stream().collect(Collectors.groupingBy(Site::function));

    reached = new Coverage(image);
    lately = new Coverage(image);
    mutants.forEach(
        mutant -> living.add(new Subject(mutant, effort.applyAsInt(mutant), new HashMap<>())));
  }

  void run(Map<SpecRule, List<Trial>> trials) {
    Set<List<Object>> seen = new HashSet<>();
    int turns = trials.values().stream().mapToInt(List::size).max().orElse(0);
    for (int turn = 0; turn < turns && !living.isEmpty(); turn++) {
      for (var rule : trials.entrySet()) {
        if (turn < rule.getValue().size()) {
          Trial trial = rule.getValue().get(turn);
          if (seen.add(List.of(trial.source(), trial.law().getClass()))) {
            attempt(rule.getKey().id(), Specimen.generated(rule.getKey(), trial));
          }
        }
      }
    }
  }

  private void attempt(String rule, Specimen specimen) {
    TargetInfo info = laboratory.info();
    if (!specimen.fits(info.word()) || specimen.obstacle(info).isPresent()) {
      return;
    }
    lately.clear();
    Transcript original = laboratory.runOriginal(specimen.program(), lately);
    if (specimen.examine(info, original).failed()) {
      throw new CannotRun(rule + " fails without a mutant, on:\n" + specimen.program().source());
    }
    programs++;
    reached.addAll(lately);
    Map<Symbol, BitSet> paths = new HashMap<>();
    living.removeIf(
        subject -> {
          Mutant mutant = subject.mutant();
          if (!lately.reached(mutant.site().address())) {
            return false;
          }
          var approach =
              new Approach(rule, paths.computeIfAbsent(mutant.site().function(), this::path));
          if (subject.survived().merge(approach, 1, Integer::sum) > subject.effort()) {
            return false;
          }
          Transcript changed = laboratory.run(specimen.program(), mutant);
          boolean killed = !changed.equals(original) && specimen.examine(info, changed).failed();
          if (killed) {
            killers.put(mutant, rule);
          }
          return killed;
        });
  }

  private BitSet path(Symbol function) {
    var path = new BitSet();
    for (Site site : Objects.requireNonNull(sites.get(function))) {
      path.set((site.address() - function.address()) / 2, lately.reached(site.address()));
    }
    return path;
  }

  /** The first rule to fail on a mutant. */
  Optional<String> killer(Mutant mutant) {
    return Optional.ofNullable(killers.get(mutant));
  }

  boolean reached(Site site) {
    return reached.reached(site.address());
  }

  int programs() {
    return programs;
  }
}
