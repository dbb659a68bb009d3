package org.goconform.reference.runtime;

import java.util.ArrayDeque;
import java.util.Deque;
import org.goconform.spec.values.Value;

/** A channel that is not nil. */
final class Channel implements Data {
  /** Stands for the channel in a hash. */
  final long address;

  final long capacity;
  final long bytes;
  final Deque<Value> buffer = new ArrayDeque<>(0);
  boolean closed;

  Channel(Block header, long capacity) {
    this.address = header.address;
    this.bytes = header.size;
    this.capacity = capacity;
  }
}
