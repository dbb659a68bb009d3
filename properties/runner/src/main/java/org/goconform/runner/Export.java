package org.goconform.runner;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.generate.Trials;
import org.goconform.spec.Program;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.TargetInfo;

/** The programs of a check, for a target that someone else runs. */
public final class Export {
  private Export() {}

  /**
   * The programs of a {@link Check} with these options that the target can run. They are made as
   * they are taken, since all their trees would not fit in memory, and some may be equal.
   */
  public static Stream<Program> programs(TargetInfo target, Options options) {
    Generator generator = new Generator(PropertyIndex.bundled(), options.seed());
    return options.rules().stream()
        .filter(rule -> rule.skipReason(target).isEmpty())
        .flatMap(
            rule ->
                specimens(
                    generator,
                    rule,
                    options.tries().orElse(generator.byDefault(rule, target, false))))
        .filter(specimen -> specimen.fits(target.word()) && specimen.obstacle(target).isEmpty())
        .map(Specimen::program);
  }

  private static Stream<Specimen> specimens(Generator generator, SpecRule rule, int tries) {

    return IntStream.rangeClosed(0, (tries - 1) / Trials.ROUND)
        .mapToObj(
            round ->
                generator.trials(rule, round, Math.min(tries - round * Trials.ROUND, Trials.ROUND)))
        .flatMap(List::stream)
        .map(trial -> Specimen.generated(rule, trial));
  }
}
