package org.goconform.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.goconform.cli.Ran;
import org.goconform.cli.Samples;
import org.goconform.cli.Schemas;
import org.goconform.cli.terminal.SummaryText;
import org.goconform.runner.results.Unjudged;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportFormatsTest {
  private static final Run PASSING =
      Samples.run(Samples.result("tiny", Samples.RULE, Verdict.PASS));

  @Test
  void jsonFollowsItsSchemaAndReadsBack(@TempDir Path folder) throws IOException {
    for (Run run :
        List.of(Samples.everyVerdict(), Samples.withMarkup(), PASSING.incomplete().strictly())) {
      String json = JsonReport.of(run);

      assertThat(Schemas.violations("results", json)).isEmpty();
      assertThat(json).doesNotContain("\033");
      assertThat(ResultsFile.read(Files.writeString(folder.resolve("r.json"), json), notice -> {}))
          .isEqualTo(run);
    }
  }

  @Test
  void theSchemaWantsAReproducerForAFailureAndAReasonForASkip() throws IOException {
    String json = JsonReport.of(PASSING);

    assertThat(Schemas.violations("results", json.replace("\"pass\"", "\"fail\"")))
        .anyMatch(why -> why.contains("reproducer"));
    assertThat(Schemas.violations("results", json.replace("\"pass\"", "\"skipped\"")))
        .anyMatch(why -> why.contains("reason"));
  }

  @Test
  void junitCountsWhatMakesTheRunRed() throws Exception {
    String counts = "concat(//@tests, ' ', //@failures, ' ', //@errors, ' ', //@skipped)";
    Run run = Samples.everyVerdict();

    assertThat(junit(run, counts)).isEqualTo("8 2 2 3");
    assertThat(junit(run.strictly(), counts)).isEqualTo("8 3 2 2");
    assertThat(junit(run, "//testcase[last()]/failure/@message"))
        .isEqualTo("fail: printed \"2\", want \"7\"");
    assertThat(junit(run, "//testcase[last()]/failure")).contains(Samples.PROGRAM);
    assertThat(junit(run, "//testcase[last()]/@time")).isEqualTo("1.500");
  }

  @Test
  void junitIsNotGreenForARunThatIsIncompleteOrEmpty() throws Exception {
    Run empty = Samples.run(Samples.result("tiny", Samples.RULE, Verdict.SKIPPED));

    assertThat(junit(PASSING, "count(//error)")).isEqualTo("0");
    assertThat(junit(PASSING.incomplete(), "//error/@message")).isEqualTo("Incomplete");
    assertThat(junit(empty, "//error/@message")).isEqualTo("Nothing was checked");
  }

  @Test
  void junitKeepsATargetWholeBeforeTheLastDotOfAClassName() throws Exception {
    Run run = Samples.run(Samples.result("go:1.24", Samples.RULE, Verdict.PASS));

    assertThat(junit(run, "//@classname")).isEqualTo("go:1.24.slice");
  }

  @Test
  void markupStaysTextInJunit() throws Exception {
    assertThat(junit(Samples.withMarkup(), "//error"))
        .contains("<img src=x id=printed> ]]> &amp;", "\\x1b[2J\\x0d\\x00\\u202e");
    assertThat(junit(Samples.withMarkup(), "count(//img)")).isEqualTo("0");
  }

  private static String junit(Run run, String path) throws Exception {
    byte[] xml = JunitReport.of(run).getBytes(StandardCharsets.UTF_8);
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(
            path,
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml)));
  }

  @Test
  void markdownHasTheStandingTheFaultsAndTheFamilies() {
    Run run =
        Samples.run(
            Samples.result("tiny", Samples.RULE, Verdict.FAIL),
            Samples.result("tiny", "map.nil.read", Verdict.PASS));

    assertThat(MarkdownReport.of(run))
        .isEqualTo(
            """
            ## goconform: 1 fault found

            | Target | Implementation | Pass rate | Rules | Tries | Seed |
            |---|---|---|---|---|---|
            | tiny | tiny 1.0 | 50%% of those run | 1 pass, 1 fail, %d not run | 2,000 tries | 7 |

            ### fail: `slice.alias.write-is-shared` on tiny

            printed "2", want "7" (as Go 1.22)

            ```go
            %s```

            <details><summary>By family</summary>

            | Family | tiny |
            |---|---|
            | `slice.alias` | **1 fail** |
            | `map.nil` | 1 pass |

            </details>
            """
                .formatted(Catalogue.bundled().rules().size() - 2, Samples.PROGRAM));
  }

  @Test
  void markupStaysTextInMarkdown() {
    var tables = List.of(TablesExtension.create());
    String markdown = MarkdownReport.of(Samples.withMarkup());

    String html =
        HtmlRenderer.builder()
            .extensions(tables)
            .build()
            .render(Parser.builder().extensions(tables).build().parse(markdown));

    assertThat(html)
        .contains("<td>&lt;img src=x id=printed&gt; ]]&gt; &amp;amp; **bold** [a](b) | `")
        .contains("::error::x\n```\n\\x1b[2J")
        .doesNotContain("<img", "<a ", "<strong>bold", "\033");
  }

  @Test
  void onlyTheWholeIsAHundredPercent() {
    assertThat(List.of(Text.percent(999, 1000), Text.percent(3, 3), Text.percent(0, 0)))
        .containsExactly("99%", "100%", "–");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {"sh4:lib/é.a | sh4:lib/é.a", "a b | 'a b'", "$(x)'y | '$(x)'\\''y'"})
  void aSuggestedCommandKeepsEachArgumentWhole(String argument, String typed) {
    assertThat(Text.shellWord(argument)).isEqualTo(typed);
  }

  @Test
  void everyReportAccountsForTheTriesThatHaveNoVerdict() {
    Run run =
        Samples.run(
            Samples.clean(
                "tiny",
                Samples.RULE,
                90,
                "",
                new Unjudged(true, "an open order", 3),
                new Unjudged(false, "too slow", 7)));

    assertThat(JsonReport.of(run))
        .contains("\"undecided\": 3", "\"not-run\": 7", "an open order", "too slow");
    assertThat(
            List.of(
                JunitReport.of(run),
                MarkdownReport.of(run),
                Ran.printing(console -> new SummaryText(console, run).print()).out()))
        .allSatisfy(
            text ->
                assertThat(text)
                    .contains("3 tries undecided", "an open order", "7 tries not run", "too slow"));
  }
}
