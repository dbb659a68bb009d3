package org.goconform.cli;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import picocli.CommandLine.Option;

/** The options that narrow a command to some rules. */
final class RuleOption {
  @Option(
      names = "--rule",
      paramLabel = "GLOB",
      description = "Only these rules, such as 'slice.*'. May be repeated.")
  private List<String> globs = new ArrayList<>();

  @Option(names = "--skip", paramLabel = "GLOB", description = "Not these rules. May be repeated.")
  private List<String> skipped = new ArrayList<>();

  boolean isGiven() {
    return !globs.isEmpty() || !skipped.isEmpty();
  }

  List<SpecRule> rules() {
    return Catalogue.bundled().select(globs, skipped);
  }
}
