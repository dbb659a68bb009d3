package org.goconform.runner;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.goconform.properties.kit.Trial;
import org.goconform.properties.kit.TrialHook;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.spec.Program;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.TargetInfo;

/** The programs of a check, for a target that someone else runs. */
public final class Export {
  private Export() {}

  /**
   * What a {@link Check} with these options asks of the target first, each program once. That check
   * can then be made on a target that answers from a log.
   */
  public static List<Program> programs(TargetInfo target, Options options) {
    Generator generator = new Generator(PropertyIndex.bundled(), options.seed());
    Map<String, Program> programs = new LinkedHashMap<>();
    for (SpecRule rule : options.rules()) {
      int missing =
          rule.skipReason(target).isPresent() ? 0 : options.tries().orElse(target.defaultTries());
      for (int round = 0; missing > 0; round++, missing -= TrialHook.ROUND) {
        for (Trial trial : generator.trials(rule, round, Math.min(missing, TrialHook.ROUND))) {
          Specimen specimen = Specimen.generated(rule, trial);
          if (specimen.fits(target.word()) && specimen.obstacle(target).isEmpty()) {
            programs.putIfAbsent(trial.source(), specimen.program());
          }
        }
      }
    }
    return List.copyOf(programs.values());
  }
}
