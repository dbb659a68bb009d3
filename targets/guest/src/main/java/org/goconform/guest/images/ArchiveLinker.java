package org.goconform.guest.images;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.goconform.guest.driver.DriverSource;
import org.goconform.spec.CannotRun;
import org.goconform.toolchains.process.Exit;
import org.goconform.toolchains.process.Scratch;

/** Puts a user's runtime under the driver. */
final class ArchiveLinker {
  private static final String SOURCE = "driver.go";
  private static final String OBJECT = "driver.o";

  /** As in {@code toolchain/build-images}. */
  private static final List<String> FLAGS =
      List.of(
          "-O1",
          "-g0",
          "-fgo-pkgpath=driver",
          "-fno-exceptions",
          "-fno-non-call-exceptions",
          "-fno-unwind-tables");

  private final RuntimeArchive runtime;
  private final Optional<Gccgo> gccgo;

  ArchiveLinker(RuntimeArchive runtime, Optional<Gccgo> gccgo) {
    this.runtime = runtime;
    this.gccgo = gccgo;
  }

  byte[] link(LinkCache cache) {
    List<byte[]> inputs = new ArrayList<>(Linker.inputs());
    inputs.add(runtime.bytes());
    inputs.add(Images.resource(Images.class, OBJECT));
    return cache.get(runtime.name() + " " + gccgo, inputs, this::link);
  }

  private byte[] link() {
    Linker linker = new Linker(runtime, gccgo);
    try (Scratch scratch = Scratch.create()) {
      Path folder = scratch.folder();
      gccgo.ifPresentOrElse(
          compiler -> compileDriver(compiler, folder),
          () -> Scratch.write(folder.resolve(OBJECT), Images.resource(Images.class, OBJECT)));
      byte[] elf = linker.link(folder, OBJECT, "board_init");
      linker.checkFloatAbi(elf);
      return elf;
    }
  }

  private static void compileDriver(Gccgo compiler, Path folder) {
    Scratch.write(folder.resolve(SOURCE), DriverSource.generate().getBytes(StandardCharsets.UTF_8));
    Exit exit = compiler.compile(folder, SOURCE, OBJECT, FLAGS);
    if (!exit.succeeded()) {
      throw new CannotRun(compiler.binary() + " cannot compile the driver: " + exit.complaint());
    }
  }
}
