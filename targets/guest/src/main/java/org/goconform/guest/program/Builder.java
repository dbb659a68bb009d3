package org.goconform.guest.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.guest.images.Gccgo;
import org.goconform.guest.images.Linker;
import org.goconform.guest.images.RuntimeArchive;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.toolchains.process.Exit;
import org.goconform.toolchains.process.Scratch;

/** Makes an ELF file of a user's files, a runtime and the board support. */
public final class Builder {
  /** board.ld tells the wrappers that recover looks through by the names of their sections. */
  private static final List<String> FLAGS = List.of("-ffunction-sections", "-g1");

  private static final List<String> COMPILED = List.of(".c", ".S", ".s");
  private static final List<String> LINKED = List.of(".o", ".a");
  private static final long MOST_BYTES = 256L << 20;

  private final TargetRequest request;
  private final List<String> flags;

  /**
   * Builds for an {@code sh4-gccgo} target.
   *
   * @param flags for the compiler, after those of the target
   */
  public Builder(TargetRequest request, List<String> flags) {
    this.request = request;
    this.flags =
        Stream.of(FLAGS, request.settings().texts("flags").orElse(List.of()), flags)
            .flatMap(List::stream)
            .toList();
  }

  /** Whether it is a file to compile or link, by its name. Any other must be an ELF executable. */
  public static boolean isPart(Path file) {
    return isGo(file) || endsWithAny(file, COMPILED) || endsWithAny(file, LINKED);
  }

  private static boolean isGo(Path file) {
    return file.toString().endsWith(".go");
  }

  private static boolean endsWithAny(Path file, List<String> endings) {
    return endings.stream().anyMatch(file.toString()::endsWith);
  }

  /** Reads a file that the user has named. */
  public static byte[] read(Path file) {
    requireFile(file);
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw new CannotRun(file + ": larger than the limit of 256 MB");
      }
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new CannotRun(file + ": cannot be read (" + e + ")", e);
    }
  }

  private static void requireFile(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new CannotRun(
          file
              + (Files.exists(file) ? ": not a file; name the program's files" : ": no such file"));
    }
  }

  /** The Go files make one package main. */
  public byte[] build(List<Path> files) {
    files.forEach(Builder::requireFile);
    RuntimeArchive runtime =
        request
            .argument()
            .map(request::path)
            .map(RuntimeArchive::read)
            .orElseGet(RuntimeArchive::bundled);
    Gccgo gccgo = Gccgo.configured(request).orElseGet(Gccgo::usual);
    try (Scratch scratch = Scratch.create()) {
      List<String> objects = new ArrayList<>();
      List<Path> go = files.stream().filter(Builder::isGo).toList();
      if (!go.isEmpty()) {
        objects.add(compile(gccgo, go, scratch.folder().resolve("main.o")));
      }
      for (Path file : files) {
        if (endsWithAny(file, COMPILED)) {
          objects.add(
              compile(
                  gccgo, List.of(file), scratch.folder().resolve("part" + objects.size() + ".o")));
        } else if (!isGo(file)) {
          objects.add(file.toAbsolutePath().toString());
        }
      }
      Linker linker = new Linker(runtime, Optional.of(gccgo), true);
      byte[] elf = linker.link(scratch.folder(), objects, "board_start", List.of("main"));
      if (request.argument().isPresent()) {
        linker.checkFloatAbi(elf);
      }
      return elf;
    }
  }

  /**
   * Go is compiled away from the user's folder, where gccgo would take a libruntime.a for the
   * package runtime.
   */
  private String compile(Gccgo gccgo, List<Path> sources, Path object) {
    List<String> names =
        sources.stream().map(source -> source.toAbsolutePath().toString()).toList();
    Exit exit =
        isGo(sources.get(0))
            ? gccgo.compile(object.resolveSibling(""), names, object, withAbsoluteFolders())
            : gccgo.compile(Path.of(""), names, object, flags);
    if (!exit.succeeded()) {
      String complaint = exit.complaint();
      for (int i = 0; i < names.size(); i++) {
        complaint = complaint.replace(names.get(i), sources.get(i).toString());
      }
      String hint =
          complaint.contains("import file")
              ? "\nThe Dreamcast has no standard library. For a package of your own, name its archive and add --flag=-IFOLDER."
              : "";
      throw new CannotRun("the program does not compile:\n" + complaint + hint);
    }
    return object.toString();
  }

  private List<String> withAbsoluteFolders() {
    List<String> changed = new ArrayList<>();
    String previous = "";
    for (String flag : flags) {
      if (previous.matches("-[IL]")) {
        changed.add(Path.of(flag).toAbsolutePath().toString());
      } else if (flag.matches("-[IL].+")) {
        changed.add(flag.substring(0, 2) + Path.of(flag.substring(2)).toAbsolutePath());
      } else {
        changed.add(flag);
      }
      previous = flag;
    }
    return changed;
  }
}
