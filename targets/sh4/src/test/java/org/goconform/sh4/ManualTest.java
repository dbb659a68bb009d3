package org.goconform.sh4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.FPUL;
import static org.goconform.sh4.cpu.Registers.FR;
import static org.goconform.sh4.cpu.Registers.MACH;
import static org.goconform.sh4.cpu.Registers.MACL;
import static org.goconform.sh4.cpu.Registers.SR;
import static org.goconform.sh4.cpu.Registers.T;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the manual says and the vectors leave out. */
class ManualTest {
  private static final int DATA = Programs.DATA;
  private static final int S = 2;
  private static final int DOUBLE = 1 << 19;

  /** Runs the code on each engine, after the setup, and hands over the board. */
  private static void after(String code, Consumer<Board> setup, Consumer<Board> check) {
    for (Engine engine : List.of(Engine.INTERPRETER, Engine.TRANSLATOR)) {
      Board board = engine.board("f: " + code + "; rts; nop");
      setup.accept(board);
      board.call(Programs.CODE);
      check.accept(board);
    }
  }

  private static void faults(String code, int r4, Consumer<Fault> check) {
    for (Engine engine : List.of(Engine.INTERPRETER, Engine.TRANSLATOR)) {
      Board board = engine.board("f: " + code + "; rts; nop; .align; .pool: .long 0");
      check.accept(catchThrowableOfType(Fault.class, () -> board.call(Programs.CODE, r4)));
    }
  }

  private static int bits(String hex) {
    return Integer.parseUnsignedInt(hex, 16);
  }

  @ParameterizedTest
  @CsvSource({
    "l, 0, 0000000000000005, ffffffff, 00000007, fffffffffffffffe",
    "l, 0, 00000000ffffffff, 80000000, 80000000, 40000000ffffffff",
    "l, 1, 00007ffffffffff0, 00000004, 00000004, 00007fffffffffff",
    "l, 1, 0000000000000000, 80000000, 7fffffff, ffff800000000000",
    "w, 0, 00000001ffffffff, 00000001, 00000001, 0000000200000000",
    "w, 0, 0000000000000000, 00008000, 00000002, ffffffffffff0000",
    "w, 1, 000000057ffffff0, 00007fff, 00007fff, 000000057fffffff",
    "w, 1, 0000000580000001, 0000ffff, 00000002, 0000000580000000"
  })
  void macAccumulatesAndSaturates(
      String size, int saturates, String before, String a, String b, String after) {
    after(
        "mac." + size + " @r4+,@r5+",
        board -> {
          board.setRegister(SR, board.register(SR) | saturates * S);
          board.setRegister(MACH, bits(before.substring(0, 8)));
          board.setRegister(MACL, bits(before.substring(8)));
          board.write32(DATA, bits(a));
          board.write32(DATA + 8, bits(b));
          board.setRegister(4, DATA);
          board.setRegister(5, DATA + 8);
        },
        board -> {
          int step = size.equals("l") ? 4 : 2;
          assertThat("%08x%08x".formatted(board.register(MACH), board.register(MACL)))
              .isEqualTo(after);
          assertThat(List.of(board.register(4), board.register(5)))
              .containsExactly(DATA + step, DATA + 8 + step);
        });
  }

  @Test
  void macWithOneRegisterReadsTwoNeighbours() {
    after(
        "clrmac; mac.l @r4+,@r4+",
        board -> {
          board.write64(DATA, 6L << 32 | 7);
          board.setRegister(4, DATA);
        },
        board ->
            assertThat(List.of(board.register(MACL), board.register(4)))
                .containsExactly(42, DATA + 8));
  }

  @ParameterizedTest
  @CsvSource({
    "'addv r5,r4', 7fffffff, 00000001, 80000000, 1",
    "'addv r5,r4', 80000000, ffffffff, 7fffffff, 1",
    "'addv r5,r4', ffffffff, 00000001, 00000000, 0",
    "'subv r5,r4', 80000000, 00000001, 7fffffff, 1",
    "'subv r5,r4', 00000000, 80000000, 80000000, 1",
    "'subv r5,r4', ffffffff, 80000000, 7fffffff, 0",
    "'div0u; div1 r5,r4', 00000003, 00000000, 00000006, 1",
    "'div0u; div1 r4,r4', 00000003, 00000000, 00000003, 1"
  })
  void arithmeticEdges(String code, String a, String b, String result, int t) {
    after(
        code,
        board -> {
          board.setRegister(4, bits(a));
          board.setRegister(5, bits(b));
        },
        board ->
            assertThat(List.of(board.register(4), board.register(T)))
                .containsExactly(bits(result), t));
  }

  @ParameterizedTest
  @CsvSource({
    "false, NaN, 80000000, true", "false, Infinity, 7fffffff, true",
        "false, -Infinity, 80000000, true",
    "false, 2147483648, 7fffffff, true", "false, 2147483520, 7fffff80, false",
        "false, -2147483648, 80000000, false",
    "false, -2147483904, 80000000, true", "false, -1.9, ffffffff, false",
        "true, NaN, 80000000, true",
    "true, 2147483647.9, 7fffffff, false", "true, 2147483648, 7fffffff, true",
        "true, -2147483648.9, 80000000, false",
    "true, -2147483649, 80000000, true"
  })
  void ftrcSaturates(boolean wide, double value, String result, boolean invalid) {
    after(
        "ftrc fr0,fpul; sts fpscr,r0",
        board -> {
          long bits = Double.doubleToLongBits(value);
          board.setRegister(FPSCR, wide ? DOUBLE : 0);
          board.setRegister(FR, wide ? (int) (bits >> 32) : Float.floatToIntBits((float) value));
          board.setRegister(FR + 1, (int) bits);
        },
        board -> {
          assertThat(board.register(FPUL)).isEqualTo(bits(result));
          assertThat(board.register(0) & ~DOUBLE).isEqualTo(invalid ? 0x10040 : 0);
        });
  }

  @ParameterizedTest
  @CsvSource({
    "fcmp/eq, 7fbfffff, false",
    "fcmp/eq, 7fc00000, true",
    "fcmp/gt, 7fbfffff, true",
    "fadd, 7fbfffff, false",
    "fadd, 7fc00000, true",
    "fsub, 7f800000, true",
    "fdiv, 00000000, true"
  })
  void invalidOperations(String mnemonic, String operand, boolean invalid) {
    after(
        mnemonic + " fr0,fr0",
        board -> board.setRegister(FR, bits(operand)),
        board -> assertThat(board.register(FPSCR)).isEqualTo(invalid ? 0x10040 : 0));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 32})
  void prefSendsAStoreQueueToTheAreaInItsQacr(int queue) {
    after(
        "mov #12,r0; mov.l r0,@r4; mov.l r6,@r5; mov.l r6,@(28,r5); mov.l @r7,r1; pref @r5",
        board -> {
          board.setRegister(4, 0xFF000038 + queue / 8);
          board.setRegister(5, 0xE0100000 + queue);
          board.setRegister(6, 77);
          board.setRegister(7, DATA + queue);
          Programs.fill(board, DATA, 96, 1);
        },
        board -> {
          assertThat(board.register(1)).as("before PREF").isEqualTo(0x01010101);
          assertThat(IntStream.of(0, 4, 28, 32).map(i -> board.read32(DATA + queue + i)))
              .containsExactly(77, 0, 77, 0x01010101);
        });
  }

  @Test
  void prefElsewhereDoesNothing() {
    after(
        "pref @r4; mov #1,r0",
        board -> board.setRegister(4, 1),
        board -> assertThat(board.register(0)).isOne());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "mov.l @r4,r0                       | 8c100002 | ADDRESS_ERROR       | 0 | unaligned 4-byte read of 0x8c100002",
        "nop; mov.w r0,@r4                  | 8c100001 | ADDRESS_ERROR       | 2 | unaligned 2-byte write",
        "fschg; fmov @r4,fr0                | 8c100004 | ADDRESS_ERROR       | 2 | unaligned 8-byte read",
        "mov.b @r4,r0                       | 00000000 | UNMAPPED            | 0 | read of unmapped address 0x00000000",
        "mov.l r0,@-r4                      | 8c000000 | UNMAPPED            | 0 | 0x8bfffffc",
        "pref @r4                           | e0100000 | UNMAPPED            | 0 | QACR0 = 0",
        "nop; rts; mov.l @r4+,r0            | 00000004 | UNMAPPED            | 2 | in the delay slot of",
        "nop; .word 0xfffd                  | 00000000 | ILLEGAL_INSTRUCTION | 2 | illegal instruction",
        "rts; .word 0xfffd                  | 00000000 | ILLEGAL_SLOT        | 0 | delay slot",
        "rts; rts                           | 00000000 | ILLEGAL_SLOT        | 0 | delay slot",
        "clrt; bt.s %f; bt %f               | 00000000 | ILLEGAL_SLOT        | 2 | delay slot",
        "rts; trapa #1                      | 00000000 | ILLEGAL_SLOT        | 0 | delay slot",
        "rts; ldc r4,sr                     | 00000000 | ILLEGAL_SLOT        | 0 | delay slot",
        "rts; mova %.pool,r0                | 00000000 | ILLEGAL_SLOT        | 0 | delay slot",
        "rts; mov.l %.pool,r0               | 00000000 | ILLEGAL_SLOT        | 0 | delay slot",
        "ldc r4,sr; stc vbr,r0              | 00000000 | ILLEGAL_INSTRUCTION | 2 | privileged",
        "ldc r4,sr; rts; stc vbr,r0         | 00000000 | ILLEGAL_SLOT        | 2 | privileged",
        "ldc r4,sr; fneg fr0                | 40008000 | FPU_DISABLED        | 2 | SR.FD",
        "lds r4,fpscr; fdiv fr0,fr0         | 00000800 | FPU_EXCEPTION       | 2 | floating-point",
        "trapa #33                          | 00000000 | TRAP                | 0 | trapa #33",
        "sleep                              | 00000000 | SLEEP               | 0 | sleep"
      })
  void anExceptionIsAFaultThatChangesNothing(
      String code, String r4, Fault.Kind kind, int offset, String words) {
    faults(
        code,
        bits(r4),
        fault -> {
          assertThat(fault).hasMessageContaining(words);
          assertThat(fault.kind()).isEqualTo(kind);
          assertThat(fault.pc()).isEqualTo(Programs.CODE + offset);
          assertThat(fault.register(4)).isEqualTo(bits(r4));
        });
  }

  @Test
  void aJumpToAnOddAddressIsAnAddressError() {
    faults(
        "jmp @r4; nop",
        Programs.CODE + 1,
        fault -> assertThat(fault.kind()).isEqualTo(Fault.Kind.ADDRESS_ERROR));
  }

  @Test
  void aBranchTakesItsTargetAndConditionBeforeItsSlot() {
    after(
        "mova %.a,r0; jmp @r0; mov #1,r0; .align; .a: sett; bt.s %.b; clrt; mov #2,r0; .b: nop",
        board -> {}, board -> assertThat(board.register(0)).isOne());
  }
}
