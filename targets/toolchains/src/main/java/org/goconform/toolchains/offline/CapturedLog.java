package org.goconform.toolchains.offline;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.reference.judge.Judge;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Forecast;

/**
 * The logs of exported files, as a target. It answers for the programs that they show in full, and
 * has not run any other. While there are {@link #gaps}, a run on it is not a pass.
 */
public final class CapturedLog implements Target {
  private static final long LIMIT_BYTES = 256 << 20;

  private final TargetInfo info;
  private final Map<String, Set<Transcript>> transcripts;
  private final List<String> gaps = new ArrayList<>();
  private final Map<String, String> labelsBySource = new HashMap<>();

  private CapturedLog(Exported export, Map<String, Set<Transcript>> transcripts) {
    this.info = export.manifest().board().info();
    this.transcripts = transcripts;
    export.programs().forEach((label, program) -> labelsBySource.put(program.source(), label));
    for (Map.Entry<String, List<String>> each : export.files().entrySet()) {
      String file = each.getKey();
      List<String> labels = each.getValue();
      List<String> missing =
          labels.stream().filter(label -> !transcripts.containsKey(label)).toList();
      if (!missing.isEmpty()) {
        gaps.add(
            "%s: %d of %d programs are missing, cut off or damaged; the first is number %d (%s)"
                .formatted(
                    file,
                    missing.size(),
                    labels.size(),
                    labels.indexOf(missing.get(0)) + 1,
                    missing.get(0)));
      }
    }
  }

  /** Reads {@code logs}, which come from the files of an export. */
  public static CapturedLog read(Exported export, List<Path> logs) {
    Map<String, Set<Transcript>> transcripts = new HashMap<>();
    for (Path log : logs) {
      LogReader.read(text(log))
          .forEach(
              (label, runs) ->
                  transcripts.computeIfAbsent(label, first -> new HashSet<>()).addAll(runs));
    }
    return new CapturedLog(export, transcripts);
  }

  /** A line for each exported file of which the logs lack something. */
  public List<String> gaps() {
    return List.copyOf(gaps);
  }

  @Override
  public TargetInfo info() {
    return info;
  }

  @Override
  public boolean isRepeatable() {
    return true;
  }

  @Override
  public List<Transcript> run(List<Program> programs, long seed) {
    return programs.stream().map(this::transcript).toList();
  }

  /** The worst of a program's runs, so that a good one never hides a wrong one. */
  private Transcript transcript(Program program) {
    String label = labelsBySource.get(program.source());
    Set<Transcript> runs = transcripts.getOrDefault(label, Set.of());
    return runs.stream()
        .max(
            Comparator.<Transcript>comparingInt(run -> weight(program, run))
                .thenComparing(Transcript::toString))
        .orElse(
            new Transcript(
                "", Ending.NOT_RUN, label == null ? "it was not exported" : "the log lacks it"));
  }

  /** A legal run that is not the profile's may still break a law. */
  private int weight(Program program, Transcript run) {
    return switch (Judge.judge(program, info, run).kind()) {
      case VIOLATION -> 4;
      case DEVIATION -> 3;
      case UNDECIDED -> 2;
      case CONFORMS -> Forecast.on(program, info).output().equals(run.output()) ? 0 : 1;
    };
  }

  private static String text(Path log) {
    try {
      if (Files.size(log) > LIMIT_BYTES) {
        throw new CannotRun(log + ": larger than the limit of 256 MB");
      }
      return Files.readString(log, StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new CannotRun(log + (Files.exists(log) ? ": cannot be read" : ": no such file"), e);
    }
  }
}
