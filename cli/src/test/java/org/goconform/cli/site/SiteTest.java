package org.goconform.cli.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.cli.Samples;
import org.goconform.cli.history.History;
import org.goconform.cli.report.Run;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Chapter;
import org.goconform.spec.rules.SpecRule;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteTest {
  private static final Catalogue BOOK = Catalogue.bundled();
  private static final Map<String, String> PAGES = new TreeMap<>();

  @TempDir static Path folder;
  private static Path site;

  @BeforeAll
  static void writeTheSite() throws IOException {
    site = SampleSite.write(folder);
    for (String page : SampleSite.pages(site)) {
      PAGES.put(page, Files.readString(site.resolve(page)));
    }
  }

  @Test
  void everyRuleHasItsExampleAndItsProperty() {
    for (Chapter chapter : BOOK.chapters()) {
      for (SpecRule rule : chapter.rules()) {
        String section =
            PAGES.get(Frame.fileOf(chapter))
                .split(Pattern.quote("<section id=\"" + rule.id() + "\""))[1]
                .split("</section>")[0];

        assertThat(section)
            .containsSubsequence(
                "<blockquote>", "class=\"source\"", "<details>", "@Rule", rule.id());
        assertThat(PropertySource.of(rule.id()))
            .endsWith("\n}\n")
            .containsPattern("(?m)^@Property");
      }
    }
  }

  @Test
  void everyLinkLeadsSomewhereAndNothingIsLoadedFromOutside() {
    PAGES.forEach(
        (name, html) -> {
          Matcher link =
              Pattern.compile("<(\\w+)[^<>]* (?:href|src)=\"([^\"#]*)#?([^\"]*)\"").matcher(html);
          while (link.find()) {
            String file = link.group(2).isEmpty() ? name : link.group(2);
            if (file.equals("data:,")
                || (link.group(1).equals("a") && file.startsWith("https://"))) {
              continue;
            }
            assertThat(site.resolve(file)).as("a link on %s", name).isRegularFile();
            if (!link.group(3).isEmpty()) {
              assertThat(PAGES.get(file).contains(" id=\"" + link.group(3) + "\""))
                  .as("%s#%s, from %s", file, link.group(3), name)
                  .isTrue();
            }
          }
        });
  }

  @Test
  void markupStaysText() {
    assertThat(PAGES.get(Frame.FAULTS)).contains("&lt;img src=x id=printed&gt;", "\\x1b[2J");
    assertThat(PAGES)
        .allSatisfy((name, html) -> assertThat(html).doesNotContain("<img", "\033", "\u202e"));
  }

  @Test
  void everyDrawingIsInTheGalleryAndInAChapter() {
    String gallery = PAGES.get(Frame.DRAWINGS);

    long drawings = Pattern.compile("<svg").matcher(gallery).results().count();
    assertThat(drawings).isGreaterThanOrEqualTo(6);
    assertThat(Pattern.compile("<svg").matcher(PAGES.toString()).results().count())
        .isEqualTo(2 * drawings);
    assertThat(gallery)
        .contains(
            "0x8c",
            ">999<",
            "oldbuckets, nevacuate",
            ">overflow<",
            ">676<",
            "class=\"deleted\"",
            "class=\"moved\"",
            "libgodc: ",
            "gc-1.18 to ");
  }

  @Test
  void everyPageWarnsOfAnIncompleteRunAndHidesNothingInATooltip() {
    assertThat(PAGES)
        .allSatisfy(
            (name, html) ->
                assertThat(html)
                    .contains("The run on sound is incomplete")
                    .doesNotContain(" title=\""));
  }

  @Test
  void aPercentageIsShownOnlyForAWholeRun() {
    Result[] all =
        BOOK.rules().stream()
            .map(rule -> Samples.result("tiny", rule.id(), Verdict.PASS))
            .toArray(Result[]::new);

    assertThat(files(Samples.run(all), "").get(Frame.HOME))
        .contains(">100%<")
        .doesNotContain("warning");
    assertThat(files(Samples.run(Arrays.copyOf(all, all.length - 1)), "").get(Frame.HOME))
        .contains(">1 not run<")
        .doesNotContain("100%");
  }

  @Test
  void withoutAScriptTheReplayCommandWorksFromTheSitesFolder() {
    Map<String, String> files =
        files(Samples.run(Samples.result("tiny", Samples.RULE, Verdict.FAIL)), " --config a.toml");
    String file = "reproducers/" + Samples.RULE + ".1.go";

    assertThat(files).containsKey(file);
    assertThat(files.getOrDefault(Frame.FAULTS, "").replaceAll("<[^>]*>", ""))
        .contains("goconform run " + file + " --target tiny --config a.toml");
  }

  @Test
  void aFaultSaysWhatMakesItPass() {
    String header = "// goconform reproducer, format 1\n// passes:  with -gcflags=-N\n\n";
    Finding finding =
        new Finding(
            "tiny",
            Samples.RULE,
            Verdict.FAIL,
            "",
            Samples.PROGRAM,
            0,
            "",
            "",
            header + Samples.PROGRAM,
            "");

    assertThat(files(Samples.run(Samples.result(finding)), "").get(Frame.FAULTS))
        .contains("It passes with -gcflags=-N.");
  }

  private static Map<String, String> files(Run run, String options) {
    return new Site(BOOK, History.of(run), List.of(), options).files();
  }
}
