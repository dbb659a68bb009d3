package org.goconform.bench.checkout;

import java.nio.file.Path;

/** The clone that the benchmarks run from. */
public final class Checkout {
  private Checkout() {}

  public static Path root() {
    return Path.of(System.getProperty("goconform.root", "")).toAbsolutePath();
  }
}
