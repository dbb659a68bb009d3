package org.goconform.cli;

import java.nio.file.Path;
import java.util.List;
import org.goconform.cli.report.Text;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the user's own targets and profiles are described. */
final class ConfigOption {
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "Targets and profiles. Default: goconform.toml, if there is one here.")
  private @Nullable Path file;

  Config read() {
    return file == null ? Config.in(Path.of("")) : Config.read(file);
  }

  /** The files that it reads. */
  List<Path> files() {
    return List.of(file == null ? Path.of(Config.FILE_NAME) : file);
  }

  Targets targets() {
    return Targets.discover(read());
  }

  /** The option as it was given, for a command line that we suggest. */
  String again() {
    return file == null ? "" : " --config " + Text.shellWord(file.toString());
  }
}
