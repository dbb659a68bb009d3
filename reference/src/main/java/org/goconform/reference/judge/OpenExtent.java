package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.goconform.reference.analysis.Words;
import org.goconform.reference.runtime.Extent;
import org.goconform.reference.values.Doubt;
import org.jspecify.annotations.Nullable;

/**
 * The room in an array whose size the target chose: a range that narrows as the program shows more.
 */
final class OpenExtent implements Extent {
  private static final int WORTH_HANDING_OVER = 64;

  private final Attempt attempt;
  private final long guess;
  private long least;
  private long most;

  /**
   * The choices that this array is too small. Had it been larger, only a later use of it would
   * tell.
   */
  private final List<Trail.Choice> outgrown = new ArrayList<>(0);

  private boolean handedOver;

  OpenExtent(Attempt attempt, long least, long guess, long most) {
    this.attempt = attempt;
    this.least = least;
    this.guess = guess;
    this.most = most;
  }

  @Override
  public boolean fits(long count) {
    return decide(count, false);
  }

  @Override
  public boolean atLeast(long count) {
    return decide(count, true);
  }

  @Override
  public long exact() {
    return show(0, null);
  }

  @Override
  public long estimate() {
    return Math.max(least, Math.min(most, guess));
  }

  @Override
  public void used() {
    if (handedOver) {
      throw new Plan.Revised(attempt.plan.in(Mode.SEARCH_AND_COPY));
    }
    if (!outgrown.isEmpty()) {
      outgrown.forEach(Trail.Choice::matters);
      outgrown.clear();
    }
  }

  @Override
  public boolean givesUp(long length) {
    handedOver =
        attempt.plan.mode() == Mode.SEARCH && length > WORTH_HANDING_OVER && !outgrown.isEmpty();
    return handedOver;
  }

  /**
   * Settles the size, given that a slice which skips so many elements has one of some numbers in
   * the output as its capacity. Without them, the output need not show it.
   */
  long show(long skipped, @Nullable Supplier<List<Long>> numbers) {
    used();
    if (least < most) {
      if (attempt.isLenient() && (numbers == null || !attempt.console.knowsItsPlace())) {
        throw Doubt.between(least - skipped, most - skipped);
      }
      List<Long> sizes = new ArrayList<>();
      for (long shown :
          numbers != null ? numbers.get() : attempt.console.numbersAhead(Words.NOT_SHOWN)) {
        if (shown >= least - skipped
            && shown <= most - skipped
            && !sizes.contains(shown + skipped)) {
          sizes.add(shown + skipped);
        }
      }
      if (numbers == null) {
        attempt.leaveOpen("a capacity that the program does not print");
        sizes.add(0, estimate());
        sizes.add(least);
      }
      least = sizes.isEmpty() ? estimate() : sizes.get(attempt.choose(sizes.size()));
      most = least;
    }
    return least;
  }

  private boolean decide(long count, boolean visible) {
    used();
    if (count <= least || count > most) {
      return count <= least;
    }
    boolean enough = count <= guess;
    if (visible) {
      enough ^= attempt.choose(2) == 1;
    } else if (attempt.isGuess()) {
      attempt.guessed = true;
    } else if (attempt.plan.leniency() == Plan.Leniency.ALL_CHOICES) {
      throw Doubt.ANY;
    } else {
      Trail.Choice choice = attempt.trail.offer(2);
      enough = choice.taken() == 1;
      if (!enough) {
        outgrown.add(choice);
      }
    }
    if (enough) {
      least = count;
    } else {
      most = count - 1;
    }
    return enough;
  }
}
