package org.goconform.cli;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.cli.report.Run;
import org.goconform.runner.Shard;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Unjudged;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;

/** Results to render. */
public final class Samples {
  public static final String RULE = "slice.alias.write-is-shared";

  /** What a broken target might print: HTML, XML, Markdown, a CI command and terminal codes. */
  public static final String MARKUP =
      "<img src=x id=printed> ]]> &amp; **bold** [a](b) | `\n::error::x\n```\n\033[2J\r\0\u202e";

  public static final String PROGRAM =
      """
      package main

      func main() {
      \ta := []int{1, 2}
      \ta[1:][0] = 7
      \tprintln(a[1])
      }
      """;

  private Samples() {}

  public static Finding finding(String target, String rule, Verdict verdict) {
    return new Finding(
        target,
        rule,
        verdict,
        verdict + " with {slice}",
        PROGRAM,
        6,
        "printed \"2\", want \"7\"",
        "",
        "// " + rule + " on " + target + "\n" + PROGRAM,
        "");
  }

  public static Result result(Finding finding, Finding... more) {
    return new Result(
        finding.target(),
        finding.rule(),
        Tier.LANGUAGE,
        finding.verdict(),
        1000,
        12,
        1500,
        "",
        Stream.concat(Stream.of(finding), Stream.of(more)).toList(),
        List.of(),
        List.of(),
        List.of(),
        Optional.empty());
  }

  /** A rule that passed some tries, or with none was skipped. */
  public static Result clean(
      String target, String rule, long tries, String reason, Unjudged... unjudged) {
    return new Result(
        target,
        rule,
        tries > 0 ? Tier.LANGUAGE : Tier.PROFILE,
        tries > 0 ? Verdict.PASS : Verdict.SKIPPED,
        tries,
        0,
        tries > 0 ? 40 : 0,
        reason,
        List.of(),
        List.of(unjudged),
        List.of(),
        List.of(),
        Optional.empty());
  }

  public static Result result(String target, String rule, Verdict verdict) {
    return switch (verdict) {
      case PASS -> clean(target, rule, 1000, "");
      case SKIPPED -> clean(target, rule, 0, "the target claims no profile");
      default -> result(finding(target, rule, verdict));
    };
  }

  public static Run run(Result... results) {
    List<Run.Subject> targets =
        Stream.of(results)
            .map(Result::target)
            .distinct()
            .map(name -> new Run.Subject(name, name + " 1.0", 7, "Go 1.22", ""))
            .toList();
    return new Run(new Report(7, List.of(results), false), targets, false, Shard.WHOLE, "");
  }

  /** One target, with each verdict on a rule of the book. */
  public static Run everyVerdict() {
    Iterator<SpecRule> rules = Catalogue.bundled().rules().iterator();
    return run(
        Stream.of(Verdict.values())
            .map(verdict -> result("tiny", rules.next().id(), verdict))
            .toArray(Result[]::new));
  }

  /** A failure with {@link #MARKUP} wherever a target or a user supplies text. */
  public static Run withMarkup() {
    String program = PROGRAM + "/* " + MARKUP.replace("::", "") + " */\n";
    return run(
        result(
            new Finding(
                MARKUP,
                RULE,
                Verdict.CRASH,
                MARKUP,
                program,
                6,
                "died: " + MARKUP,
                MARKUP + " again",
                program,
                MARKUP)),
        clean(MARKUP, "layout.one-word", 0, MARKUP, new Unjudged(false, MARKUP, 3)));
  }
}
