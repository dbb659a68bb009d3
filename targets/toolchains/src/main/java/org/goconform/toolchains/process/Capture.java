package org.goconform.toolchains.process;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.goconform.spec.CannotRun;

/**
 * One output stream of a child, in a file. A pipe would lose text: a signal cuts short a write to a
 * full one, and Go's {@code println} does not write the rest.
 */
final class Capture implements AutoCloseable {
  private final Path path;
  private final RandomAccessFile file;

  Capture() throws IOException {
    path = Files.createTempFile("goconform-", ".out");
    file = new RandomAccessFile(path.toFile(), "r");
  }

  ProcessBuilder.Redirect redirect() {
    return ProcessBuilder.Redirect.appendTo(path.toFile());
  }

  long size() throws IOException {
    return file.length();
  }

  /** The first {@code most} bytes, with one character for each. */
  String text(int most) throws IOException {
    byte[] bytes = new byte[(int) Math.min(most, size())];
    file.readFully(bytes);
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  @Override
  public void close() {
    try {
      file.close();
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw new CannotRun("cannot remove " + path + ": " + e.getMessage(), e);
    }
  }
}
