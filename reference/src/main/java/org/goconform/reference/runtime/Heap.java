package org.goconform.reference.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.Layout;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Hands out blocks, counts them, and finds out how many of their bytes are still reachable. */
public final class Heap {
  /** The live bytes beyond which the reference runtime is out of memory. */
  static final long LIMIT = 64L << 20;

  private static final long FIRST_ADDRESS = 0x10000;
  private static final long CLOSELY = 1 << 16;
  private static final int ALIGNMENT = 8;

  private final List<Block> roots = new ArrayList<>();
  private final long largeBytes;
  private long nextAddress = FIRST_ADDRESS;
  private long allocations;
  private long allocated;
  private long untilWalk;
  private final long interval;
  private long peak;
  private long large;
  private @Nullable Supplier<Watcher> watchers;

  /** Makes a heap that looks at its live data only often enough to keep to the limit. */
  public Heap() {
    this(Long.MAX_VALUE, LIMIT / 4);
  }

  private Heap(long largeBytes, long interval) {
    this.largeBytes = largeBytes;
    this.interval = interval;
    this.untilWalk = interval;
  }

  /**
   * Makes a heap that follows its peak closely, and adds up the allocations above {@code
   * largeBytes}.
   */
  public static Heap watched(long largeBytes) {
    return new Heap(largeBytes, CLOSELY);
  }

  static Halt exhausted() {
    return new Halt(
        Ending.NOT_RUN,
        "the program keeps more than the reference runtime's " + (LIMIT >> 20) + " MB alive");
  }

  /** Gives each variable and array that is made from now on a watcher of its own. */
  public void watch(Supplier<Watcher> supplier) {
    watchers = supplier;
  }

  /** Counts an allocation. */
  public void count(long bytes) {
    if (bytes == 0) {
      return;
    }
    allocations++;
    allocated = Math.min(Layout.HUGE, allocated + bytes);
    large = Math.min(Layout.HUGE, large + (bytes > largeBytes ? bytes : 0));
    grow(bytes);
  }

  /** Notes a new object, with the header that makes small ones add up. */
  void grow(long bytes) {
    untilWalk -= bytes + Walk.OVERHEAD;
    if (untilWalk < 0) {
      Walk walk = walk();
      peak = Math.max(peak, walk.bytes + bytes);
      untilWalk = Math.max(interval, walk.cells / 4);
      if (walk.cells > LIMIT) {
        throw exhausted();
      }
    }
  }

  public long allocations() {
    return allocations;
  }

  public long allocatedBytes() {
    return allocated;
  }

  public long liveBytes() {
    return walk().bytes;
  }

  /** For a watched heap, the most live bytes seen, which is close to a large peak. */
  public long peakBytes() {
    return peak;
  }

  /** All the bytes ever allocated in large objects. */
  public long largeBytes() {
    return large;
  }

  Block allocate(long size, @Nullable Extent extent) {
    count(size);
    return block(size, true, extent);
  }

  /** A block with the cells of one that is never used again, so that only what it adds counts. */
  Block takeOver(Block old, long size, Extent extent) {
    count(Math.max(0, size - old.size));
    Block block = block(size, true, extent);
    block.takeOver(old);
    return block;
  }

  /** A block for a variable or a constant. */
  Block outside(long size) {
    return block(size, false, null);
  }

  /** Whether an address is among those that blocks have been given. */
  boolean spans(long address) {
    return address >= FIRST_ADDRESS && address < nextAddress;
  }

  void addRoot(Block root) {
    roots.add(root);
  }

  /** Variables mostly die young, so the search starts at the end. */
  void removeRoot(Block root) {
    roots.remove(roots.lastIndexOf(root));
  }

  private Block block(long size, boolean onHeap, @Nullable Extent extent) {
    Block block = new Block(reserve(size), size, onHeap, extent);
    if (watchers != null) {
      block.watcher = watchers.get();
    }
    return block;
  }

  private long reserve(long size) {
    long address = nextAddress;
    nextAddress += (size + ALIGNMENT) & -ALIGNMENT;
    return address;
  }

  private Walk walk() {
    Walk walk = new Walk();
    roots.forEach(walk::reach);
    while (!walk.pending.isEmpty()) {
      walk.scan(walk.pending.pop());
    }
    return walk;
  }

  /** A search for what the variables reach. */
  private static final class Walk {
    private static final int OVERHEAD = 8;

    final Deque<Value> pending = new ArrayDeque<>();
    final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    long bytes;

    /** What the host really holds, which is less where large arrays are untouched. */
    long cells;

    void reach(Block block) {
      if (seen.add(block)) {
        bytes = Math.min(Layout.HUGE, bytes + (block.onHeap ? block.size + OVERHEAD : block.size));
        cells += block.cells.length + OVERHEAD;
        push(block.cells);
      }
    }

    void scan(Value value) {
      if (value instanceof Data.Slice slice) {
        reach(slice.block().owner());
      } else if (value instanceof Data.Pointer pointer) {
        reach(pointer.block().owner());
      } else if (value instanceof Data.Text text && text.block() instanceof Loan loan) {
        cells += seen.add(loan) ? loan.size : 0;
        reach(loan.lender);
      } else if (value instanceof Data.Text text
          && text.block().onHeap
          && !seen.contains(text.block())) {
        cells += text.storage().length();
        reach(text.block());
      } else if (value instanceof Data.Boxed boxed && seen.add(boxed)) {
        bytes +=
            2L * OVERHEAD + (boxed.value() instanceof Data.Aggregate held ? held.cells.length : 0);
        cells += OVERHEAD;
        pending.push(boxed.value());
      } else if (value instanceof Data.Aggregate aggregate) {
        cells += aggregate.cells.length;
        push(aggregate.cells);
      } else if (value instanceof Channel channel && seen.add(channel)) {
        bytes = Math.min(Layout.HUGE, bytes + channel.bytes + OVERHEAD);
        cells += (1L + channel.buffer.size()) * OVERHEAD;
        push(channel.buffer.toArray(Block.EMPTY));
      } else if (value instanceof MapStore map && seen.add(map)) {
        bytes += map.bytes();
        cells += 2 * OVERHEAD * map.size();
        map.contents(pending::push);
      }
    }

    private void push(Value[] values) {
      for (Value value : values) {
        if (value instanceof Data || value instanceof MapStore) {
          pending.push(value);
        }
      }
    }
  }
}
