package org.goconform.runner.results;

import java.util.Locale;

/** What became of a rule on a target, or of one program. Later constants weigh more. */
public enum Verdict {
  SKIPPED,
  PASS,
  EXPECTED_FAILURE,
  DEVIATION,
  UNEXPECTED_PASS,
  TIMEOUT,
  CRASH,
  FAIL;

  /** Whether it makes the exit status 1. */
  public boolean isViolation(boolean strict) {
    return compareTo(strict ? DEVIATION : UNEXPECTED_PASS) >= 0;
  }

  /** As reports spell it, such as {@code expected-failure}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
