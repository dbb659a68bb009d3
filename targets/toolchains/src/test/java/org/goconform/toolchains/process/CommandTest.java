package org.goconform.toolchains.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.goconform.spec.CannotRun;
import org.goconform.spec.text.TextFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class CommandTest {
  @BeforeEach
  void needsAShell() {
    assumeTrue(Executables.find("sh").isPresent());
  }

  private static Command shell(String script) {
    return Command.of(List.of("sh", "-c", script));
  }

  /** An orphan stays a zombie where no init collects it, but has no command line then. */
  private static void awaitDeath(String pid) throws InterruptedException {
    while (ProcessHandle.of(Long.parseLong(pid.strip()))
        .flatMap(p -> p.info().command())
        .isPresent()) {
      TimeUnit.MILLISECONDS.sleep(20);
    }
  }

  @Test
  void keepsStatusAndBothStreams() {
    Exit exit = shell("printf 'a\\377'; echo $B >&2; cat; exit 3").with(Map.of("B", "b")).run();

    assertThat(exit).isEqualTo(new Exit(3, "a\u00ff", "b\n", Optional.empty()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sleep 600 & echo $!; wait", "while :; do :; done & echo $!; wait"})
  void aHangIsKilledWithItsChildren(String script) throws InterruptedException {
    Exit exit = shell(script).within(Duration.ofMillis(200)).run();

    assertThat(exit.exceeded()).get().isIn(Exit.Limit.TIME, Exit.Limit.SILENCE);
    awaitDeath(exit.stdout());
  }

  @Test
  void silenceIsToldFromSlowProgress() {
    assertThat(shell("sleep 600").within(Duration.ofMillis(200)).run().exceeded())
        .contains(Exit.Limit.SILENCE);
    Exit exit = shell("while :; do echo; sleep 0.1; done").within(Duration.ofMillis(400)).run();

    assertThat(exit.exceeded()).contains(Exit.Limit.TIME);
  }

  @Test
  void aFloodIsCutOff() {
    Exit exit = shell("yes").run();

    assertThat(exit.exceeded()).contains(Exit.Limit.OUTPUT);
    assertThat(exit.stdout().length()).isLessThan(2 * Child.OUTPUT_BYTES);
  }

  @Test
  void anInterruptCancels() {
    Thread.currentThread().interrupt();

    assertThatThrownBy(shell("sleep 600")::run).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aMissingProgramIsNamed() {
    assertThatThrownBy(Command.of(List.of("no-such-tool"))::run)
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining("no-such-tool");
  }

  @Test
  void aStoppedJvmLeavesNoProcessOrFolder() throws InterruptedException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    try (Scratch scratch = Scratch.create()) {
      Path report = scratch.folder().resolve("report");
      Command.of(
              java,
              "-cp",
              System.getProperty("java.class.path"),
              Stopped.class.getName(),
              report.toString())
          .run();

      List<String> left = TextFile.read(report).lines().toList();
      assertThat(Path.of(left.get(0))).doesNotExist();
      awaitDeath(left.get(1));
    }
  }

  /** A JVM whose child reports its folder and its own child, and then has the JVM stopped. */
  static final class Stopped {
    public static void main(String[] arguments) {
      shell("sleep 600 & { pwd; echo $!; } > \"$0\"; kill $PPID; wait")
          .and(List.of(arguments))
          .in(Scratch.create().folder())
          .run();
    }
  }
}
