package org.goconform.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.TomlFile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Availability;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetsTest {
  /** Refuses to open, and says what it was asked for. */
  private record Echo(String kind, String usage) implements TargetProvider {
    @Override
    public String summary() {
      return "echoes";
    }

    @Override
    public Target open(TargetRequest request) {
      String file = request.argument().map(request::path).map(Path::toString).orElse("-");
      throw new CannotRun(kind + " " + file + " " + request.profileOr("libgodc").name());
    }
  }

  private static Targets targets(String toml) {
    Config config =
        new Config(Path.of("/project"), Profiles.BUILT_IN, TomlFile.parse("t.toml", toml));
    return new Targets(
        config,
        List.of(
            new Echo("sh4", "sh4[:ARCHIVE]"),
            new Echo("arm", "arm"),
            new Echo(Targets.COMMAND, "")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          sh4        | sh4 - libgodc
          SH4:a:B.a  | sh4 a:B.a libgodc
          Board      | sh4 /project/lib.a gc-1.18-32
          arm        | arm - gc-1.14-32
          tiny       | command - libgodc
          bord       | unknown target 'bord'; did you mean 'board'?
          arm:x      | target 'arm:x' must be written arm
          sh4:       | target 'sh4:' must be written sh4[:ARCHIVE]
          typo       | t.toml:4: unknown target 'sh5'; did you mean 'sh4'?
          """)
  void findsTheProviderOfAName(String name, String message) {
    Targets targets =
        targets(
            """
            board = { kind = "sh4:lib.a", profile = "gc-1.18-32" }
            arm.profile = "gc-1.14-32"
            tiny = {}
            typo.kind = "sh5"
            """);

    assertThatThrownBy(() -> targets.open(name)).hasMessage(message);
  }

  @Test
  void refusesAKeyThatTheKindDoesNotHave() {
    assertThatThrownBy(() -> targets("[sh4]\nprofil = 'x'"))
        .hasMessage("t.toml:2: unknown key 'profil'; did you mean 'profile'?");
  }

  @Test
  void listsWhyATargetIsNotUsable() {
    assertThat(targets("").list())
        .containsExactly(
            new Targets.Listing("arm", "echoes", Availability.missing("arm - libgodc")),
            new Targets.Listing("sh4[:ARCHIVE]", "echoes", Availability.missing("sh4 - libgodc")));
  }
}
