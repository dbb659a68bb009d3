package org.goconform.cli.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteFolderTest {
  @TempDir Path folder;

  @Test
  void aNewSiteReplacesTheOldOneAndLeavesOtherFiles() throws IOException {
    SiteFolder.claim(folder).write(Map.of("index.html", "first", "reproducers/old.go", "old"));
    Files.writeString(folder.resolve("CNAME"), "mine");

    SiteFolder.claim(folder).write(Map.of("index.html", "second"));

    assertThat(folder.resolve("index.html")).hasContent("second");
    assertThat(folder.resolve("reproducers/old.go")).doesNotExist();
    assertThat(folder.resolve("CNAME")).hasContent("mine");
  }

  @Test
  void somebodyElsesFileIsNeverReplaced() throws IOException {
    Path mine = Files.writeString(folder.resolve("site.css"), "mine");

    assertThatThrownBy(
            () -> SiteFolder.claim(folder).write(Map.of("index.html", "", "site.css", "")))
        .hasMessageContaining("site.css: goconform did not write");
    assertThat(folder.toFile().list()).containsExactly("site.css");
    assertThat(mine).hasContent("mine");
  }
}
