package org.goconform.spec.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
  private static final Catalogue BOOK = Catalogue.bundled();
  private static final Pattern LINK = Pattern.compile("]\\((\\d+-[\\w-]+\\.md)(?:#([^)]+))?\\)");

  private static List<String> selected(String... globs) {
    return BOOK.select(List.of(globs)).stream().map(SpecRule::id).toList();
  }

  @Test
  void noTwoRulesSayTheSame() {
    assertThat(BOOK.rules())
        .hasSizeGreaterThanOrEqualTo(120)
        .extracting(SpecRule::statement)
        .doesNotHaveDuplicates();
    assertThat(BOOK.rules())
        .extracting(SpecRule::family)
        .contains(
            "slice.alias", "slice.copy", "slice.growth", "map.nil", "map.tophash", "map.iteration");
  }

  @Test
  void globsSelectInTheOrderOfTheBook() {
    assertThat(selected()).hasSameSizeAs(BOOK.rules());
    assertThat(selected("map.nil.read", "slice.copy.overlap-*", "*.overlap-u?"))
        .containsExactly("slice.copy.overlap-up", "slice.copy.overlap-down", "map.nil.read");
    assertThat(selected(" Map.Nil ")).isEqualTo(selected("map.nil.*")).hasSizeGreaterThan(5);
  }

  @ParameterizedTest
  @CsvSource({
    "map.nil.raed, map.nil.read",
    "slice.alais.*, slice.alias.*",
    "strings.*, string.*",
    "map.nil.(read, map.nil.read",
    "map.nil.rea, map.nil.read"
  })
  void aGlobThatMatchesNothingNamesTheNearest(String typed, String nearest) {
    assertThatThrownBy(() -> selected(typed))
        .isInstanceOf(CannotRun.class)
        .hasMessageContainingAll(typed, "'" + nearest + "'");
  }

  @Test
  void anIdIsUsedOnce() {
    Chapter chapter = Chapter.parse("1-growth.md", ChapterTest.CHAPTER);

    assertThatThrownBy(() -> new Catalogue(List.of(chapter, chapter)))
        .hasMessageContaining("already a rule slice.growth.exact");
  }

  @Test
  void chaptersAreFoundInAJarInOrder(@TempDir Path folder) throws IOException {
    Path jar = folder.resolve("100% of a book.jar");
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", true))) {
      Path chapters = Files.createDirectory(zip.getPath("chapters"));
      for (String name : List.of("02-b.md", "README.md", "01-a.md")) {
        Files.writeString(chapters.resolve(name), "# " + name);
      }
    }

    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      assertThat(ChapterFiles.read(loader))
          .extracting(Chapter::title)
          .containsExactly("01-a.md", "02-b.md");
    }
  }

  @Test
  void linksBetweenChaptersLeadSomewhere() {
    Map<String, List<String>> anchors =
        BOOK.chapters().stream()
            .collect(
                Collectors.toMap(
                    Chapter::file,
                    chapter ->
                        chapter.rules().stream().map(rule -> rule.id().replace(".", "")).toList()));

    assertThat(
            BOOK.chapters().stream().flatMap(chapter -> LINK.matcher(chapter.markdown()).results()))
        .isNotEmpty()
        .allSatisfy(
            link -> {
              assertThat(anchors).containsKey(link.group(1));
              assertThat(anchors.get(link.group(1)))
                  .containsAll(Stream.ofNullable(link.group(2)).toList());
            });
  }
}
