package org.goconform.toolchains.batch;

import java.nio.file.Path;

/** The folder of one build. It is removed after the last run. */
public record Workspace(Path folder) {
  /** No implementation has a file of this name, so a stack trace never seems to blame ours. */
  public static final String SOURCE_NAME = "conform.go";

  public Path source() {
    return folder.resolve(SOURCE_NAME);
  }

  /** Where a compiler puts its product. Windows needs the suffix, and the others do not mind it. */
  public Path binary() {
    return folder.resolve("conform.exe");
  }
}
