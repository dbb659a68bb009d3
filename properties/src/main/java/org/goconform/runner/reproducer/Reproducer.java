package org.goconform.runner.reproducer;

import java.util.ArrayList;
import java.util.List;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Output;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Finding;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.targets.TargetInfo;

/**
 * A failing program with all that it takes to see the failure again.
 *
 * @param tally for a broken law, which does not shrink: a digest of all the ways in which it broke
 */
public record Reproducer(
    SpecRule rule,
    TargetInfo target,
    long seed,
    Cause cause,
    String program,
    Examination examination,
    String tally) {
  /** Marks the function that shows the wanted output, which a replay leaves out. */
  static final String BANNER = "// Shows the wanted output above the actual one.";

  private static final int SHOWN_LINES = 12;
  private static final int SHOWN_COLUMNS = 200;

  public Finding finding() {
    return new Finding(
        target.name(),
        rule.id(),
        examination.verdict(),
        cause.toString(),
        program,
        examination.line(),
        examination.explanation(),
        examination.actual().detail(),
        text(),
        "");
  }

  /** The Go file. */
  public String text() {
    List<String> got = Output.lines(examination.actual());
    List<String> wanted = Output.lines(examination.wanted());
    int at = Output.mismatch(got, wanted);
    Header header =
        new Header()
            .add("rule", rule.id())
            .add("tier", rule.tier().toString())
            .add("target", target.name())
            .add("version", Output.escape(target.description()))
            .add("seed", Long.toString(seed))
            .add("cause", cause.toString())
            .add("problem", shorten(Output.escape(examination.explanation())));
    examination
        .actual()
        .detail()
        .lines()
        .limit(SHOWN_LINES)
        .map(String::strip)
        .forEach(line -> header.add("message", shorten(Output.escape(line))));
    boolean wantedIsKnown = !got.equals(wanted);
    if (examination.brokeOnlyTheLaw()) {
      header.add("law", scope(rule.tier(), target)).add("tally", tally);
      header.addOutput("want", wantedIsKnown ? wanted : List.of()).addOutput("got", got);
      header.add("breaks", wantedIsKnown ? Replay.UNLESS_WANT : Replay.IF_GOT);
    } else {
      header.addOutput("want", around(wanted, at)).addOutput("got", around(got, at));
    }
    String shown =
        wantedIsKnown
            ? "want:\n" + String.join("\n", around(wanted, at)) + (wanted.isEmpty() ? "" : "\n")
            : "problem: " + shorten(Output.escape(examination.explanation())) + "\n";
    return header.text() + program + banner(shown + "got:");
  }

  /** The targets on which a law's wanted output holds. */
  static String scope(Tier tier, TargetInfo target) {
    String word = target.word().bits() + "-bit";
    return tier == Tier.PROFILE
        ? word + " " + target.profile().map(Profile::name).orElse("without a profile")
        : word;
  }

  /** One statement, so that the reproducer stays short. */
  private static String banner(String shown) {
    String escaped = shown.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    return "\n" + BANNER + "\nfunc init() {\n\tprintln(\"" + escaped + "\")\n}\n";
  }

  private static List<String> around(List<String> lines, int at) {
    int from = Math.min(lines.size(), Math.max(0, at - SHOWN_LINES + 2));
    int to = Math.min(lines.size(), from + SHOWN_LINES);
    List<String> shown = new ArrayList<>();
    if (from > 0) {
      shown.add("(" + from + " equal lines)");
    }
    lines.subList(from, to).forEach(line -> shown.add(shorten(line)));
    if (to < lines.size()) {
      shown.add("(" + (lines.size() - to) + " more lines)");
    }
    return shown;
  }

  private static String shorten(String line) {
    return line.length() <= SHOWN_COLUMNS ? line : line.substring(0, SHOWN_COLUMNS) + "...";
  }
}
