package org.goconform.spec.runtime;

import org.goconform.spec.values.Value;

/**
 * A variable or a part of one: a root and a path from it, never an address, since a collector may
 * move the data. It is good for as long as the variable or value that it was reached from.
 */
public interface Place {
  Value load();

  void store(Value value);

  /** A field of the struct here. */
  Place field(int position);

  /** An element of the array here; panics if the index is out of range. */
  Place element(long index);

  /** A pointer to this place, which was reached through a pointer or a slice. */
  Value address();
}
