package org.goconform.cli.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.cli.Ran;
import org.goconform.cli.Samples;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.report.Run;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;

/** A site with every kind of result, written by the command. */
final class SampleSite {
  static final String SHARED = "map.entry.comma-ok";
  static final String SIMPLEST = "map.nil.comma-ok";

  /** It has a dot, a space and a quote, which a shell and a file name must survive. */
  static final String OTHER = "go:1.24 it's";

  private SampleSite() {}

  /**
   * {@code tiny} has each verdict and an earlier run, {@code sound} one pass in an incomplete run,
   * {@link #OTHER} faults that share a cause, and a fourth has markup for a name.
   */
  static Path write(Path folder) throws IOException {
    Path site = folder.resolve("the site");
    Run now = Samples.everyVerdict();
    Run before =
        Samples.run(
            Samples.result("tiny", ruleWith(Verdict.FAIL), Verdict.PASS),
            Samples.result("tiny", ruleWith(Verdict.PASS), Verdict.CRASH));
    Run sound = Samples.run(Samples.result("sound", Samples.RULE, Verdict.PASS)).incomplete();
    List<Object> command = new ArrayList<>(List.of("report", "--out", site));
    for (Run run :
        List.of(before, now, Samples.withMarkup(), Samples.withMarkup(), sound, sharing())) {
      command.add(Files.writeString(folder.resolve(command.size() + ".json"), JsonReport.of(run)));
    }
    Ran.goconform(command.toArray()).exited(0);
    return site;
  }

  /** The rule that has this verdict on {@code tiny}. */
  static String ruleWith(Verdict verdict) {
    return Catalogue.bundled().rules().get(verdict.ordinal()).id();
  }

  static List<String> pages(Path site) throws IOException {
    try (Stream<Path> files = Files.list(site)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".html"))
          .sorted()
          .toList();
    }
  }

  private static Run sharing() {
    return Samples.run(
        Samples.result(
            finding(SHARED, "wrong output with {lookup, store}", "println(\"its own program\")"),
            finding(SHARED, "wrong output with {delete}", "println(\"its second fault\")")),
        Samples.result(finding(SIMPLEST, "wrong output with {lookup, store}", "println(1)")),
        Samples.result(OTHER, "retired.rule", Verdict.PASS));
  }

  private static Finding finding(String rule, String cause, String statement) {
    String program = "package main\n\nfunc main() {\n\t" + statement + "\n}\n";
    String trace = "interp.(*Interpreter).run\n".repeat(60);
    return new Finding(
        OTHER,
        rule,
        Verdict.FAIL,
        cause,
        program,
        4,
        "printed nothing",
        trace,
        "// " + rule + "\n" + program,
        "");
  }
}
