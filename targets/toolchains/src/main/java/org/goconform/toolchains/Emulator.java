package org.goconform.toolchains;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.goconform.spec.CannotRun;

/** Runs Linux programs of another architecture under QEMU's user-mode emulation. */
final class Emulator {
  /** Where QEMU's name for an architecture is not Go's. */
  private static final Map<String, String> NAMES =
      Map.of(
          "386",
          "i386",
          "amd64",
          "x86_64",
          "arm64",
          "aarch64",
          "loong64",
          "loongarch64",
          "mipsle",
          "mipsel",
          "mips64le",
          "mips64el");

  private Emulator() {}

  /**
   * The program that runs binaries for {@code GOARCH}, or nothing if this machine runs them itself.
   *
   * @throws CannotRun if one is needed and none is on the {@code PATH}
   */
  static Optional<Path> find(
      String architecture, String host, Function<String, Optional<Path>> onPath) {
    if (architecture.equals(host) || (architecture.equals("386") && host.equals("amd64"))) {
      return Optional.empty();
    }
    String name = "qemu-" + NAMES.getOrDefault(architecture, architecture);
    Optional<Path> found = onPath.apply(name).or(() -> onPath.apply(name + "-static"));
    // Most 64-bit ARM processors also run 32-bit code, and the kernel may have an emulator of its
    // own.
    boolean mayRun =
        (architecture.equals("arm") && host.equals("arm64"))
            || Files.exists(Path.of("/proc/sys/fs/binfmt_misc", name));
    if (found.isEmpty() && !mayRun) {
      throw new CannotRun(
          "GOARCH=%s needs %s on the PATH; install it (Debian: apt install qemu-user)"
              .formatted(architecture, name));
    }
    return found;
  }
}
