package org.goconform.guest.images;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.process.Command;

/** Archives of our own runtime, whole or changed, and programs to run on them. */
public final class Fixtures {
  private Fixtures() {}

  /** A tool of the toolchain, without which the test is skipped. */
  public static Path tool(String name) {
    Optional<Path> tool = Sh4Tools.find(name);
    assumeTrue(tool.isPresent(), "no " + name);
    return tool.orElseThrow();
  }

  public static void run(Path folder, String tool, String... arguments) {
    Command.of(tool(tool), arguments).in(folder).output();
  }

  public static Path whole(Path folder) throws IOException {
    return Files.write(folder.resolve("my runtime.a"), RuntimeArchive.bundled().bytes());
  }

  /** One in which nothing outside a symbol's own file can find it. */
  public static Path without(Path folder, String... symbols) throws IOException {
    Path archive = whole(folder);
    for (String symbol : symbols) {
      run(folder, "sh-elf-objcopy", "--localize-symbol=_" + symbol, archive.toString());
    }
    return archive;
  }

  /** One in which a symbol is defined by C code, as {@code replacement}. */
  public static Path replacing(Path folder, String symbol, String code) throws IOException {
    Path archive = without(folder, symbol);
    Files.writeString(folder.resolve("changed.c"), code);
    run(folder, "sh-elf-gcc", "-ml", "-m4-single", "-O2", "-g", "-fno-builtin", "-c", "changed.c");
    run(folder, "sh-elf-objcopy", "--redefine-sym=_replacement=_" + symbol, "changed.o");
    run(folder, "sh-elf-ar", "rs", archive.toString(), "changed.o");
    return archive;
  }

  /** A program from its declarations, or from the body of its main function. */
  public static Program program(String source) {
    String body = source.contains("func main") ? source : "func main() {\n" + source + "\n}";
    return Program.parse("test.go", "package main\n" + body + "\n");
  }

  public static Transcript run(Target target, String source) {
    return target.run(List.of(program(source)), 1).get(0);
  }
}
