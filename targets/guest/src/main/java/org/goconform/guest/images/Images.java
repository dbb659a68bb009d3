package org.goconform.guest.images;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** The driver with a runtime, as an ELF file. */
public final class Images {
  private Images() {}

  /** Our own runtime as {@link Linker#linkWhole} gives a user's. */
  public static byte[] wholeRuntime() {
    return resource(Images.class, "whole.elf");
  }

  /** With our own runtime, as {@code toolchain/build-images} linked it. */
  public static byte[] bundled() {
    return resource(Images.class, "sh4.elf");
  }

  /**
   * With the runtime in a user's archive.
   *
   * @param gccgo compiles the driver anew, in place of the committed object
   * @throws CannotRun for a wrong file or a missing tool
   */
  public static byte[] link(Path archive, Optional<Gccgo> gccgo) {
    return link(RuntimeArchive.read(archive), gccgo);
  }

  /** The same with an archive that has been read. */
  public static byte[] link(RuntimeArchive runtime, Optional<Gccgo> gccgo) {
    return new ArchiveLinker(runtime, gccgo).link(LinkCache.usual());
  }

  /** A committed file that lies beside a class. */
  public static byte[] resource(Class<?> neighbour, String name) {
    try (InputStream in = Objects.requireNonNull(neighbour.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
