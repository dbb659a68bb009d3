package org.goconform.properties.broken;

import java.util.List;
import java.util.Objects;
import org.goconform.spec.runtime.Channels;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Faults of jumps, iterators, channels and goroutines. */
final class FlowFaults {
  private FlowFaults() {}

  static List<Fault> ofJumpsAndIterators() {
    return List.of(
        Fault.of("a declaration after a label runs once")
            .rewriting("^(again:\\n)(var x .*\\n)", "$2$1")
            .failing("goto.fresh-variables"),
        Fault.of("a goto lands one statement early")
            .rewriting("^(i = -1\\n)(done:\\n)", "$2$1")
            .failing("goto.keeps-variables"),
        Fault.of("a range over a function declares the variable that it should assign")
            .rewriting("^for (x\\d+) = range values", "for $1 := range values")
            .failing("iterator.yields"),
        Fault.of("a range over a function has one set of variables")
            .rewriting("^for i, v := range ", "i, v := 0, s[0]\nfor i, v = range ")
            .failing("iterator.fresh-variables"),
        Fault.of("an iterator's values are collected first")
            .rewriting("^p := &s$", "ahead := append(s[:0:0], s...)\np := &ahead")
            .failing("iterator.sees-changes"),
        Fault.of("a jump only ends the body")
            .rewriting("^(break|return i, v)$", "_ = i\ncontinue")
            .rewriting("^for i, v := range all.*\\n", "$0_ = v\n")
            .failing("iterator.break", "iterator.return"),
        Fault.of("the body runs its own deferred calls")
            .rewriting("^defer (show|println)\\(v.*$", "func() { $0 }()")
            .failing("iterator.defer", "iterator.panic"),
        Fault.of("a late yield does nothing")
            .rewriting("^late\\(.*$", "")
            .failing("iterator.yield-after-end"));
  }

  static List<Fault> ofChannels() {
    return List.of(
        Fault.of("a negative size is taken for zero")
            .in("Channels.make", call -> call.proceedWith(1, Math.max(0, call.number(1))))
            .failing("channel.make"),
        Fault.of("a full ring starts one slot further on")
            .in("Channels.send", FlowFaults::rotatingOnceFull)
            .failing("channel.order", "channel.range", "goroutine.handoff"),
        Fault.of("a send reads its value late")
            .rewriting("^(c <- x\\d+\\n)(x\\d+ = .*\\n)", "$2$1")
            .failing("channel.copy"),
        Fault.of("the capacity is the length")
            .in("Channels.capacity", call -> channels(call).length(call.value(0)))
            .failing("channel.len-and-cap"),
        Fault.of("channels of one type and size are one channel")
            .in(
                "Channels.make",
                call ->
                    call.runtime()
                        .notes
                        .computeIfAbsent(List.of(call.arguments()), like -> call.proceed()))
            .failing("channel.identity", "channel.select.ready"),
        Fault.of("a channel is made where it is declared")
            .rewriting("^var c (chan .*)$", "var c = make($1, 1)")
            .failing("channel.nil"),
        Fault.of("the collector zeroes a channel's buffer")
            .in("Channels.make", FlowFaults::zeroedAtCollection)
            .failing("channel.survives-collection"),
        Fault.of("close does nothing")
            .in("Channels.close", call -> true)
            .failing("channel.close.drains", "channel.close.panics"),
        Fault.of("a select also receives from a channel that it did not choose")
            .rewriting("^runs\\[1]\\+\\+$", "$0\nselect {\ncase <-c[0]:\ndefault:\n}")
            .failing("channel.select.one-of-several"),
        Fault.of("a select computes only the value that it sends")
            .rewriting("(nil\\) <- )value\\(\\d\\)", "$1got[0]")
            .failing("channel.select.evaluates-once"),
        Fault.of("a goroutine evaluates its own arguments")
            .rewriting(
                "^go (show\\(.*)$", "go func() { <-gate; go func() { gate <- true }(); $1 }()")
            .failing("goroutine.arguments"),
        Fault.of("close wakes one receiver")
            .rewriting("close\\(gate\\)", "gate <- struct{}{}")
            .failing("goroutine.close-wakes-all"));
  }

  private static Channels channels(Call call) {
    return call.runtime().sound.channels();
  }

  private static Object rotatingOnceFull(Call call) {
    boolean sent = (Boolean) call.proceed();
    Value channel = call.value(1);
    if (sent && !channels(call).canSend(call.type(), channel)) {
      channels(call).send(call.type(), channel, take(call, channel), Channels.Form.PLAIN);
    }
    return sent;
  }

  private static Object zeroedAtCollection(Call call) {
    Value channel = (Value) call.proceed();
    Type element = call.type();
    call.runtime()
        .atCollection
        .add(
            () -> {
              take(call, channel);
              channels(call)
                  .send(element, channel, call.memory().zero(element), Channels.Form.PLAIN);
            });
    return channel;
  }

  private static Value take(Call call, Value channel) {
    Maps.Found found = channels(call).receive(call.type(), channel, Channels.Form.PLAIN);
    return Objects.requireNonNull(found).value();
  }
}
