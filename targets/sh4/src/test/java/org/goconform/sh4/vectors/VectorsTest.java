package org.goconform.sh4.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.FPUL;
import static org.goconform.sh4.cpu.Registers.FR;
import static org.goconform.sh4.cpu.Registers.SR;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.goconform.sh4.Engine;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Disassembler;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.cpu.Ram;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** The SingleStepTests vectors, which were recorded from the Reicast emulator, on both engines. */
@Tag("vectors")
class VectorsTest {
  private static final Map<String, String> EXCLUDED =
      Map.of(
          "11000011iiiiiiii_sz0_pr0.jsonl.gz",
              "TRAPA raises an exception, and here it does nothing",
          "1111mmm010111101_sz0_pr0.jsonl.gz", "FCNVDS is undefined when FPSCR.PR is 0",
          "1111nnn010101101_sz0_pr0.jsonl.gz", "FCNVSD is undefined when FPSCR.PR is 0");

  private static final int CAUSES_AND_FLAGS = 0x3F07C;

  private final int[] memory = new int[Ram.ARRAY_LENGTH];

  @TestFactory
  Stream<DynamicTest> everyFile() throws IOException {
    String given = System.getenv("GOCONFORM_SH4_VECTORS");
    assumeTrue(given != null, "GOCONFORM_SH4_VECTORS names no folder");
    Path folder = Path.of(given);
    List<Path> files;
    try (Stream<Path> all = Files.list(folder)) {
      files =
          all.filter(
                  f ->
                      f.toString().endsWith(".gz")
                          && !EXCLUDED.containsKey(f.getFileName().toString()))
              .sorted()
              .toList();
    }
    assertThat(files).hasSizeGreaterThanOrEqualTo(230);
    return files.stream()
        .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(file)));
  }

  private void check(Path file) throws IOException {
    try (var in = new GZIPInputStream(Files.newInputStream(file))) {
      for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n")) {
        var json = JsonParser.parseString(line).getAsJsonObject();
        for (Engine engine : List.of(Engine.INTERPRETER, Engine.TRANSLATOR)) {
          var vector = new Vector(json);
          if (dividesByItself(vector.word)) {
            continue;
          }
          String name =
              Disassembler.format(vector.word, 0) + ", case " + json.get("index") + ", " + engine;
          int[] actual = vector.run(engine.hotAfter, memory);
          followTheManual(vector, actual);
          assertThat(differences(vector, actual)).as(name).isEmpty();
          assertThat(vector.finalPc).as(name).isEqualTo(vector.expectedPc);
          assertThat(vector.written).as(name).isEqualTo(vector.field("write_val"));
        }
      }
    }
  }

  /** The manual's DIV1 reads Rm before it shifts Rn. Reicast reads it afterwards. */
  private static boolean dividesByItself(int word) {
    return Disassembler.format(word, 0).matches("div1 (\\w+),\\1");
  }

  /** Corrects the expected state where Reicast is not an SH-4. */
  private static void followTheManual(Vector vector, int[] actual) {
    int[] expected = vector.expected;
    String mnemonic = InstructionSet.decode(vector.word).mnemonic();
    expected[FPSCR] &= 0x003FFFFF; // The reserved bits read as 0.
    if (mnemonic.matches("f(add|sub|mul|div|mac|sqrt|loat|trc|cmp.*|cnv.*|ipr|trv|srra)")) {
      // Arithmetic sets the cause and flag fields, which the comparison with QEMU checks.
      expected[FPSCR] = expected[FPSCR] & ~CAUSES_AND_FLAGS | actual[FPSCR] & CAUSES_AND_FLAGS;
    }
    if ((expected[SR] & Cpu.SR_MD) == 0) {
      expected[SR] |= actual[SR] & 1 << 29; // User mode ignores RB, but nothing clears it.
    }
    if (mnemonic.equals("ftrc")) {
      double operand = number(vector.initial, FR + (vector.word >> 8 & 15), isDouble(vector));
      if (Double.isNaN(operand) || operand >= 0x1p31) {
        expected[FPUL] = Double.isNaN(operand) ? Integer.MIN_VALUE : Integer.MAX_VALUE;
      }
    }
  }

  private static List<String> differences(Vector vector, int[] actual) {
    List<String> differences = new ArrayList<>();
    for (int i = 0; i < actual.length; i++) {
      if (actual[i] != vector.expected[i] && !isCloseEnough(vector, actual, i)) {
        differences.add(
            String.format(
                "register %d: %08x became %08x, not %08x",
                i, vector.initial[i], actual[i], vector.expected[i]));
      }
    }
    return differences;
  }

  /** Any two NaNs match. The manual gives only an error bound for the graphics instructions. */
  private static boolean isCloseEnough(Vector vector, int[] actual, int register) {
    String mnemonic = InstructionSet.decode(vector.word).mnemonic();
    if (register < FR && register != FPUL
        || !mnemonic.matches("f(add|sub|mul|div|mac|sqrt|cnv.*|ipr|trv|srra|sca)")) {
      return false;
    }
    boolean wide = mnemonic.equals("fcnvsd") || isDouble(vector) && register != FPUL;
    double ours = number(actual, register, wide);
    double theirs = number(vector.expected, register, wide);
    if (mnemonic.equals("ftrv") && Math.abs(ours) == Float.MAX_VALUE) {
      return Math.abs(theirs) > 0x1p127; // Reicast clamps each product; the manual, only the sum.
    }
    double tolerance =
        switch (mnemonic) {
          case "fsca" -> 0x1p-21;
          case "fipr", "ftrv", "fsrra" -> 0x1p-21 * Math.abs(ours);
          default -> -1;
        };
    return Double.isNaN(ours) && Double.isNaN(theirs) || Math.abs(ours - theirs) <= tolerance;
  }

  private static boolean isDouble(Vector vector) {
    return (vector.initial[FPSCR] & 1 << 19) != 0;
  }

  private static double number(int[] registers, int index, boolean wide) {
    return wide
        ? Double.longBitsToDouble(
            (long) registers[index & ~1] << 32 | Integer.toUnsignedLong(registers[index | 1]))
        : Float.intBitsToFloat(registers[index]);
  }
}
