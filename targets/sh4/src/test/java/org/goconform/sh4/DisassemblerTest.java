package org.goconform.sh4;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.goconform.sh4.cpu.Disassembler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DisassemblerTest {
  @Test
  void everyWordReadsAsInObjdump(@TempDir Path folder) throws IOException, InterruptedException {
    ByteBuffer words = ByteBuffer.allocate(2 << 16).order(ByteOrder.LITTLE_ENDIAN);
    IntStream.range(0, 1 << 16).forEach(word -> words.putShort((short) word));
    Files.write(folder.resolve("words"), words.array());

    byte[] listing =
        Tools.run(
            folder,
            "sh-elf-objdump",
            "-Dz",
            "-b",
            "binary",
            "-m",
            "sh4",
            "-EL",
            "--no-show-raw-insn",
            "words");

    List<String> lines =
        new String(listing, StandardCharsets.UTF_8)
            .lines()
            .filter(line -> line.contains(":\t"))
            .toList();
    assertThat(lines).hasSize(1 << 16);
    for (int word = 0; word < lines.size(); word++) {
      String theirs = lines.get(word).replaceAll(".*:\t|\t*!.*", "").replace('\t', ' ').strip();
      if (theirs.matches("ldc.*,sgr")) {
        theirs = String.format(".word 0x%04x", word); // Only the SH-4A has these.
      }
      assertThat(Disassembler.format(word, 2 * word)).as("word %04x", word).isEqualTo(theirs);
    }
  }
}
