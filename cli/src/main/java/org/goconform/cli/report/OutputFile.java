package org.goconform.cli.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;
import org.goconform.spec.CannotRun;

/** Writes files so that a reader sees the old text or the new, and never a part. */
public final class OutputFile {
  private OutputFile() {}

  /** Whether it is a device or a pipe, which takes one write and must not be replaced. */
  public static boolean isStream(Path file) {
    return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
  }

  /** Whether two paths lead to one file, which need not exist yet. */
  public static boolean isSame(Path one, Path other) {
    try {
      return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize())
          || Files.isSameFile(one, other);
    } catch (IOException oneIsMissing) {
      return false;
    }
  }

  /** Throws the {@link CannotRun} that {@link #write} would, and leaves the file as it is. */
  public static void requireWritable(Path file) {
    try {
      if (!isStream(file)) {
        Files.delete(Files.createFile(temporary(destination(file))));
      }
    } catch (IOException e) {
      throw refusal(file, e);
    }
  }

  /** Replaces the file, or the one that it links to, and makes any missing folders. */
  public static void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  /** The same, for a file that is not text. */
  public static void write(Path file, byte[] bytes) {
    try {
      if (isStream(file)) {
        try (OutputStream stream = Files.newOutputStream(file, StandardOpenOption.WRITE)) {
          stream.write(bytes);
        }
        return;
      }
      Path destination = destination(file);
      Path temporary = temporary(destination);
      try {
        Files.move(Files.write(temporary, bytes), destination, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException e) {
      throw refusal(file, e);
    }
  }

  private static Path destination(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(null, null, "it is a folder");
    }
    if (Files.exists(file)) {
      if (!Files.isWritable(file)) {
        throw new AccessDeniedException(null);
      }
      return file.toRealPath();
    }
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return file;
  }

  private static Path temporary(Path destination) {
    return destination.resolveSibling(".goconform-" + UUID.randomUUID() + ".tmp");
  }

  private static CannotRun refusal(Path file, IOException e) {
    String why = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    if (e instanceof AccessDeniedException) {
      why = "permission denied";
    } else if (e instanceof FileAlreadyExistsException inTheWay) {
      why = inTheWay.getFile() + " is not a folder";
    } else if (e instanceof NoSuchFileException) {
      why = "no file can be made there";
    }
    return new CannotRun(file + ": cannot be written (" + why + ")", e);
  }
}
