package org.goconform.cli.terminal;

import java.nio.file.Path;
import java.util.Locale;
import org.goconform.cli.report.Text;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** The verdict on one program. */
public final class VerdictText {
  private final Console console;

  public VerdictText(Console console) {
    this.console = console;
  }

  /** Prints it with the start of the target's message, or if {@code inFull} with all of it. */
  public void print(Path file, TargetInfo target, Replay.Run run, boolean inFull) {
    Transcript transcript = run.transcript();
    Verdict verdict = run.verdict();
    String word =
        verdict == Verdict.SKIPPED ? "UNDECIDED" : verdict.toString().toUpperCase(Locale.ROOT);
    String place =
        run.line() > 0 && verdict != Verdict.PASS ? file + ":" + run.line() : file.toString();
    String legalEnd = verdict == Verdict.PASS ? legalEnd(transcript) : "";
    console
        .out()
        .println(
            console.paint(verdict, word)
                + "  "
                + Text.line(place + "  on " + target.name())
                + legalEnd);
    String explanation = verdict == Verdict.PASS ? "" : run.explanation();
    if (!explanation.isEmpty()) {
      console.out().println("    ▸ " + console.bold(Text.line(explanation)));
    }
    if (legalEnd.isEmpty() || transcript.ending() == Ending.PANICKED) {
      new Listing(console)
          .quote(
              transcript.detail(),
              explanation,
              inFull ? Integer.MAX_VALUE : Listing.MOST_DETAIL_LINES);
    }
    if (verdict.isViolation(true)) {
      console.out().println(Listing.INDENT + "As:     " + target.release());
    }
  }

  private static String legalEnd(Transcript transcript) {
    return switch (transcript.ending()) {
      case PANICKED -> "  (it panics, as it should)";
      case EXITED -> "  (it exits with status " + transcript.status() + ", as it should)";
      case DEADLOCKED -> "  (it deadlocks, as it should)";
      case RETURNED, CRASHED, TIMED_OUT, OUT_OF_MEMORY, REJECTED, NOT_RUN -> "";
    };
  }
}
