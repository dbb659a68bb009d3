package org.goconform.reference.judge;

import org.goconform.reference.hooks.Clock;
import org.goconform.reference.hooks.Strand;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the order of a channel's senders cannot show. That is so where each sends the same
 * value as the last thing that it does, and one goroutine takes them all before it acts on any.
 */
final class RollCall {
  private @Nullable Value answer;
  private @Nullable Part caller;
  private long missing;
  private boolean spoiled;

  /** The part that one goroutine has in a roll call for now. */
  static final class Part {
    private @Nullable RollCall answered;
    private @Nullable RollCall calling;

    /** What had happened before its first receive. */
    private Clock before = Clock.START;

    /** Notes something that another goroutine, or the output, could show. */
    void acts() {
      if (answered != null) {
        answered.spoiled = true;
      }
      calling = null;
    }

    /** Notes a use of memory, which has to happen after another one if that is given. */
    void accesses(Strand.@Nullable Epoch earlier) {
      if (answered != null || (earlier != null && !earlier.precedes(before))) {
        acts();
      }
    }
  }

  void answer(Part sender, @Nullable Value value) {
    sender.acts();
    sender.answered = this;
    spoiled |= value == null || (answer != null && !answer.equals(value));
    answer = value;
    missing++;
  }

  void call(Part receiver, Clock now) {
    if (receiver.calling != this) {
      receiver.acts();
      receiver.calling = this;
      receiver.before = now;
      spoiled |= caller != null;
      caller = receiver;
    }
    missing--;
  }

  void spoil() {
    spoiled = true;
  }

  boolean holds() {
    return !spoiled && missing == 0;
  }
}
