package org.goconform.cli.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.goconform.runner.results.Finding;

/** The folder of saved failures. It never overwrites a file, since a hunt's find may be rare. */
public final class Reproducers {
  private final Path folder;

  public Reproducers(Path folder) {
    this.folder = folder;
  }

  /**
   * Saves the reproducer as {@code RULE.go}, or {@code RULE.2.go} and so on, unless it is there.
   */
  public synchronized Path save(Finding finding) {
    byte[] source = finding.reproducer().getBytes(StandardCharsets.UTF_8);
    for (int number = 1; ; number++) {
      Path file = folder.resolve(finding.rule() + (number == 1 ? "" : "." + number) + ".go");
      if (!Files.exists(file)) {
        OutputFile.write(file, finding.reproducer());
        return file;
      }
      if (holds(file, source)) {
        return file;
      }
    }
  }

  private static boolean holds(Path file, byte[] source) {
    try {
      return Files.size(file) == source.length && Arrays.equals(Files.readAllBytes(file), source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
