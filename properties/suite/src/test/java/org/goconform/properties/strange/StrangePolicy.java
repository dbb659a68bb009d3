package org.goconform.properties.strange;

import java.util.function.LongBinaryOperator;
import org.goconform.reference.runtime.Extent;
import org.goconform.reference.runtime.Heap;
import org.goconform.reference.runtime.Keys;
import org.goconform.reference.runtime.MapStore;
import org.goconform.reference.runtime.Policy;
import org.goconform.spec.types.MapType;

/** Choices that no real runtime makes and that Go allows. */
record StrangePolicy(LongBinaryOperator capacity, Stores stores, boolean zeroSizeVariablesCoincide)
    implements Policy {
  interface Stores {
    MapStore make(MapType type, Keys keys, Heap heap);
  }

  @Override
  public Extent grown(long length, long old, long needed, long elementSize, boolean hasPointers) {
    return new Extent.Exact(Math.min(Integer.MAX_VALUE, capacity.applyAsLong(old, needed)));
  }

  @Override
  public Extent converted(long length) {
    return grown(0, 0, length, 1, false);
  }

  @Override
  public MapStore newMap(MapType type, long hint, Keys keys, Heap heap) {
    return stores.make(type, keys, heap);
  }

  @Override
  public boolean refuses(long bytes) {
    return false;
  }
}
