package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the markers of one {@link Harness}. Their labels start with a digest of its members, which
 * none of those can therefore print.
 */
public final class Markers {
  /** For a program that runs as it is written, whatever it prints. */
  public static final Markers NONE = new Markers("(?!)");

  /** For labels that are digests themselves. */
  public static final Markers PLAIN = new Markers("");

  private final String prefix;
  private final Pattern line;

  private Markers(String prefix) {
    this.prefix = prefix;
    line =
        Pattern.compile(
            Marker.PREFIX
                + "(initialised|initialise|begin|returned|panicked) "
                + prefix
                + "([0-9a-f]+) @\n?");
  }

  static Markers of(List<Member> members) {
    return new Markers(
        HexFormat.of().toHexDigits(members.stream().map(Member::declarations).toList().hashCode()));
  }

  /** The label as the harness prints it. */
  String printed(String label) {
    return prefix + label;
  }

  /** The markers in {@code output}. One need not start a line, as {@code print} ends none. */
  public List<Marker> in(String output) {
    List<Marker> markers = new ArrayList<>();
    Matcher match = line.matcher(output);
    boolean found = match.find();
    while (found) {
      Marker.Event event = Marker.Event.valueOf(match.group(1).toUpperCase(Locale.ROOT));
      String label = match.group(2);
      int start = match.end();
      found = match.find();
      String text = output.substring(start, found ? match.start() : output.length());
      markers.add(new Marker(event, label, Member.withoutSuffix(text, label)));
    }
    return markers;
  }

  /** Where the last marker starts, or 0. */
  public int last(String output) {
    Matcher match = line.matcher(output);
    int at = output.lastIndexOf(Marker.PREFIX);
    while (at > 0 && !match.region(at, output.length()).lookingAt()) {
      at = output.lastIndexOf(Marker.PREFIX, at - 1);
    }
    return Math.max(0, at);
  }
}
