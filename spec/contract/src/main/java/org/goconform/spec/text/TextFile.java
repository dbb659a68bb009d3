package org.goconform.spec.text;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.goconform.spec.CannotRun;

/** Reads a file that a user wrote. */
public final class TextFile {
  private static final long LIMIT_BYTES = 16 << 20;

  private TextFile() {}

  /** The UTF-8 text, without a byte order mark and with LF for CRLF. */
  public static String read(Path file) {
    try {
      if (Files.size(file) > LIMIT_BYTES) {
        throw new CannotRun(file + ": larger than the limit of 16 MB");
      }
      String text = Files.readString(file).replace("\r\n", "\n");
      return text.startsWith("\ufeff") ? text.substring(1) : text;
    } catch (NoSuchFileException e) {
      throw new CannotRun(file + ": no such file", e);
    } catch (CharacterCodingException e) {
      throw new CannotRun(file + ": not UTF-8 text; save it as UTF-8", e);
    } catch (IOException e) {
      throw new CannotRun(file + ": cannot be read (" + e.getMessage() + ")", e);
    }
  }
}
