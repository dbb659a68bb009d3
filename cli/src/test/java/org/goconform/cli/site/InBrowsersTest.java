package org.goconform.cli.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.goconform.cli.browser.Browser;
import org.goconform.cli.browser.Browser.Key;
import org.goconform.cli.browser.Chromium;
import org.goconform.cli.browser.Firefox;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.rules.Catalogue;
import org.goconform.toolchains.process.Executables;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The site as a maintainer uses it. */
@ParameterizedClass
@ValueSource(strings = {"chromium", "firefox-esr"})
class InBrowsersTest {
  private static final int PHONE = 390;
  private static final int DESKTOP = 1280;
  private static final int RULES = Catalogue.bundled().rules().size();
  private static final String SHOWN_RULES = "tr[data-rule] .id";

  /** Whether nothing covers the start of an element, and it is in the window. */
  private static final String IN_VIEW =
      """
      ((e) => {
        const box = e.getClientRects()[0];
        return e.contains(document.elementFromPoint(box.x + 8, box.y + 3));
      })(%s)""";

  @TempDir static Path folder;
  private static Path site;
  private static Optional<Browser> running = Optional.empty();

  private final Browser browser;

  InBrowsersTest(String program) {
    assumeTrue(running.isPresent(), "needs " + program);
    browser = running.orElseThrow();
  }

  @BeforeAll
  static void writeTheSite() throws IOException {
    site = SampleSite.write(folder);
  }

  @BeforeParameterizedClassInvocation
  static void start(String name) throws IOException {
    Optional<Path> program = Executables.find(name);
    if (program.isPresent()) {
      Path home = Files.createDirectory(folder.resolve(name));
      running =
          Optional.of(
              name.equals("chromium")
                  ? Chromium.start(program.get(), home)
                  : Firefox.start(program.get(), home));
    }
  }

  @AfterParameterizedClassInvocation(injectArguments = false)
  static void stop() {
    running.ifPresent(Browser::close);
    running = Optional.empty();
  }

  @BeforeEach
  void sitAtADesk() {
    browser.resize(DESKTOP);
  }

  private void open(String page) {
    browser.open(site.toUri() + page);
  }

  private void follow(String link, String page) {
    browser.click(link);
    browser.awaitPage(page);
  }

  private boolean isInView(String selector) {
    return browser.value(IN_VIEW.formatted(Browser.all(selector) + "[0]")).getAsBoolean();
  }

  @Test
  void aCardSaysWhatWasNotRunAndLeadsToItsResultsWorstFirst() {
    open("index.html");
    assertThat(browser.texts(".card .rate"))
        .contains((RULES - 1) + " not run")
        .noneMatch(rate -> rate.contains("%"));
    assertThat(browser.texts(".legend td:first-child")).contains("not run");

    follow(".card", "target-tiny.html");

    assertThat(browser.texts("h2"))
        .containsExactly(
            "1 fail",
            "1 crash",
            "1 timeout",
            "1 unexpected-pass",
            "1 deviation",
            "1 expected-failure",
            "1 pass",
            "1 skipped",
            (RULES - 8) + " not run");
  }

  @Test
  void everyVerdictWithAFaultLeadsToItsTitleAndProgram() {
    Map<Verdict, String> advice =
        Map.of(
            Verdict.DEVIATION, "--target tiny --strict",
            Verdict.EXPECTED_FAILURE, "does not fail the run",
            Verdict.UNEXPECTED_PASS, "Drop it with goconform expect",
            Verdict.TIMEOUT, "--target tiny");
    advice.forEach(
        (verdict, words) -> {
          open("01-values.html");
          follow("a.verdict." + verdict, "faults.html#");

          assertThat(browser.texts(":target h3"))
              .containsExactly(SampleSite.ruleWith(verdict) + " on tiny");
          assertThat(browser.texts(":target .fault").get(0))
              .startsWith(verdict + " ")
              .contains(words);
          assertThat(isInView(":target h3") && isInView(":target .marked")).isTrue();
        });
  }

  @Test
  void aRuleShowsAllItsFaultsAndWhoseCauseItShares() {
    browser.resize(PHONE);
    open("matrix.html#text=" + SampleSite.SHARED);
    follow("a.verdict", "faults.html#");

    assertThat(isInView(":target h3") && isInView(":target .marked")).isTrue();
    assertThat(browser.texts(":target .marked"))
        .containsExactly("println(\"its own program\")", "println(\"its second fault\")");
    assertThat(browser.texts(":target .shared a")).containsExactly(SampleSite.SIMPLEST);

    follow(":target .shared a", "#" + SampleSite.SIMPLEST);

    assertThat(isInView(":target h4")).isTrue();
    assertThat(browser.texts(":target .shared a")).containsExactly(SampleSite.SHARED);
  }

  @Test
  void theCommandAndTheProgramCanBeCopied() throws IOException {
    Path file = site.resolve("reproducers/" + SampleSite.SIMPLEST + ".1.go");
    open("faults.html#" + SampleSite.SIMPLEST + ".1");

    assertThat(copied(":target .replay .copy"))
        .isEqualTo("goconform run '" + file + "' --target 'go:1.24 it'\\''s'");
    assertThat(copied(":target .copy")).isEqualTo(Files.readString(file));

    // As on a site that is served over plain HTTP.
    browser.value("Object.defineProperty(navigator, 'clipboard', {value: undefined}) && true");
    assertThat(copied(":target .replay .copy")).startsWith("goconform run ");
  }

  private String copied(String button) {
    browser.value(Browser.all(button) + "[0].textContent = 'Copy'");
    browser.click(button);
    browser.await(Browser.all(button) + "[0].textContent !== 'Copy'");
    browser.value("document.body.appendChild(document.createElement('textarea')).focus()");
    browser.press(Key.CONTROL, Key.V);
    browser.await("document.activeElement.value !== ''");
    return browser.value("document.activeElement.value").getAsString();
  }

  @Test
  void aSearchFromAChapterFindsARuleByItsProse() {
    open("14-map-keys.html");
    browser.fill("[name=q]", "append overwriting");
    browser.press(Key.ENTER);
    browser.awaitPage("search.html?");
    assertThat(browser.texts("#hits a")).first().isEqualTo("slice.alias.append-in-place");

    browser.fill("[name=q]", "<img printed");
    assertThat(browser.texts("#hits li")).singleElement().asString().contains("<img src=x");
    assertThat(browser.strings(Browser.all("img"))).isEmpty();

    browser.fill("[name=q]", "(zzz");
    assertThat(browser.texts("#found")).containsExactly("No matches for “(zzz”.");
  }

  @Test
  void theMatrixIsFiltered() {
    open("matrix.html#target=tiny");
    for (Verdict verdict : Verdict.values()) {
      browser.fill("[name=verdict]", verdict.toString());
      List<Verdict> found =
          verdict == Verdict.FAIL
              ? List.of(Verdict.TIMEOUT, Verdict.CRASH, Verdict.FAIL)
              : List.of(verdict);
      assertThat(browser.texts(SHOWN_RULES))
          .isEqualTo(found.stream().map(SampleSite::ruleWith).toList());
    }
    browser.fill("[name=verdict]", "problem");
    assertThat(browser.texts(SHOWN_RULES)).hasSize(6);
    browser.fill("[name=verdict]", "skipped");
    assertThat(browser.texts("[data-rule] td"))
        .containsExactly("skipped the target claims no profile");
    browser.fill("[name=verdict]", "not-run");
    browser.fill("[name=text]", "append OVERWRITE");
    assertThat(browser.texts(SHOWN_RULES))
        .contains("slice.alias.append-in-place")
        .hasSizeLessThan(9);
    browser.fill("[name=tier]", "profile");
    assertThat(browser.texts(SHOWN_RULES)).doesNotContain("slice.alias.append-in-place");
    assertThat(browser.value("location.hash").getAsString())
        .isEqualTo("#text=append+OVERWRITE&tier=profile&verdict=not-run&target=tiny");

    browser.value("location.hash = 'verdict=broken&colour=red&text=retired'");
    browser.await("!document.getElementById('unknown').hidden");
    assertThat(browser.texts("#unknown").get(0))
        .contains("no verdict “broken”", "no filter “colour”");
    assertThat(browser.texts(SHOWN_RULES)).containsExactly("retired.rule");
  }

  @Test
  void theKeyboardSkipsTheMenusAndKeepsTheFocusInView() {
    open("matrix.html#tier=language");
    browser.press(Key.TAB);
    assertThat(isInView(".skip:focus")).isTrue();
    browser.press(Key.ENTER);
    browser.press(Key.TAB);
    assertThat(browser.value("document.activeElement.name + location.hash").getAsString())
        .isEqualTo("text#tier=language");

    browser.value(Browser.all(SHOWN_RULES) + ".filter((e) => e.checkVisibility())[60].focus()");
    browser.awaitDrawing();
    for (int i = 0; i < 12; i++) {
      browser.press(Key.SHIFT, Key.TAB);
      browser.awaitDrawing();
      assertThat(isInView("tbody :focus")).as("after %d keys", i + 1).isTrue();
    }
  }

  @Test
  void aChangeLeadsToItsFault() {
    open("changes.html");
    assertThat(browser.texts(".step h4")).startsWith("1 newly failing").contains("1 now passing");

    follow(".step .explanation a", "faults.html#");

    assertThat(browser.texts(":target h4"))
        .containsExactly("fail " + SampleSite.ruleWith(Verdict.FAIL) + " on tiny");
  }

  /** Chapters are alike but for their drawings and tables, so one of each kind stands for all. */
  @Test
  void aPhoneShowsEachKindOfPageWhole() throws IOException {
    browser.resize(PHONE);
    for (String page : SampleSite.pages(site)) {
      if (page.matches("(?!20-|40-)\\d.*|target-(sound|go).*")) {
        continue;
      }
      open(page);

      assertThat(browser.value("document.documentElement.scrollWidth").getAsInt())
          .as(page)
          .isLessThanOrEqualTo(PHONE);
      assertThat(isInView("header .warning")).as(page).isTrue();
      assertThat(browser.strings(Browser.all("img"))).as(page).isEmpty();
      if (page.equals(Frame.MATRIX)) {
        assertThat(browser.texts("tr[data-rule] .statement")).hasSize(RULES + 1);
      } else if (page.equals(Frame.DRAWINGS)) {
        assertDrawingsAreWholeAndLegible();
      }
    }
  }

  private void assertDrawingsAreWholeAndLegible() {
    String cutOrSmall =
        """
        .filter((svg) => {
          const [all, view] = [svg.getBBox(), svg.viewBox.baseVal];
          const room = svg.getBoundingClientRect();
          return all.x < -1 || all.x + all.width > view.width + 1 || all.y + all.height > view.height + 1
            || room.right > innerWidth || room.width < 0.85 * view.width;
        }).map((svg) => svg.getAttribute("aria-label"))""";
    assertThat(browser.strings(Browser.all("svg") + cutOrSmall)).isEmpty();
  }
}
