package org.goconform.toolchains;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.TomlFile;
import org.goconform.spec.profile.Profiles;
import org.goconform.toolchains.process.Executables;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandProviderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          run = 'tool {source}'            | t.toml:3: 'run' must be a list of texts
          build = ['tool', '{source}']     | t.toml:1: a target needs a command, such as run =
          run = ['tool']                   | t.toml:3: no command is given the program
          run = ['tool', '{sourc}']        | t.toml:3: unknown placeholder 'sourc'; did you mean 'source'?
          run = ['no-such', '{source}']    | Cannot run program "no-such"
          run = ['true', '{source}']       | cannot run a trivial program: it printed none of the output
          run = ['sh', '-c', 'echo no board; exit 1', '{dir}'] | cannot run a trivial program: no board
          kind = 'go:/no/such/go'          | t.toml:3: '/no/such/go' is not a program that can be run
          kind = 'go:true'                 | is not the go command
          """)
  void aTargetThatCannotWorkIsRefusedAtOnce(String line, String message) {
    assumeTrue(Executables.find("sh").isPresent());
    Config config =
        new Config(
            Path.of(""),
            Profiles.BUILT_IN,
            TomlFile.parse("t.toml", "[mine]\nlanguage = '1.18'\n" + line));

    assertThatThrownBy(() -> Targets.discover(config).open("mine"))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining(message);
  }
}
