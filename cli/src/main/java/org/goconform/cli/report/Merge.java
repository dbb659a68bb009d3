package org.goconform.cli.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;

/** Joins results files: the shards of a run, and runs on other targets or rules. */
public final class Merge {
  private record Part(Path file, Run run) {
    /** Only the shards of a hunt have rules in common. */
    boolean isOfOneHuntWith(Part other) {
      return !run.shard().equals(Shard.WHOLE)
          && !other.run.shard().equals(Shard.WHOLE)
          && targetNames(this).equals(targetNames(other));
    }
  }

  private Merge() {}

  /** Throws a {@link CannotRun} if a shard is missing, is there twice or is from another run. */
  public static Run of(List<Path> files, Catalogue catalogue, Consumer<String> notices) {
    List<Part> parts =
        files.stream().map(file -> new Part(file, ResultsFile.read(file, notices))).toList();
    parts.stream()
        .filter(part -> !part.run().shard().equals(Shard.WHOLE))
        .collect(Collectors.groupingBy(Merge::targetNames, LinkedHashMap::new, Collectors.toList()))
        .forEach(Merge::requireEveryShard);

    Map<String, Run.Subject> targets = new LinkedHashMap<>();
    Map<String, Part> origins = new HashMap<>();
    Map<String, Result> joined = new LinkedHashMap<>();
    for (Part part : parts) {
      part.run()
          .targets()
          .forEach(target -> targets.merge(target.name(), target, Run.Subject::and));
      for (Result result : part.run().report().results()) {
        String what = result.rule() + " on " + result.target();
        Part other = origins.put(what, part);
        if (other != null && !other.isOfOneHuntWith(part)) {
          throw new CannotRun(
              other.file() + " and " + part.file() + " both have a result for " + what);
        }
        joined.merge(what, result, Result::and);
      }
    }
    List<Result> results = new ArrayList<>(joined.values());
    results.sort(order(List.copyOf(targets.keySet()), catalogue));
    boolean interrupted = parts.stream().anyMatch(part -> part.run().report().interrupted());
    return new Run(
        new Report(parts.get(0).run().report().seed(), results, interrupted),
        List.copyOf(targets.values()),
        parts.stream().anyMatch(part -> part.run().strict()),
        Shard.WHOLE,
        "");
  }

  /** The order of a report: by target, and then as in the book. */
  public static Comparator<Result> order(List<String> targets, Catalogue catalogue) {
    List<String> ids = catalogue.rules().stream().map(SpecRule::id).toList();
    return Comparator.<Result>comparingInt(result -> targets.indexOf(result.target()))
        .thenComparingInt(result -> ids.indexOf(result.rule()));
  }

  private static String targetNames(Part part) {
    return part.run().targets().stream().map(Run.Subject::name).collect(Collectors.joining(", "));
  }

  private static void requireEveryShard(String targets, List<Part> shards) {
    Part first = shards.get(0);
    int count = first.run().shard().count();
    Map<Integer, Path> seen = new HashMap<>();
    for (Part part : shards) {
      Shard shard = part.run().shard();
      if (shard.count() != count || !part.run().plan().equals(first.run().plan())) {
        throw new CannotRun(
            first.file()
                + " and "
                + part.file()
                + " are shards of different runs; all need the same release, rules, seed, tries and number of shards");
      }
      Path other = seen.put(shard.index(), part.file());
      if (other != null) {
        throw new CannotRun(other + " and " + part.file() + " are both shard " + shard);
      }
    }
    if (seen.size() < count) {
      int missing =
          IntStream.rangeClosed(1, count)
              .filter(i -> !seen.containsKey(i))
              .findFirst()
              .orElseThrow();
      int more = count - seen.size() - 1;
      throw new CannotRun(
          "shard "
              + new Shard(missing, count)
              + " of the run on "
              + targets
              + " is missing"
              + (more == 0 ? "" : ", and " + more + " more"));
    }
  }
}
