package org.goconform.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.goconform.cli.report.OutputFile;
import org.goconform.runner.expect.Expectations;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Target;
import org.jspecify.annotations.Nullable;

/** Where known failures are kept: a folder with a file for each target, or one target's file. */
final class ExpectationFiles {
  /** Far longer than an update takes, so a lock of this age is a killed run's. */
  private static final Duration ABANDONED = Duration.ofSeconds(30);

  private static final Duration PAUSE = Duration.ofMillis(20);

  private final Map<String, Path> files = new LinkedHashMap<>();
  private final Map<String, Expectations> read = new LinkedHashMap<>();

  ExpectationFiles(Path place, OpenTargets targets) {
    boolean oneFile =
        Files.isRegularFile(place)
            || (!Files.exists(place)
                && place.toString().toLowerCase(Locale.ROOT).endsWith(".toml"));
    if (oneFile && targets.principals().size() > 1) {
      throw new CannotRun(
          place
              + ": a file holds the expectations of one target; name one with --target, or give a folder");
    }
    for (Target target : targets.all()) {
      String name = target.info().name();
      Path file =
          !oneFile
              ? place.resolve(Expectations.fileName(name))
              : targets.principals().contains(target) ? place : ofCompanion(place);
      if (files.containsValue(file)) {
        throw new CannotRun(
            file + ": two targets would share this file; name them in goconform.toml");
      }
      files.put(name, file);
    }
  }

  /** {@code known.compiled.toml}, beside {@code known.toml}. */
  private static Path ofCompanion(Path file) {
    return file.resolveSibling(
        String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.toml)?$", ".compiled.toml"));
  }

  /** The files at {@code place}, which has to exist if it is given. */
  static Optional<ExpectationFiles> existing(@Nullable Path place, OpenTargets targets) {
    if (place == null) {
      return Optional.empty();
    }
    if (!Files.exists(place)) {
      throw new CannotRun(place + ": no such file or folder; 'goconform expect' writes it");
    }
    return Optional.of(new ExpectationFiles(place, targets));
  }

  /** The file of each target, by the target's name. It need not exist. */
  Map<String, Path> files() {
    return files;
  }

  Map<String, Expectations> read() {
    files.forEach((target, file) -> read.computeIfAbsent(target, first -> read(file)));
    return read;
  }

  private static Expectations read(Path file) {
    return Files.exists(file) ? Expectations.read(file) : Expectations.none(file);
  }

  /** The files, and the reproducers that they name. */
  List<Path> inputs() {
    return Stream.concat(
            files.values().stream(),
            read().values().stream()
                .flatMap(each -> each.entries().stream())
                .flatMap(entry -> entry.file().stream()))
        .toList();
  }

  /**
   * Changes a file as it is now, since its owner or another run may have changed it meanwhile.
   *
   * @return how many entries it had, and how many it has
   */
  static List<Integer> update(Path file, UnaryOperator<Expectations> change) {
    try {
      Path real = Files.exists(file) ? file.toRealPath() : file;
      Path lock = real.resolveSibling("." + real.getFileName() + ".lock");
      acquire(lock);
      try {
        Expectations before = read(file);
        Expectations after = change.apply(before);
        OutputFile.write(file, after.text());
        return List.of(before.entries().size(), after.entries().size());
      } finally {
        Files.deleteIfExists(lock);
      }
    } catch (IOException e) {
      throw new CannotRun(file + ": cannot be locked for the update (" + e + ")", e);
    }
  }

  private static void acquire(Path lock) throws IOException {
    while (!lock.toFile().createNewFile()) {
      long since = lock.toFile().lastModified();
      if (since != 0 && System.currentTimeMillis() - since > ABANDONED.toMillis()) {
        Files.deleteIfExists(lock);
      }
      LockSupport.parkNanos(PAUSE.toNanos());
    }
  }
}
