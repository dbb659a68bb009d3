package org.goconform.spec.directives;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Optional;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.ForeignMap;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoweringTest {
  private static final TargetInfo TARGET =
      new TargetInfo(
          "t",
          "",
          GoVersion.LATEST,
          GoVersion.LATEST,
          WordSize.BITS_64,
          Optional.of(Profiles.BUILT_IN.named("gc-1.23")),
          EnumSet.allOf(Capability.class),
          1,
          1);

  private static Program program(String declarations) {
    return Program.parse("t.go", "package main\n" + declarations + "\n");
  }

  private static Transcript read(String output) {
    return Records.read(new Transcript(output, Ending.RETURNED, ""), TARGET);
  }

  @Test
  void textThatOnlyLooksLikeADirectiveStays() {
    Program program = program("func main() {\nprintln(`\n//goconform:collect\n`)\n}");

    assertThat(Lowering.of(program, TARGET).text()).isEqualTo(program.source());
  }

  @Test
  void aReproducerKeepsItsLinesAndGivesItsSourceBack() {
    String source =
        program(
                "func main() {\n\tn := 0\n\t//goconform:measure n = live()\n\t//goconform:collect\n\tprintln(n)\n}")
            .source();

    String byHand = Lowering.byHand(source, TARGET);

    assertThat(byHand.lines().toList().get(3)).contains("n = int(goconformLive())");
    assertThat(Lowering.undo(byHand)).isEqualTo(source);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "var x struct{ _ int }; var n int | offset(x, 0) | cannot be written as Go",
        "var n int; var int, x bool; _ = int | size(x)      | cannot be written as Go",
        "var n, x, goconformCopy int; _ = goconformCopy | size(x)      | the name goconformCopy"
      })
  void whatGoCannotSayIsRefusedWithTheReason(String variables, String what, String reason) {
    Program program =
        program(
            "func main() {\n%s\n_, _ = n, x\n//goconform:measure n = %s\n}"
                .formatted(variables, what));

    assertThat(Lowering.obstacle(program, TARGET).orElseThrow()).contains(reason);
  }

  @Test
  void recordsLeaveTheOutputWhereverTheyStand() {
    Transcript run =
        read(
            "a@goconform:measured 18446744073709551615 @\nb\n"
                + "@goconform:map count 2 B 0 seed ffffffff nevacuate 0 @\n"
                + "@goconform:map bucket 0 5a:5a0\\@\n@goconform:map00001 1 7: 0 0 0 0 0 @\n"
                + "@goconform:dumped @\nc@goconform:meas");

    assertThat(run.output()).isEqualTo("ab\nc");
    assertThat(run.measurements()).containsExactly(-1L);
    assertThat(((MapImage) run.maps().get(0)).buckets().get(0).slots())
        .startsWith(
            new MapImage.Slot(0x5a, 0x5a000001, true),
            new MapImage.Slot(1, 0, true),
            new MapImage.Slot(7, 0, false))
        .hasSize(8);
  }

  @Test
  void aGarbledDumpIsNotTakenForAMap() {
    assertThat(read("@goconform:map count x @\n@goconform:dumped @\n").maps())
        .containsExactly(
            new ForeignMap(
                "a map's layout is not that of profile gc-1.23: its dump cannot be read"));
  }
}
