package org.goconform.reference.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Set;
import org.goconform.reference.Programs;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.spec.GoVersion;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;

/** Judges outputs that are written with | for a line's end, and end in ! for a panic. */
final class Outputs {
  static final TargetInfo WITHOUT_PROFILE =
      new TargetInfo(
          "",
          "",
          GoVersion.LATEST,
          GoVersion.LATEST,
          WordSize.BITS_32,
          Optional.empty(),
          Set.of(),
          1,
          1);

  private Outputs() {}

  static void expect(String program, Kind kind, String... outputs) {
    for (String output : outputs) {
      Ending ending = output.endsWith("!") ? Ending.PANICKED : Ending.RETURNED;
      Judgement judgement =
          judge(program, new Transcript(output.replace("!", "").replace('|', '\n'), ending, ""));
      assertThat(judgement.kind()).as("%s: %s", output, judgement.explanation()).isEqualTo(kind);
    }
  }

  static Judgement judge(String program, Transcript transcript) {
    return Judge.judge(Programs.of(program), Programs.REFERENCE.info(), transcript);
  }
}
