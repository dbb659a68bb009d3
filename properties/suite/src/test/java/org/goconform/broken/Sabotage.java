package org.goconform.broken;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.goconform.guest.images.Images;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.sh4.Board;
import org.goconform.sh4.Image;

/** Faults put into the bundled image, by replacing a function or changing what it is given. */
enum Sabotage {
  NONE {
    @Override
    void apply(Board board) {}
  },

  /** In the driver: {@code s[i:j:k]} keeps the whole capacity. */
  FULL_SLICE_IGNORES_MAX {
    @Override
    void apply(Board board) {
      int max = IMAGE.address("driver.Operands") + 16;
      before(
          board, "driver\\.FullSlice\\d*", b -> b.write64(max, b.read32(b.argument(1) + CAPACITY)));
    }
  },

  FORWARD_ONLY_COPY {
    @Override
    void apply(Board board) {
      board.hook(
          IMAGE.address("memmove"),
          b -> {
            for (int i = 0; i < b.argument(2); i++) {
              b.write8(b.argument(0) + i, b.read8(b.argument(1) + i));
            }
            return b.argument(0);
          });
    }
  },

  DOUBLES_AT_THE_THRESHOLD {
    @Override
    void apply(Board board) {
      before(
          board,
          "runtime\\.growslice",
          b -> {
            if (b.argument(3) == 64) {
              b.write32(b.register(STACK_POINTER), Math.max(128, b.argument(4)));
            }
          });
    }
  },

  /** The entry goes into a spare header that nothing refers to. */
  NIL_MAP_ACCEPTS_WRITES {
    @Override
    void apply(Board board) {
      int spare = IMAGE.address("driver.Statics") + (500 << 10);
      before(
          board,
          "runtime\\.mapassign",
          b -> b.setRegister(SECOND_ARGUMENT, b.argument(1) == 0 ? spare : b.argument(1)));
    }
  },

  EVACUATION_SKIPS_A_BUCKET {
    @Override
    void apply(Board board) {
      before(
          board,
          "runtime\\.mapassign",
          b -> {
            int map = b.argument(1);
            if (map != 0 && b.read32(map + OLD_BUCKETS) != 0 && b.read32(map + EVACUATED) == 1) {
              b.write32(map + EVACUATED, 2);
            }
          });
    }
  },

  FIXED_ITERATION_START {
    @Override
    void apply(Board board) {
      board.hook(IMAGE.address("map_random"), b -> 0);
    }
  },

  RANGE_IGNORES_OLD_BUCKETS {
    @Override
    void apply(Board board) {
      before(
          board,
          "runtime\\.mapiterinit",
          b -> {
            if (b.argument(1) != 0) {
              b.write32(b.argument(1) + OLD_BUCKETS, 0);
            }
          });
    }
  },

  /** Only a pointer with a type descriptor in the header before it counts. */
  INTERIOR_POINTERS_ARE_NOT_FOLLOWED {
    @Override
    void apply(Board board) {
      before(
          board,
          "heap_find",
          b -> {
            int pointer = b.argument(0);
            if (isInRam(pointer) && !isInRam(b.read32(pointer - BLOCK_HEADER + BLOCK_TYPE))) {
              b.setRegister(FIRST_ARGUMENT, 0);
            }
          });
    }
  },

  /** Buckets are allocated as ordinary objects, whose type may say that they have no pointers. */
  OVERFLOW_BUCKETS_ARE_NOT_KEPT {
    @Override
    void apply(Board board) {
      board.hook(
          IMAGE.address("allocate_buckets"),
          b -> {
            int size = b.read32(b.argument(0)) * b.argument(1);
            return b.call(IMAGE.address("allocate"), b.argument(0), size, 0);
          });
    }
  },

  LARGE_OBJECTS_ARE_NOT_SCANNED {
    @Override
    void apply(Board board) {
      before(
          board,
          "allocate",
          b -> b.setRegister(FIRST_ARGUMENT, b.argument(1) > 32 << 10 ? 0 : b.argument(0)));
    }
  },

  NO_ROOTS {
    @Override
    void apply(Board board) {
      board.hook(IMAGE.address("runtime.registerGCRoots"), b -> 0);
      board.hook(IMAGE.address("scan_stack"), b -> 0);
    }
  },

  /**
   * As a moving collector would, it rewrites the word after a struct's pointer if that word equals
   * a pointer in an earlier variable.
   */
  DATA_IS_TAKEN_FOR_POINTERS {
    @Override
    void apply(Board board) {
      int variables = IMAGE.address("driver.Slots") + (1 << 20);
      before(
          board,
          "heap_sweep",
          b -> {
            Set<Integer> pointers = new HashSet<>();
            for (int at = variables; at < variables + 256; at += 4) {
              if (isInRam(b.read32(at))
                  && pointers.add(b.read32(at))
                  && pointers.contains(b.read32(at + 4))) {
                b.write32(at + 4, b.read32(at + 4) + 8);
              }
            }
          });
    }
  },

  REUSED_MEMORY_IS_NOT_CLEARED {
    @Override
    void apply(Board board) {
      board.hook(IMAGE.address("memset"), b -> b.argument(0));
    }
  },

  /** The sweep keeps every block, and so reports all that was ever allocated as live. */
  NOTHING_IS_FREED {
    @Override
    void apply(Board board) {
      int counters = IMAGE.address("runtime_heap_counters");
      board.hook(
          IMAGE.address("runtime.GC"),
          b -> {
            b.write32(counters + 8, b.read32(counters + 4));
            return 0;
          });
    }
  };

  private static final Image IMAGE = Image.of(Images.bundled());
  private static final int FIRST_ARGUMENT = 4;
  private static final int SECOND_ARGUMENT = 5;
  private static final int STACK_POINTER = 15;
  private static final int CAPACITY = 8;
  private static final int OLD_BUCKETS = 16;
  private static final int EVACUATED = 20;
  private static final int BLOCK_HEADER = 12;
  private static final int BLOCK_TYPE = 4;

  abstract void apply(Board board);

  Sh4Machine machine() {
    Sh4Machine machine = new Sh4Machine(IMAGE);
    apply(machine.board());
    return machine;
  }

  private static void before(Board board, String functions, Consumer<Board> change) {
    IMAGE.symbols().stream()
        .filter(symbol -> symbol.name().matches(functions))
        .forEach(symbol -> board.observe(symbol.address(), change));
  }

  private static boolean isInRam(int address) {
    return address >>> 24 == 0x8C && (address & 0xFFFFFF) >= BLOCK_HEADER;
  }
}
