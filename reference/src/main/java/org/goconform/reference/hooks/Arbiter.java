package org.goconform.reference.hooks;

import java.util.List;
import java.util.Set;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Settles what Go leaves open, so that a judge can follow the choices that a target made. */
public interface Arbiter {

  /** Picks one of several legal ways, where 0 is the usual one. */
  int choose(int ways);

  /** Whether this run reads operands when gc does, and leaves the other orders to later runs. */
  boolean guessesOperandOrder();

  /**
   * Notes that the run takes one of more legal ways than can be tried, or throws a {@link Doubt}.
   */
  void leaveOpen(String what);

  /** The capacity of a slice, which is word number {@code shownAt} of the next line of output. */
  long capacity(Value slice, int shownAt);

  /** The capacity of a slice, which is printed next but for these pieces. */
  long capacity(Value slice, List<Piece> before);

  boolean capacityAtLeast(Value slice, long count);

  /** A capacity that the slice may have, which commits to nothing. */
  long likelyCapacity(Value slice);

  /** Whether this run takes the less usual of two ways between which a doubt decides. */
  boolean branchesInDoubt();

  /** The same, where the less usual way is a panic. */
  boolean panicsInDoubt();

  /** The same, where it is to end as the target did, provided that is one of these endings. */
  void mayEndInDoubt(Set<Ending> endings);

  /** Null for a program that starts no goroutine. */
  @Nullable Referee referee();
}
