package org.goconform.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;

/** The summary of a CI job, in GitHub's Markdown. */
public final class MarkdownReport {
  /** GitHub drops a summary of more than 1 MiB, so faults past this many characters are counted. */
  private static final int ROOM = 300_000;

  private static final Pattern BACK_QUOTES = Pattern.compile("`+");

  private final StringBuilder page = new StringBuilder();

  private MarkdownReport() {}

  public static String of(Run run) {
    MarkdownReport report = new MarkdownReport();
    report.standing(run);
    report.accounts(run);
    report.faults(run, run.news(), false);
    report.faults(run, run.fixes(), true);
    report.families(run);
    return report.page.toString();
  }

  private void standing(Run run) {
    paragraph("## goconform: " + run.conclusion());
    header(List.of("Target", "Implementation", "Pass rate", "Rules", "Tries", "Seed"));
    for (Run.Subject target : run.targets()) {
      Tally tally = Tally.of(run.resultsOn(target), Catalogue.bundled());
      row(
          List.of(
              plain(target.name()),
              plain(target.description()),
              tally.passRate() + (tally.notRun() > 0 && tally.checked() > 0 ? " of those run" : ""),
              tally.toString(),
              new Accounts(run.resultsOn(target)).toString(),
              Long.toString(target.seed())));
    }
    page.append('\n');
    if (!run.shard().equals(Shard.WHOLE)) {
      paragraph("This is shard " + run.shard() + ".");
    }
  }

  private void accounts(Run run) {
    for (Run.Subject target : run.targets()) {
      Accounts accounts = new Accounts(run.resultsOn(target));
      List<String> lines =
          Stream.of(
                  accounts.reasons(),
                  accounts.notes(),
                  target.gaps().map(Gaps::sentences).orElse(List.of()))
              .flatMap(List::stream)
              .map(line -> "- " + plain(target.name() + ": " + line))
              .toList();
      if (!lines.isEmpty()) {
        paragraph(String.join("\n", lines));
      }
    }
  }

  private void faults(Run run, List<Group> news, boolean fixed) {
    int shown = 0;
    for (; shown < news.size() && page.length() < ROOM; shown++) {
      Group group = news.get(shown);
      Finding finding = group.first();
      paragraph(
          "### "
              + (fixed ? "fixed" : finding.verdict())
              + ": `"
              + finding.rule()
              + (fixed ? "` since " : "` on ")
              + plain(finding.target()));
      String release = run.release(finding.target());
      paragraph(plain(finding.explanation() + (release.isEmpty() ? "" : " (as " + release + ")")));
      block("go", finding.program());
      if (!finding.detail().isEmpty()) {
        block("text", finding.detail());
      }
      if (group.rules().size() > 1) {
        paragraph("Rules that meet it: `" + String.join("`, `", group.rules()) + "`");
      }
    }
    if (shown < news.size()) {
      paragraph("The JSON report has " + (news.size() - shown) + " more.");
    }
  }

  private void families(Run run) {
    paragraph("<details><summary>By family</summary>");
    header(
        Stream.concat(
                Stream.of("Family"), run.targets().stream().map(target -> plain(target.name())))
            .toList());
    run.families()
        .forEach(
            (family, tallies) -> {
              List<String> cells = new ArrayList<>(List.of("`" + family + "`"));
              for (Tally tally : tallies) {
                boolean bad = tally.worst().compareTo(Verdict.DEVIATION) >= 0;
                cells.add(bad ? "**" + tally + "**" : tally.toString());
              }
              row(cells);
            });
    page.append("\n</details>\n");
  }

  private void paragraph(String markdown) {
    page.append(markdown).append("\n\n");
  }

  private void header(List<String> cells) {
    row(cells);
    page.append("|---".repeat(cells.size())).append("|\n");
  }

  private void row(List<String> cells) {
    page.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  /** A code block whose fence is longer than anything in it that could close it. */
  private void block(String language, String code) {
    int longest =
        BACK_QUOTES.matcher(code).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    paragraph(fence + language + "\n" + Text.visible(code.stripTrailing()) + "\n" + fence);
  }

  /** Text with a backslash before each character that Markdown or HTML could act on. */
  private static String plain(String text) {
    return Text.line(text.strip())
        .replaceAll("[\\\\`*_\\[\\]<>#|&~$@:!]|^[-+=]|(?<=^\\d{1,9})[.)]", "\\\\$0");
  }
}
