package org.goconform.toolchains.batch;

/**
 * A line that the {@link Harness} printed.
 *
 * @param text what follows it, up to the next marker
 */
public record Marker(Event event, String label, String text) {
  public static final String PREFIX = "@goconform ";

  /** What happens to the member. */
  public enum Event {
    INITIALISE,
    INITIALISED,
    BEGIN,
    RETURNED,
    PANICKED;

    /** Whether the member's own output follows. */
    public boolean opens() {
      return this == INITIALISE || this == BEGIN;
    }
  }
}
