package org.goconform.properties.kit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The base of every property class. A subclass whose name ends in {@code Properties}, anywhere
 * below {@code org.goconform.properties}, is found by itself.
 *
 * <p>A property does not run its program. It hands it over with a law, so that one draw feeds every
 * target and a compiler gets whole batches.
 */
public abstract class Conformance {
  private @Nullable List<Trial> handedOver;

  /** The trials that a call of one of this object's properties hands over. */
  public final List<Trial> trialsOf(Runnable call) {
    List<Trial> trials = new ArrayList<>(1);
    handedOver = trials;
    try {
      call.run();
    } finally {
      handedOver = null;
    }
    return trials;
  }

  private void handOver(Trial trial) {
    if (handedOver == null) {
      // Under jqwik's own engine no target would see the program, and the property would pass.
      throw new IllegalStateException("run this property with goconform check --rule ID");
    }
    handedOver.add(trial);
  }

  /** Has the judge alone check the program. */
  protected final void check(String source) {
    handOver(Trial.judged(source));
  }

  /** Has the judge and the law check the program. If the judge is undecided, it is not a try. */
  protected final void check(String source, Law law) {
    handOver(new Trial(source, law, Trial.Arbiter.BOTH));
  }

  /**
   * Like {@link #check(String, Law)}, for a program that depends on an open choice on purpose, such
   * as the order of a map: a run that keeps the law passes without the judge.
   */
  protected final void checkByLaw(String source, Law law) {
    handOver(new Trial(source, law, Trial.Arbiter.LAW));
  }

  protected final void check(Go program) {
    check(program.toString());
  }

  protected final void check(Go program, Law law) {
    check(program.toString(), law);
  }

  protected final void checkByLaw(Go program, Law law) {
    checkByLaw(program.toString(), law);
  }

  protected static OutcomeAssert assertThat(Outcome outcome) {
    return new OutcomeAssert(outcome);
  }
}
