package org.goconform.cli.terminal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.Listener;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;

/** Progress on standard error: one line that is redrawn on a terminal, and plain lines in a log. */
public final class ProgressText implements Listener {
  private static final Duration REDRAW = Duration.ofMillis(100);

  /** CI services end a job that is silent for some minutes. */
  private static final Duration HEARTBEAT = Duration.ofSeconds(30);

  private static final String ERASE = "\r\033[K";
  private static final int BAR = 16;
  private static final int COLUMNS = 79;

  private final Console console;
  private final int targets;
  private final Optional<Duration> time;
  private final Supplier<Duration> elapsed;
  private final Map<String, List<Result>> unfinished = new HashMap<>();
  private Duration lastShown = Duration.ZERO;
  private boolean over;

  /**
   * Shows the progress of a run on some number of targets.
   *
   * @param time how long it lasts, if it is a hunt
   */
  public ProgressText(
      Console console, int targets, Optional<Duration> time, Supplier<Duration> elapsed) {
    this.console = console;
    this.targets = targets;
    this.time = time;
    this.elapsed = elapsed;
  }

  @Override
  public synchronized void progress(Progress progress) {
    Duration now = elapsed.get();
    if (over || now.minus(lastShown).compareTo(console.interactive() ? REDRAW : HEARTBEAT) < 0) {
      return;
    }
    double done =
        time.map(limit -> (double) now.toMillis() / limit.toMillis())
            .orElse((double) progress.finished() / Math.max(1, progress.total()));
    int percent = (int) Math.min(100, 100 * done);
    String status =
        String.format(
            Locale.ROOT,
            "%3d%%  %d:%02d  %s  %s",
            percent,
            now.toMinutes(),
            now.toSecondsPart(),
            Text.count(progress.programs(), "program"),
            progress.rule());
    if (console.interactive()) {
      int filled = percent * BAR / 100;
      String line = "█".repeat(filled) + "░".repeat(BAR - filled) + " " + status;
      console.err().print(ERASE + line.substring(0, Math.min(line.length(), COLUMNS)));
      console.err().flush();
      lastShown = now;
    } else {
      line(status);
    }
  }

  @Override
  public synchronized void found(Finding finding) {
    if (time.isPresent() && finding.verdict() != Verdict.EXPECTED_FAILURE) {
      line(
          console.paint(finding.verdict(), "found")
              + "    "
              + finding.rule()
              + " on "
              + Text.line(finding.target() + ": " + finding.explanation()));
    }
  }

  /** Prints a line for a rule once every target has finished it. */
  @Override
  public synchronized void finished(Result result) {
    List<Result> results = unfinished.computeIfAbsent(result.rule(), rule -> new ArrayList<>());
    results.add(result);
    if (results.size() < targets) {
      return;
    }
    unfinished.remove(result.rule());
    Verdict worst = Tally.of(results).worst();
    String where =
        results.stream()
            .filter(one -> one.verdict() == worst)
            .map(one -> Text.line(one.target()))
            .sorted()
            .collect(Collectors.joining(", "));
    line(
        console.paint(worst, "%-8s".formatted(worst))
            + " "
            + result.rule()
            + console.faint("  on " + where));
  }

  /** Takes the progress line away, and shows nothing more. */
  public synchronized void end() {
    line("");
    over = true;
  }

  private void line(String text) {
    if (!over) {
      console.err().println(console.interactive() ? ERASE + text : text);
      lastShown = elapsed.get();
    }
  }
}
