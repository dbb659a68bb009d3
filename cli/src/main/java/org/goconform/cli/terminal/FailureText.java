package org.goconform.cli.terminal;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;

/** One fault, shown so that it needs no second look. */
public final class FailureText {
  private static final int MOST_RULES = 3;

  private final Console console;
  private final Catalogue catalogue;

  public FailureText(Console console, Catalogue catalogue) {
    this.console = console;
    this.catalogue = catalogue;
  }

  /**
   * Prints the group's simplest finding.
   *
   * @param release the Go that the target was taken for, or empty
   * @param again the command that replays it, if it has been saved
   */
  public void print(Group group, String release, Optional<String> again) {
    PrintStream out = console.out();
    Finding finding = group.first();
    describe(
        group,
        console.paint(finding.verdict(), finding.verdict().toString().toUpperCase(Locale.ROOT)),
        "  on ");
    if (finding.verdict() == Verdict.UNEXPECTED_PASS) {
      out.println(Listing.INDENT + "Was:    " + Text.line(finding.reason()));
      out.println(Listing.INDENT + "Next:   drop it from the expectations with 'goconform expect'");
    } else if (!release.isEmpty()) {
      out.println(Listing.INDENT + "As:     " + Text.line(release));
    }
    again.ifPresent(command -> out.println(Listing.INDENT + "Again:  " + Text.line(command)));
    out.println();
  }

  /** Prints a fault that only the baseline has. */
  public void printFix(Group group) {
    describe(group, console.paint(Verdict.PASS, "FIXED"), "  since ");
    console.out().println();
  }

  private void describe(Group group, String heading, String where) {
    PrintStream out = console.out();
    Finding finding = group.first();
    Optional<SpecRule> rule = catalogue.find(finding.rule());
    out.println(
        heading
            + "  "
            + console.bold(finding.rule())
            + where
            + Text.line(finding.target())
            + rule.map(known -> "  (" + known.tier() + ")").orElse(""));
    rule.ifPresent(known -> out.println(Listing.INDENT + known.statement()));
    out.println();
    Listing listing = new Listing(console);
    listing.program(finding.program(), finding.line(), Text.line(finding.explanation()));
    out.println();
    if (listing.quote(finding.detail(), finding.explanation())) {
      out.println();
    }
    List<String> passes = finding.contrast().passes();
    if (!passes.isEmpty()) {
      out.println(Listing.INDENT + "Passes: " + Text.line(String.join(", ", passes)));
    }
    List<String> others = group.rules().stream().filter(id -> !id.equals(finding.rule())).toList();
    if (!others.isEmpty()) {
      String named = others.stream().limit(MOST_RULES).collect(Collectors.joining(", "));
      int more = others.size() - MOST_RULES;
      out.println(Listing.INDENT + "Also:   " + named + (more > 0 ? " and " + more + " more" : ""));
    }
  }
}
