package org.goconform.sh4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.goconform.sh4.cpu.Registers.FR;
import static org.goconform.sh4.cpu.Registers.GBR;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Disassembler;
import org.goconform.sh4.cpu.Instruction;
import org.goconform.sh4.cpu.Registers;
import org.goconform.sh4.engine.RamAccess;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Wild code, with loops, calls, faults and writes to itself, must end alike on every engine. */
class EnginesAgreeTest {
  private static final int LENGTH = 64;
  private static final int PROGRAMS = 60;
  private static final int RUNS = 24;
  private static final int DATA_WORDS = 256;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void onRandomPrograms(int seed) {
    var code = new RandomCode(seed, i -> i.flow() != Instruction.Flow.SYSTEM);
    short[] words = new short[LENGTH * PROGRAMS];
    for (int i = 0; i < words.length; i++) {
      words[i] = (short) word(code, i % LENGTH);
    }
    byte[] elf = Programs.elf(Programs.CODE, words, Map.of("wild", Programs.CODE));
    List<List<String>> results =
        Arrays.stream(Engine.values())
            .map(
                e ->
                    runAll(
                        new Board(
                            Image.of(elf, seed % 2 == 0 ? RamAccess.PORTABLE : RamAccess.best()),
                            e.hotAfter),
                        seed))
            .toList();

    for (int i = 0; i < PROGRAMS * RUNS; i++) {
      assertThat(results.get(1).get(i))
          .as("run %d, translated", i)
          .isEqualTo(results.get(0).get(i));
      assertThat(results.get(2).get(i)).as("run %d, mixed", i).isEqualTo(results.get(0).get(i));
    }
    assertThat(String.join("", results.get(0)))
        .contains("returned", "budget", "unaligned", "unmapped", "delay slot");
  }

  /** The loops run long enough to be unrolled, then end on every lap and at both ends of RAM. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "mov.b @r4+,r0; mov.b r0,@r5; dt r6; bf.s %loop; add #1,r5",
        "add #-4,r4; mov.l @r4,r0; dt r6; bf.s %loop; mov.l r0,@-r5",
        "fmov @r4+,fr1; fadd fr1,fr0; fmov fr0,@-r5; dt r6; bf %loop"
      })
  void onUnrolledLoops(String body) {
    int[] places = {Programs.DATA + 1024, Programs.DATA + 1028, 0x8C000020, 0x8CFFFFE0};
    assertAgree(
        "loop: " + body + "; rts; nop",
        (board, random) -> {
          boolean warmingUp = board.register(8) == 0;
          board.setRegister(4, places[warmingUp ? 0 : random.nextInt(places.length)]);
          board.setRegister(5, places[warmingUp ? 1 : random.nextInt(places.length)]);
          board.setRegister(6, warmingUp ? 200 : 1 + random.nextInt(40));
          board.budget(warmingUp || random.nextBoolean() ? 2000 : 400 + random.nextInt(100));
        });
  }

  /** A chain is cut by a copy, a write to its start, a fault and a branch. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "swap.w r4,r0; rotr r0; rotr r0; rotl r0; swap.w r0,r1; rotl r1; movt r2",
        "swap.w r4,r0; add #1,r4; rotr r0; add #3,r0; rotr r0; rotcr r0; rotr r0",
        "rotl r4; mov r4,r0; rotl r4; mov.l @r5,r1; rotl r4; rotr r0",
        "rotr r4; dt r6; bf.s %loop; rotr r4; swap.w r4,r4; swap.w r4,r4"
      })
  void onChainsOfRotations(String body) {
    assertAgree(
        "loop: " + body + "; rts; nop",
        (board, random) -> {
          board.setRegister(4, random.nextInt());
          board.setRegister(5, Programs.DATA + (board.register(8) > 100 ? random.nextInt(2) : 0));
          board.setRegister(6, 1 + random.nextInt(40));
        });
  }

  /** One region sees SR.FD, pair moves, enabled exceptions or a bank switch after it is made. */
  @ParameterizedTest
  @ValueSource(ints = {0x8000, 0x100000, 0x80, 0x200000})
  void whenTheFpuChangesMode(int bit) {
    assertAgree(
        "loop: ldc r7,sr; fmov @r4,fr4; fdiv fr4,fr6; lds r6,fpscr; fmov @r4+,fr2; fdiv fr2,fr0;"
            + "fcmp/gt fr0,fr2; fmov fr0,@-r4; mov #0,r1; rts; lds r1,fpscr",
        (board, random) -> {
          int rare = board.register(8) > 100 && random.nextBoolean() ? bit : 0;
          board.setRegister(4, Programs.DATA + 8 * random.nextInt(DATA_WORDS / 2));
          board.setRegister(6, rare);
          board.setRegister(7, Cpu.SR_MD | (rare & 0x8000));
          board.setRegister(FR, random.nextInt());
        });
  }

  /** The steps start from any state, of which only some are that of a real division. */
  @ParameterizedTest
  @ValueSource(ints = {8, 13, 32, 40})
  void onRunsOfDivisionSteps(int steps) {
    assertAgree(
        "loop: div0s r6,r7; shll r9; " + "rotcl r0; div1 r5,r1; ".repeat(steps) + "rts; nop",
        (board, random) -> {
          var operands = new RandomCode(random.nextLong(), i -> false);
          int divisor = random.nextBoolean() ? operands.operand() : random.nextInt(1000);
          int below = divisor == 0 ? 0 : Integer.remainderUnsigned(random.nextInt(), divisor);
          boolean negative = random.nextBoolean();
          board.setRegister(0, operands.operand());
          board.setRegister(
              1, random.nextInt(4) == 0 ? operands.operand() : below - (negative ? divisor : 0));
          board.setRegister(5, divisor);
          board.setRegister(6, negative ? -1 : 0);
          board.setRegister(9, random.nextInt());
          board.budget(random.nextInt(8) == 0 ? random.nextInt(80) : 2000);
        });
  }

  /** Runs a function again and again, with the number of the run in R8. */
  private static void assertAgree(String assembly, BiConsumer<Board, Random> prepare) {
    List<List<String>> results = new ArrayList<>();
    for (int hotAfter : new int[] {Engine.INTERPRETER.hotAfter, 40}) {
      var board = new Board(Programs.assemble(assembly), hotAfter);
      var random = new Random(1);
      for (int i = 0; i < 2 * DATA_WORDS; i++) {
        board.write32(Programs.DATA + 4 * i, random.nextInt());
      }
      List<String> runs = new ArrayList<>();
      for (int run = 0; run < 200; run++) {
        board.setRegister(8, run);
        prepare.accept(board, random);
        runs.add(run(board, Programs.CODE) + board.instructions() + ", " + memory(board));
      }
      results.add(runs);
    }
    assertThat(results.get(1)).containsExactlyElementsOf(results.get(0));
  }

  /** R8 to R15 start as pointers, and are mostly used as such, so that a run gets somewhere. */
  private static int word(RandomCode code, int position) {
    Random random = code.random;
    int target = random.nextInt(LENGTH - 2) - position - 2;
    if (position >= LENGTH - 2) {
      return Programs.word(position == LENGTH - 2 ? "rts" : "nop");
    }
    return switch (random.nextInt(40)) {
      case 0, 1, 2 -> 0x8900 | random.nextInt(4) << 9 | target & 0xFF;
      case 3 -> 0xA000 | random.nextInt(2) << 12 | target & 0xFFF;
      case 4 -> Programs.word("rts");
      case 5, 6 -> 0x7800 | random.nextInt(8) << 8 | (random.nextInt(64) - 32) * 4 & 0xFF;
      case 7 -> random.nextInt(8) == 0 ? code.word() : Programs.word("mov #4,r0");
      default ->
          Stream.generate(code::word).filter(w -> isTame(w, random)).findFirst().orElseThrow();
    };
  }

  private static boolean isTame(int word, Random random) {
    String text = Disassembler.format(word, 0);
    if (text.matches("(b|j|rt|ld|sleep|fschg).*")
        || text.contains("(r0,") && random.nextInt(8) != 0) {
      return false;
    }
    String rest = text.replaceAll("@(-|\\(\\w+,)?(r[89]|r1\\d|gbr)\\b", "");
    return !rest.contains("@") && !rest.matches(".*\\br([89]|1\\d)");
  }

  private static List<String> runAll(Board board, int seed) {
    var code = new RandomCode(seed, i -> true);
    for (int i = 0; i < DATA_WORDS; i++) {
      board.write32(Programs.DATA + 4 * i, code.operand());
    }
    Snapshot start = board.snapshot();
    int before = memory(board);
    List<String> results = new ArrayList<>();
    for (int run = 0; run < PROGRAMS * RUNS; run++) {
      int entry = Programs.CODE + 2 * LENGTH * (run / RUNS);
      for (int i = 0; i < 16; i++) {
        board.setRegister(i, i < 8 ? code.operand() : pointer(code.random, entry));
        board.setRegister(FR + i, code.operand());
      }
      board.setRegister(GBR, Programs.DATA);
      board.budget(code.random.nextInt(3000));
      results.add(
          run(board, entry) + " after " + board.instructions() + ", memory " + memory(board));
      board.restore(start);
      assertThat(memory(board)).as("memory after restore").isEqualTo(before);
    }
    return results;
  }

  private static int pointer(Random random, int code) {
    int data = Programs.DATA + 8 * random.nextInt(DATA_WORDS / 2);
    return switch (random.nextInt(120)) {
      case 0 -> data + 1 + random.nextInt(3);
      case 1 -> data + 0x20000000;
      case 2 -> code + 4 * random.nextInt(LENGTH / 2);
      case 3 -> 0x8C000000 - random.nextInt(8);
      case 4 -> 0x8D000000 - 4 * random.nextInt(4);
      default -> data;
    };
  }

  private static String run(Board board, int entry) {
    IntUnaryOperator registers = board::register;
    String ending = "returned";
    try {
      board.call(entry);
    } catch (Fault fault) {
      ending = fault.getMessage();
      registers = fault::register;
    }
    return ending + Arrays.toString(IntStream.range(0, Registers.COUNT).map(registers).toArray());
  }

  private static int memory(Board board) {
    int hash = 0;
    for (int offset = -2048; offset < 2 * LENGTH * PROGRAMS; offset += 4) {
      hash =
          31 * (31 * hash + board.read32(Programs.DATA + offset))
              + board.read32(Programs.CODE + offset);
    }
    return hash;
  }
}
