package org.goconform.cli.terminal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.Listener;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;

/**
 * Progress on standard error: a line for each rule, and below them a status that is redrawn on a
 * terminal and is a plain line now and then in a log.
 */
public final class ProgressText {
  /** CI services end a job that is silent for some minutes. */
  private static final Duration HEARTBEAT = Duration.ofSeconds(30);

  private static final String ERASE = "\r\033[K";
  private static final int BAR = 16;
  private static final int COLUMNS = 79;

  private final Console console;
  private final int targets;
  private final Optional<Duration> time;
  private final Map<String, List<Result>> unfinished = new HashMap<>();
  private Duration lastHeartbeat = Duration.ZERO;

  /**
   * Shows the progress of a run on some number of targets.
   *
   * @param time how long it lasts, if it is a hunt
   */
  public ProgressText(Console console, int targets, Optional<Duration> time) {
    this.console = console;
    this.targets = targets;
    this.time = time;
  }

  /** Says what is about to run. */
  public void announce(Run run, int rules) {
    String part = run.shard().equals(Shard.WHOLE) ? "" : " (shard " + run.shard() + ")";
    line(
        (time.isPresent() ? "Hunting in " : "Checking ")
            + Text.count(rules, "rule")
            + part
            + " with seed "
            + run.report().seed()
            + " on");
    Table table = new Table();
    run.targets()
        .forEach(
            target ->
                table.add(console.bold(Text.line(target.name())), Text.line(target.description())));
    table.print(console.err(), "  ");
    line("");
  }

  public void show(Listener.Progress progress, Duration elapsed) {
    if (!console.interactive() && elapsed.minus(lastHeartbeat).compareTo(HEARTBEAT) < 0) {
      return;
    }
    lastHeartbeat = elapsed;
    long percent =
        time.map(limit -> Math.min(100, 100 * elapsed.toMillis() / limit.toMillis()))
            .orElse(100L * progress.finished() / Math.max(1, progress.total()));
    String status =
        String.format(
            Locale.ROOT,
            "%3d%%  %d:%02d  %s  %s",
            percent,
            elapsed.toMinutes(),
            elapsed.toSecondsPart(),
            Text.count(progress.programs(), "program"),
            progress.rule());
    if (console.interactive()) {
      int filled = (int) (percent * BAR / 100);
      String line = "█".repeat(filled) + "░".repeat(BAR - filled) + " " + status;
      console.err().print(ERASE + line.substring(0, Math.min(line.length(), COLUMNS)));
      console.err().flush();
    } else {
      line(status);
    }
  }

  /** In a hunt, whose results all come at its end, tells of a fault at once. */
  public void found(Finding finding) {
    if (time.isPresent() && finding.verdict() != Verdict.EXPECTED_FAILURE) {
      line(
          console.paint(finding.verdict(), "found")
              + "    "
              + finding.rule()
              + "  on "
              + Text.line(finding.target() + ": " + finding.explanation()));
    }
  }

  /** Prints a line for a rule once every target has finished it. */
  public void finished(Result result) {
    List<Result> results = unfinished.computeIfAbsent(result.rule(), rule -> new ArrayList<>());
    results.add(result);
    if (results.size() < targets || time.isPresent()) {
      return;
    }
    Verdict worst = Tally.of(results).worst();
    String where =
        results.stream()
            .filter(one -> one.verdict() == worst)
            .map(one -> Text.line(one.target()))
            .collect(Collectors.joining(", "));
    line(
        console.paint(worst, "%-8s".formatted(worst))
            + " "
            + result.rule()
            + console.faint("  on " + where));
  }

  /** Takes the status away. */
  public void end(Duration elapsed) {
    line(String.format(Locale.ROOT, "Ran for %.1f s", elapsed.toMillis() / 1000.0));
    line("");
  }

  private void line(String text) {
    console.err().println(console.interactive() ? ERASE + text : text);
  }
}
