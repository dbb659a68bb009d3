package org.goconform.toolchains;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /** yaegi reports the program's panics itself, so any other is its own. */
  private static final Console CONSOLE = new Console(true, false, Pattern.compile("(?m)^panic: "));

  @Override
  public Optional<Transcript> build(Workspace workspace) {
    return Optional.empty();
  }

  @Override
  public List<Transcript> run(Workspace workspace, long seed, Markers markers) {
    Exit exit = run.and(List.of(Workspace.SOURCE_NAME)).in(workspace.folder()).run();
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
    Ending ending = other.ending() == Ending.PANICKED ? Ending.CRASHED : other.ending();
    return List.of(new Transcript(exit.stdout(), ending, other.detail()));
  }
}
