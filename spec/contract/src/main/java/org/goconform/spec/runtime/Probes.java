package org.goconform.spec.runtime;

import org.goconform.spec.targets.MapDump;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** What the directives ask, which Go cannot say without imports. */
public interface Probes {
  void collect();

  /** Reads a map that is not nil from the target's memory. */
  MapDump buckets(MapType type, Value map);

  /**
   * The hash that a map that is not nil gives a key, from the map type's own hasher and the map's
   * seed. Of a wider hash it is the top 8 bits and then the low 24.
   */
  int hash(MapType type, Value map, Value key);

  long size(Type type);

  long alignment(Type type);

  long offset(StructType type, int field);

  /** Where a string, slice or pointer points. */
  long address(Type type, Value value);

  long allocations();

  long allocatedBytes();

  /** Collects, and gives the heap bytes still in use. */
  long liveBytes();

  /** The heap allocations of {@code left + right} where the result does not escape. */
  long concatAllocations(Value left, Value right);

  long instructions();
}
