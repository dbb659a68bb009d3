package org.goconform.toolchains.process;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.text.Bytes;

/**
 * A program and its arguments, which no shell reads.
 *
 * @param environment changes to ours; an empty value removes the variable
 * @param merges whether standard output goes where standard error does, so that their order is kept
 * @param limit the time that it may take, without the time that it waits for a busy CPU
 */
public record Command(
    List<String> words,
    Map<String, String> environment,
    Path folder,
    Duration limit,
    boolean merges) {

  /** A command for the current folder that may take a minute. */
  public static Command of(List<String> words) {
    return new Command(List.copyOf(words), Map.of(), Path.of(""), Duration.ofMinutes(1), false);
  }

  public static Command of(Path program, String... arguments) {
    return of(List.of(program.toString())).and(List.of(arguments));
  }

  /** This command with more arguments. */
  public Command and(List<String> arguments) {
    List<String> all = Stream.concat(words.stream(), arguments.stream()).toList();
    return new Command(all, environment, folder, limit, merges);
  }

  public Command with(Map<String, String> variables) {
    Map<String, String> all = new HashMap<>(environment);
    all.putAll(variables);
    return new Command(words, all, folder, limit, merges);
  }

  public Command in(Path other) {
    return new Command(words, environment, other, limit, merges);
  }

  public Command within(Duration other) {
    return new Command(words, environment, folder, other, merges);
  }

  public Command merging(boolean both) {
    return new Command(words, environment, folder, limit, both);
  }

  /**
   * Runs it to its end or to a limit. When this returns or throws, the process and its descendants
   * are gone.
   *
   * @throws CannotRun if it cannot be started
   * @throws java.util.concurrent.CancellationException on an interrupt, or when the JVM is stopping
   */
  public Exit run() {
    try (Child child = Child.start(this)) {
      return child.await(limit);
    }
  }

  /** The standard output of a command that has to succeed. */
  public String output() {
    Exit exit = run();
    if (!exit.succeeded()) {
      throw new CannotRun("'" + String.join(" ", words) + "' failed: " + exit.complaint());
    }
    return Bytes.decode(exit.stdout());
  }
}
