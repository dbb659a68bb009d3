package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Executables;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real bugs, each in the folder of a release that has it and beside its right output. */
class HistoryTest {
  static List<Path> programs() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/history"))) {
      return files.filter(file -> file.toString().endsWith(".go")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void theReferencePrintsWhatIsRight(Path program) throws IOException {
    assertThat(run(program, "reference:gc-1.26").exited(0).out())
        .isEqualTo(Files.readString(Path.of(program.toString().replaceFirst("go$", "out"))));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void theReleaseThatHasTheBugFails(Path program) {
    String release = program.getName(program.getNameCount() - 2).toString();
    Optional<String> target = installed(release);
    assumeTrue(target.isPresent(), "needs " + release);
    run(program, target.get()).exited(1);
  }

  /** In a process, since some of the programs recurse too deeply for a test's stack. */
  private static Ran run(Path program, String target) {
    return Ran.of(Ran.process(Path.of("."), "run", program, "--target", target));
  }

  /** The target for a name such as {@code go-1.18.5}, if exactly that release is here. */
  private static Optional<String> installed(String release) {
    String tool = release.substring(0, release.indexOf('-'));
    String version = release.substring(tool.length() + 1);
    return Stream.of(release, release.substring(0, release.lastIndexOf('.')))
        .map(name -> Executables.at(Cache.folder().resolve(name).resolve("bin").resolve(tool)))
        .flatMap(Optional::stream)
        .findFirst()
        .or(() -> Executables.find(tool))
        .filter(
            binary ->
                Command.of(binary, tool.equals("gccgo") ? "--version" : "version")
                    .output()
                    .contains(version))
        .map(binary -> tool + ":" + binary);
  }
}
