package org.goconform.guest.images;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.fornwall.jelf.ElfFile;
import net.fornwall.jelf.ElfSymbol;
import org.goconform.guest.machine.RuntimeCode;
import org.goconform.sh4.Image;
import org.goconform.spec.CannotRun;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Exit;
import org.goconform.toolchains.process.Scratch;

/**
 * Links compiled Go with a runtime and the board support. A symbol that nothing defines gets an
 * address of its own outside memory, so that only the code which reaches it fails, and by its name.
 */
public final class Linker {
  private static final int FIRST_MISSING = 0xBAD00000;
  private static final int MISSING_STEP = 256;
  private static final String RUNTIME = "libruntime.a";
  private static final String BOARD = "libboard.a";
  private static final String SCRIPT = "board.ld";
  private static final String MISSING = "missing.ld";
  private static final String PARTIAL = "partial.o";
  private static final String LINKED = "linked.elf";

  private final RuntimeArchive runtime;
  private final Command ld;
  private final List<String> libraries;

  /** Takes the linker beside the compiler, if there is one, and that compiler's libgcc. */
  public Linker(RuntimeArchive runtime, Optional<Gccgo> gccgo) {
    this(runtime, gccgo, false);
  }

  /** With {@code libgccFirst}, division is libgcc's, as on a console, and not the board's. */
  public Linker(RuntimeArchive runtime, Optional<Gccgo> gccgo, boolean libgccFirst) {
    this.runtime = runtime;
    // The board's C library gives way to whatever of it the runtime brings along.
    ld = Sh4Tools.command(findLinker(gccgo)).and(List.of("-EL", "--allow-multiple-definition"));
    libraries = new ArrayList<>(List.of(RUNTIME, BOARD));
    gccgo.ifPresent(found -> libraries.add(libgccFirst ? 1 : 2, found.libgcc().toString()));
  }

  private static Path findLinker(Optional<Gccgo> gccgo) {
    String name = "sh-elf-ld";
    return Sh4Tools.beside(gccgo, name)
        .orElseThrow(
            () ->
                new CannotRun(
                    "no '%s' on the PATH; it comes with the Dreamcast toolchain".formatted(name)
                        + " (Debian: apt install binutils-sh-elf)"));
  }

  /** The committed files that go into every image. */
  static List<byte[]> inputs() {
    return Stream.of(BOARD, SCRIPT).map(name -> Images.resource(Images.class, name)).toList();
  }

  /** Links an object file of a folder, where it also leaves files of its own. */
  public byte[] link(Path folder, String object, String entry) {
    return link(folder, List.of(object), entry, List.of());
  }

  /**
   * Links object files and archives.
   *
   * @param wanted symbols to take from the runtime even though nothing uses them
   */
  public byte[] link(Path folder, List<String> objects, String entry, List<String> wanted) {
    Scratch.write(folder.resolve(RUNTIME), runtime.bytes());
    for (String name : List.of(BOARD, SCRIPT)) {
      Scratch.write(folder.resolve(name), Images.resource(Images.class, name));
    }
    Command command =
        ld.in(folder)
            .and(List.of("-u", "_" + entry, "-e", "_" + entry, "--start-group"))
            .and(wanted.stream().map("--undefined=_"::concat).toList())
            .and(objects)
            .and(libraries)
            .and(List.of("--end-group"));
    List<String> missing = undefinedIn(run(command.and(List.of("-r")), PARTIAL));
    if (missing.contains("_runtime_init")) {
      throw runtime.refusal("is not a Go runtime: it does not define runtime_init");
    }
    Scratch.write(folder.resolve(MISSING), script(missing).getBytes(StandardCharsets.UTF_8));
    return run(command.and(List.of("-T", SCRIPT, MISSING)), LINKED);
  }

  /** Every member of the runtime and nothing else, which is to be read and never run. */
  public byte[] linkWhole() {
    try (Scratch scratch = Scratch.create()) {
      Path folder = scratch.folder();
      Scratch.write(folder.resolve(RUNTIME), runtime.bytes());
      Scratch.write(folder.resolve(SCRIPT), Images.resource(Images.class, SCRIPT));
      return run(
          ld.in(folder)
              .and(List.of("-T", SCRIPT, "-e", RuntimeCode.START, "--strip-debug"))
              .and(List.of("--unresolved-symbols=ignore-all", "--noinhibit-exec"))
              .and(List.of("--whole-archive", RUNTIME)),
          LINKED);
    }
  }

  /** Those of the entry points that the runtime does not define. */
  public Set<String> lacking(Path folder, List<String> entryPoints) {
    Scratch.write(folder.resolve(RUNTIME), runtime.bytes());
    List<String> wanted = entryPoints.stream().map("--undefined=_"::concat).toList();
    Command command = ld.in(folder).and(wanted).and(List.of("-r", "-u", "_runtime_init", RUNTIME));
    List<String> undefined = undefinedIn(run(command, PARTIAL));
    return entryPoints.stream()
        .filter(name -> undefined.contains("_" + name))
        .collect(Collectors.toSet());
  }

  /** Refuses a runtime whose image shows that it was compiled for another float ABI. */
  public void checkFloatAbi(byte[] elf) {
    Optional<String> option = FloatAbi.wrongOption(Image.of(elf));
    if (option.isPresent()) {
      throw runtime.refusal(FloatAbi.complaint(option.get()));
    }
  }

  private byte[] run(Command command, String output) {
    Exit exit = command.and(List.of("-o", output)).run();
    if (!exit.succeeded()) {
      throw exit.complaint().contains("cannot move location counter backwards")
          ? new CannotRun("the program's code and variables do not fit in the Dreamcast's 16 MB")
          : runtime.refusal("cannot be linked: " + exit.complaint());
    }
    try {
      return Files.readAllBytes(command.folder().resolve(output));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The symbols that an object file needs, as its assembler spells them. */
  public static List<String> undefinedIn(byte[] object) {
    return Stream.of(ElfFile.from(object).getSymbolTableSection().symbols)
        .filter(symbol -> symbol.st_shndx == 0 && symbol.getBinding() == ElfSymbol.BINDING_GLOBAL)
        .map(ElfSymbol::getName)
        // Those without the compiler's underscore are the linker script's.
        .filter(name -> !name.startsWith("board_"))
        .toList();
  }

  private static String script(List<String> missing) {
    return IntStream.range(0, missing.size())
        .mapToObj(
            i -> "\"%s\" = 0x%x;\n".formatted(missing.get(i), FIRST_MISSING + MISSING_STEP * i))
        .collect(Collectors.joining("", "/* What the runtime lacks. */\n", ""));
  }
}
