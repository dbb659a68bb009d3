package org.goconform.guest.images;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.guest.driver.DriverSource;
import org.junit.jupiter.api.Test;

class ImagesTest {
  @Test
  void theCommittedImagesAreBuiltFromThePresentSources() throws IOException {
    List<String> present = new ArrayList<>();
    for (String input : List.of("board", "runtime", "toolchain/build-images")) {
      try (Stream<Path> files = Files.walk(Path.of(input))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          present.add(line(Files.readAllBytes(file), file.toString().replace('\\', '/')));
        }
      }
    }
    present.add(line(DriverSource.generate().getBytes(StandardCharsets.UTF_8), "driver.go"));

    String recorded =
        new String(Images.resource(Images.class, "sources.sha256"), StandardCharsets.UTF_8);

    assertThat(recorded.lines())
        .as("the images are stale; run targets/guest/toolchain/build-images")
        .containsExactlyInAnyOrderElementsOf(present);
  }

  private static String line(byte[] contents, String name) {
    return HexFormat.of().formatHex(LinkCache.digest(List.of(), contents)) + "  " + name;
  }

  @Test
  void noImageNamesAFolderOfTheMachineThatBuiltIt() {
    for (String name : List.of("sh4.elf", "whole.elf", "driver.o", "libruntime.a", "libboard.a")) {
      assertThat(new String(Images.resource(Images.class, name), StandardCharsets.ISO_8859_1))
          .as(name)
          .doesNotContainPattern("\0/[a-z]+/[\\w.-]+/");
    }
  }
}
