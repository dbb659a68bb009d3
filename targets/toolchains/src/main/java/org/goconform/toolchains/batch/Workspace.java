package org.goconform.toolchains.batch;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;

/**
 * The folder of one build. It is removed after the last run.
 *
 * @param packages the paths that its file imports
 */
public record Workspace(Path folder, Set<String> packages) {
  /** No implementation has a file of this name, so a stack trace never seems to blame ours. */
  public static final String SOURCE_NAME = "conform.go";

  /** For a file without imports. */
  public Workspace(Path folder) {
    this(folder, Set.of());
  }

  /** Whether the program can write to both standard streams, whose order then counts. */
  public boolean usesBothStreams() {
    return !Collections.disjoint(packages, Set.of("fmt", "os", "log"));
  }

  public Path source() {
    return folder.resolve(SOURCE_NAME);
  }

  /** Where a compiler puts its product. Windows needs the suffix, and the others do not mind it. */
  public Path binary() {
    return folder.resolve("conform.exe");
  }
}
