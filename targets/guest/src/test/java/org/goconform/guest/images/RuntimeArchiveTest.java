package org.goconform.guest.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.goconform.spec.CannotRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuntimeArchiveTest {
  private static final byte[] WHOLE = RuntimeArchive.bundled().bytes();
  private static final String TEXT = new String(WHOLE, StandardCharsets.ISO_8859_1);
  private static final int FIRST_OBJECT = TEXT.indexOf(ObjectFile.MAGIC);

  @TempDir Path folder;

  private void assertRefused(byte[] contents, String reason) throws IOException {
    Path file = Files.write(folder.resolve("runtime.a"), contents);
    assertThatThrownBy(() -> RuntimeArchive.read(file))
        .isInstanceOf(CannotRun.class)
        .hasMessageStartingWith(file.toString())
        .hasMessageContaining(reason);
  }

  @Test
  void readsOurOwn() throws IOException {
    assertThat(RuntimeArchive.read(Fixtures.whole(folder)).bytes()).isEqualTo(WHOLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          18 | 40 | member barrier.o is code for ARM
          18 | 62 | is code for x86-64
          18 | 99 | is code for ELF machine 99
          36 | 13 | is code for SH-2A
          36 | 17 | has the float ABI of -m4-nofpu
          1 | 0 | is not an ELF object file
          -1 | 0 | is damaged
          """)
  void namesWhatIsWrongWithAMember(int offset, byte value, String reason) throws IOException {
    byte[] changed = WHOLE.clone();
    changed[FIRST_OBJECT + offset] = value;

    assertRefused(changed, reason);
  }

  @Test
  void refusesBigEndianCode() throws IOException {
    Files.writeString(folder.resolve("a.s"), "rts\nnop\n");
    Fixtures.run(folder, "sh-elf-as", "-big", "a.s", "-o", "with_a_rather_long_name.o");
    Fixtures.run(folder, "sh-elf-ar", "rcs", "big.a", "with_a_rather_long_name.o");

    assertRefused(
        Files.readAllBytes(folder.resolve("big.a")), "with_a_rather_long_name.o is big endian");
  }

  @Test
  void refusesAnArchiveCutAnywhere() throws IOException {
    int betweenMembers = TEXT.lastIndexOf(ObjectFile.MAGIC) - 60;
    for (int length : List.of(9, 70, FIRST_OBJECT, betweenMembers, WHOLE.length - 2)) {
      assertRefused(Arrays.copyOf(WHOLE, length), "is truncated");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | is not an archive
          package main | is not an archive
          !<arch>; | is an empty archive
          !<thin>; | is a thin archive
          """)
  void refusesOtherFiles(String text, String reason) throws IOException {
    assertRefused(text.replace(';', '\n').getBytes(StandardCharsets.UTF_8), reason);
  }

  @Test
  void refusesALinkedProgram() throws IOException {
    assertRefused(Images.bundled(), "is an ELF file, not an archive");
  }

  @Test
  void refusesAFolderAndAMissingFile() {
    assertThatThrownBy(() -> RuntimeArchive.read(folder)).hasMessageContaining("is not a file");
    assertThatThrownBy(() -> RuntimeArchive.read(folder.resolve("typo.a")))
        .hasMessageContaining("there is no runtime archive");
  }
}
