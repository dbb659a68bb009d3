package org.goconform.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.runner.expect.Expectations;
import org.goconform.spec.text.TextFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as a release stored them open whole. Its yaegi is 0.14.3. */
class ReleasedFilesTest {
  private static final Path RELEASED = Path.of("src/test/resources/released/b64e303");
  private static final String YAEGI =
      " --target yaegi --rule slice.copy --rule map.nil --rule range --tries 20 --expectations @expectations";

  private Project project;

  @BeforeEach
  void copyTheFiles(@TempDir Path folder) throws IOException {
    project = new Project(folder);
    try (Stream<Path> files = Files.walk(RELEASED)) {
      files
          .filter(Files::isRegularFile)
          .forEach(
              file -> project.write(RELEASED.relativize(file).toString(), TextFile.read(file)));
    }
  }

  private static List<String> field(JsonElement json, String name) {
    Stream<JsonElement> parts =
        json.isJsonObject()
            ? json.getAsJsonObject().asMap().values().stream()
            : json.isJsonArray() ? json.getAsJsonArray().asList().stream() : Stream.empty();
    Stream<String> own =
        json.isJsonObject() && json.getAsJsonObject().has(name)
            ? Stream.of(json.getAsJsonObject().get(name).toString())
            : Stream.empty();
    return Stream.concat(own, parts.flatMap(part -> field(part, name).stream())).toList();
  }

  @Test
  void resultsAreMergedWithEveryFieldAndSayWhoseTheyAre() {
    Ran ran = project.goconform("merge @shard-1.json @shard-2.json --json @all.json").exited(1);

    assertThat(ran.err())
        .contains("shard-1.json was recorded by another goconform", "goconform check");
    JsonElement before =
        JsonParser.parseString(
            "[" + project.read("shard-1.json") + "," + project.read("shard-2.json") + "]");
    for (String name :
        List.of(
            "rule",
            "verdict",
            "tries",
            "failures",
            "reproducer",
            "explanation",
            "program",
            "detail")) {
      assertThat(field(JsonParser.parseString(project.read("all.json")), name))
          .as(name)
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(field(before, name));
    }
    project.goconform("report @shard-1.json @shard-2.json --out @site").exited(0);
  }

  @Test
  void theCausesInResultsComeFromTheirReproducers() {
    String conclusion = project.goconform("merge @shard-1.json @shard-2.json").out();
    project.write(
        "shard-1.json",
        project
            .read("shard-1.json")
            .replaceAll("\"cause\": \".*\"", "\"cause\": \"one and the same\""));

    assertThat(project.goconform("merge @shard-1.json @shard-2.json").out()).isEqualTo(conclusion);
  }

  @Test
  void anExportIsJudgedFromItsOwnText() {
    Ran ran = project.goconform("judge @serial.log --from @export").exited(0);

    assertThat(ran.out()).contains("Conforms: 9 rules, 36 tries");
    assertThat(ran.err()).contains("exported by another goconform");
    project.write("serial.log", project.read("serial.log").replace("@< .abc.. >@", "@< .abcd. >@"));
    assertThat(project.goconform("judge @serial.log --from @export").exited(1).out())
        .contains("FAIL  slice.copy.leading-elements");
  }

  @Test
  void anExportIsReplacedByANewOne() {
    project
        .goconform("export --language 1.18 --word-size 64 --rule string.length --out @export")
        .exited(0);

    assertThat(project.read("export/export.toml")).contains("format = 2", "string.length");
  }

  @Test
  void eachReproducerStillFailsWhereItDidAndPassesOnTheReference() throws IOException {
    Project.needs("yaegi");
    try (Stream<Path> files = Files.list(project.folder().resolve("failures"))) {
      assertThat(files)
          .hasSize(10)
          .allSatisfy(
              file -> {
                project.goconform("run " + file + " --target yaegi").exited(1);
                project.goconform("run " + file).exited(0);
              });
    }
  }

  @Test
  void expectationsKeepTheirEntriesAndAreBroughtUpToDate() {
    Project.needs("yaegi");
    List<String> names =
        Expectations.read(project.folder().resolve("expectations/yaegi.toml")).entries().stream()
            .map(Expectations.Entry::name)
            .toList();

    assertThat(project.goconform("check" + YAEGI).out())
        .contains("expected-failure", "recorded by another goconform", "goconform expect")
        .doesNotContain("UNEXPECTED");
    project.goconform("expect" + YAEGI).exited(0);

    assertThat(project.read("expectations/yaegi.toml"))
        .contains(names)
        .contains("format = 2", "# A comment of the owner.", "see bug 212");
    assertThat(project.goconform("check" + YAEGI).exited(0).out())
        .doesNotContain("another goconform");
  }

  @Test
  void theConfigurationKeepsItsTargetsAndProfiles() {
    Config config = Config.in(project.folder());

    assertThat(Targets.discover(config).names()).contains("mine", "go-plain");
    assertThat(config.profiles().named("libgodc").growth().threshold()).isEqualTo(128);
  }
}
