package org.goconform.reference.runtime;

import java.util.function.Consumer;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** The data structure behind a map that is not nil. Keys have been checked to be hashable. */
public interface MapStore extends Value {
  long size();

  /** The size, where the program asks for it. */
  default long length() {
    return size();
  }

  @Nullable Value get(Value key);

  void put(Value key, Value value);

  void delete(Value key);

  void clear();

  void range(Maps.EntryVisitor visitor);

  /** Every key and element, for a walk of the heap. */
  void contents(Consumer<Value> visitor);

  /** The heap bytes of the header and the buckets. */
  long bytes();
}
