package org.goconform.runner.reproducer;

import java.util.ArrayList;
import java.util.List;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Output;
import org.goconform.runner.examine.Showing;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Contrast;
import org.goconform.runner.results.Finding;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.targets.TargetInfo;

/** A failing program with all that it takes to see the failure again. */
public record Reproducer(
    SpecRule rule,
    TargetInfo target,
    long seed,
    Cause cause,
    String program,
    Examination examination,
    Showing showing,
    Contrast contrast) {
  /** Marks the function that shows the wanted output, which a replay leaves out. */
  static final String BANNER = "// Shows the wanted output above the actual one.";

  private static final int SHOWN_LINES = 12;

  public Reproducer(
      SpecRule rule,
      TargetInfo target,
      long seed,
      Cause cause,
      String program,
      Examination examination,
      Showing showing) {
    this(rule, target, seed, cause, program, examination, showing, Contrast.NONE);
  }

  public Finding finding() {
    return new Finding(
        target.name(),
        rule.id(),
        examination.verdict(),
        cause.toString(),
        program,
        examination.line(),
        examination.explanation() + showing.remark(),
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
            .add("version", Output.message(target.description()))
            .add("release", target.release())
            .add("checks", Recorded.checks(target))
            .add("seed", Long.toString(seed))
            .add("cause", cause.toString());
    addFailure(header, examination, showing);
    contrast.passes().forEach(each -> header.add(Contrast.PASSES, Output.message(each)));
    contrast.fails().forEach(each -> header.add(Contrast.FAILS, Output.message(each)));
    boolean wantedIsKnown = !got.equals(wanted);
    if (examination.brokeOnlyTheLaw()) {
      header.add("law", scope(rule.tier(), target));
      header.addOutput("want", wantedIsKnown ? wanted : List.of()).addOutput("got", got);
      header.add("breaks", wantedIsKnown ? Replay.UNLESS_WANT : Replay.IF_GOT);
    } else {
      header.addOutput("want", around(wanted, at)).addOutput("got", around(got, at));
    }
    String shown =
        wantedIsKnown
            ? "want:\n" + String.join("\n", around(wanted, at)) + (wanted.isEmpty() ? "" : "\n")
            : "problem: " + Output.shorten(Output.escape(examination.explanation())) + "\n";
    return header.text() + Lowering.byHand(program + banner(shown + "got:"), target);
  }

  /** The Go file for a failure that no rule found. It prints nothing but what the program does. */
  public static String withoutRule(
      TargetInfo target, long seed, String program, Examination examination, Showing showing) {
    Header header =
        new Header()
            .add("target", target.name())
            .add("version", Output.message(target.description()))
            .add("seed", Long.toString(seed));
    addFailure(header, examination, showing);
    List<String> got = Output.lines(examination.actual());
    List<String> wanted = Output.lines(examination.wanted());
    int at = Output.mismatch(got, wanted);
    header.addOutput("want", around(wanted, at)).addOutput("got", around(got, at));
    return header.text() + Lowering.byHand(program, target);
  }

  private static void addFailure(Header header, Examination examination, Showing showing) {
    header
        .add("fault", Recorded.fault(examination))
        .add("problem", Output.message(examination.explanation()));
    if (showing.isNowAndThen()) {
      header.add("rate", showing.rate());
    }
    if (showing.batch() > 1) {
      header.add("batch", showing.batch() + " programs");
    }
    examination
        .actual()
        .detail()
        .lines()
        .limit(Output.MESSAGE_LINES)
        .map(String::strip)
        .forEach(line -> header.add("message", Output.message(line)));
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
    lines.subList(from, to).forEach(line -> shown.add(Output.shorten(line)));
    if (to < lines.size()) {
      shown.add("(" + (lines.size() - to) + " more lines)");
    }
    return shown;
  }
}
