package org.goconform.cli.history;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.goconform.cli.report.Merge;
import org.goconform.cli.report.ResultsFile;
import org.goconform.cli.report.Run;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.spec.rules.Catalogue;

/** The runs of each target, oldest first. */
public final class History {
  private final Map<String, List<Snapshot>> snapshots = new LinkedHashMap<>();

  private record Part(Path file, Run run) {}

  private History() {}

  public static History of(Run run) {
    History history = new History();
    history.add("this run", run, false);
    return history;
  }

  /** Reads results files. One that repeats a rule of a target starts a later run of that target. */
  public static History read(List<Path> files, Catalogue catalogue, Consumer<String> notices) {
    List<List<Part>> runs = new ArrayList<>();
    for (Path file : files) {
      Part part = new Part(file, ResultsFile.read(file, notices));
      runs.stream()
          .filter(shards -> lacks(shards, part.run()))
          .findFirst()
          .ifPresentOrElse(
              shards -> shards.add(part), () -> runs.add(new ArrayList<>(List.of(part))));
    }
    History history = new History();
    for (List<Part> parts : runs) {
      List<Path> paths = parts.stream().map(Part::file).toList();
      List<String> foreign = new ArrayList<>();
      Run run = Merge.of(paths, catalogue, foreign::add);
      history.add(
          paths.stream().map(Path::toString).collect(Collectors.joining(", ")),
          run,
          !foreign.isEmpty());
    }
    return history;
  }

  /** Whether a shard fills a gap among these. {@link Merge} tells whether it is of their run. */
  private static boolean lacks(List<Part> shards, Run shard) {
    Run first = shards.get(0).run();
    return !shard.shard().equals(Shard.WHOLE)
        && shards.size() < first.shard().count()
        && names(first).equals(names(shard))
        && shards.stream().noneMatch(part -> part.run().shard().equals(shard.shard()));
  }

  private static List<String> names(Run run) {
    return run.targets().stream().map(Run.Subject::name).toList();
  }

  private void add(String source, Run run, boolean foreign) {
    for (Run.Subject target : run.targets()) {
      Snapshot next = Snapshot.of(source, run, target, foreign);
      List<Snapshot> own = snapshots.computeIfAbsent(target.name(), first -> new ArrayList<>());
      if (!own.isEmpty() && last(own).isContinuedBy(next)) {
        own.set(own.size() - 1, last(own).plus(next));
      } else {
        own.add(next);
      }
    }
  }

  public List<Snapshot> of(Run.Subject target) {
    return List.copyOf(snapshots.getOrDefault(target.name(), List.of()));
  }

  /** What each run of the target changed, the latest first. */
  public List<Step> steps(Run.Subject target) {
    List<Snapshot> own = of(target);
    List<Step> steps = new ArrayList<>();
    for (int i = own.size() - 1; i > 0; i--) {
      steps.add(new Step(own.get(i - 1), own.get(i)));
    }
    return steps;
  }

  /** The latest run of each target. */
  public List<Snapshot> latest() {
    return snapshots.values().stream().map(History::last).toList();
  }

  /** The latest runs of all targets as one. */
  public Run current(Catalogue catalogue) {
    List<Snapshot> latest = latest();
    List<Result> results =
        latest.stream()
            .flatMap(snapshot -> snapshot.results().stream())
            .sorted(Merge.order(List.copyOf(snapshots.keySet()), catalogue))
            .toList();
    long seed = latest.isEmpty() ? Report.DEFAULT_SEED : latest.get(0).target().seed();
    return new Run(
        new Report(seed, results, !latest.stream().allMatch(Snapshot::complete)),
        latest.stream().map(Snapshot::target).toList(),
        latest.stream().anyMatch(Snapshot::strict),
        Shard.WHOLE,
        "");
  }

  private static Snapshot last(List<Snapshot> own) {
    return own.get(own.size() - 1);
  }
}
