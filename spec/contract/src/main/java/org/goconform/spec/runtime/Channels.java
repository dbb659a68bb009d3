package org.goconform.spec.runtime;

import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * The buffers of channels, which may be nil. Nothing here waits or knows who does, so an unbuffered
 * channel is both empty and full: the evaluator hands a value from one goroutine to another.
 */
public interface Channels {
  /** {@code make(chan element, size)}, where no size is 0. */
  Value make(Type element, long size);

  long length(Value channel);

  long capacity(Value channel);

  /** Whether the channel has room or is closed. Asking changes nothing. */
  boolean canSend(Type element, Value channel);

  /** Whether the channel holds a value or is closed. Asking changes nothing. */
  boolean canReceive(Type element, Value channel);

  /** Sends unless that would wait, and says whether it did; panics if the channel is closed. */
  boolean send(Type element, Value channel, Value value, Form form);

  /** Receives a value and whether it was sent, or gives null if that would wait. */
  Maps.@Nullable Found receive(Type element, Value channel, Form form);

  /** Panics if the channel is nil or closed. */
  void close(Value channel);

  /**
   * What {@code equals} the identity of the same channel only, for as long as the program runs. It
   * serves to find the goroutines that wait, so a runtime without them need not know.
   */
  Object identity(Value channel);

  /** How an operation is written, which tells the entry point that a compiler calls for it. */
  enum Form {
    /** On its own, or in a {@code range}. */
    PLAIN,
    /** As a case of a {@code select}. */
    CASE
  }
}
