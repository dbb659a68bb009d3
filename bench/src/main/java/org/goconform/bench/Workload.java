package org.goconform.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.goconform.guest.images.Gccgo;
import org.goconform.guest.images.Images;
import org.goconform.sh4.Board;
import org.goconform.sh4.Image;
import org.goconform.sh4.Snapshot;
import org.goconform.spec.CannotRun;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Exit;
import org.goconform.toolchains.process.Scratch;

/** A Go program linked with our runtime, as one binary that both the board and QEMU can run. */
final class Workload {
  static final String OBJECT = "main.o";

  private static final int SYSTEM_CALL_NUMBER = 3;
  private static final int EXIT = 1;
  private static final int WRITE = 4;

  private final Path binary;
  private final Board board;
  private final Snapshot start;
  private final StringBuilder printed = new StringBuilder();

  /** One run, and the processor time that it took. */
  record Run(String output, double seconds) {}

  private static final class Exited extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Compiles and links in a folder of its own. */
  Workload(byte[] source, Path folder) {
    binary = build(source, "-O2", folder);
    try {
      board = new Board(Image.of(Files.readAllBytes(binary)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    board.onTrap((b, number) -> systemCall());
    start = board.snapshot();
  }

  /** Gives a binary in a folder of its own. */
  static Path build(byte[] source, String optimisation, Path folder) {
    Scratch.write(folder.resolve("main.go"), source);
    Gccgo gccgo = Gccgo.usual();
    Exit compiled = gccgo.compile(folder, "main.go", OBJECT, List.of(optimisation));
    if (!compiled.succeeded()) {
      throw new CannotRun("a workload does not compile: " + compiled.complaint());
    }
    Path binary = folder.resolve("main");
    link(gccgo, binary);
    return binary;
  }

  /** Links the object file in a folder to a binary there that QEMU can run too. */
  static void link(Gccgo gccgo, Path binary) {
    Path folder = Objects.requireNonNull(binary.getParent());
    for (String name : List.of("board.ld", "libruntime.a", "libboard.a")) {
      Scratch.write(folder.resolve(name), Images.resource(Images.class, name));
    }
    // qemu-sh4 cannot map 0x8C000000, so the program goes at another mirror of RAM.
    Command.of(
            gccgo.binary(),
            "-nostdlib",
            "-Wl,--defsym=ram_start=0x0C000000,-T,board.ld",
            "-Wl,-z,max-page-size=4096,--no-warn-rwx-segments,-u,_board_start,-e,_board_start",
            "-o",
            binary.toString(),
            OBJECT,
            "-Wl,--start-group",
            "libruntime.a",
            "libboard.a",
            "-lgcc",
            "-Wl,--end-group")
        .in(folder)
        .output();
  }

  private void systemCall() {
    switch (board.register(SYSTEM_CALL_NUMBER)) {
      case EXIT -> throw new Exited();
      case WRITE -> {
        printed.append(
            new String(board.read(board.argument(1), board.argument(2)), StandardCharsets.UTF_8));
        board.setRegister(0, board.argument(2));
      }
      default -> board.setRegister(0, (int) board.timer());
    }
  }

  Run onBoard() {
    board.restore(start);
    printed.setLength(0);
    long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    try {
      board.call(board.image().entry());
      throw new CannotRun("a workload returned without calling exit");
    } catch (Exited exited) {
      long nanoseconds = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before;
      return new Run(printed.toString(), nanoseconds / 1e9);
    }
  }

  /** Of the last run on the board. */
  long instructions() {
    return board.instructions();
  }

  /** Java cannot ask for the processor time of a child that has ended, and bash can. */
  Run onQemu() {
    Exit exit =
        Command.of(List.of("bash", "-c", "time qemu-sh4 \"$0\" 2>&1", binary.toString()))
            .with(Map.of("TIMEFORMAT", "%3U %3S", "LC_ALL", "C"))
            .run();
    if (!exit.succeeded()) {
      throw new CannotRun("qemu-sh4 (Debian: qemu-user) failed: " + exit.stdout().strip());
    }
    return new Run(
        exit.stdout(),
        Stream.of(exit.stderr().strip().split(" ", -1)).mapToDouble(Double::parseDouble).sum());
  }
}
