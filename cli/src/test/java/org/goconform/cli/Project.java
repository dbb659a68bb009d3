package org.goconform.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.text.TextFile;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Executables;

/** A user's folder, with stand-ins for implementations that wrap a real Go. */
record Project(Path folder) {
  /** A release from the cache folder; the test is skipped without it. */
  static Path go(String release) {
    Optional<Path> go = Executables.at(Cache.folder().resolve("go-" + release + "/bin/go"));
    assumeTrue(go.isPresent(), "needs Go " + release);
    return go.orElseThrow();
  }

  static void needs(String tool) {
    assumeTrue(Executables.find(tool).isPresent(), "needs " + tool);
  }

  Path write(String name, String text) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String read(String name) {
    return TextFile.read(folder.resolve(name));
  }

  Path program(String statements) {
    return write("prog.go", "package main\n\nfunc main() {\n" + statements + "\n}\n");
  }

  /** Makes the target {@code mock} Go 1.24 with its output passed through a shell command. */
  void goThrough(String filter) {
    write(
        "run.sh",
        "\"$1\" >\"$1.txt\" 2>&1; status=$?\n{ " + filter + "\n} <\"$1.txt\" >&2\nexit $status\n");
    mock(
        "build = ['%s', 'build', '-o', '{binary}', '{source}']\nrun = ['sh', 'run.sh', '{binary}', '{source}']\nlanguage = '1.24'\nenv.GOROOT = ''"
            .formatted(go("1.24")));
  }

  /**
   * Makes the target {@code mock} yaegi after a shell command, which has the file as {@code $1}.
   */
  void yaegiAfter(String command, String settings) {
    needs("yaegi");
    write("run.sh", command + "\nexec yaegi run \"$1\"\n");
    mock("run = ['sh', 'run.sh', '{source}']\n" + settings);
  }

  void mock(String settings) {
    write("goconform.toml", "[targets.mock]\n" + settings + "\n");
  }

  /** Runs a command line whose words have no spaces, with this folder for {@code @}. */
  Ran goconform(String line) {
    List<String> words =
        new ArrayList<>(
            Stream.of(line.split(" "))
                .map(word -> word.replace("@", folder + File.separator))
                .toList());
    if (Files.exists(folder.resolve("goconform.toml")) && !words.get(0).equals("merge")) {
      words.addAll(List.of("--config", folder.resolve("goconform.toml").toString()));
    }
    if (Set.of("check", "expect", "judge", "merge").contains(words.get(0))
        && !words.contains("--failures")) {
      words.addAll(List.of("--failures", folder.resolve("failures").toString()));
    }
    return Ran.goconform(words.toArray());
  }
}
