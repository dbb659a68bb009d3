package org.goconform.reference.runtime;

import java.util.List;
import org.goconform.spec.runtime.Channels;
import org.goconform.spec.runtime.GoRuntime;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Interfaces;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.Pointers;
import org.goconform.spec.runtime.Probes;
import org.goconform.spec.runtime.Slices;
import org.goconform.spec.runtime.Strings;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapDump;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** The reference runtime for one run. */
public final class JavaRuntime implements GoRuntime, Probes {
  /** The size of the stack buffer for a concatenation that does not escape. */
  private static final int CONCAT_BUFFER = 32;

  private final Layout layout;
  private final Heap heap;
  private final JavaMemory memory;
  private final JavaStrings strings;
  private final JavaSlices slices;
  private final JavaMaps maps;
  private final JavaInterfaces interfaces;
  private final JavaChannels channels;
  private final Shape.Table shapes;
  private final Policy policy;
  private @Nullable JavaPointers pointers;

  public JavaRuntime(WordSize word, Policy policy, Heap heap) {
    this.layout = new Layout(word);
    this.heap = heap;
    this.policy = policy;
    shapes = new Shape.Table(layout);
    Equality equality = new Equality(shapes, policy);
    memory = new JavaMemory(shapes, heap, policy, equality);
    slices = new JavaSlices(shapes, heap, policy);
    strings = new JavaStrings(heap, policy, slices);
    maps = new JavaMaps(shapes, heap, policy, equality);
    interfaces = new JavaInterfaces(memory);
    channels = new JavaChannels(shapes, heap, slices);
  }

  /** The room in the array of a slice of this runtime's. */
  public static Extent extent(Value slice) {
    return ((Data.Slice) slice).extent();
  }

  /** How much of its {@link #extent} lies before a slice. */
  public static long skipped(Value slice) {
    return ((Data.Slice) slice).skipped();
  }

  /** Whether the capacity of a slice is at least {@code count}. */
  public static boolean holds(Value slice, long count) {
    return ((Data.Slice) slice).holds(count);
  }

  @Override
  public Memory memory() {
    return memory;
  }

  @Override
  public Strings strings() {
    return strings;
  }

  @Override
  public Slices slices() {
    return slices;
  }

  @Override
  public Maps maps() {
    return maps;
  }

  @Override
  public Interfaces interfaces() {
    return interfaces;
  }

  @Override
  public Channels channels() {
    return channels;
  }

  @Override
  public Pointers pointers() {
    if (pointers == null) {
      pointers = new JavaPointers(shapes, heap, policy);
    }
    return pointers;
  }

  @Override
  public boolean hasGoroutines() {
    return true;
  }

  @Override
  public Probes probes() {
    return this;
  }

  @Override
  public void collect() {
    // Nothing moves, and liveBytes looks at what is reachable when it is asked.
  }

  @Override
  public MapDump buckets(MapType type, Value map) {
    return map instanceof SwissMap swiss ? swiss.image() : bucketMap(map).image();
  }

  @Override
  public int hash(MapType type, Value map, Value key) {
    return map instanceof SwissMap swiss ? swiss.shortHash(key) : bucketMap(map).hash(key);
  }

  @Override
  public long size(Type type) {
    return layout.size(type);
  }

  @Override
  public long alignment(Type type) {
    return layout.alignment(type);
  }

  @Override
  public long offset(StructType type, int field) {
    return layout.offset(type, field);
  }

  @Override
  public long address(Type type, Value value) {
    if (value instanceof Data.Text text) {
      return text.block().address + text.offset();
    }
    if (value instanceof Data.Slice slice) {
      return slice.block().address + slice.offset();
    }
    return value instanceof Data.Pointer pointer ? pointer.block().address + pointer.offset() : 0;
  }

  @Override
  public long allocations() {
    return heap.allocations();
  }

  @Override
  public long allocatedBytes() {
    return heap.allocatedBytes();
  }

  @Override
  public long liveBytes() {
    return heap.liveBytes();
  }

  @Override
  public long concatAllocations(Value left, Value right) {
    long before = heap.allocations();
    strings.concat(List.of(left, right), CONCAT_BUFFER);
    return heap.allocations() - before;
  }

  @Override
  public long instructions() {
    throw new Halt(Ending.NOT_RUN, "the reference runtime has no machine instructions to count");
  }

  private static BucketMap bucketMap(Value map) {
    if (map instanceof BucketMap buckets) {
      return buckets;
    }
    throw new Halt(Ending.NOT_RUN, "this runtime's maps have no buckets");
  }
}
