package org.goconform.spec.runtime;

import org.goconform.spec.types.MapType;
import org.goconform.spec.values.Value;

/** Operations on maps. */
public interface Maps {
  /** {@code make(type, hint)}, where no hint is 0. */
  Value make(MapType type, long hint);

  long length(MapType type, Value map);

  /** {@code map[key]} with one result. */
  Value get(MapType type, Value map, Value key);

  /** {@code map[key]} with two results. */
  Found lookup(MapType type, Value map, Value key);

  void put(MapType type, Value map, Value key, Value value);

  void delete(MapType type, Value map, Value key);

  void clear(MapType type, Value map);

  /** A range loop. The visitor runs the body, which may use the runtime and may throw. */
  void range(MapType type, Value map, EntryVisitor visitor);

  /** The results of a comma-ok lookup. */
  record Found(Value value, boolean present) {}

  /** The body of a range over a map. */
  interface EntryVisitor {
    /** Returns whether to go on. The key and value need to last only for the call. */
    boolean visit(Value key, Value value);
  }
}
