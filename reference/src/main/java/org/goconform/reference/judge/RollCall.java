package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goconform.reference.hooks.Clock;
import org.goconform.reference.hooks.Strand;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the order of a channel's senders cannot show. That is so where those that compete
 * send the same value, and one goroutine takes them all in one round: a row of receives between
 * which it acts on none of them. Such a sender learns only that the round has begun.
 */
final class RollCall {
  private final List<Strand.Epoch> sends = new ArrayList<>();

  /** For each goroutine, how many of the first sends are known to happen before its next. */
  private final Map<Part, Integer> ordered = new HashMap<>();

  /** For each receive, the number of the first one of its round. */
  private final List<Integer> rounds = new ArrayList<>();

  private final List<Contest> contests = new ArrayList<>(0);
  private @Nullable Part lastCaller;
  private @Nullable Value answer;

  /** The number of the first send from which all have had the same value. */
  private int alikeFrom;

  private boolean spoiled;

  /** A send, and the earliest place that it could have had. */
  private record Contest(int send, int earliest) {}

  /** The part that one goroutine has in a roll call for now. */
  static final class Part {
    private @Nullable RollCall calling;
    private Clock before = Clock.START;
    private boolean competes;

    /** What had happened when its round began. */
    Clock before() {
      return before;
    }

    /** Whether its last send could have come before another. */
    boolean competes() {
      return competes;
    }

    /** Notes something that another goroutine, or the output, could show. */
    void acts() {
      calling = null;
    }

    /** Notes a use of memory, which has to happen after another one if that is given. */
    void accesses(Strand.@Nullable Epoch earlier) {
      if (earlier != null && !earlier.precedes(before)) {
        acts();
      }
    }
  }

  void answer(Part part, Strand sender, @Nullable Value value) {
    int send = sends.size();
    int earliest = ordered.getOrDefault(part, 0);
    while (earliest < send && sends.get(earliest).precedes(sender.clock())) {
      earliest++;
    }
    ordered.put(part, earliest);
    sends.add(sender.epoch());
    alikeFrom = value != null && value.equals(answer) ? alikeFrom : send;
    answer = value;
    part.acts();
    part.competes = earliest < send;
    if (part.competes) {
      spoiled |= earliest < alikeFrom;
      contests.add(new Contest(send, earliest));
    }
  }

  void call(Part part, Strand receiver) {
    boolean goesOn = part.calling == this && lastCaller == part;
    rounds.add(goesOn ? rounds.get(rounds.size() - 1) : rounds.size());
    part.before = goesOn ? part.before : receiver.clock();
    part.calling = this;
    lastCaller = part;
  }

  void spoil() {
    spoiled = true;
  }

  boolean holds() {
    return !spoiled
        && contests.stream()
            .allMatch(
                each -> each.send() < rounds.size() && rounds.get(each.send()) <= each.earliest());
  }
}
