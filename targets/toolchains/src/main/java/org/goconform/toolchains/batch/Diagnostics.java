package org.goconform.toolchains.batch;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what an implementation says about the lines of the file that it was given. */
public final class Diagnostics {
  private static final Pattern POSITION =
      Pattern.compile(Pattern.quote(Workspace.SOURCE_NAME) + ":(\\d{1,9})(?::\\d+)?:? ?");
  private static final Pattern REMARK = Pattern.compile("(?i)(?:warning|note)\\b");

  private static final Pattern SYNTAX = Pattern.compile("syntax error|(?:error: )?expected ['\\w]");

  private Diagnostics() {}

  /** The messages without their positions, by source line. Of several for a line, the first. */
  public static Map<Integer, String> byLine(String text) {
    Map<Integer, String> messages = new LinkedHashMap<>();
    for (String line : text.lines().toList()) {
      Matcher position = POSITION.matcher(line);
      if (position.find()) {
        String message = POSITION.matcher(line.substring(position.end())).replaceAll("").strip();
        if (!REMARK.matcher(message).lookingAt()) {
          messages.putIfAbsent(Integer.parseInt(position.group(1)), message);
        }
      }
    }
    return messages;
  }

  /** Like {@link #byLine}, up to a syntax error, after which a parser may blame sound lines. */
  static Map<Integer, String> trusted(String text) {
    Map<Integer, String> messages = new LinkedHashMap<>();
    for (Map.Entry<Integer, String> each : byLine(text).entrySet()) {
      messages.put(each.getKey(), each.getValue());
      if (SYNTAX.matcher(each.getValue()).lookingAt()) {
        break;
      }
    }
    return messages;
  }

  /** The text under a first line that names the cause and is the same wherever the cause stands. */
  static String causeFirst(String text) {
    // The go command starts with the name of the package.
    String said = text.replaceFirst("\\A(# .*\n)+", "");
    return byLine(said).values().stream().findFirst().map(m -> m + "\n" + said).orElse(said);
  }
}
