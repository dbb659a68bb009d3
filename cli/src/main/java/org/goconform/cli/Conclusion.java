package org.goconform.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.report.Reproducers;
import org.goconform.cli.report.Run;
import org.goconform.cli.report.Text;
import org.goconform.cli.terminal.Console;
import org.goconform.cli.terminal.FailureText;
import org.goconform.cli.terminal.SummaryText;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.Catalogue;

/** The end of every command that has results: reports, reproducers, failures and the summary. */
final class Conclusion {
  private final Console console;
  private final Console text;
  private final Outputs outputs;
  private final Reproducers reproducers;
  private final BinaryOperator<String> again;
  private boolean savingFailed;

  /**
   * Checks that the outputs can be written.
   *
   * @param again how to replay a file on a target, from those two as shell words
   */
  Conclusion(Console console, Outputs outputs, BinaryOperator<String> again) {
    outputs.requireWritable();
    this.console = console;
    this.text = outputs.forText(console);
    this.outputs = outputs;
    this.reproducers = outputs.reproducers();
    this.again = again;
  }

  Conclusion(Console console, Outputs outputs, ConfigOption config) {
    this(
        console,
        outputs,
        (file, target) -> "goconform run " + file + " --target " + target + config.again());
  }

  Console console() {
    return text;
  }

  Outputs outputs() {
    return outputs;
  }

  /** Saves a new fault. A full disk must not also cost the user the sight of it. */
  synchronized Optional<Path> save(Finding finding) {
    if (finding.verdict() == Verdict.EXPECTED_FAILURE
        || finding.verdict() == Verdict.UNEXPECTED_PASS) {
      return Optional.empty();
    }
    try {
      return Optional.of(reproducers.save(finding));
    } catch (CannotRun e) {
      if (!savingFailed) {
        text.complain(e.getMessage() + "; name another folder with --failures");
      }
      savingFailed = true;
      return Optional.empty();
    }
  }

  void conclude(Run run) {
    conclude(run, JsonReport::of, () -> {});
  }

  /** Shows and writes everything, with {@code extra} between the failures and the summary. */
  void conclude(Run run, Function<Run, String> asJson, Runnable extra) {
    run.report().findings().forEach(this::save);
    FailureText failures = new FailureText(text, Catalogue.bundled());
    for (Group group : run.news()) {
      String target = Text.shellWord(group.first().target());
      failures.print(
          group,
          run.release(group.first().target()),
          save(group.first()).map(file -> again.apply(Text.shellWord(file.toString()), target)));
    }
    run.fixes().forEach(failures::printFix);
    for (Result result : run.report().results()) {
      if (result.isError()) {
        text.complain(result.rule() + " on " + result.target() + ": " + result.reason());
      }
    }
    extra.run();
    new SummaryText(text, run).print();
    outputs.write(console, run, asJson);
    if (savingFailed) {
      throw new CannotRun("some reproducers could not be saved");
    }
  }
}
