package org.goconform.spec.rules;

import java.util.Locale;

/** Who promises the behaviour that a rule describes. */
public enum Tier {
  /** The Go specification requires it. */
  LANGUAGE,
  /** The specification is silent, gc and gccgo agree, and programs rely on it. */
  CUSTOMARY,
  /** One implementation documents it, and it binds only targets that claim that profile. */
  PROFILE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
