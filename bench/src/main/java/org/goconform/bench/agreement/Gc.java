package org.goconform.bench.agreement;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.GoVersion;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.types.WordSize;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Exit;

/** The verdict of Go's compiler on one file. */
final class Gc {
  /** Below this, -lang refuses untyped shift counts that the releases themselves took. */
  private static final int OLDEST_LEVEL = 13;

  private final Path folder;
  private final Command compile;

  /** {@code folder} takes the files that the compiler reads and writes. */
  Gc(Path go, WordSize word, Path folder) throws IOException {
    this.folder = folder;
    Map<String, String> environment =
        Map.of("GOARCH", word == WordSize.BITS_32 ? "386" : "amd64", "GOTOOLCHAIN", "local");
    List<String> packages =
        Stream.of(Feature.values()).flatMap(it -> it.importPath().stream()).toList();
    String line = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}";
    Files.writeString(
        folder.resolve("importcfg"),
        Command.of(go, "list", "-export", "-deps", "-f", line)
            .and(packages)
            .with(environment)
            .within(Duration.ofMinutes(10))
            .output());
    Path compiler =
        Path.of(Command.of(go, "tool", "-n", "compile").with(environment).output().strip());
    compile =
        Command.of(
                compiler,
                "-p",
                "main",
                "-complete",
                "-importcfg",
                "importcfg",
                "-N",
                "-l",
                "-dwarf=false")
            .with(environment)
            .in(folder);
  }

  /** Why it refuses the program as one of this release, if it does. */
  Optional<String> complaint(String source, GoVersion release) throws IOException {
    // It is the linker that misses a function main, and this spares running it.
    Files.writeString(folder.resolve("x.go"), source + "\nvar _ = main\n");
    Exit exit =
        compile.and(List.of("-lang=go1." + Math.max(OLDEST_LEVEL, release.minor()), "x.go")).run();
    if (exit.exceeded().isPresent()) {
      return Optional.of(Verdicts.GC_FAILED + ": " + exit.complaint());
    }
    return exit.succeeded()
        ? Optional.empty()
        : Optional.of((exit.stdout() + exit.stderr()).lines().findFirst().orElse(""));
  }
}
