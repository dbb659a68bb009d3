package org.goconform.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.reference.judge.SwissLaw;
import org.goconform.runner.Options;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.generate.Generator;
import org.goconform.runner.generate.PropertyIndex;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.targets.ForeignMap;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Cache;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Swiss maps, read from the memory of a real Go. */
class SwissMemoryTest {
  /** Keys of no size, keys that a slot points to, NaN, and a map on a stack that moves. */
  private static final Program ODD_MAPS =
      Program.parse(
          "odd.go",
          """
          package main

          func deep(n int, m map[string]int) {
            var pad [512]byte
            if n > 0 {
              deep(n-1+int(pad[n]), m)
              return
            }
            //goconform:buckets m
          }

          func main() {
            sizeless := map[struct{}]struct{}{{}: {}}
            //goconform:buckets sizeless
            large := map[[40]int64]bool{{1}: true, {2}: true}
            //goconform:buckets large
            nans, zero := map[float64]int{}, 0.0
            for i := 0; i < 897; i++ {
              nans[zero/zero] = i
            }
            //goconform:buckets nans
            deep(40, map[string]int{"a": 1, "b": 2, "c": 3})
            println(len(sizeless) + len(large))
          }
          """);

  private static Path go(String release) {
    Path go = Cache.folder().resolve("go-" + release + "/bin/go");
    assumeTrue(Files.isExecutable(go), "Go " + release + " is not in the cache");
    return go;
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.24", "1.26.3"})
  void theRulesPassAndOddMapsAreRead(String release) {
    try (Target target = Targets.discover(Config.NONE).open("go:" + go(release))) {
      Generator generator = new Generator(PropertyIndex.bundled(), Options.DEFAULT_SEED);
      List<Specimen> specimens =
          Catalogue.bundled().select(List.of("map.swiss")).stream()
              .filter(rule -> rule.skipReason(target.info()).isEmpty())
              .flatMap(
                  rule ->
                      generator.trials(rule, 0, 2).stream()
                          .map(trial -> Specimen.generated(rule, trial)))
              .toList();
      List<Transcript> runs = target.run(specimens.stream().map(Specimen::program).toList(), 1);
      Transcript odd = target.run(List.of(ODD_MAPS), 1).get(0);

      assertThat(specimens).hasSizeGreaterThan(30);
      for (int i = 0; i < specimens.size(); i++) {
        assertThat(specimens.get(i).examine(target.info(), runs.get(i)).verdict())
            .as(specimens.get(i).program().source())
            .isEqualTo(Verdict.PASS);
      }
      assertThat(odd.maps().stream().map(SwissImage.class::cast))
          .allSatisfy(image -> assertThat(SwissLaw.firstBreach(image)).isEmpty())
          .extracting(image -> image.count() + " in " + image.groups())
          .containsExactly("1 in 1", "2 in 1", "897 in 256", "3 in 1");
    }
  }

  @Test
  void aBucketMapUnderASwissProfileIsReportedAsThat(@TempDir Path folder) throws IOException {
    Path config =
        Files.writeString(
            folder.resolve(Config.FILE_NAME),
            "[targets.old]\nkind = 'go:%s'\nprofile = 'gc-1.24'\n".formatted(go("1.23.0")));

    try (Target target = Targets.discover(Config.read(config)).open("old")) {
      Transcript run = target.run(List.of(ODD_MAPS), 1).get(0);

      assertThat(run.output()).isEqualTo("3\n");
      assertThat(run.maps())
          .containsOnly(
              new ForeignMap(
                  "a map's layout is not that of profile gc-1.24: the type's descriptor is that of a bucket map"));
    }
  }
}
