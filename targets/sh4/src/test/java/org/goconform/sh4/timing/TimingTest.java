package org.goconform.sh4.timing;

import static org.assertj.core.api.Assertions.assertThat;

import org.goconform.sh4.Board;
import org.goconform.sh4.Programs;
import org.goconform.sh4.cpu.Registers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected cycles are worked out from the figures in docs/timing.md. */
class TimingTest {
  private static final int DATA = Programs.DATA + 0x1000;
  private static final int RETURN = 3;

  private static Board board(String body) {
    var board = new Board(Programs.assemble("f: " + body + "; rts; nop"));
    board.setRegister(4, DATA);
    board.setRegister(5, DATA + (16 << 10));
    board.setRegister(6, DATA + (8 << 10));
    return board;
  }

  /** Of the last of three calls. */
  private static long cycles(Board board) {
    board.call(Programs.CODE);
    board.call(Programs.CODE);
    long before = board.cycles();
    board.call(Programs.CODE);
    return board.cycles() - before;
  }

  /** CLRS pairs with nothing, so it sets the code apart from the last call's delay slot. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      add #1,r0; add #1,r1                      | 2
      add #1,r0; mov.l @r4,r1                   | 1
      mov r0,r1; mov r2,r3                      | 1
      mov r0,r1; add r1,r2                      | 1
      add #1,r0; mov.l r0,@r4                   | 2
      mov.l @r4,r1; add r1,r0                   | 3
      mov.l @r4,r1; shad r1,r0                  | 4
      mov r4,r7; mov.l @r7+,r1; add r7,r0       | 2
      mul.l r0,r1; sts macl,r2; add r2,r3       | 8
      fadd fr1,fr2; fadd fr3,fr4                | 2
      fadd fr1,fr2; fadd fr2,fr4                | 4
      fadd fr1,fr2; fmov @r4,fr3                | 1
      clrt; bt %.a; add #1,r0; .a:              | 2
      sett; bt %.a; add #1,r0; .a: add #1,r1    | 4
      bra %.a; add #1,r0; nop; .a: add #1,r1    | 3
      mov.l @r4,r0; mov.l @r6,r1                | 2
      """)
  void instructionsPairAndWaitAsTheManualSays(String body, long expected) {
    Board board = board("clrs; " + body);
    board.time();

    assertThat(cycles(board)).isEqualTo(1 + expected + RETURN);
  }

  @ParameterizedTest
  @CsvSource({"0, 12", "524288, 25"})
  void aDivisionTakesLongerInDoublePrecision(int fpscr, long latency) {
    Board board = board("clrs; fdiv fr2,fr4; flds fr4,fpul");
    board.setRegister(Registers.FPSCR, fpscr);
    board.time();

    assertThat(cycles(board)).isEqualTo(1 + latency + 1 + RETURN);
  }

  /** Each miss is 3 bus cycles to start, 5 to change the row and 7 to read. */
  @Test
  void linesThatAre16KbApartPushEachOtherOut() {
    Board board = board("clrs; mov.l @r4,r0; mov.l @r5,r1");
    Timing timing = board.time();

    assertThat(cycles(board)).isBetween(6 + 60L, 6 + 62L);
    assertThat(total(timing).operandMisses()).isEqualTo(6);
    assertThat(total(timing).writeBacks()).isZero();
    assertThat(total(timing).cycles()).isEqualTo(board.cycles());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      mov.l r0,@r4; mov.l @r5,r1     | 6 | 3
      movca.l r0,@r4; mov.l @r5,r1   | 3 | 3
      mov.l r0,@r4; ocbwb @r4        | 1 | 3
      mov.l r0,@r4; ocbp @r4         | 3 | 3
      mov.l r0,@r4; ocbi @r4         | 3 | 0
      pref @r4; mov.l @r4,r0         | 1 | 0
      """)
  void theOperandCacheCopiesBack(String body, long misses, long writeBacks) {
    Board board = board(body);
    Timing timing = board.time();
    cycles(board);

    assertThat(total(timing).operandMisses()).isEqualTo(misses);
    assertThat(total(timing).writeBacks()).isEqualTo(writeBacks);
  }

  @ParameterizedTest
  @CsvSource({"256, 256", "257, 261"})
  void codeOfMoreThan8KbIsFetchedAgain(int lines, long misses) {
    Board board = board("nop;".repeat(16 * lines - 2));
    Timing timing = board.time();
    cycles(board);

    assertThat(total(timing).instructionMisses()).isEqualTo(misses);
  }

  @Test
  void aStoreQueueCannotBeFilledWhileItIsSent() {
    String setUp = "mov #12,r0; mov.l r0,@r1; pref @r2; ";
    long[] cycles = new long[2];
    for (int queue = 0; queue < 2; queue++) {
      Board board = board(setUp + "mov.l r0,@(" + 32 * queue + ",r2)");
      board.setRegister(1, 0xFF000038);
      board.setRegister(2, 0xE0100000);
      Timing timing = board.time();
      cycles[queue] = cycles(board);
      assertThat(total(timing).operandMisses()).isZero();
    }

    assertThat(cycles[0]).isGreaterThan(cycles[1]);
  }

  private static Usage total(Timing timing) {
    return timing.usage().values().stream().reduce(Usage.NONE, Usage::plus);
  }
}
