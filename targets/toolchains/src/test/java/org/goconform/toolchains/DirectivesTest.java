package org.goconform.toolchains;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.toolchains.InstalledToolsTest.open;
import static org.goconform.toolchains.Samples.brief;
import static org.goconform.toolchains.Samples.file;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.goconform.reference.judge.BucketLaw;
import org.goconform.reference.judge.Judge;
import org.goconform.reference.judge.Judgement;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.profile.Trait;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Exit;
import org.goconform.toolchains.process.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The directives on the real implementations, where they are installed. */
class DirectivesTest {
  private static final Program DUMP =
      file(
          """
          func main() {
            zero := 0.0
            m := map[float64]string{zero / zero: "NaN"}
            for i := 0; i < 26; i++ {
              m[float64(i)] = "some"
            }
            //goconform:buckets m
            println(len(m))
          }
          """);

  private static final Program ODD_PLACES =
      file(
          """
          type Count uint8
          type Inner struct{ A int16 }
          type Outer struct {
            B byte
            Inner
          }

          func last(n int) int {
            switch {
            case n > 0:
              fallthrough
              //goconform:collect
            default:
              return n
              //goconform:collect
            }
            //goconform:collect
          }

          func main() {
            var n Count
            x := Outer{} //goconform:measure n = offset(x, 1)
            print(x.B, n)
            // GoConform:measure n = size([300]struct{ a, b byte }{})
            println(n, last(1))
          }
          """);

  /** With gc, all of this stays on the stack unless a directive makes it escape. */
  private static final Program LOCAL =
      file(
          """
          func main() {
            var before, after, n int
            //goconform:measure before = allocations()
            m, s, key := map[string]int{}, make([]int, 4), string([]byte{'a', byte(before)})
            m["k"] = 1
            //goconform:buckets m
            //goconform:measure n = hash(m, key)
            //goconform:measure n = seed(m)
            //goconform:measure n = address(s)
            //goconform:collect
            //goconform:measure after = allocations()
            println(after-before, n != 0, len(s), len(key))
          }
          """);

  @ParameterizedTest
  @CsvSource({"go:1.14, go-1.14", "go:1.23.0, go-1.23.0", "gccgo, gccgo"})
  void aBatchCarriesThemOut(String name, String tools) {
    try (Target target = open(name, tools)) {
      List<Transcript> runs = target.run(List.of(DUMP, ODD_PLACES, Samples.printing(1)), 0);

      assertThat(brief(runs)).containsExactly("RETURNED 27", "RETURNED 0288 1", "RETURNED 1");
      assertThat(runs.get(1).measurements()).containsExactly(2L, 600L);
      MapImage image = (MapImage) runs.get(0).maps().get(0);
      assertThat(image.oldBuckets()).hasSize(4);
      assertThat(BucketLaw.entries(image)).isEqualTo(27);
      assertThat(Judge.judge(DUMP, target.info(), runs.get(0)).kind())
          .isEqualTo(Judgement.Kind.CONFORMS);
    }
  }

  @ParameterizedTest
  @CsvSource({"go:1.23.0, go-1.23.0", "go-stress:1.26.3, go-1.26.3"})
  void aMeasurementMakesNothingEscapeAndAllocatesNothing(String name, String tools) {
    try (Target target = open(name, tools)) {
      assertThat(brief(target.run(List.of(LOCAL), 0))).containsExactly("RETURNED 0 true 4 2");
    }
  }

  @Test
  void aReproducerRunsWithNoHelp() {
    try (Target go = open("go:1.23.0", "go-1.23.0");
        Scratch scratch = Scratch.create()) {
      Path file = scratch.folder().resolve("local.go");
      Scratch.write(
          file, Lowering.byHand(LOCAL.source(), go.info()).getBytes(StandardCharsets.UTF_8));
      Exit exit =
          Command.of(Cache.folder().resolve("go-1.23.0/bin/go"))
              .and(List.of("run", file.toString()))
              .with(Map.of("GOROOT", "", "GOTOOLCHAIN", "local"))
              .within(Duration.ofMinutes(5))
              .run();

      assertThat(exit.stderr())
          .contains(" count 1 B 0 ")
          .endsWith("\n0 true 4 2\n")
          .doesNotContain("measured");
    }
  }

  @Test
  void aLayoutThatIsNotTheProfilesIsReportedAsThat() {
    try (Target target = open("misnamed", "go-1.26.3")) {
      List<Transcript> runs = target.run(List.of(DUMP, LOCAL), 0);

      assertThat(Judge.judge(DUMP, target.info(), runs.get(0)).explanation())
          .contains("layout is not that of profile gc-1.23");
      assertThat(runs.get(1).ending()).isEqualTo(Ending.NOT_RUN);
      assertThat(runs.get(1).detail()).contains("layout is not that of profile gc-1.23");
    }
  }

  @Test
  void aConfiguredTargetHasTheDirectivesThatItLists() {
    try (Target target = open("measuring", "gccgo")) {
      assertThat(target.info().can(Capability.LAYOUT)).isTrue();
      assertThat(target.run(List.of(DUMP), 0).get(0).detail()).contains("does not list 'buckets'");
    }
    assertThatThrownBy(() -> open("boasting", "yaegi"))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining("cannot have 'heap'");
  }

  @Test
  void stressChecksUnsafePointers() {
    Program misaligned =
        file(
            """
            import "unsafe"

            var b = make([]byte, 32)

            func main() { println((**int)(unsafe.Pointer(&b[1])) != nil) }
            """);
    try (Target target = open("go-stress:1.26.3", "go-1.26.3")) {
      assertThat(target.run(List.of(misaligned), 0).get(0).detail())
          .contains("checkptr: misaligned");
    }
  }

  @Test
  void flagsThatSwitchABehaviourOffChangeTheProfile() {
    Profile release = Profiles.BUILT_IN.named("gc-1.25");

    assertThat(new GoFlags(List.of("-gcflags=-N", "-gcflags", "-l"), "").applyTo(release))
        .isEqualTo(release);
    assertThat(new GoFlags(List.of("-gcflags=all=-N -l"), "noswissmap").applyTo(release).traits())
        .contains(Trait.BUCKET_MAPS)
        .doesNotContain(Trait.SWISS_MAPS, Trait.APPEND_BUFFER);
  }
}
