package org.goconform.guest.images;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.toolchains.process.Cache;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Executables;

/** Finds the programs of an {@code sh-elf} toolchain. */
public final class Sh4Tools {
  private Sh4Tools() {}

  /** Looks on the PATH, in KallistiOS's toolchain, and where {@code build-sh-elf} installs. */
  public static Optional<Path> find(String tool) {
    Stream<Path> installations =
        Stream.concat(
            Stream.ofNullable(System.getenv("KOS_CC_BASE")).map(Path::of),
            Stream.of(Cache.folder().resolve("sh-elf-gcc-12")));
    return Executables.find(tool)
        .or(
            () ->
                installations
                    .flatMap(root -> Executables.at(root.resolve("bin").resolve(tool)).stream())
                    .findFirst());
  }

  /** The tool beside a compiler, or else where {@link #find} looks. */
  static Optional<Path> beside(Optional<Gccgo> gccgo, String tool) {
    return gccgo
        .flatMap(found -> Executables.at(found.binary().resolveSibling(tool)))
        .or(() -> find(tool));
  }

  /** A command whose messages are in English, so that they can be read here. */
  static Command command(Path tool) {
    return Command.of(tool).with(Map.of("LC_ALL", "C"));
  }
}
