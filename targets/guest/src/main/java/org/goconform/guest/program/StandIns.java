package org.goconform.guest.program;

import java.util.Map;
import org.goconform.sh4.Board;
import org.goconform.sh4.timing.Timing;

/**
 * Some functions of the board support do less than those of KallistiOS 2.2 that they stand in for.
 * A timed run adds the difference. Each figure is what KallistiOS's own function takes in the
 * timing model, with warm caches, less what the stand-in takes.
 */
final class StandIns {
  private static final Map<String, Integer> INTERRUPTS =
      Map.of("irq_disable", 10, "irq_restore", 4);

  /** For a block from the top of the heap. The board's memalign also calls malloc. */
  private static final Map<String, Integer> ALLOCATOR =
      Map.of("malloc", 100, "memalign", 120, "free", 15);

  private StandIns() {}

  static void charge(Board board, Timing timing) {
    // A program may bring functions of its own. These variables show that it has ours.
    charge(board, timing, "main_thread", INTERRUPTS);
    charge(board, timing, "free_blocks", ALLOCATOR);
  }

  private static void charge(Board board, Timing timing, String sign, Map<String, Integer> cycles) {
    if (board.image().find(sign).isPresent()) {
      cycles.forEach(
          (function, extra) ->
              board
                  .image()
                  .find(function)
                  .ifPresent(
                      symbol ->
                          board.observe(
                              symbol.address(), at -> timing.spend(symbol.address(), extra))));
    }
  }
}
