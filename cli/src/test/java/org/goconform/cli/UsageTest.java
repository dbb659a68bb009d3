package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.cli.Ran.goconform;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          chek                                 | unknown command 'chek'; did you mean 'check'?
          help                                 | did you mean '--help'?
          --verison                            | unknown option '--verison'; did you mean '--version'?
          check --tires 3                      | unknown option '--tires'; did you mean '--tries'?
          check --jsno=x                       | unknown option '--jsno'; did you mean '--json'?
          check --target sh5                   | unknown target 'sh5'; did you mean 'sh4'?
          check --target reference:gc-1.2      | unknown profile 'gc-1.2'
          check --rule slise.alias.*           | did you mean 'slice.alias.*'?
          check yaegi                          | unexpected argument 'yaegi'
          check --tries 0                      | tries must be at least 1
          check --tries many                   | 'many' is not a whole number
          check --seed 1.5                     | '1.5' is not a whole number
          check --seed                         | '--seed'
          check --threads 0                    | threads must be at least 1
          check --time 10                      | '10' is not a time such as 90s
          check --time 0s                      | must be more than zero
          check --shard 3/2                    | shard 3/2 is not I/N
          check --config none.toml             | none.toml: no such file
          check --expectations none            | none: no such file or folder
          run                                  | 'FILE.go'
          run none.go                          | none.go: no such file
          diff --target sh4                    | diff needs two different targets
          diff --target sh4 --target sh4       | diff needs two different targets
          expect                               | '--target=T'
          merge pom.xml                        | pom.xml: not a results file
          report a.json --tries 3              | not both
          export                               | '--language=1.N'
          export --language 2 --word-size 32   | '2' is not a Go version
          export --language 1.18 --word-size 8 | --word-size must be 32 or 64
          judge none.log --from none           | no such file
          """)
  void badUsageGetsOneLineThatNamesTheCause(String line, String message) {
    Ran ran = goconform((Object[]) line.split(" ")).exited(2);

    assertThat(ran.err()).startsWith("goconform: ").contains(message).hasLineCount(1);
    assertThat(ran.out()).isEmpty();
  }

  @Test
  void noCommandIsNotSuccess() {
    assertThat(goconform().exited(2).err()).contains("Usage: goconform").contains(Main.COMMANDS);
  }

  @Test
  void theManualHasEveryCommandAndOption() throws IOException {
    String manual = Files.readString(Path.of("../docs/commands.md"));
    for (String command : Main.COMMANDS) {
      String help = goconform(command, "--help").exited(0).out();
      List<String> options =
          Pattern.compile("--[a-z-]+").matcher(help).results().map(match -> match.group()).toList();

      assertThat(manual).contains("\n## " + command + "\n").contains(options);
    }
  }

  @Test
  void rulesListsTheCatalogueAsTextAndAsJson() throws IOException {
    Path json = folder.resolve("new/rules.json");
    List<SpecRule> rules = Catalogue.bundled().rules();

    Ran ran = goconform("rules", "--json", json).exited(0);

    assertThat(ran.out())
        .hasLineCount(rules.size())
        .contains(rules.get(0).id(), rules.get(0).statement());
    assertThat(Schemas.violations("rules", Files.readString(json))).isEmpty();
    assertThat(
            JsonParser.parseString(Files.readString(json))
                .getAsJsonObject()
                .getAsJsonArray("rules"))
        .hasSameSizeAs(rules);
    assertThat(goconform("rules", "--json", "-").out()).isEqualTo(Files.readString(json));
  }

  @Test
  void targetsTellsWhatIsReadyAndHowToGetTheRest() throws IOException {
    Path config =
        Files.writeString(folder.resolve("c.toml"), "[targets.old]\nkind = \"go:./absent/go\"\n");

    assertThat(goconform("targets", "--config", config).exited(0).out())
        .containsPattern("sh4\\[:ARCHIVE] +ready")
        .containsPattern("old +missing")
        .contains("absent/go");
  }

  @ParameterizedTest
  @CsvSource({"90s, 90000", "10m, 600000", "1h30m, 5400000", "1.5S, 1500"})
  void readsTimesAsGoWritesThem(String text, long millis) {
    assertThat(Durations.parse(text)).hasMillis(millis);
  }
}
