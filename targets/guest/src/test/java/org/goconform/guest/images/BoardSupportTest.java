package org.goconform.guest.images;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import org.goconform.sh4.Board;
import org.goconform.sh4.Image;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A fault in the board's C library would be blamed on the user's runtime. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BoardSupportTest {
  private static final int SCRATCH = 0x8C001000;
  private static final long[] EDGES = {
    1,
    2,
    7,
    -1,
    -3,
    1L << 31,
    (1L << 31) - 1,
    -1L << 31,
    1L << 32,
    123456789012345L,
    Long.MIN_VALUE,
    Long.MAX_VALUE
  };

  private static final String JUMPS =
      """
      int setjmp(void *) __attribute__((returns_twice));
      void longjmp(void *, int);
      static int buffer[20];
      int jump(int value) {
        int result = setjmp(buffer);
        if (!result) longjmp(buffer, value);
        return result;
      }
      """;

  private Image image = Image.of(Images.bundled());

  @BeforeAll
  void linkAllOfIt(@TempDir Path folder) throws IOException {
    for (String name : List.of("libboard.a", "board.ld")) {
      Files.write(folder.resolve(name), Images.resource(Images.class, name));
    }
    Files.writeString(folder.resolve("jumps.c"), JUMPS);
    Fixtures.run(folder, "sh-elf-gcc", "-O2", "-fno-builtin", "-c", "jumps.c");
    String link =
        "-EL -T board.ld -e _jump --unresolved-symbols=ignore-all jumps.o --whole-archive libboard.a";
    Fixtures.run(folder, "sh-elf-ld", link.split(" "));
    image = Image.of(Files.readAllBytes(folder.resolve("a.out")));
  }

  private int call(Board board, String function, int... arguments) {
    return board.call(image.address(function), arguments);
  }

  private long call64(Board board, String function, long a, long b) {
    int low = call(board, function, (int) a, (int) (a >> 32), (int) b, (int) (b >> 32));
    return Integer.toUnsignedLong(low) | (long) board.register(1) << 32;
  }

  @Test
  void dividesAsJavaDoes() {
    Board board = new Board(image);
    for (long a : EDGES) {
      for (long b : EDGES) {
        assertThat(call64(board, "__divdi3", a, b)).isEqualTo(a / b);
        assertThat(call64(board, "__moddi3", a, b)).isEqualTo(a % b);
        assertThat(call64(board, "__udivdi3", a, b)).isEqualTo(Long.divideUnsigned(a, b));
        assertThat(call64(board, "__umoddi3", a, b)).isEqualTo(Long.remainderUnsigned(a, b));
        int x = (int) a;
        int y = (int) b;
        if (y != 0) {
          assertThat(call(board, "__sdivsi3_i4i", x, y)).isEqualTo(x / y);
          assertThat(call(board, "__udivsi3_i4i", x, y)).isEqualTo(Integer.divideUnsigned(x, y));
        }
      }
    }
  }

  @Test
  void movesAndFillsAtEveryAlignmentAndOverlap() {
    Board board = new Board(image);
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      byte[] model = new byte[128];
      random.nextBytes(model);
      board.write(SCRATCH, model);
      int to = random.nextInt(16);
      int from = random.nextInt(16);
      int length = random.nextInt(100);
      if (random.nextBoolean()) {
        call(board, "memmove", SCRATCH + to, SCRATCH + from, length);
        System.arraycopy(model, from, model, to, length);
      } else {
        call(board, "memset", SCRATCH + to, 0x1F0 + from, length);
        Arrays.fill(model, to, to + length, (byte) (0xF0 + from));
      }
      assertThat(board.read(SCRATCH, model.length)).isEqualTo(model);
    }
  }

  @Test
  void mallocKeepsBlocksApartAndGetsEverythingBack() {
    Board board = new Board(image);
    Random random = new Random(2);
    TreeMap<Integer, Integer> sizes = new TreeMap<>();
    for (int i = 0; i < 3000; i++) {
      if (sizes.size() > 40) {
        int block = List.copyOf(sizes.keySet()).get(random.nextInt(sizes.size()));
        sizes.remove(block);
        call(board, "free", block);
      }
      int alignment = 1 << random.nextInt(8);
      int size = 1 + random.nextInt(100_000);
      int block = call(board, "memalign", alignment, size);
      assertThat(block).isNotZero().isEqualTo(block & -alignment);
      assertThat(sizes)
          .allSatisfy(
              (other, length) ->
                  assertThat(other + length <= block || block + size <= other).isTrue());
      sizes.put(block, size);
    }
    int lowest = image.address("board_heap_start") + 8;
    int span = sizes.lastKey() - lowest;
    sizes.keySet().forEach(block -> call(board, "free", block));

    assertThat(call(board, "malloc", span)).isEqualTo(lowest);
    assertThat(call(board, "malloc", -1)).isZero();
    assertThat(call(board, "calloc", 1 << 16, 1 << 16)).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %d and %u | -5 | -5 | -5 and 4294967291
          %lld | 0 | -2147483648 | -9223372036854775808
          [%5d%-3d] | 42 | 7 | [   427  ]
          %08x %#x | 255 | 255 | 000000ff 0xff
          %zu%% %c | 3 | 65 | 3% A
          %p %s | 16 | 0 | 0x10 (null)
          %.*s | 3 | 0 | (nu
          a text that is longer than the buffer | 0 | 0 | a text that is longer t
          """)
  void formatsAsPrintfDoes(String format, int first, int second, String text) {
    Board board = new Board(image);
    board.write(SCRATCH, (format + "\0").getBytes(StandardCharsets.UTF_8));
    int buffer = SCRATCH + 100;

    // 64 bits never start in the last register, so they take both words from the stack.
    int[] arguments =
        format.equals("%lld")
            ? new int[] {buffer, 24, SCRATCH, 0, first, second}
            : new int[] {buffer, 24, SCRATCH, first, second};
    call(board, "snprintf", arguments);

    assertThat(board.read(buffer, text.length() + 1))
        .asString(StandardCharsets.UTF_8)
        .isEqualTo(text + "\0");
  }

  @Test
  void longjmpGivesItsValueAndNeverZero() {
    Board board = new Board(image);

    assertThat(call(board, "jump", 7)).isEqualTo(7);
    assertThat(call(board, "jump", 0)).isEqualTo(1);
  }

  /** The offsets of {@code stack} in KallistiOS 2.2 and in its development branch. */
  @ParameterizedTest
  @ValueSource(ints = {820, 848})
  void theThreadHasItsStackWhereKallistiosHasIt(int offset) {
    Board board = new Board(image);
    int thread = call(board, "thd_get_current");
    int bottom = image.address("board_stack_bottom");

    assertThat(board.read32(thread + offset)).isEqualTo(bottom);
    assertThat(board.read32(thread + offset + 4))
        .isEqualTo(image.address("board_stack_top") - bottom);
  }
}
