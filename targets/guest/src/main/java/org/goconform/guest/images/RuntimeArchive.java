package org.goconform.guest.images;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.CannotRun;

/** A static library that holds a Go runtime for the Dreamcast. */
public final class RuntimeArchive {
  private static final long MOST_BYTES = 256L << 20;
  private static final String MAGIC = "!<arch>\n";
  private static final String THIN_MAGIC = "!<thin>\n";
  private static final int HEADER_BYTES = 60;
  private static final Pattern HEADER = Pattern.compile("(?s)(.{16}).{32}(?=.{10}`\n)(\\d+) *`\n");
  private static final String LONG_NAMES = "//";
  private static final Set<String> INDEXES = Set.of("/", "/SYM64/");

  private final String name;
  private final byte[] bytes;

  private RuntimeArchive(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
  }

  /** Our own runtime. */
  public static RuntimeArchive bundled() {
    return new RuntimeArchive("the bundled runtime", Images.resource(Images.class, "libruntime.a"));
  }

  /**
   * Reads a user's file.
   *
   * @throws CannotRun unless it is a whole archive of code for the Dreamcast
   */
  public static RuntimeArchive read(Path file) {
    RuntimeArchive archive = new RuntimeArchive(file.toString(), contents(file));
    archive.checkMembers();
    return archive;
  }

  private static byte[] contents(Path file) {
    try {
      if (Files.size(file) > MOST_BYTES) {
        throw new CannotRun(file + " is over 256 MB, which is too large for a runtime archive");
      }
      if (!Files.isRegularFile(file)) {
        throw new CannotRun(file + " is not a file; name the runtime's archive, such as libgodc.a");
      }
      return Files.readAllBytes(file);
    } catch (NoSuchFileException e) {
      throw new CannotRun("there is no runtime archive " + file, e);
    } catch (IOException e) {
      throw new CannotRun("cannot read " + file + ": " + e, e);
    }
  }

  public String name() {
    return name;
  }

  byte[] bytes() {
    return bytes;
  }

  CannotRun refusal(String reason) {
    return new CannotRun(name + " " + reason);
  }

  private void checkMembers() {
    checkMagic();
    String longNames = "";
    boolean empty = true;
    for (int at = MAGIC.length(); at < bytes.length; ) {
      Matcher header = HEADER.matcher(text(at, HEADER_BYTES));
      int start = at + HEADER_BYTES;
      if (start <= bytes.length && !header.matches()) {
        throw refusal("is damaged: there is no member's header at byte " + at);
      }
      if (start > bytes.length || Long.parseLong(header.group(2)) > bytes.length - start) {
        throw refusal("is truncated: it ends inside the member that starts at byte " + at);
      }
      int size = Integer.parseInt(header.group(2));
      String member = header.group(1).strip();
      if (member.equals(LONG_NAMES)) {
        longNames = text(start, size);
      } else if (INDEXES.contains(member)) {
        checkIndex(start, size);
      } else {
        checkObject(fullName(member, longNames), ByteBuffer.wrap(bytes, start, size).slice());
        empty = false;
      }
      at = start + size + size % 2;
    }
    if (empty) {
      throw refusal("is an empty archive");
    }
  }

  private void checkMagic() {
    String magic = text(0, MAGIC.length());
    if (magic.equals(THIN_MAGIC)) {
      throw refusal("is a thin archive, which only names its members; make it without ar's T");
    }
    if (magic.startsWith(ObjectFile.MAGIC)) {
      throw refusal("is an ELF file, not an archive; make one with 'sh-elf-ar rcs'");
    }
    if (!magic.equals(MAGIC)) {
      throw refusal("is not an archive: it does not start with '!<arch>'");
    }
  }

  /** A file that was cut between two members is whole but for what its index promises. */
  private void checkIndex(int start, int size) {
    ByteBuffer index = ByteBuffer.wrap(bytes, start, size);
    int count = size < Integer.BYTES ? 0 : index.getInt();
    for (int i = 0; i < count && index.remaining() >= Integer.BYTES; i++) {
      if (index.getInt() >= bytes.length) {
        throw refusal("is truncated: its index lists a member beyond its end");
      }
    }
  }

  private void checkObject(String member, ByteBuffer object) {
    Optional<String> objection = ObjectFile.objection(object);
    if (objection.isPresent()) {
      throw refusal("cannot be used: its member " + member + " " + objection.get());
    }
  }

  /** A long name is a slash and its offset in a table. Every name ends with a slash. */
  private static String fullName(String member, String longNames) {
    String rest =
        member.matches("/\\d{1,9}")
            ? longNames.substring(
                Math.min(longNames.length(), Integer.parseInt(member.substring(1))))
            : member;
    return rest.split("/", 2)[0];
  }

  private String text(int start, int length) {
    return new String(
        bytes, start, Math.min(length, bytes.length - start), StandardCharsets.ISO_8859_1);
  }
}
