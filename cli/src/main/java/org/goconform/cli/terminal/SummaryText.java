package org.goconform.cli.terminal;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.cli.report.Accounts;
import org.goconform.cli.report.Gaps;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Tally;
import org.goconform.cli.report.Text;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;

/** The table by family and target that ends a run. */
public final class SummaryText {
  private static final int MOST_NOTES = 6;

  private final Console console;
  private final Run run;

  public SummaryText(Console console, Run run) {
    this.console = console;
    this.run = run;
  }

  public void print() {
    Table table = new Table();
    table.add("", run.targets().stream().map(target -> console.bold(Text.line(target.name()))));
    run.families()
        .forEach((family, tallies) -> table.add(family, tallies.stream().map(this::cell)));
    List<Result> results = run.report().results();
    table.add(console.bold("all"), run.tallies(results).stream().map(this::cell));
    table.print(console.out(), "");
    console.out().println();
    notes();
    run.targets().forEach(this::gaps);
    Verdict colour = run.exitStatus() == 0 ? Verdict.PASS : Verdict.FAIL;
    long rules =
        results.stream()
            .filter(result -> result.verdict() != Verdict.SKIPPED)
            .map(Result::rule)
            .distinct()
            .count();
    console
        .out()
        .printf(
            "%s: %s, %s, seed %s.%n",
            console.paint(colour, run.conclusion()),
            Text.count(rules, "rule"),
            new Accounts(results),
            run.report().seed());
  }

  private void gaps(Run.Subject target) {
    for (String sentence : target.gaps().map(Gaps::sentences).orElse(List.of())) {
      console.out().println(Wrapping.of(Text.line(target.name() + "   " + sentence)));
      console.out().println();
    }
  }

  private String cell(Tally tally) {
    return console.paint(tally.worst(), tally.toString());
  }

  /** Says why rules were skipped and why tries have no verdict, once for each reason. */
  private void notes() {
    Table notes = new Table();
    boolean any = false;
    for (Run.Subject target : run.targets()) {
      Map<String, List<Result>> reasons =
          run.resultsOn(target).stream()
              .filter(
                  result ->
                      !result.reason().isEmpty()
                          && !result.isError()
                          && (result.verdict() == Verdict.SKIPPED || result.notRun() == 0))
              .collect(
                  Collectors.groupingBy(
                      SummaryText::note, LinkedHashMap::new, Collectors.toList()));
      List<List<Result>> commonestFirst =
          reasons.values().stream().sorted(Comparator.comparingInt(same -> -same.size())).toList();
      for (List<Result> same : commonestFirst.subList(0, Math.min(MOST_NOTES, reasons.size()))) {
        String which = same.size() == 1 ? same.get(0).rule() : Text.count(same.size(), "rule");
        notes.add(Text.line(target.name()), which + " " + Text.line(note(same.get(0))));
        any = true;
      }
      int more = commonestFirst.stream().skip(MOST_NOTES).mapToInt(List::size).sum();
      if (more > 0) {
        notes.add(
            Text.line(target.name()), more + " more skipped or cut short; --json has each reason");
      }
      Accounts accounts = new Accounts(run.resultsOn(target));
      for (Object line :
          Stream.concat(accounts.reasons().stream(), accounts.notes().stream()).toList()) {
        notes.add(Text.line(target.name()), Text.line(line.toString()));
        any = true;
      }
    }
    if (any) {
      notes.print(console.out(), "");
      console.out().println();
    }
  }

  private static String note(Result result) {
    if (result.verdict() == Verdict.SKIPPED) {
      return "skipped: " + result.reason();
    }
    // Rules that stopped for one reason did so after different numbers of tries.
    return result.reason().replaceFirst("^ran \\d+ of (\\d+)", "ran fewer than $1");
  }
}
