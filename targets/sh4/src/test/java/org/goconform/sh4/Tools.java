package org.goconform.sh4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Runs the outside programs that some tests compare with. A test is skipped without its program.
 */
final class Tools {
  private Tools() {}

  /** Gives the standard output of a command that must succeed. */
  static byte[] run(Path folder, String program, String... arguments)
      throws IOException, InterruptedException {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(d -> Files.isExecutable(Path.of(d, program))),
        "no " + program);
    Path output = folder.resolve("output");
    Process process =
        new ProcessBuilder(Stream.concat(Stream.of(program), Stream.of(arguments)).toList())
            .directory(folder.toFile())
            .redirectOutput(output.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("%s ends", program).isTrue();
      assertThat(process.exitValue()).as("status of %s", program).isZero();
    } finally {
      process.destroyForcibly();
    }
    return Files.readAllBytes(output);
  }
}
