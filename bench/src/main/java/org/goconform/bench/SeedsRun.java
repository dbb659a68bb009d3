package org.goconform.bench;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.Target;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Many seeds in one process, to look for false alarms. */
@Command(
    name = "seeds",
    description = "Checks every rule with many seeds, and prints each cause of failure once.")
final class SeedsRun implements Callable<Integer> {
  @Option(names = "--target", description = "A target (default: reference and sh4).")
  List<String> names = List.of("reference", "sh4");

  @Option(names = "--rule", description = "Only these rules (default: all).")
  List<String> rules = List.of("*");

  @Option(names = "--seeds", description = "How many, from 2 on (default: 200).")
  int seeds = 200;

  @Option(names = "--tries", description = "For each rule and seed (default: 1000).")
  int tries = 1000;

  @Override
  public Integer call() {
    List<Target> targets = names.stream().map(Targets.discover(Config.NONE)::open).toList();
    Options options = Options.of(Catalogue.bundled().select(rules)).withTries(tries);
    Set<String> causes = new HashSet<>();
    long total = 0;
    int red = 0;
    for (int seed = 2; seed < 2 + seeds; seed++) {
      Report report = new Check(targets, options.withSeed(seed), Map.of(), Listener.NONE).run();
      total += report.results().stream().mapToLong(Result::tries).sum();
      red += report.exitStatus(true) == 0 ? 0 : 1;
      report.results().stream()
          .filter(Result::isError)
          .forEach(result -> System.out.println(result.rule() + ": " + result.reason()));
      for (Finding finding : report.findings()) {
        if (causes.add(finding.target() + finding.cause())) {
          System.out.println(finding.reproducer());
        }
      }
    }
    targets.forEach(Target::close);
    System.out.printf(
        "%d seeds, %,d tries: %d seeds failed, with %d causes.%n",
        seeds, total, red, causes.size());
    return red == 0 ? 0 : 1;
  }
}
