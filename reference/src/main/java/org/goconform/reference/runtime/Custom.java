package org.goconform.reference.runtime;

import org.goconform.spec.GoVersion;

/** What gc and gccgo agree on, and the specification does not say or did not always say. */
public enum Custom {
  NAN_KEYS("a NaN key matches no key"),
  ZERO_KEYS("the two zeros are one key, which a store replaces"),
  ABSURD_HINT("a negative or huge size hint is ignored"),
  UNHASHABLE_ON_NIL("an unhashable key panics on a nil map too"),
  NOTHING_TO_NIL("appending nothing to nil gives nil"),
  LENGTH_OVERFLOW("a length that overflows panics"),
  TOO_LARGE("an array too large for the address space panics"),
  SPARE_IS_ZERO("spare capacity is zeroed"),
  INVALID_RUNES("[]rune decodes invalid UTF-8 as range does"),
  EMPTY_RUNES("[]rune of an empty string is not nil"),
  EMPTY_BYTES("[]byte of an empty string is not nil", 22),
  STOPS_EARLY("a comparison stops at the first difference", 20),
  COLLECTION("memory that nothing reaches is used again");

  private final String text;
  private final int specifiedFromMinor;

  Custom(String text) {
    this(text, Integer.MAX_VALUE);
  }

  Custom(String text, int specifiedFromMinor) {
    this.text = text;
    this.specifiedFromMinor = specifiedFromMinor;
  }

  /** Whether the specification of this release does say it. */
  public boolean isSpecifiedBy(GoVersion release) {
    return release.minor() >= specifiedFromMinor;
  }

  /** Whether it is about an operation that cannot be done, at which a program may also just die. */
  public boolean excusesDeath() {
    return this == ABSURD_HINT
        || this == UNHASHABLE_ON_NIL
        || this == LENGTH_OVERFLOW
        || this == TOO_LARGE;
  }

  @Override
  public String toString() {
    return text;
  }
}
