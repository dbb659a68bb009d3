package org.goconform.runner.reproducer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.goconform.reference.ReferenceTarget;
import org.goconform.runner.Faulty;
import org.goconform.runner.Samples;
import org.goconform.runner.expect.Expectations;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.api.Test;

class ReplayTest {
  private static final Faulty SOUND = new Faulty("sound", 1);
  private static final Faulty FAULTY = new Faulty("faulty", 1, Faulty.COPIES_NOTHING);

  private static Finding finding(Target target, String rule) {
    return Samples.run(target, Samples.options(rule).withSeed(42)).findings().get(0);
  }

  @Test
  void theHeaderNamesTheRunAndTheLineIsTheFilesOwn() {
    String file = finding(FAULTY, Samples.COPY).reproducer();

    Replay replay = Replay.of("f.go", file);
    Replay.Run run = replay.on(FAULTY);

    assertThat(replay.rule()).contains(Samples.COPY);
    assertThat(replay.target()).contains("faulty");
    assertThat(replay.seed()).isEqualTo(42);
    assertThat(run.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(file.lines().toList().get(run.line() - 1)).contains("println(");
  }

  @Test
  void asPlainGoItShowsTheWantedOutputAboveTheActual() {
    String file = finding(FAULTY, Samples.COPY).reproducer();

    String plain = FAULTY.run(Program.parse("f.go", file)).output();

    assertThat(plain).matches("want:\n1\\b.*\ngot:\n0\\b.*\n");
    assertThat(Replay.of("f.go", file).on(FAULTY).output()).isEqualTo(plain);
  }

  @Test
  void aProfileLawReplaysFromTheTextAndBindsOnlyThatProfile() {
    Faulty gc =
        new Faulty(ReferenceTarget.of("gc", Profiles.BUILT_IN.named("gc-1.22-32")), 1, List.of());
    Target claimingLibgodc = Faulty.answering(SOUND.info(), gc::run);

    String file = finding(claimingLibgodc, Samples.GROWTH).reproducer();
    Replay replay = Replay.of("f.go", file.replace("\n", " \n\n").replace("// want:", "// Want:"));

    assertThat(replay.on(claimingLibgodc).verdict()).isEqualTo(Verdict.FAIL);
    assertThat(replay.on(SOUND).verdict()).isEqualTo(Verdict.PASS);
    assertThat(replay.on(gc).verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void whatATargetPrintsStaysText() {
    String hostile = "\033[31m\"\\ */ '''\r\npackage evil\n";
    Target noisy =
        Faulty.answering(SOUND.info(), program -> new Transcript(hostile, Ending.CRASHED, hostile));

    String file = finding(noisy, Samples.COPY).reproducer();

    assertThat(file).doesNotContain("\033", "\r", "\npackage evil");
    assertThat(Replay.of("f.go", file).on(noisy).verdict()).isEqualTo(Verdict.CRASH);
    assertThat(
            Expectations.NONE
                .updated(
                    Samples.run(noisy, Samples.options(Samples.COPY).withSeed(42)).results(), false)
                .entries())
        .extracting(Expectations.Entry::reproducer)
        .containsExactly(file);
  }

  @Test
  void aTypeErrorInAnEditedReproducerHasTheFilesLine() {
    String file = finding(FAULTY, Samples.COPY).reproducer().replace("copy(", "kopy(");
    long line = file.substring(0, file.indexOf("kopy(")).lines().count();

    assertThatThrownBy(() -> Replay.of("f.go", file).on(SOUND))
        .isInstanceOf(CannotRun.class)
        .hasMessageStartingWith("f.go:" + line + ":");
  }

  @Test
  void aProgramTooNewForTheTargetCannotRun() {
    Target old = ReferenceTarget.of("old", Profiles.BUILT_IN.named("gc-1.14"));
    Replay replay = Replay.of("f.go", "package main\nfunc main() { clear([]int{1}) }\n");

    assertThatThrownBy(() -> replay.on(old))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining("Go 1.21");
  }

  @Test
  void anotherFormatIsRefused() {
    String file = "// goconform reproducer, format 2\n\npackage main\nfunc main() {}\n";

    assertThatThrownBy(() -> Replay.of("f.go", file))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining("format 1");
  }
}
