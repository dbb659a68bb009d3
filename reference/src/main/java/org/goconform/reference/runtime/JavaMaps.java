package org.goconform.reference.runtime;

import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.runtime.Value;
import org.goconform.spec.types.MapType;

/**
 * What holds for maps whatever structure is behind them: nil maps, missing keys and unhashable
 * keys.
 */
final class JavaMaps implements Maps {
  private final Shape.Table shapes;
  private final Heap heap;
  private final Policy policy;
  private final Equality equality;

  JavaMaps(Shape.Table shapes, Heap heap, Policy policy, Equality equality) {
    this.shapes = shapes;
    this.heap = heap;
    this.policy = policy;
    this.equality = equality;
  }

  Keys keys(MapType type) {
    return new Keys(shapes.of(type.key()), shapes, equality);
  }

  @Override
  public Value make(MapType type, long hint) {
    if (hint < 0 || hint > Heap.LIMIT) {
      policy.customary("a negative or huge size hint is ignored");
    }
    return policy.newMap(type, hint < 0 || hint > Heap.LIMIT ? 0 : hint, keys(type), heap);
  }

  @Override
  public long length(MapType type, Value map) {
    return map instanceof MapStore store ? store.size() : 0;
  }

  @Override
  public Value get(MapType type, Value map, Value key) {
    return lookup(type, map, key).value();
  }

  @Override
  public Found lookup(MapType type, Value map, Value key) {
    Value value = null;
    if (map instanceof MapStore store) {
      value = store.get(key);
    } else {
      checkOnNil(type, key);
    }
    return new Found(value == null ? shapes.of(type.element()).zero : value, value != null);
  }

  @Override
  public void put(MapType type, Value map, Value key, Value value) {
    if (!(map instanceof MapStore store)) {
      throw new RuntimePanic("assignment to entry in nil map");
    }
    store.put(key, value);
  }

  @Override
  public void delete(MapType type, Value map, Value key) {
    if (map instanceof MapStore store) {
      store.delete(key);
    } else {
      checkOnNil(type, key);
    }
  }

  @Override
  public void clear(MapType type, Value map) {
    if (map instanceof MapStore store) {
      store.clear();
    }
  }

  @Override
  public void range(MapType type, Value map, EntryVisitor visitor) {
    if (map instanceof MapStore store) {
      store.range(visitor);
    }
  }

  private void checkOnNil(MapType type, Value key) {
    try {
      keys(type).hash(key, 0);
    } catch (RuntimePanic unhashable) {
      policy.customary("an unhashable key panics on a nil map too");
      throw unhashable;
    }
  }
}
