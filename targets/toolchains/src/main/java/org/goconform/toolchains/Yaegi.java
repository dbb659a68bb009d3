package org.goconform.toolchains;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.text.Bytes;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Toolchain;
import org.goconform.toolchains.batch.Workspace;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Exit;

/**
 * Runs a file with yaegi. The program's output goes to standard output, and yaegi's own words,
 * among them a line for every panic that is recovered, to standard error.
 */
record Yaegi(Command run) implements Toolchain {
  /** An error in the program, which has a stack trace after it if it came at run time. */
  private static final Pattern ERROR = Pattern.compile("(?ms)^run: (.*?)(^goroutine \\d+ .*)?\\z");

  /** What yaegi says as a panic leaves a function. */
  private static final Pattern TRACE =
      Pattern.compile(
          "(?:" + Pattern.quote(Workspace.SOURCE_NAME) + ":\\d+:\\d+|(?m:^)-): panic(?:: .*)?\n");

  private static final String IN_A_GOROUTINE = "\ncreated by github.com/traefik/yaegi/interp.call";

  /** yaegi reports the panics of the main goroutine itself, so any other there is its own. */
  private static final Console CONSOLE = new Console(true, false, Pattern.compile("(?m)^panic: "));

  @Override
  public Optional<Transcript> build(Workspace workspace) {
    return Optional.empty();
  }

  @Override
  public List<Transcript> run(Workspace workspace, long seed, Markers markers) {
    // Only these packages lead to standard error.
    boolean merges = !Collections.disjoint(workspace.packages(), Set.of("os", "log"));
    Exit exit =
        run.and(workspace.packages().contains("unsafe") ? List.of("-unsafe") : List.of())
            // Otherwise os.Exit is a panic.
            .and(merges ? List.of("-unrestricted") : List.of())
            .and(List.of(Workspace.SOURCE_NAME))
            .in(workspace.folder())
            .merging(merges)
            .run();
    if (!merges) {
      return read(exit, markers);
    }
    String both = TRACE.matcher(exit.stderr()).replaceAll("");
    int words =
        exit.status() == 0 || exit.exceeded().isPresent() ? both.length() : ownWords(both, markers);
    List<Transcript> readings =
        new ArrayList<>(
            read(
                new Exit(
                    exit.status(),
                    both.substring(0, words),
                    both.substring(words),
                    exit.exceeded()),
                markers));
    if (exit.status() != 0 && exit.exceeded().isEmpty()) {
      readings.add(Transcript.exited(both, exit.status()));
    }
    return readings;
  }

  /** Where yaegi's last words start in the text of both streams. */
  private static int ownWords(String both, Markers markers) {
    int from = markers.last(both);
    int error = both.lastIndexOf("run: ");
    return error >= from
        ? error
        : Stream.of(CONSOLE, Console.USUAL)
            .flatMap(console -> console.lastWords(both, from).stream())
            .findFirst()
            .map(death -> death.output().length())
            .orElse(both.length());
  }

  private static List<Transcript> read(Exit exit, Markers markers) {
    Matcher error = ERROR.matcher(exit.stderr());
    if (exit.status() == 1 && exit.exceeded().isEmpty() && error.find()) {
      Ending ending = error.group(2) == null ? Ending.REJECTED : Ending.PANICKED;
      return List.of(
          new Transcript(
              exit.stdout(),
              ending,
              Console.brief(Bytes.decode(exit.stderr().substring(error.start(1))))));
    }
    // Only standard error has yaegi's own words.
    Transcript other =
        CONSOLE.read(new Exit(exit.status(), "", exit.stderr(), exit.exceeded()), markers).get(0);
    Transcript seen = new Transcript(exit.stdout(), other.ending(), other.detail());
    if (other.ending() != Ending.PANICKED) {
      return List.of(seen);
    }
    Transcript crash = new Transcript(exit.stdout(), Ending.CRASHED, other.detail());
    return exit.stderr().contains(IN_A_GOROUTINE) ? List.of(crash, seen) : List.of(crash);
  }

  /** What a generic program does depends on the others in its file, and so on a run's timing. */
  @Override
  public boolean batches(Feature feature) {
    return feature != Feature.GENERICS;
  }
}
