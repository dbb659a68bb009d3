package org.goconform.reference.runtime;

import org.goconform.spec.runtime.Channels;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Channels: a queue of copies, with a limit. */
final class JavaChannels implements Channels {
  /** The size of gc's channel header. */
  private static final int HEADER_WORDS = 12;

  private final Shape.Table shapes;
  private final Heap heap;
  private final JavaSlices slices;

  JavaChannels(Shape.Table shapes, Heap heap, JavaSlices slices) {
    this.shapes = shapes;
    this.heap = heap;
    this.slices = slices;
  }

  @Override
  public Value make(Type element, long size) {
    WordSize word = shapes.layout.word();
    if (size < 0 || size > word.maxInt() || slices.isTooLarge(element, size)) {
      throw new RuntimePanic("makechan: size out of range");
    }
    long bytes = (long) HEADER_WORDS * word.bytes() + shapes.layout.size(element, size);
    return new Channel(heap.allocate(bytes, null), size);
  }

  @Override
  public long length(Value channel) {
    return channel instanceof Channel it ? it.buffer.size() : 0;
  }

  @Override
  public long capacity(Value channel) {
    return channel instanceof Channel it ? it.capacity : 0;
  }

  @Override
  public boolean canSend(Type element, Value channel) {
    return channel instanceof Channel it && (it.closed || it.buffer.size() < it.capacity);
  }

  @Override
  public boolean canReceive(Type element, Value channel) {
    return channel instanceof Channel it && (it.closed || !it.buffer.isEmpty());
  }

  @Override
  public boolean send(Type element, Value channel, Value value, Form form) {
    if (!canSend(element, channel)) {
      return false;
    }
    Channel it = (Channel) channel;
    if (it.closed) {
      throw new RuntimePanic("send on closed channel");
    }
    it.buffer.add(value);
    heap.grow(0);
    return true;
  }

  @Override
  public Maps.@Nullable Found receive(Type element, Value channel, Form form) {
    if (!canReceive(element, channel)) {
      return null;
    }
    Value first = ((Channel) channel).buffer.poll();
    return new Maps.Found(first == null ? shapes.of(element).zero : first, first != null);
  }

  @Override
  public void close(Value channel) {
    if (!(channel instanceof Channel it)) {
      throw new RuntimePanic("close of nil channel");
    }
    if (it.closed) {
      throw new RuntimePanic("close of closed channel");
    }
    it.closed = true;
  }

  @Override
  public Object identity(Value channel) {
    return channel;
  }
}
