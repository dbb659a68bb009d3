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
   * @param again the command that replays it, if it has been saved
   */
  public void print(Group group, Optional<String> again) {
    PrintStream out = console.out();
    Finding finding = group.first();
    Optional<SpecRule> rule = catalogue.find(finding.rule());
    out.println(
        console.paint(finding.verdict(), finding.verdict().toString().toUpperCase(Locale.ROOT))
            + "  "
            + console.bold(finding.rule())
            + "  on "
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
    List<String> others = group.rules().stream().filter(id -> !id.equals(finding.rule())).toList();
    if (!others.isEmpty()) {
      String named = others.stream().limit(MOST_RULES).collect(Collectors.joining(", "));
      int more = others.size() - MOST_RULES;
      out.println(Listing.INDENT + "Also:   " + named + (more > 0 ? " and " + more + " more" : ""));
    }
    if (finding.verdict() == Verdict.UNEXPECTED_PASS) {
      out.println(Listing.INDENT + "Was:    " + Text.line(finding.reason()));
      out.println(Listing.INDENT + "Next:   drop it from the expectations with 'goconform expect'");
    }
    again.ifPresent(command -> out.println(Listing.INDENT + "Again:  " + Text.line(command)));
    out.println();
  }
}
