package org.goconform.runner.examine;

import java.time.Duration;
import java.time.Instant;

/** A time after which no more programs are started. */
public record Deadline(Instant at) {
  public static final Deadline NEVER = new Deadline(Instant.MAX);

  public static Deadline in(Duration time) {
    return new Deadline(Instant.now().plus(time));
  }

  public boolean passed() {
    return !at.equals(Instant.MAX) && Instant.now().isAfter(at);
  }
}
