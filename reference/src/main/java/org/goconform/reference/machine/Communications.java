package org.goconform.reference.machine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import org.goconform.reference.hooks.Clock;
import org.goconform.reference.hooks.Referee;
import org.goconform.reference.hooks.Strand;
import org.goconform.spec.runtime.Channels;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Sends, receives and {@code select}: the runtime has the buffers, and this has who waits. */
public final class Communications {
  /** What a {@code select} gives for its default clause. */
  public static final Outcome NONE = new Outcome(-1, Value.Bool.FALSE, false);

  private final Run run;
  private final Channels channels;
  private final Map<Object, Line> lines = new HashMap<>();
  private final SplittableRandom random = new SplittableRandom(0);
  private int selects;

  /** A send, or without a value a receive. */
  public record Offer(Type element, Value channel, @Nullable Value sent) {}

  /** The offer that was taken, and for a receive its results. */
  public record Outcome(int offer, Value value, boolean wasSent) {}

  /** The goroutines that wait at one channel, and what happened before its contents. */
  private static final class Line {
    final Object identity;
    final Set<Seat> senders = new LinkedHashSet<>(0);
    final Set<Seat> receivers = new LinkedHashSet<>(0);
    final Deque<Clock> sends = new ArrayDeque<>(0);
    final Deque<Receipt> receives = new ArrayDeque<>(0);

    /** The values and the free places that it had when goroutines first met at it. */
    long oldValues;

    long oldRoom;
    Clock closing = Clock.START;

    Line(Object identity) {
      this.identity = identity;
    }

    Set<Seat> of(Offer offer) {
      return offer.sent() != null ? senders : receivers;
    }

    Set<Seat> against(Offer offer) {
      return offer.sent() != null ? receivers : senders;
    }
  }

  /** One send, receive or {@code select} of one goroutine. */
  private static final class Party {
    final Goroutine goroutine;
    final Offer[] offers;
    final @Nullable Line[] lines;

    /** Stays null if the channel is closed under a send. */
    @Nullable Outcome outcome;

    Party(Goroutine goroutine, Offer[] offers) {
      this.goroutine = goroutine;
      this.offers = offers;
      lines = new Line[offers.length];
    }
  }

  /** What happened before a receive, and what did so in any order of the senders. */
  private record Receipt(Clock exact, Clock sure) {}

  private record Seat(Party party, int index) {
    Offer offer() {
      return party.offers[index];
    }

    Strand strand() {
      return party.goroutine.strand;
    }
  }

  Communications(Run run, Channels channels) {
    this.run = run;
    this.channels = channels;
  }

  /** Waits for one offer on its own. */
  public Outcome exchange(Offer offer) {
    if (run.scheduler == null) {
      return alone(offer, 0, Channels.Form.PLAIN);
    }
    return together(run.scheduler, new Offer[] {offer}, true);
  }

  public Outcome select(Offer[] offers, boolean waits) {
    if (run.scheduler != null) {
      return together(run.scheduler, offers, waits);
    }
    int taken = choose(offers.length, i -> isReady(offers[i]));
    if (taken < 0 && waits) {
      throw Run.deadlock();
    }
    return taken < 0 ? NONE : alone(offers[taken], taken, Channels.Form.CASE);
  }

  public long length(Type type, Value channel) {
    Scheduler scheduler = run.scheduler;
    if (scheduler != null && run.referee != null && !run.memory.isNil(type, channel)) {
      scheduler.beforeOperation();
      note(scheduler.current().strand, line(channel), Referee.Use.LOOK);
    }
    return channels.length(channel);
  }

  public void close(Type type, Value channel) {
    Scheduler scheduler = run.scheduler;
    if (scheduler == null || run.memory.isNil(type, channel)) {
      channels.close(channel);
      return;
    }
    scheduler.beforeOperation();
    Line line = line(channel);
    note(scheduler.current().strand, line, Referee.Use.CLOSE);
    channels.close(channel);
    line.closing = scheduler.current().strand.release();
    while (!line.receivers.isEmpty()) {
      take(call(scheduler, line.receivers), line);
    }
    while (!line.senders.isEmpty()) {
      call(scheduler, line.senders);
    }
    forget(line);
  }

  private Outcome alone(Offer offer, int index, Channels.Form form) {
    Value sent = offer.sent();
    if (sent != null && channels.send(offer.element(), offer.channel(), sent, form)) {
      return new Outcome(index, sent, true);
    }
    Maps.Found found =
        sent != null ? null : channels.receive(offer.element(), offer.channel(), form);
    if (found == null) {
      throw Run.deadlock();
    }
    return new Outcome(index, found.value(), found.present());
  }

  private Outcome together(Scheduler scheduler, Offer[] offers, boolean waits) {
    scheduler.beforeOperation();
    Party party = new Party(scheduler.current(), offers);
    for (int i = 0; i < offers.length; i++) {
      Offer offer = offers[i];
      if (!run.memory.isNil(
          new ChanType(ChanType.Direction.BOTH, offer.element()), offer.channel())) {
        Line line = line(offer.channel());
        party.lines[i] = line;
        if (run.referee != null) {
          Referee.Use use = offer.sent() != null ? Referee.Use.SEND : Referee.Use.RECEIVE;
          run.referee.use(party.goroutine.strand, line, use, offer.sent());
        }
      }
    }
    int taken = choose(offers.length, i -> isReady(offers[i]) || isAwaited(party, i));
    if (taken >= 0 || !waits) {
      look(party, waits ? taken : -1);
    }
    if (taken >= 0 && waits && offers.length > 1) {
      note(party.goroutine.strand, party.lines[taken], Referee.Use.TAKE);
    }
    if (taken >= 0) {
      carryOut(scheduler, new Seat(party, taken), Objects.requireNonNull(party.lines[taken]));
    } else if (waits) {
      eachSeat(party, Set::add);
      scheduler.block();
    } else {
      party.outcome = NONE;
    }
    for (Line line : party.lines) {
      forget(line);
    }
    if (party.outcome == null) {
      throw new RuntimePanic("send on closed channel");
    }
    if (taken < 0 && !waits) {
      scheduler.giveWay();
    }
    return party.outcome;
  }

  private void carryOut(Scheduler scheduler, Seat seat, Line line) {
    Offer offer = seat.offer();
    Set<Seat> partners = line.against(offer);
    boolean sends = offer.sent() != null;
    if (!isReady(offer)) {
      Seat partner = call(scheduler, partners);
      Value value = Objects.requireNonNull((sends ? seat : partner).offer().sent());
      Strand sender = (sends ? seat : partner).strand();
      Strand receiver = (sends ? partner : seat).strand();
      Receipt receipt = receipt(receiver);
      receiver.acquire(sender.release());
      acquire(sender, receipt);
      seat.party().outcome = new Outcome(seat.index(), value, true);
      partner.party().outcome = new Outcome(partner.index(), value, true);
    } else if (sends) {
      put(seat, line);
      if (!partners.isEmpty()) {
        take(call(scheduler, partners), line);
      }
    } else {
      take(seat, line);
      if (!partners.isEmpty()) {
        put(call(scheduler, partners), line);
      }
    }
  }

  private void put(Seat seat, Line line) {
    seat.party().outcome = alone(seat.offer(), seat.index(), Channels.Form.PLAIN);
    if (run.referee != null) {
      if (line.oldRoom-- <= 0) {
        acquire(seat.strand(), line.receives.remove());
      }
      line.sends.add(seat.strand().release());
    }
  }

  private void take(Seat seat, Line line) {
    Outcome outcome = alone(seat.offer(), seat.index(), Channels.Form.PLAIN);
    seat.party().outcome = outcome;
    if (!outcome.wasSent()) {
      seat.strand().acquire(line.closing);
    } else if (run.referee != null) {
      seat.strand().acquire(line.oldValues-- > 0 ? Clock.START : line.sends.remove());
      line.receives.add(receipt(seat.strand()));
    }
  }

  private Receipt receipt(Strand receiver) {
    return new Receipt(
        receiver.release(),
        run.referee == null ? Clock.START : run.referee.beforeReceiving(receiver));
  }

  private void acquire(Strand sender, Receipt receipt) {
    sender.acquire(
        run.referee != null && run.referee.competes(sender) ? receipt.sure() : receipt.exact());
  }

  /** Wakes the goroutine that has waited longest, which gives up its other offers. */
  private Seat call(Scheduler scheduler, Set<Seat> waiting) {
    Seat first = waiting.iterator().next();
    eachSeat(first.party(), Set::remove);
    look(first.party(), first.index());
    scheduler.wake(first.party().goroutine);
    return first;
  }

  private static void eachSeat(Party party, BiConsumer<Set<Seat>, Seat> action) {
    for (int i = 0; i < party.offers.length; i++) {
      Line line = party.lines[i];
      if (line != null) {
        action.accept(line.of(party.offers[i]), new Seat(party, i));
      }
    }
  }

  /** Notes that the outcome of a {@code select} rests on the state of all but one channel. */
  private void look(Party party, int except) {
    for (int i = 0; i < party.lines.length; i++) {
      if (i != except) {
        note(party.goroutine.strand, party.lines[i], Referee.Use.LOOK);
      }
    }
  }

  private void note(Strand user, @Nullable Line line, Referee.Use use) {
    if (run.referee != null && line != null) {
      run.referee.use(user, line, use, null);
    }
  }

  private boolean isReady(Offer offer) {
    return offer.sent() != null
        ? channels.canSend(offer.element(), offer.channel())
        : channels.canReceive(offer.element(), offer.channel());
  }

  private static boolean isAwaited(Party party, int index) {
    Line line = party.lines[index];
    return line != null && !line.against(party.offers[index]).isEmpty();
  }

  /** One of the offers that are ready, or -1. A judge's usual one goes round, so none starves. */
  private int choose(int offers, IntPredicate isReady) {
    int[] ready = new int[offers];
    int count = 0;
    for (int i = 0; i < offers; i++) {
      if (isReady.test(i)) {
        ready[count++] = i;
      }
    }
    if (count <= 1) {
      return count == 0 ? -1 : ready[0];
    }
    return ready[
        run.arbiter == null ? random.nextInt(count) : (run.choose(count) + selects++) % count];
  }

  private Line line(Value channel) {
    return lines.computeIfAbsent(
        channels.identity(channel),
        identity -> {
          Line line = new Line(identity);
          line.oldValues = channels.length(channel);
          line.oldRoom = channels.capacity(channel) - line.oldValues;
          if (line.oldValues > 0) {
            note(Objects.requireNonNull(run.scheduler).current().strand, line, Referee.Use.FILLED);
          }
          return line;
        });
  }

  /** Lets go of a channel that has nothing to remember, so that it can be collected. */
  private void forget(@Nullable Line line) {
    if (line != null && run.referee == null && line.senders.isEmpty() && line.receivers.isEmpty()) {
      lines.remove(line.identity, line);
    }
  }
}
