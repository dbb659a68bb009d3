package org.goconform.guest.driver;

import static org.goconform.guest.driver.Values.at;

import org.goconform.guest.machine.Machine;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Probes;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Answers directives from the guest's memory. */
final class GuestProbes implements Probes {
  /** Three words that a runtime may offer: allocations, their bytes, and the bytes last live. */
  static final String COUNTERS = "runtime_heap_counters";

  private final Values values;
  private final Driver driver;
  private final Machine machine;
  private final Types types;

  GuestProbes(Values values) {
    this.values = values;
    this.driver = values.driver();
    this.machine = driver.machine();
    this.types = values.types();
  }

  @Override
  public void collect() {
    driver.uncounted(() -> driver.call(Op.COLLECT, 0, 0));
  }

  @Override
  public MapImage buckets(MapType type, Value map) {
    return driver.uncounted(() -> reader(type, map).image());
  }

  @Override
  public int hash(MapType type, Value map, Value key) {
    return driver.uncounted(
        () -> reader(type, map).hash(values.operand(types.of(type.key()), key, 0)));
  }

  @Override
  public long size(Type type) {
    return machine.read32(types.of(type).descriptor() + Abi.SIZE);
  }

  @Override
  public long alignment(Type type) {
    return machine.read8(types.of(type).descriptor() + Abi.ALIGN);
  }

  @Override
  public long offset(StructType type, int field) {
    int fields = machine.read32(types.of(type).descriptor() + Abi.FIELDS);
    return machine.read32(fields + field * Abi.FIELD_BYTES + Abi.FIELD_DOUBLED_OFFSET) / 2;
  }

  @Override
  public long address(Type type, Value value) {
    return Integer.toUnsignedLong(machine.read32(at(value)));
  }

  @Override
  public long allocations() {
    return counter(0);
  }

  @Override
  public long allocatedBytes() {
    return counter(1);
  }

  @Override
  public long liveBytes() {
    collect();
    return counter(2);
  }

  @Override
  public long concatAllocations(Value left, Value right) {
    long before = allocations();
    driver.call(Op.CONCAT_LOCAL, at(left), at(right));
    return allocations() - before;
  }

  @Override
  public long instructions() {
    return driver.instructions();
  }

  private Buckets reader(MapType type, Value map) {
    return new Buckets(driver, types.map(type), machine.read32(at(map)));
  }

  private long counter(int index) {
    if (!driver.countsHeap()) {
      throw new Halt(Ending.NOT_RUN, "the runtime has no " + COUNTERS);
    }
    return Integer.toUnsignedLong(machine.read32(driver.symbol(COUNTERS) + index * Abi.WORD));
  }
}
