package org.goconform.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.goconform.cli.Ran;
import org.goconform.cli.Samples;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class OutputFileTest {
  @TempDir Path folder;

  @Test
  void aReaderOfTheOldFileSeesAllOfIt() throws IOException {
    Path file = Files.writeString(folder.resolve("r.json"), "old text");
    try (InputStream reader = Files.newInputStream(file)) {
      OutputFile.write(file, "new");

      assertThat(reader).hasContent("old text");
    }
    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactly("r.json");
  }

  @Test
  void aLinkStaysALink() throws IOException {
    Path real = Files.writeString(folder.resolve("real"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), real);

    OutputFile.write(link, "new");

    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("new");
  }

  @Test
  void aPipeIsWrittenToAndNotReplaced() throws IOException {
    Path pipe = folder.resolve("pipe");
    Ran.of(new ProcessBuilder("mkfifo", pipe.toString())).exited(0);

    OutputFile.requireWritable(pipe);
    CompletableFuture<Ran> reader =
        CompletableFuture.supplyAsync(() -> Ran.of(new ProcessBuilder("cat", pipe.toString())));
    OutputFile.write(pipe, "text");

    assertThat(reader.join().out()).isEqualTo("text");
    assertThat(OutputFile.isStream(pipe)).isTrue();
  }

  @Test
  void aReproducerIsNeitherOverwrittenNorSavedTwice() {
    Finding first = Samples.finding("tiny", Samples.RULE, Verdict.FAIL);
    Finding second = Samples.finding("other", Samples.RULE, Verdict.FAIL);

    List<Path> files =
        Stream.of(first, second, first)
            .map(finding -> new Reproducers(folder).save(finding))
            .toList();

    assertThat(files)
        .map(file -> file.getFileName().toString())
        .containsExactly(Samples.RULE + ".go", Samples.RULE + ".2.go", Samples.RULE + ".go");
    assertThat(files.get(0)).hasContent(first.reproducer());
  }
}
