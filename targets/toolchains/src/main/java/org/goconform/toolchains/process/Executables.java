package org.goconform.toolchains.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds programs as a shell would. */
public final class Executables {
  private Executables() {}

  /** The first program of this name on the {@code PATH}. */
  public static Optional<Path> find(String name) {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(path)
        .filter(folder -> !folder.isEmpty())
        .flatMap(folder -> at(Path.of(folder).resolve(name)).stream())
        .findFirst();
  }

  /** The absolute path of {@code file}, with Windows' suffix if it needs it, if it can be run. */
  public static Optional<Path> at(Path file) {
    return Stream.of(file, Path.of(file + ".exe"))
        .filter(candidate -> Files.isRegularFile(candidate) && Files.isExecutable(candidate))
        .map(Path::toAbsolutePath)
        .findFirst();
  }
}
