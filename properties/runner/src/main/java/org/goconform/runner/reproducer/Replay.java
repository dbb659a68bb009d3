package org.goconform.runner.reproducer;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.properties.kit.Law;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Control;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Output;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/** A Go file to run and judge: a user's own program, or a reproducer with its seed and its law. */
public final class Replay {
  static final String UNLESS_WANT = "unless it prints what is wanted";
  static final String IF_GOT = "if it prints what it did";

  private static final int MOST_RUNS = 200;
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ");
  private static final Pattern BANNER =
      Pattern.compile(
          "\n?"
              + Pattern.quote(Reproducer.BANNER)
              + "\\s*func init\\(\\)\\s*\\{\\s*"
              + "println\\(\"((?:[^\"\\\\]++|\\\\[n\"\\\\])*+)\"\\)\\s*}\\s*\\z");

  private final Header header;
  private final Program program;
  private final int linesAbove;
  private final String shown;
  private final long seed;

  /**
   * One run of the file.
   *
   * @param output all that the file prints, one {@code char} for each byte
   * @param verdict {@code SKIPPED} if the judge is undecided
   * @param line in the file, or 0
   */
  public record Run(
      String output, Transcript transcript, Verdict verdict, int line, String explanation) {}

  private Replay(Header header, Program program, int linesAbove, String shown) {
    this.header = header;
    this.program = program;
    this.linesAbove = linesAbove;
    this.shown = shown;
    String digits = header.one("seed").orElse(Long.toString(Report.DEFAULT_SEED));
    try {
      seed = Long.parseLong(digits);
    } catch (NumberFormatException e) {
      throw new CannotRun(program.name() + ": the seed '" + digits + "' is not a number", e);
    }
  }

  /** Reads a file's text; a {@link CannotRun} names the line and column of what is wrong. */
  public static Replay of(String file, String written) {
    String text = Lowering.undo(written);
    Program whole = Program.parse(file, text);
    Matcher clause = PACKAGE.matcher(text);
    String above = clause.find() ? text.substring(0, clause.start()) : "";
    Header header = Header.read(file, above);
    if (header.one("rule").isEmpty() && header.one("seed").isEmpty()) {
      return new Replay(header, whole, 0, "");
    }
    // A target's random choices follow the program's text, so only that may reach it.
    String body = text.substring(above.length());
    String shown = "";
    Matcher banner = BANNER.matcher(body);
    if (banner.find()) {
      shown = banner.group(1).translateEscapes() + "\n";
      body = body.substring(0, banner.start());
    }
    return new Replay(header, Program.parse(file, body), (int) above.lines().count(), shown);
  }

  public Optional<String> rule() {
    return header.one("rule");
  }

  /** The target on which it was found. */
  public Optional<String> target() {
    return header.one("target");
  }

  /** The failure that its header tells of. */
  public Recorded recorded() {
    return Recorded.of(header);
  }

  public long seed() {
    return seed;
  }

  /** The program with the law that the header spells out. */
  public Specimen specimen() {
    Tier tier =
        Arrays.stream(Tier.values())
            .filter(each -> each.toString().equalsIgnoreCase(header.one("tier").orElse("")))
            .findFirst()
            .orElse(Tier.LANGUAGE);
    Optional<String> scope = header.one("law");
    if (scope.isEmpty()) {
      return Specimen.judged(program, tier);
    }
    Law law =
        outcome -> {
          if (scope.get().equalsIgnoreCase(Reproducer.scope(tier, outcome.target()))) {
            verify(Output.lines(outcome.transcript()));
          }
        };
    return new Specimen(
        program, new Trial(program.source(), law, Trial.Arbiter.LAW_IF_UNDECIDED), tier);
  }

  private void verify(List<String> got) {
    if (header.all("breaks").contains(IF_GOT)) {
      if (got.equals(header.all("got"))) {
        throw new AssertionError(header.one("problem").orElse("it breaks the law"));
      }
    } else if (!got.equals(header.all("want"))) {
      throw new AssertionError(Output.difference(got, header.all("want")));
    }
  }

  /** Runs and judges the file; a {@link CannotRun} tells why the target cannot run it. */
  public Run on(Target target) {
    TargetInfo info = target.info();
    Specimen specimen = specimen();
    Optional<String> obstacle = obstacle(info);
    // A fault that shows now and then is given the runs that it needs.
    int times = (int) Math.min(MOST_RUNS, recorded().showing().runsToShow());
    List<Examination> runs =
        obstacle.isPresent()
            ? List.of(Examination.notRun(obstacle.get()))
            : target.repeat(List.of(program), times, seed).stream()
                .map(run -> specimen.examine(info, run.get(0)))
                .toList();
    Examination first = runs.stream().filter(Examination::failed).findFirst().orElse(runs.get(0));
    boolean excused =
        Control.of(target).filter(control -> control.excuses(specimen, first, seed)).isPresent();
    Examination seen =
        excused
            ? first.explained(first.explanation() + "; " + Control.THE_COMPILERS)
            : first.withCalls(target, program, seed);
    Transcript transcript = seen.actual();
    if (!seen.ran()) {
      throw new CannotRun(
          program.name() + " cannot run on " + info.name() + ": " + seen.explanation());
    }
    return new Run(
        transcript.ending() == Ending.REJECTED ? "" : shown.concat(transcript.output()),
        transcript,
        excused ? Verdict.EXPECTED_FAILURE : seen.verdict(),
        seen.line() == 0 ? 0 : seen.line() + linesAbove,
        seen.explanation());
  }

  /** Why the target cannot be asked to run the file; a {@link CannotRun} if it is not valid. */
  public Optional<String> obstacle(TargetInfo info) {
    try {
      return specimen().obstacle(info);
    } catch (CannotRun e) {
      // Says the same with the file's own line numbers.
      Program.parse(program.name(), "\n".repeat(linesAbove) + program.source())
          .checked(info.word());
      throw e;
    }
  }
}
