package org.goconform.properties.broken;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.runner.Options;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Cache;
import org.junit.jupiter.api.Test;

/** The rules on stack buffers pass on a real Go, and fail where each value is made to escape. */
class StackRulesTest {
  @Test
  void eachFailsWhereItsSubjectIsOnTheHeap() {
    Path go = Cache.folder().resolve("go-1.26.3/bin/go");
    assumeTrue(Files.isExecutable(go), "Go 1.26.3 is not in the cache");
    Generator generator = new Generator(PropertyIndex.bundled(), Options.DEFAULT_SEED);
    List<SpecRule> rules =
        Catalogue.bundled().rules().stream()
            .filter(rule -> rule.needs().contains(Capability.STACK))
            .toList();
    assertThat(rules).isNotEmpty();
    try (Target target = Targets.discover(Config.NONE).open("go:" + go)) {
      for (SpecRule rule : rules) {
        List<Specimen> specimens =
            generator.trials(rule, 0, 10).stream()
                .skip(1)
                .map(trial -> Specimen.generated(rule, trial))
                .toList();
        List<Transcript> runs =
            target.run(
                specimens.stream()
                    .flatMap(each -> Stream.of(each.program(), escaping(each.program())))
                    .toList(),
                1);
        List<Boolean> failed = new ArrayList<>();
        for (int i = 0; i < specimens.size(); i++) {
          Specimen specimen = specimens.get(i);
          assertThat(specimen.examine(target.info(), runs.get(2 * i)).verdict())
              .as(specimen.program().source())
              .isEqualTo(Verdict.PASS);
          failed.add(specimen.examine(target.info(), runs.get(2 * i + 1)).failed());
        }
        assertThat(failed).as(rule.id()).contains(true);
      }
    }
  }

  private static Program escaping(Program program) {
    return Program.parse(
        program.name(),
        program.source().replaceAll("(?m)^\\h*([st]) (:= \\S+\\(x\\)|= append.*)$", "$0; keep(&$1)")
            + "\nvar kept interface{}\n\nfunc keep(p interface{}) { kept = p }\n");
  }
}
