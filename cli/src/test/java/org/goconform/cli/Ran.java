package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.goconform.cli.terminal.Console;

/** What a command did. */
public record Ran(int status, String out, String err) {
  /** Runs goconform in this JVM. */
  public static Ran goconform(Object... arguments) {
    return on(false, console -> Main.run(console, words(arguments).toArray(String[]::new)));
  }

  /** What {@code action} prints to a log. */
  public static Ran printing(Consumer<Console> action) {
    return printing(false, action);
  }

  public static Ran printing(boolean interactive, Consumer<Console> action) {
    return on(
        interactive,
        console -> {
          action.accept(console);
          return 0;
        });
  }

  private static Ran on(boolean interactive, ToIntFunction<Console> action) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = action.applyAsInt(new Console(stream(out), stream(err), interactive));
    return new Ran(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }

  private static PrintStream stream(ByteArrayOutputStream bytes) {
    return new PrintStream(bytes, true, StandardCharsets.UTF_8);
  }

  public static List<String> words(Object... arguments) {
    return Stream.of(arguments).map(String::valueOf).toList();
  }

  /** A goconform process with this JVM's class path, to be started in {@code folder}. */
  static ProcessBuilder process(Path folder, Object... arguments) {
    List<String> command =
        new ArrayList<>(
            words(
                java(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(words(arguments));
    return new ProcessBuilder(command).directory(folder.toFile());
  }

  static Path java() {
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }

  /** Runs a process to its end. */
  public static Ran of(ProcessBuilder builder) {
    try {
      Path out = Files.createTempFile("goconform", ".out");
      Path err = Files.createTempFile("goconform", ".err");
      Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      try {
        assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", builder.command()).isTrue();
        return new Ran(process.exitValue(), Files.readString(out), Files.readString(err));
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** This run, once it is known to have ended with {@code expected}. */
  public Ran exited(int expected) {
    assertThat(status).as("exit status, after:%n%s%s", out, err).isEqualTo(expected);
    return this;
  }
}
