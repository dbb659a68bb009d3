package org.goconform.toolchains.offline;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.TextFile;
import org.goconform.spec.config.Section;
import org.goconform.spec.config.TomlFile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/**
 * The logs of exported files, as a target. It answers for the programs that they show in full, and
 * has not run any other. While there are {@link #gaps}, a run on it is not a pass.
 */
public final class CapturedLog implements Target {
  private static final long LIMIT_BYTES = 256 << 20;

  private final Manifest manifest;
  private final Map<String, Transcript> transcripts;
  private final List<String> gaps = new ArrayList<>();
  private final Set<String> exported = new HashSet<>();

  private CapturedLog(Manifest manifest, Section files, Map<String, Transcript> transcripts) {
    this.manifest = manifest;
    this.transcripts = transcripts;
    for (String file : files.keys()) {
      List<String> labels = files.texts(file).orElseThrow();
      exported.addAll(labels);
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

  /** Reads {@code logs}, which come from the files that were exported to {@code folder}. */
  public static CapturedLog read(Path folder, List<Path> logs, Profiles profiles) {
    Path file = folder.resolve(Manifest.FILE_NAME);
    Section toml = TomlFile.parse(file.toString(), TextFile.read(file));
    Map<String, Transcript> transcripts = new HashMap<>();
    logs.forEach(log -> transcripts.putAll(LogReader.read(text(log))));
    return new CapturedLog(Manifest.of(toml, profiles), toml.section("files"), transcripts);
  }

  public Manifest manifest() {
    return manifest;
  }

  /** A line for each exported file of which the logs lack something. */
  public List<String> gaps() {
    return List.copyOf(gaps);
  }

  @Override
  public TargetInfo info() {
    return manifest.board().info();
  }

  @Override
  public List<Transcript> run(List<Program> programs, long seed) {
    return programs.stream().map(Framing::label).map(this::transcript).toList();
  }

  private Transcript transcript(String label) {
    String reason = exported.contains(label) ? "the log lacks it" : "it was not exported";
    return transcripts.getOrDefault(label, new Transcript("", Ending.NOT_RUN, reason));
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
