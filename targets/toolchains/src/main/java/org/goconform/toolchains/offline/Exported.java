package org.goconform.toolchains.offline;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.config.Section;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Edition;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.text.TextFile;
import org.goconform.toolchains.batch.Forecast;

/**
 * An export as it lies in its folder.
 *
 * @param files the labels of the programs in each file
 * @param programs by label, read back from those files
 * @param tries the labels of each rule's programs
 */
public record Exported(
    Manifest manifest,
    long edition,
    Map<String, List<String>> files,
    Map<String, Program> programs,
    Map<String, List<String>> tries) {
  public static Exported read(Path folder, Profiles profiles) {
    Section toml = Manifest.read(folder);
    Manifest manifest = Manifest.of(toml, profiles);
    Map<String, List<String>> files = Manifest.labels(toml, Manifest.FILES);
    Map<String, Program> programs = new HashMap<>();
    files.forEach(
        (name, labels) -> {
          Path file = folder.resolve(name);
          programs.putAll(
              Framing.programs(
                  Program.parse(file.toString(), TextFile.read(file)), manifest.board().word()));
          if (!programs.keySet().containsAll(labels)) {
            throw new CannotRun(
                file + ": not the file that was exported with " + Manifest.FILE_NAME);
          }
        });
    Map<String, List<String>> tries =
        Manifest.isUnnumbered(toml)
            ? UnnumberedExport.programs(
                manifest,
                files.values(),
                label ->
                    Forecast.of(
                                Objects.requireNonNull(programs.get(label)),
                                manifest.board().word())
                            .ending()
                        == Ending.PANICKED)
            : Manifest.labels(toml, Manifest.PROGRAMS);
    if (!tries.values().stream().allMatch(programs.keySet()::containsAll)) {
      throw toml.error(Manifest.PROGRAMS, "a rule has a program that is in no file; export again");
    }
    return new Exported(
        manifest,
        toml.integer("edition", 0, Long.MAX_VALUE).orElse(Edition.FIRST),
        files,
        programs,
        tries);
  }

  /** The files that it is read from. */
  public List<Path> paths(Path folder) {
    return Stream.concat(Stream.of(Manifest.FILE_NAME), files.keySet().stream())
        .map(folder::resolve)
        .toList();
  }

  public List<Program> programsOf(String rule) {
    return tries.getOrDefault(rule, List.of()).stream()
        .map(label -> Objects.requireNonNull(programs.get(label)))
        .toList();
  }
}
