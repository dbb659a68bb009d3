package org.goconform.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.goconform.runner.expect.Expectations;
import org.goconform.spec.CannotRun;
import org.goconform.spec.targets.Target;
import org.jspecify.annotations.Nullable;

/** Where known failures are kept: a folder with a file for each target, or one target's file. */
final class ExpectationFiles {
  private final Map<String, Path> files = new LinkedHashMap<>();

  ExpectationFiles(Path place, List<Target> targets) {
    boolean oneFile =
        Files.isRegularFile(place)
            || (!Files.exists(place)
                && place.toString().toLowerCase(Locale.ROOT).endsWith(".toml"));
    if (oneFile && targets.size() > 1) {
      throw new CannotRun(
          place
              + ": a file holds the expectations of one target; name one with --target, or give a folder");
    }
    for (Target target : targets) {
      String name = target.info().name();
      Path file = oneFile ? place : place.resolve(Expectations.fileName(name));
      if (files.containsValue(file)) {
        throw new CannotRun(
            file + ": two targets would share this file; name them in goconform.toml");
      }
      files.put(name, file);
    }
  }

  /** The expectations at {@code place}, which has to exist, or none if it is null. */
  static Map<String, Expectations> readIfGiven(@Nullable Path place, List<Target> targets) {
    if (place == null) {
      return Map.of();
    }
    if (!Files.exists(place)) {
      throw new CannotRun(place + ": no such file or folder; 'goconform expect' writes it");
    }
    return new ExpectationFiles(place, targets).read();
  }

  /** The file of each target, by the target's name. It need not exist. */
  Map<String, Path> files() {
    return files;
  }

  Map<String, Expectations> read() {
    Map<String, Expectations> expectations = new LinkedHashMap<>();
    files.forEach(
        (target, file) ->
            expectations.put(
                target, Files.exists(file) ? Expectations.read(file) : Expectations.NONE));
    return expectations;
  }
}
