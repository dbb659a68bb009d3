package org.goconform.spec.check;

/** Whether a statement is a terminating one, as the Go spec defines that. */
enum Flow {
  GOES_ON,
  TERMINATES;

  static Flow of(boolean terminates) {
    return terminates ? TERMINATES : GOES_ON;
  }

  Flow and(Flow other) {
    return this == TERMINATES ? other : GOES_ON;
  }
}
