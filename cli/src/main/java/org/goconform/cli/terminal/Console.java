package org.goconform.cli.terminal;

import java.io.PrintStream;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Verdict;

/**
 * Where a command writes.
 *
 * @param interactive whether a person is watching, so that colours and a progress line are wanted
 */
public record Console(PrintStream out, PrintStream err, boolean interactive) {
  /** This console with its text moved aside, for when a report takes standard output. */
  public Console onStandardError() {
    return new Console(err, err, interactive);
  }

  public String bold(String text) {
    return styled("1", text);
  }

  public String faint(String text) {
    return styled("2", text);
  }

  /** The text in the colour of a verdict. */
  public String paint(Verdict verdict, String text) {
    return switch (verdict) {
      case PASS -> styled("32", text);
      case SKIPPED -> faint(text);
      case EXPECTED_FAILURE, DEVIATION -> styled("33", text);
      case UNEXPECTED_PASS, TIMEOUT, CRASH, FAIL -> styled("1;31", text);
    };
  }

  /** Tells the user what went wrong, on standard error. */
  public void complain(String message) {
    err.println("goconform: " + Text.visible(message));
  }

  private String styled(String code, String text) {
    return interactive ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
