package org.goconform.toolchains.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;

/** A temporary folder. It is removed when it is closed, or when the JVM stops. */
public final class Scratch implements Reaper.Resource {
  private final Path folder;

  private Scratch() {
    try {
      folder = Files.createTempDirectory("goconform-").toAbsolutePath();
    } catch (IOException e) {
      throw new CannotRun("cannot make a temporary folder: " + e.getMessage(), e);
    }
  }

  public static Scratch create() {
    return Reaper.watch(Scratch::new);
  }

  public Path folder() {
    return folder;
  }

  /**
   * Writes a file, which may be run next. A process that started meanwhile would hold it open for a
   * moment, and Linux refuses to run a file that is open for writing.
   */
  public static void write(Path file, byte[] bytes) {
    Reaper.exclusively(
        () -> {
          try {
            Files.write(file, bytes);
          } catch (IOException e) {
            throw new CannotRun("cannot write " + file + ": " + e.getMessage(), e);
          }
        });
  }

  @Override
  public void close() {
    remove(folder.toFile());
    Reaper.forget(this);
  }

  /** What cannot be removed is left to the system, since no result depends on it. */
  private static void remove(File file) {
    if (!file.delete() && !Files.isSymbolicLink(file.toPath())) {
      Stream.ofNullable(file.listFiles()).flatMap(Stream::of).forEach(Scratch::remove);
      file.delete();
    }
  }
}
