package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.reference.hooks.Budget;
import org.goconform.reference.hooks.Clock;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.hooks.Referee;
import org.goconform.reference.hooks.Strand;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * The order in which one run's goroutines take their steps. A goroutine prints only when the
 * target's output has its text next. Another order is asked of the {@link Trail} only where two
 * operations conflict and neither happens before the other, which is Flanagan and Godefroid's
 * dynamic partial-order reduction. So a program without such a pair has just one run.
 */
final class Schedule implements Referee {
  /** The clocks of more goroutines would take too long to keep. */
  private static final int MOST_STRANDS = 2048;

  private static final int PAIRS_PER_STEP = 8;
  private static final long STEPS_OF_A_SWITCH = 50;
  private static final long STEPS_OF_A_THREAD = 300;

  private final Attempt attempt;
  private final List<RollCall.Part> parts = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private final IdentityHashMap<Object, Thing> things = new IdentityHashMap<>();
  private final List<Printing> printings = new ArrayList<>();

  /** The moments at which a choice was read from the output that follows. */
  private final List<Moment> previews = new ArrayList<>();

  private final Map<Strand, Printing> waiting = new HashMap<>();
  private Strand running = new Strand(0, false);
  private Turn turn = Turn.FORCED;
  private long switches;

  /** Whether some goroutine has been ready to end the program. */
  private boolean ends;

  /** Whether another order has been asked for, which may take another order of any senders. */
  private boolean contested;

  /** A point at which one of several goroutines was picked. */
  private record Turn(Trail.@Nullable Choice choice, List<Strand> ready) {
    static final Turn FORCED = new Turn(null, List.of());

    /** Asks for a run in which the goroutine goes first, or else any that may lead to it. */
    void offerTo(Strand strand) {
      if (choice != null && ready.contains(strand)) {
        choice.want(ready.indexOf(strand));
      } else if (choice != null) {
        choice.matters();
      }
    }
  }

  private record Moment(Strand strand, Strand.Epoch epoch, Clock clock) {
    Moment(Strand strand) {
      this(strand, strand.epoch(), strand.clock());
    }

    boolean isConcurrentWith(Moment other) {
      return !epoch.precedes(other.clock) && !other.epoch.precedes(clock);
    }
  }

  /**
   * The step that a goroutine has last been picked for.
   *
   * @param enablers the operations without which its {@code select} might have waited for another
   *     case
   */
  private record Step(Strand strand, Turn turn, List<Event> enablers) {}

  /** An operation, with the step that began it and the turn that ended it. */
  private record Event(Strand.Epoch epoch, Step begun, Turn ended) {
    void yieldTo(Strand other) {
      while (!begun.enablers().isEmpty()) {
        begun.enablers().remove(0).yieldTo(begun.strand());
      }
      begun.turn().offerTo(other);
      ended.offerTo(other);
    }
  }

  /** A channel, a lock or a counter. */
  private static final class Thing {
    /** The last operation of each kind by each goroutine. */
    final Map<Use, Map<Strand, Event>> last = new EnumMap<>(Use.class);

    /** The other orders of two sends, and of two receives, in case they turn out to matter. */
    final List<Runnable> sends = new ArrayList<>(0);

    final List<Runnable> receives = new ArrayList<>(0);

    /** A receive may as well come after a close, unless it would have rescued a send. */
    final List<Runnable> closings = new ArrayList<>(0);

    boolean closesUnderASend;
    final RollCall rollCall = new RollCall();
  }

  private static final class Printing {
    final Moment moment;
    final List<Piece> pieces;

    /** Where in the output it came, once it has. */
    int @Nullable [] places;

    Turn turn = Turn.FORCED;
    int order = Integer.MAX_VALUE;

    Printing(Moment moment, List<Piece> pieces) {
      this.moment = moment;
      this.pieces = pieces;
    }
  }

  Schedule(Attempt attempt) {
    this.attempt = attempt;
  }

  Strand running() {
    return running;
  }

  /** Whether a goroutine has been started. */
  boolean isConcurrent() {
    return steps.size() > 1;
  }

  RollCall.Part part() {
    return parts.get(running.id);
  }

  /** What its threads have cost, in steps. */
  long effort() {
    return STEPS_OF_A_SWITCH * switches + STEPS_OF_A_THREAD * parts.size();
  }

  void leaveOpen(String what) {
    attempt.markOpen(what);
  }

  @Override
  public Strand newStrand() {
    if (steps.size() == MOST_STRANDS) {
      leaveOpen("the order of more than " + MOST_STRANDS + " goroutines");
    }
    Strand strand = new Strand(steps.size(), steps.size() < MOST_STRANDS);
    running = steps.isEmpty() ? strand : running;
    steps.add(new Step(strand, Turn.FORCED, new ArrayList<>(0)));
    parts.add(new RollCall.Part());
    part().acts();
    return strand;
  }

  @Override
  public int pick(List<Strand> ready) {
    attempt.budget.charge(ready.size() / PAIRS_PER_STEP);
    Trail.Choice choice = ready.size() == 1 ? null : attempt.trail.offer(ready.size());
    int taken = choice == null ? 0 : choice.taken();
    turn = choice == null ? Turn.FORCED : new Turn(choice, ready);
    switches += running == ready.get(taken) ? 0 : 1;
    running = ready.get(taken);
    steps.set(running.id, new Step(running, turn, new ArrayList<>(0)));
    Printing printing = waiting.remove(running);
    if (printing != null) {
      printing.places = attempt.console.places();
      printing.turn = turn;
      printing.order = printings.size() - waiting.size();
    }
    return taken;
  }

  @Override
  public void use(Strand user, Object object, Use use, @Nullable Value sent) {
    if (parts.size() > MOST_STRANDS) {
      return;
    }
    Thing thing = things.computeIfAbsent(object, first -> new Thing());
    RollCall.Part part = parts.get(user.id);
    switch (use) {
      case SEND -> thing.rollCall.answer(part, user, sent);
      case RECEIVE -> thing.rollCall.call(part, user);
      case CLOSE, RAISE, LOWER, AWAIT -> part.acts();
      case LOOK, FILLED -> {
        part.acts();
        thing.rollCall.spoil();
      }
      case TAKE -> {
        thing
            .last
            .values()
            .forEach(
                events -> concurrent(events, user).forEach(steps.get(user.id).enablers()::add));
        return;
      }
    }
    thing.last.forEach(
        (earlier, events) -> {
          if (conflict(earlier, use) || conflict(use, earlier)) {
            concurrent(events, user)
                .forEach(
                    event -> compete(thing, EnumSet.of(earlier, use), () -> event.yieldTo(user)));
          }
        });
    thing
        .last
        .computeIfAbsent(use, first -> new HashMap<>())
        .put(user, new Event(user.epoch(), steps.get(user.id), turn));
  }

  private Stream<Event> concurrent(Map<Strand, Event> events, Strand user) {
    attempt.budget.charge(events.size() / PAIRS_PER_STEP);
    return events.values().stream().filter(event -> !event.epoch().precedes(user.clock()));
  }

  private void compete(Thing thing, Set<Use> uses, Runnable reversal) {
    if (uses.equals(EnumSet.of(Use.SEND))) {
      thing.sends.add(reversal);
    } else if (uses.equals(EnumSet.of(Use.RECEIVE))) {
      thing.receives.add(reversal);
    } else if (uses.equals(EnumSet.of(Use.RECEIVE, Use.CLOSE))) {
      thing.closings.add(reversal);
    } else {
      thing.closesUnderASend |= uses.equals(EnumSet.of(Use.SEND, Use.CLOSE));
      contested = true;
      reversal.run();
    }
  }

  /** A send and a receive do not conflict: whichever comes first waits for the other. */
  private static boolean conflict(Use one, Use other) {
    return switch (one) {
      case SEND, RECEIVE -> other == one || other == Use.LOOK;
      case CLOSE -> other != Use.FILLED;
      case RAISE -> other == Use.AWAIT;
      case LOOK, TAKE, FILLED, LOWER, AWAIT -> false;
    };
  }

  @Override
  public Clock beforeReceiving(Strand receiver) {
    return parts.get(receiver.id).before();
  }

  @Override
  public boolean competes(Strand sender) {
    return parts.get(sender.id).competes();
  }

  @Override
  public Place watched(Place variable) {
    return new Shadow(this).of(variable);
  }

  @Override
  public boolean forbidsPreemption() {
    return attempt.console.isHolding();
  }

  @Override
  public BooleanSupplier turnToPrint(List<Piece> pieces) {
    Printing printing = new Printing(new Moment(running), pieces);
    printings.add(printing);
    part().acts();
    waiting.put(running, printing);
    Console console = attempt.console;
    return () -> console.difference() != null || console.fits(pieces, console.places());
  }

  @Override
  public BooleanSupplier turnToEnd(Ending ending, String detail) {
    part().acts();
    ends = true;
    return () -> attempt.console.difference() != null || attempt.endsAsTheTarget(ending, detail);
  }

  /** Notes that the running goroutine takes the output that follows to be its own. */
  void preview() {
    Moment now = new Moment(running);
    if (isConcurrent() && (previews.isEmpty() || !previews.get(previews.size() - 1).equals(now))) {
      previews.add(now);
    }
  }

  boolean printsConcurrently() {
    return IntStream.range(1, printings.size())
        .anyMatch(i -> printings.get(i).moment.isConcurrentWith(printings.get(i - 1).moment));
  }

  /** After a run that has failed, asks for the orders that could make a difference. */
  void review() {
    reviewLines();
    if (ends && breaksOff()) {
      attempt.open = "whether the program can end in the middle of a goroutine's line";
    }
    for (Thing thing : things.values()) {
      // Receivers do not compete for the news that a channel is closed.
      if (thing.last.containsKey(Use.SEND)) {
        contested |= !thing.receives.isEmpty();
        thing.receives.forEach(Runnable::run);
      }
      if (thing.closesUnderASend) {
        thing.closings.forEach(Runnable::run);
      }
      contested |= !thing.sends.isEmpty() && !thing.rollCall.holds();
    }
    if (contested) {
      things.values().forEach(thing -> thing.sends.forEach(Runnable::run));
    }
  }

  /** Whether the output stops within a line that has not been matched. */
  private boolean breaksOff() {
    String rest = attempt.console.rest();
    int last = printings.size() - waiting.size();
    return !rest.isEmpty()
        && !rest.endsWith("\n")
        && printings.stream()
            .anyMatch(each -> each.order >= last && Console.text(each.pieces).startsWith(rest));
  }

  private void reviewLines() {
    Map<Strand, List<Printing>> byStrand = new HashMap<>();
    printings.forEach(
        each ->
            byStrand.computeIfAbsent(each.moment.strand(), first -> new ArrayList<>()).add(each));
    long pairs = 0;
    for (Printing later : printings) {
      for (List<Printing> others : byStrand.values()) {
        pairs +=
            others.get(0).moment.strand() == later.moment.strand() ? 0 : compare(later, others);
      }
      pairs += previews.size();
      if (previews.stream().anyMatch(later.moment::isConcurrentWith)) {
        attempt.open = "a choice that one goroutine shows while another prints";
      }
      if (pairs > Budget.USUAL) {
        attempt.open = Search.SCHEDULES;
        return;
      }
    }
  }

  /** Finds the last of another goroutine's lines that could be this one; gives the work done. */
  private int compare(Printing later, List<Printing> others) {
    int at = others.size();
    while (--at >= 0 && !others.get(at).moment.epoch().precedes(later.moment.clock())) {
      Printing earlier = others.get(at);
      int[] places = earlier.places;
      if (places != null
          && earlier.order < later.order
          && attempt.console.fits(later.pieces, places)) {
        contested = true;
        earlier.turn.offerTo(later.moment.strand());
        break;
      }
    }
    return others.size() - at;
  }
}
