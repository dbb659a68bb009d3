package org.goconform.guest.images;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkCacheTest {
  @TempDir Path folder;
  private byte links;

  private byte[] get(Path cache, int input) {
    return new LinkCache(cache)
        .get("runtime.a", List.of(new byte[] {(byte) input}), () -> new byte[] {++links});
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  @Test
  void linksAgainOnlyWhenAnInputHasChangedAndKeepsOneImage() throws IOException {
    assertThat(get(folder, 1)).containsExactly(1);
    assertThat(get(folder, 1)).containsExactly(1);
    assertThat(get(folder, 2)).containsExactly(2);
    assertThat(files()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 10, 32, 34})
  void neverUsesADamagedFile(int length) throws IOException {
    get(folder, 1);
    Path file = files().get(0);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), length));

    assertThat(get(folder, 1)).containsExactly(2);
  }

  @Test
  void worksWhereNothingCanBeKept() throws IOException {
    assertThat(get(Files.createFile(folder.resolve("not a folder")), 1)).containsExactly(1);
  }
}
