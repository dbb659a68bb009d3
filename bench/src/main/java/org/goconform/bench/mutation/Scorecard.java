package org.goconform.bench.mutation;

import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The results of a campaign. */
record Scorecard(
    Campaign campaign, List<Site> sites, List<Mutant> mutants, Equivalents equivalents) {
  /** The percentage killed of the mutants that are not equivalent. */
  double rate() {
    return percent(
        count(mutants, this::isKilled), mutants.size() - count(mutants, this::isExcused));
  }

  void print(PrintStream out) {
    out.printf(
        "%-34s %8s %8s %10s %9s %13s%n",
        "function", "mutants", "killed", "equivalent", "reached", "instructions");
    group(mutants, mutant -> mutant.site().function().name())
        .forEach(
            (function, own) -> {
              List<Site> code =
                  sites.stream().filter(site -> site.function().name().equals(function)).toList();
              out.printf(
                  "%-34s %8d %8d %10d %9d %13d%n",
                  function,
                  own.size(),
                  count(own, this::isKilled),
                  count(own, this::isExcused),
                  count(code, campaign::reached),
                  code.size());
            });
    out.printf("%n%-60s %s%n", "rule", "mutants that it was the first to kill");
    group(
            mutants.stream().flatMap(mutant -> campaign.killer(mutant).stream()).toList(),
            rule -> rule)
        .forEach((rule, kills) -> out.printf("%-60s %d%n", rule, kills.size()));
    list(out, "Survivors", mutant -> !isKilled(mutant) && !isExcused(mutant));
    list(
        out,
        "Listed as equivalent, but killed",
        mutant -> isKilled(mutant) && equivalents.contains(mutant));
    out.println("\nLines with instructions that no program reached:");
    out.println(
        sites.stream()
            .filter(site -> !campaign.reached(site))
            .map(Site::location)
            .distinct()
            .collect(Collectors.joining(" ")));
    long killed = count(mutants, this::isKilled);
    long reached = count(sites, campaign::reached);
    out.printf(
        "%n%d programs reached %d of %d instructions (%.1f%%).%n",
        campaign.programs(), reached, sites.size(), percent(reached, sites.size()));
    out.printf(
        "They killed %d of %d mutants (%.1f%%), or %.1f%% without the %d equivalent ones.%n",
        killed,
        mutants.size(),
        percent(killed, mutants.size()),
        rate(),
        count(mutants, this::isExcused));
  }

  private void list(PrintStream out, String title, Predicate<Mutant> which) {
    if (mutants.stream().anyMatch(which)) {
      out.println("\n" + title + ":");
    }
    mutants.stream()
        .filter(which)
        .sorted(
            Comparator.comparing(
                Mutant::site, Comparator.comparing(Site::file).thenComparing(Site::line)))
        .forEach(
            mutant ->
                out.printf(
                    "%-16s %-48s %s%s%n",
                    mutant.site().location(),
                    mutant.name(),
                    mutant.change(),
                    campaign
                        .killer(mutant)
                        .map(rule -> ", by " + rule)
                        .orElse(campaign.reached(mutant.site()) ? "" : " (not reached)")));
  }

  private boolean isKilled(Mutant mutant) {
    return campaign.killer(mutant).isPresent();
  }

  private boolean isExcused(Mutant mutant) {
    return !isKilled(mutant) && equivalents.contains(mutant);
  }

  private static <T> Map<String, List<T>> group(List<T> items, Function<T, String> key) {
    return items.stream().collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()));
  }

  private static <T> long count(List<T> items, Predicate<T> which) {
    return items.stream().filter(which).count();
  }

  private static double percent(long part, long whole) {
    return whole == 0 ? 0 : 100.0 * part / whole;
  }
}
