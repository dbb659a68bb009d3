package org.goconform.junit;

import org.goconform.runner.Faulty;
import org.goconform.runner.Options;
import org.goconform.runner.Samples;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;

/** Suites that fail on purpose. They are nested so that Surefire does not find them. */
final class Suites {
  private Suites() {}

  abstract static class Suite extends GoConformance {
    @Override
    protected Options options() {
      return Samples.options("slice.copy.leading-elements", "map.nil.read").withTries(10);
    }
  }

  static class WithAFault extends Suite {
    @Override
    protected Target target() {
      return new Faulty("mine", 1, Faulty.COPIES_NOTHING);
    }
  }

  static class WithNothingToSay extends Suite {
    @Override
    protected Target target() {
      return Faulty.answering(
          new Faulty("mine", 1).info(), program -> new Transcript("", Ending.NOT_RUN, "no"));
    }
  }
}
