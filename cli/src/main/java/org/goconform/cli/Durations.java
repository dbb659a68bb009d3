package org.goconform.cli;

import java.time.Duration;
import java.util.regex.Pattern;
import org.goconform.spec.CannotRun;

/** Lengths of time as Go writes them. */
final class Durations {
  private static final Pattern TEXT =
      Pattern.compile("(?i)(?=.)(\\d{1,6}h)?(\\d{1,6}m)?(\\d{1,6}(\\.\\d{1,3})?s)?");

  private Durations() {}

  static Duration parse(String text) {
    if (!TEXT.matcher(text).matches()) {
      throw new CannotRun("'" + text + "' is not a time such as 90s, 10m or 1h30m");
    }
    return Duration.parse("PT" + text);
  }
}
