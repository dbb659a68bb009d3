package org.goconform.reference.hooks;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * Settles which goroutine runs, and follows what they do to tell whether that made a difference.
 */
public interface Referee {
  /** What a goroutine does with a channel, a lock or a counter. */
  enum Use {
    /** Also to ask for a lock. */
    SEND,
    /** Also to give up a lock. */
    RECEIVE,
    CLOSE,
    /** To see its state without waiting, as {@code len} and a {@code select} do. */
    LOOK,
    /** To take, without waiting, a case of a {@code select} that would have waited for any. */
    TAKE,
    /** To find values in it from before the first goroutine. */
    FILLED,
    /** To raise a counter. */
    RAISE,
    LOWER,
    /** To wait until a counter is zero. */
    AWAIT
  }

  /** Makes the strand of the main goroutine, and then of each one that is started. */
  Strand newStrand();

  /** Says which of these goroutines takes the next step, where the first is the usual one. */
  int pick(List<Strand> ready);

  /** Notes an operation, before the goroutine acquires anything by it. */
  void use(Strand user, Object thing, Use use, @Nullable Value sent);

  /** What had happened when a goroutine began its present row of receives from one channel. */
  Clock beforeReceiving(Strand receiver);

  /** Whether the last send of a goroutine could have come before another's. */
  boolean competes(Strand sender);

  /** A variable of the evaluator's own, with its loads and stores checked for races. */
  Place watched(Place variable);

  /** Whether the running goroutine has to go on, since the judge is in the middle of something. */
  boolean forbidsPreemption();

  /** Notes that the running goroutine is about to print, and gives the test of whether it may. */
  BooleanSupplier turnToPrint(List<Piece> pieces);

  /** The same for an end of the program. */
  BooleanSupplier turnToEnd(Ending ending, String detail);
}
