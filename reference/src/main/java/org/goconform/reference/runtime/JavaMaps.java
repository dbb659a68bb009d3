package org.goconform.reference.runtime;

import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.values.Value;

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
    boolean absurd = hint < 0 || hint > Heap.LIMIT;
    if ((hint < 0 && policy.refusesNegativeHint())
        || (absurd && policy.departsFrom(Custom.ABSURD_HINT))) {
      throw new RuntimePanic("runtime error: makemap: size out of range");
    }
    return policy.newMap(type, absurd ? 0 : hint, keys(type), heap);
  }

  @Override
  public long length(MapType type, Value map) {
    return map instanceof MapStore store ? store.length() : 0;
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
      if (!policy.departsFrom(Custom.UNHASHABLE_ON_NIL)) {
        throw unhashable;
      }
    }
  }
}
