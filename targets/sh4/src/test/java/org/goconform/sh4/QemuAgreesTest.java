package org.goconform.sh4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.sh4.cpu.Disassembler;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded instruction sequences with edge operands leave the same state here as under QEMU. */
class QemuAgreesTest {
  private static final int CODE = 0x0C010000;
  private static final int OUTPUT_END = 0x0C200000;
  private static final int SEQUENCES = 800;
  private static final int SCRATCH_WORDS = 32;
  private static final int DOUBLE = 1 << 19;
  private static final int PAIRS = 1 << 20;

  /** The cause and flag of an invalid operation. QEMU 7.2 takes the other NaNs to be signalling. */
  private static final int INVALID = 0x10040;

  /** Instructions that user mode may not run, or that branch. Branches are added separately. */
  private static final String UNUSABLE =
      "(b|j|rt|trapa|sleep|ldtlb|\\.word|mov.* %p|(ld|st)c|.*fpscr|f[sr]chg|pref).*";

  /** The manual defines these only within an error bound. */
  private static final String APPROXIMATE = "(fipr|ftrv|fsca|fsrra).*";

  /** QEMU 7.2 departs from the manual in these, which the vectors and {@link ManualTest} cover. */
  private static final String WRONG_IN_QEMU = "(addv|subv|rot[lr] |ftrc|mac\\.|sets|ocb).*";

  private final List<Integer> code = new ArrayList<>();
  private final List<String> sequences = new ArrayList<>();
  private final List<String> fields = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void onRandomSequences(int seed, @TempDir Path folder) throws IOException, InterruptedException {
    var random =
        new RandomCode(
            seed, i -> !i.syntax().matches(UNUSABLE + "|" + APPROXIMATE + "|" + WRONG_IN_QEMU));
    emit("bra " + hex(Programs.CODE + 8), "nop", "nop", "nop");
    constant(15, OUTPUT_END);
    emit("lds r15,pr", "div0u");
    for (int i = 0; i < SEQUENCES; i++) {
      sequence(random);
    }
    int size = 4 * fields.size() * SEQUENCES;
    constant(6, size);
    emit(
        "mov #1,r4", "mov r15,r5", "mov #4,r3", "trapa #19", "mov #0,r4", "mov #1,r3", "trapa #19");
    short[] words = new short[code.size()];
    IntStream.range(0, words.length).forEach(i -> words[i] = code.get(i).shortValue());
    byte[] elf = Programs.elf(CODE, words, Map.of());
    Files.write(folder.resolve("random"), elf).toFile().setExecutable(true);

    ByteBuffer qemu =
        ByteBuffer.wrap(Tools.run(folder, "qemu-sh4", "random")).order(ByteOrder.LITTLE_ENDIAN);

    assertThat(qemu.capacity()).isEqualTo(size);
    for (Engine engine : List.of(Engine.INTERPRETER, Engine.TRANSLATOR)) {
      var board = new Board(Image.of(elf), engine.hotAfter);
      assertThatThrownBy(() -> board.call(CODE)).hasMessageContaining("trapa");
      for (int i = 0; i < size / 4; i++) {
        int compared = fields.get(i % fields.size()).endsWith("fpscr") ? ~INVALID : -1;
        assertThat(hex(board.read32(OUTPUT_END - 4 - 4 * i) & compared))
            .as(
                "%s on %s after %s",
                fields.get(i % fields.size()), engine, sequences.get(i / fields.size()))
            .isEqualTo(hex(qemu.getInt(size - 4 - 4 * i) & compared));
      }
    }
  }

  /** Sets all state, runs some instructions, and pushes all state. R14 points at scratch memory. */
  private void sequence(RandomCode random) {
    int fpscr = random.random.nextInt(2) | List.of(0, DOUBLE, PAIRS).get(random.random.nextInt(3));
    var description = new StringBuilder("fpscr=" + hex(fpscr));
    constant(0, 0);
    emit("lds r0,fpscr");
    for (int i = 0; i < SCRATCH_WORDS; i++) {
      constant(0, random.operand());
      emit("mov.l r0,@-r15");
    }
    emit("mov r15,r14", "add #64,r14", "ldc r15,gbr");
    for (int i = 0; i < 16; i++) {
      description.append(" fr" + i + "=" + hex(constant(0, random.operand())));
      emit("lds r0,fpul", "fsts fpul,fr" + i);
    }
    constant(0, fpscr);
    emit("lds r0,fpscr");
    for (int i = 0; i < 14; i++) {
      description.append(" r" + i + "=" + hex(constant(i, random.operand())));
    }
    int start = code.size();
    for (int i = random.random.nextInt(12); i >= 0; i--) {
      instruction(random, fpscr);
    }
    code.subList(start, code.size())
        .forEach(word -> description.append("; " + Disassembler.format(word, 0)));
    sequences.add(description.toString());
    pushState();
  }

  private void instruction(RandomCode random, int fpscr) {
    int word =
        Stream.generate(random::word)
            .filter(w -> isDefined(Disassembler.format(w, 0), fpscr))
            .findFirst()
            .orElseThrow();
    String text = Disassembler.format(word, 0);
    if (text.contains("(r0,")) {
      emit("and #24,r0");
    }
    if (text.startsWith("div1")) {
      emit("sett", "rotcl r" + (word >> 4 & 15)); // QEMU errs if Rm is 0.
    }
    Matcher pointer = Pattern.compile("@(?:-|\\(\\w+,)?(r\\d+)").matcher(text);
    if (pointer.find()) {
      emit("mov r14," + pointer.group(1));
    }
    if (random.random.nextInt(5) == 0) {
      // BT, BF, BT/S or BF/S, around the instruction or with it as the delay slot.
      code.add(0x8900 | random.random.nextInt(4) << 9 | 1);
      code.add(word);
      emit("add #1,r1");
    } else {
      code.add(word);
    }
  }

  private static boolean isDefined(String text, int fpscr) {
    if (text.matches(
        ".*(\\br1[45]\\b|\\(r0,r0\\)|div1 (\\w+),\\2$|\\((1[2-9]\\d|[2-9]\\d\\d|\\d{4}),gbr).*")) {
      return false;
    } else if (fpscr >= PAIRS) {
      return !text.matches("fcnv.*|fmov.*@.*"); // QEMU swaps the halves of a pair in memory.
    }
    return fpscr >= DOUBLE
        ? !text.matches("(fmac|fldi).*|f.*fr\\d*[13579]\\b.*")
        : !text.startsWith("fcnv");
  }

  private void pushState() {
    fields.clear();
    IntStream.range(0, SCRATCH_WORDS).forEach(i -> fields.add("scratch word " + i));
    IntStream.range(0, 14).forEach(i -> push("mov.l r" + i));
    List.of("mach", "macl", "pr", "fpul", "fpscr").forEach(name -> push("sts.l " + name));
    emit("movt r0", "div1 r14,r2", "rotcl r0"); // Shows T, and then Q and M.
    push("mov.l r0");
    push("mov.l r2");
    emit("mov #0,r0", "lds r0,fpscr");
    IntStream.range(0, 16).forEach(i -> push("fmov fr" + i));
    emit("nop");
    if (fields.size() % 2 != 0) {
      push("mov.l r0");
    }
  }

  private void push(String from) {
    fields.add(from);
    emit(from + ",@-r15");
  }

  private int constant(int register, int value) {
    if (code.size() % 2 != 0) {
      emit("nop");
    }
    emit(
        "mov.l " + hex(Programs.CODE + 8) + ",r" + register,
        "bra " + hex(Programs.CODE + 10),
        "nop",
        "nop");
    code.addAll(List.of(value & 0xFFFF, value >>> 16));
    return value;
  }

  private void emit(String... instructions) {
    Stream.of(instructions).map(Programs::word).forEach(code::add);
  }

  private static String hex(int value) {
    return "0x" + Integer.toHexString(value);
  }
}
