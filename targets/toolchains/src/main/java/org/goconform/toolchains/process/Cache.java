package org.goconform.toolchains.process;

import java.nio.file.Path;
import java.util.Optional;

/** The folder that holds downloaded and built tools. */
public final class Cache {
  private Cache() {}

  /**
   * {@code $GOCONFORM_CACHE}, else {@code $XDG_CACHE_HOME/goconform}, else {@code
   * ~/.cache/goconform}. It need not exist.
   */
  public static Path folder() {
    return variable("GOCONFORM_CACHE")
        .orElseGet(() -> userCache().resolve("goconform"))
        .toAbsolutePath();
  }

  private static Path userCache() {
    Path home = variable("HOME").orElse(Path.of(System.getProperty("user.home")));
    return variable("XDG_CACHE_HOME").orElse(home.resolve(".cache"));
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(v -> !v.isBlank()).map(Path::of);
  }
}
