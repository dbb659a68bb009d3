package org.goconform.runner.examine;

import java.time.Duration;
import java.time.Instant;

/** A time after which no more programs are started. */
public record Deadline(Instant at) {
  public static final Deadline NEVER = new Deadline(Instant.MAX);

  public Deadline plus(Duration more) {
    return equals(NEVER) ? NEVER : new Deadline(at.plus(more));
  }

  public boolean passed() {
    return Instant.now().isAfter(at);
  }
}
