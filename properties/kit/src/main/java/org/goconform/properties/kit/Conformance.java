package org.goconform.properties.kit;

import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;

/**
 * The base of every property class. A subclass whose name ends in {@code Properties}, anywhere
 * below {@code org.goconform.properties}, is found by itself.
 *
 * <p>A property does not run its program. It hands it over with a law, so that one pass of jqwik
 * feeds every target and a compiler gets whole batches.
 */
@AddLifecycleHook(value = TrialHook.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
public abstract class Conformance {
  /** Has the judge alone check the program. */
  protected final void check(String source) {
    TrialHook.accept(Trial.judged(source));
  }

  /** Has the judge and the law check the program. If the judge is undecided, it is not a try. */
  protected final void check(String source, Law law) {
    TrialHook.accept(new Trial(source, law, Trial.Arbiter.BOTH));
  }

  /**
   * Like {@link #check(String, Law)}, for a program that hangs on an open choice on purpose, such
   * as the order of a map: a run that keeps the law passes without the judge.
   */
  protected final void checkByLaw(String source, Law law) {
    TrialHook.accept(new Trial(source, law, Trial.Arbiter.LAW));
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
