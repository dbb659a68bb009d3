package org.goconform.cli.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.cli.Ran;
import org.goconform.cli.Samples;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.report.Run;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.Chapter;
import org.goconform.spec.rules.SpecRule;
import org.goconform.toolchains.process.Executables;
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
    site = folder.resolve("the site");
    List<Object> command = new ArrayList<>(List.of("report", "--out", site));
    Run sound = Samples.run(Samples.result("sound", Samples.RULE, Verdict.PASS));
    for (Run run : List.of(Samples.everyVerdict(), Samples.withMarkup(), sound)) {
      command.add(Files.writeString(folder.resolve(command.size() + ".json"), JsonReport.of(run)));
    }
    Ran.goconform(command.toArray()).exited(0);
    try (Stream<Path> files = Files.list(site)) {
      for (Path file : files.filter(one -> one.toString().endsWith(".html")).toList()) {
        PAGES.put(file.getFileName().toString(), Files.readString(file));
      }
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

    assertThat(Pattern.compile("<svg").matcher(gallery).results().count()).isEqualTo(6);
    assertThat(Pattern.compile("<svg").matcher(PAGES.toString()).results().count()).isEqualTo(12);
    assertThat(gallery)
        .contains(
            "0x8c",
            ">999<",
            "oldbuckets, nevacuate",
            "class=\"moved\"",
            "libgodc: ",
            "gc-1.18 to ");
  }

  @Test
  void worksInABrowserWideAndNarrow() throws IOException {
    Optional<Path> chromium = Executables.find("chromium");
    assumeTrue(chromium.isPresent(), "needs chromium");
    Path probe = site.resolve("probe.htm");
    try (InputStream page = SiteTest.class.getResourceAsStream("probe.html")) {
      Files.copy(page, probe);
    }
    List<String> command =
        new ArrayList<>(
            List.of(chromium.get().toString(), "--user-data-dir=" + folder.resolve("profile")));
    command.addAll(
        List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--allow-file-access-from-files",
            "--virtual-time-budget=60000",
            "--dump-dom",
            probe.toUri() + "#" + String.join(",", PAGES.keySet())));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }

    String page = Ran.of(new ProcessBuilder(command)).exited(0).out();

    assertThat(page.split("<pre id=\"seen\">")[1].split("</pre>")[0])
        .isEqualTo(
            """
            verdict=problem: 7 rows, 3 targets
            target=sound: 0 rows, 1 targets
            verdict=: %d rows, 1 targets
            text=ALIAS.write-is-shared: 1 rows, 1 targets
            tier=profile: 0 rows, 1 targets
            a failure leads to: println(a[1])
            """
                .formatted(BOOK.rules().size()));
  }
}
