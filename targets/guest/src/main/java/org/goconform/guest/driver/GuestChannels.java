package org.goconform.guest.driver;

import static org.goconform.guest.driver.GuestMemory.isTrue;
import static org.goconform.guest.driver.Values.at;

import org.goconform.spec.runtime.Channels;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Channels in the guest. The host knows nothing of one but what the runtime answers. */
final class GuestChannels implements Channels {
  /** What a receive came to, as in {@code channels.go}. */
  private static final int WOULD_WAIT = 0;

  private static final int SENT_VALUE = 1;

  private final Values values;
  private final Driver driver;
  private final Types types;

  GuestChannels(Values values) {
    this.values = values;
    this.driver = values.driver();
    this.types = values.types();
  }

  @Override
  public Value make(Type element, long size) {
    driver.descriptor(types.channel(element));
    driver.operands(size, 0, 0);
    Op make = Driver.fitsInt(size) ? Op.MAKE_CHANNEL : Op.WIDE_MAKE_CHANNEL;
    return values.result(Kind.POINTER, make, (int) size, 0, 0);
  }

  @Override
  public long length(Value channel) {
    return driver.call(Op.CHANNEL_LEN, at(channel), 0);
  }

  @Override
  public long capacity(Value channel) {
    return driver.call(Op.CHANNEL_CAP, at(channel), 0);
  }

  @Override
  public boolean canSend(Type element, Value channel) {
    return driver.uncounted(() -> length(channel) < capacity(channel) || isFullAndClosed(channel));
  }

  /** A send to a full channel does nothing, unless it panics. */
  private boolean isFullAndClosed(Value channel) {
    try {
      return isTrue(driver.call(Op.TRY_SEND, at(channel), driver.regions().zeros()));
    } catch (RuntimePanic closed) {
      return true;
    }
  }

  @Override
  public boolean canReceive(Type element, Value channel) {
    return driver.uncounted(
        () -> length(channel) > 0 || driver.call(Op.TRY_RECEIVE, at(channel), 0) != WOULD_WAIT);
  }

  @Override
  public boolean send(Type element, Value channel, Value value, Form form) {
    int sent = values.operand(types.of(element), value, 0);
    return isTrue(driver.call(form == Form.PLAIN ? Op.SEND : Op.TRY_SEND, at(channel), sent));
  }

  @Override
  public Maps.@Nullable Found receive(Type element, Value channel, Form form) {
    GuestType guest = types.of(element);
    int result = values.destination(guest, 0);
    int outcome =
        driver.call(form == Form.PLAIN ? Op.RECEIVE : Op.TRY_RECEIVE, at(channel), result);
    return outcome == WOULD_WAIT
        ? null
        : new Maps.Found(values.adopt(element, guest, result), outcome == SENT_VALUE);
  }

  @Override
  public void close(Value channel) {
    driver.call(Op.CLOSE, at(channel), 0);
  }

  @Override
  public Object identity(Value channel) {
    throw new Halt(Ending.NOT_RUN, "the driver runs no goroutines");
  }
}
