package org.goconform.cli;

import java.util.List;
import org.goconform.properties.kit.Law;
import org.goconform.properties.kit.OutcomeAssert;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.generate.Trials;
import org.goconform.spec.Program;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Forecast;
import org.goconform.toolchains.offline.Exported;

/** The programs of an export, as the trials of a check. */
record ExportedTrials(Exported export) implements Trials {
  @Override
  public List<Trial> trials(SpecRule rule, int round, int count) {
    return export.programsOf(rule.id()).stream()
        .skip((long) round * Trials.ROUND)
        .limit(count)
        .map(program -> trial(rule, program))
        .toList();
  }

  /** The laws of the profile rules that a board can run ask for just what the reference prints. */
  private static Trial trial(SpecRule rule, Program program) {
    if (rule.tier() != Tier.PROFILE) {
      return Trial.judged(program.source());
    }
    Law law =
        outcome -> {
          Transcript wanted = Forecast.on(program, outcome.target());
          new OutcomeAssert(outcome)
              .printed(wanted.output().lines().toList())
              .panickedIf(wanted.ending() == Ending.PANICKED);
        };
    return new Trial(program.source(), law, Trial.Arbiter.LAW);
  }

  @Override
  public String exhaustion() {
    return "it was not exported";
  }

  /** The most tries that a rule has or was meant to have. */
  int most() {
    return export.tries().values().stream()
        .mapToInt(List::size)
        .reduce(export.manifest().tries(), Math::max);
  }
}
