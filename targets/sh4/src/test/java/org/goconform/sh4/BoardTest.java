package org.goconform.sh4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.goconform.sh4.cpu.Registers.SP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.goconform.sh4.Coverage.Reach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The host's view of the board, which is the same on every engine. */
class BoardTest {
  private static final int DATA = Programs.DATA;

  /** Enough runs for {@link Engine#BOTH} to translate and inline. */
  private static final int WARM = 20;

  private static final String CALLER =
      "outer: mov.l r8,@-r15; sts.l pr,@-r15; add #-8,r15; bsr %inner; mov r4,r8;"
          + "add r8,r0; add #8,r15; lds.l @r15+,pr; rts; mov.l @r15+,r8;";

  private static int call(Board board, String function, int... arguments) {
    return board.call(board.image().address(function), arguments);
  }

  private static Board warm(Board board, int argument) {
    IntStream.range(0, WARM).forEach(i -> call(board, "outer", argument));
    return board;
  }

  @ParameterizedTest
  @EnumSource
  void argumentsAfterTheFourthGoOnTheStack(Engine engine) {
    Board board = engine.board("f: mov.l @(4,r15),r0; mov.l @r15,r1; sub r1,r0; rts; add r7,r0");
    assertThat(call(board, "f", 1, 2, 3, 4, 50, 600)).isEqualTo(554);
    assertThat(board.register(SP)).isEqualTo(0x8D000000);
  }

  @ParameterizedTest
  @EnumSource
  void aHookReplacesAHotFunctionAndMayCallAgain(Engine engine) {
    Board board = warm(engine.board(CALLER + "inner: rts; mov #0,r0"), 1);
    int inner = board.image().address("inner");

    board.hook(inner, b -> b.argument(0) == 0 ? 1000 : call(b, "outer", b.argument(0) - 1));
    assertThat(call(board, "outer", 40)).isEqualTo(1000 + 40 * 41 / 2);
  }

  @ParameterizedTest
  @EnumSource
  void anExceptionFromAHookUnwindsOneCall(Engine engine) {
    Board board = engine.board(CALLER + "inner: rts; nop");
    board.hook(
        board.image().address("inner"),
        b -> {
          if (b.argument(0) == 7) {
            throw new IllegalStateException("seven");
          }
          assertThatThrownBy(() -> call(b, "outer", 7)).hasMessage("seven");
          return 100;
        });

    assertThat(call(warm(board, 1), "outer", 3)).isEqualTo(103);
  }

  @ParameterizedTest
  @EnumSource
  void observersAndTrapsLetTheProgramGoOn(Engine engine) {
    Board board =
        warm(
            engine.board(
                CALLER + "inner: mov #5,r0; add #1,r0; rts; nop; trap: trapa #9; rts; add #1,r0"),
            0);
    List<Integer> seen = new ArrayList<>();
    board.observe(board.image().address("inner") + 2, b -> seen.add(b.register(0)));
    board.onTrap((b, number) -> b.setRegister(0, call(b, "outer", number)));

    assertThat(call(board, "trap")).isEqualTo(16);
    assertThat(seen).containsExactly(5);
  }

  @ParameterizedTest
  @EnumSource
  void theBudgetIsExact(Engine engine) {
    Board board = engine.board("f: dt r4; bf %f; rts; nop");
    board.budget(2 * 5000 + 2);
    call(board, "f", 5000);
    assertThat(board.instructions()).isEqualTo(10_002);

    board.budget(4001);
    Fault fault = catchThrowableOfType(Fault.class, () -> call(board, "f", 5000));
    assertThat(fault.kind()).isEqualTo(Fault.Kind.BUDGET);
    assertThat(fault.register(4)).isEqualTo(5000 - 2001);
    assertThat(board.instructions()).isEqualTo(14_003);
  }

  @Test
  void theCountGoesPastThirtyTwoBits() {
    Board board =
        Engine.BOTH.board(
            "f: " + "nop;".repeat(298) + "dt r4; bt %.out; bra %f; nop; .out: rts; nop");
    call(board, "f", 20_000_000);
    assertThat(board.instructions()).isEqualTo(302L * 20_000_000);
  }

  @ParameterizedTest
  @EnumSource
  void guestRecursionDoesNotUseUpTheHostsStack(Engine engine) {
    Board board = engine.board(CALLER + "inner: dt r4; bf %outer; rts; mov #0,r0");
    assertThat(call(board, "outer", 200_000)).isEqualTo((int) (200_000L * 200_001 / 2));
  }

  @ParameterizedTest
  @EnumSource
  void patchedCodeRunsUntilItIsRestored(Engine engine) {
    Board board =
        engine.board(CALLER + "inner: mov.l %.pool,r0; rts; nop; .align; .pool: .long 10");
    Snapshot original = board.snapshot();
    int inner = board.image().address("inner");
    warm(board, 0).write32(inner + 8, 20);
    assertThat(call(board, "outer", 0)).isEqualTo(20);

    warm(board, 0).write16(inner + 4, Programs.word("add #3,r0"));
    assertThat(call(warm(board, 0), "outer", 0)).isEqualTo(23);
    assertThat(call(new Board(board.image(), engine.hotAfter), "outer", 0))
        .as("another board")
        .isEqualTo(10);

    board.restore(original);
    assertThat(call(board, "outer", 0)).isEqualTo(10);
  }

  @ParameterizedTest
  @EnumSource
  void aCalleeMayRewriteItsCaller(Engine engine) {
    Board board = engine.board(CALLER + "inner: mov.w r5,@r4; rts; mov #0,r0");
    board.setRegister(5, Programs.word("mov #42,r0"));
    assertThat(call(warm(board, DATA), "outer", Programs.CODE + 10)).isEqualTo(42);
  }

  @ParameterizedTest
  @EnumSource
  void ramHasMirrors(Engine engine) {
    Board board = engine.board(CALLER + "inner: mov.l @r4,r0; add #1,r0; mov.l r0,@r4; rts; nop");
    IntStream.of(0x8C100000, 0x0C100000, 0xAC100000, 0x8F100000)
        .forEach(address -> warm(board, address));
    assertThat(board.read32(DATA)).isEqualTo(4 * WARM);
  }

  @ParameterizedTest
  @EnumSource
  void restoreUndoesWritesOnBothSidesOfEveryCardBoundary(Engine engine) {
    Board board =
        engine.board(
            "f: mov.l r4,@r4; mov.l r4,@(60,r4); add #124,r4; mov.l r4,@r4; add #-128,r4; rts; mov.b r4,@r4");
    Programs.fill(board, DATA - 2048, 4096, 9);
    byte[] before = board.read(DATA - 2048, 4096);
    Snapshot first = board.snapshot();
    for (int address = DATA - 200; address < DATA + 200; address += 4) {
      call(board, "f", address);
      assertThat(board.read(DATA - 2048, 4096)).isNotEqualTo(before);
      board.restore(first);
      assertThat(board.read(DATA - 2048, 4096)).isEqualTo(before);
    }
    board.write8(DATA, 1);
    Snapshot second = board.snapshot();
    board.restore(first);
    assertThat(board.read8(DATA)).isEqualTo(9);
    board.restore(second);
    assertThat(board.read8(DATA)).isOne();
  }

  @Test
  void theHostWritesAndClearsAnyStretchAndRestoreUndoesIt() {
    Board board = Engine.INTERPRETER.board("f: rts; nop");
    Programs.fill(board, DATA, 8192, 9);
    byte[] before = board.read(DATA, 8192);
    Snapshot snapshot = board.snapshot();
    for (int from = 1020; from < 1028; from++) {
      for (int length : new int[] {0, 1, 3, 4, 9, 6001}) {
        byte[] wanted = before.clone();
        Arrays.fill(wanted, from, from + length, (byte) 0);
        for (boolean clears : new boolean[] {true, false}) {
          if (clears) {
            board.clear(DATA + from, length);
          } else {
            board.write(DATA + from, new byte[length]);
          }
          assertThat(board.read(DATA, 8192)).isEqualTo(wanted);
          board.restore(snapshot);
          assertThat(board.read(DATA, 8192)).isEqualTo(before);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void theTimerCountsDownFromItsSeed(Engine engine) {
    Board board = engine.board("f: dt r5; bf %f; rts; mov.l @r4,r0");
    board.seedTimer(1000);
    assertThat(call(board, "f", 0xFFD8000C, 800)).isEqualTo(~1100);
  }

  @ParameterizedTest
  @EnumSource
  void aFaultNamesItsFunctionAndCallers(Engine engine) {
    Board board =
        warm(
            engine.board(
                CALLER
                    + "inner: sts.l pr,@-r15; bsr %leaf; nop; lds.l @r15+,pr; rts; nop; leaf: nop; mov.l @r4,r0; rts; nop"),
            DATA);

    Fault fault = catchThrowableOfType(Fault.class, () -> call(board, "outer", 8));

    assertThat(fault).hasMessage("read of unmapped address 0x00000008 at 0x8c010022 (leaf+0x2)");
    assertThat(fault.backtrace())
        .containsExactly(
            "0x8c010022 (leaf+0x2)", "0x8c010016 (inner+0x2)", "0x8c010006 (outer+0x6)");
    assertThat(fault.disassembly()).contains("> 8c010022  6042  mov.l @r4,r0");
  }

  @Test
  void coverageCountsInstructionsButNotData() {
    Board board =
        Engine.TRANSLATOR.board(
            """
        f: mova %.table,r0; add r4,r4; mov.w @(r0,r4),r4; braf r4; nop; .align
        .table: .word 6; .word 12
        mov.l %.pool,r0; rts; nop
        rts; mov #1,r0; .align; .pool: .long 0x00090009
        """);
    var coverage = new Coverage(board.image());
    board.cover(coverage);

    assertThat(call(board, "f", 1)).isOne();
    assertThat(coverage.of(board.image().find("f").orElseThrow())).isEqualTo(new Reach("f", 7, 10));
  }

  @Test
  void anImagesCoverageSeesAPathThatIsFirstTakenAfterTranslation() {
    Image image =
        Programs.assemble("f: tst r4,r4; bt %.zero; rts; mov #1,r0; .zero: rts; mov #2,r0");
    Coverage coverage = image.cover();
    Board board = new Board(image, 1);
    Symbol function = image.find("f").orElseThrow();

    for (int i = 0; i < 10; i++) {
      call(board, "f", 1);
    }
    assertThat(coverage.of(function)).isEqualTo(new Reach("f", 4, 6));
    assertThat(call(board, "f", 0)).isEqualTo(2);
    assertThat(coverage.of(function)).isEqualTo(new Reach("f", 6, 6));
  }

  @Test
  void boardsOnSeveralThreadsShareAnImage() {
    Image image =
        Programs.assemble(
            CALLER + "inner: mov #0,r0; .loop: add r4,r0; dt r4; bf %.loop; rts; nop");
    assertThat(
            IntStream.range(1, 5)
                .parallel()
                .map(n -> call(warm(new Board(image, 3), 50), "outer", n)))
        .containsExactly(2, 5, 9, 14);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, not a whole ELF file",
    "18, 40, another CPU",
    "16, 1, not a linked executable",
    "63, 16, not within the 16 MB",
    "74, 255, not within the 16 MB",
    "58, 1, not a whole ELF file"
  })
  void aWrongFileIsRefusedWithTheCause(int position, int value, String cause) {
    byte[] elf = Programs.elf(Programs.CODE, new short[4], Map.of());
    elf[position] = (byte) value;
    assertThatThrownBy(() -> Image.of(elf))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aFileThatIsCutOffIsRefused() {
    byte[] elf = Programs.elf(Programs.CODE, new short[4], Map.of("f", Programs.CODE));
    for (int length = 0; length < elf.length; length += 7) {
      byte[] part = Arrays.copyOf(elf, length);
      assertThatThrownBy(() -> Image.of(part))
          .as("%d bytes", length)
          .hasMessageContaining("cannot load the program");
    }
  }
}
