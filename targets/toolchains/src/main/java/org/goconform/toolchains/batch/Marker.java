package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line that the {@link Harness} printed.
 *
 * @param text what follows it, up to the next marker
 */
public record Marker(Event event, String label, String text) {
  public static final String PREFIX = "@goconform ";

  private static final Pattern LINE =
      Pattern.compile(PREFIX + "(initialised|initialise|begin|returned|panicked) ([0-9a-f]+) @\n?");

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

  /** The markers in {@code output}. One need not start a line, as {@code print} ends none. */
  public static List<Marker> in(String output) {
    List<Marker> markers = new ArrayList<>();
    Matcher match = LINE.matcher(output);
    boolean found = match.find();
    while (found) {
      Event event = Event.valueOf(match.group(1).toUpperCase(Locale.ROOT));
      String label = match.group(2);
      int start = match.end();
      found = match.find();
      int end = found ? match.start() : output.length();
      markers.add(new Marker(event, label, Member.withOwnNames(output.substring(start, end))));
    }
    return markers;
  }
}
