package org.goconform.runner.examine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.targets.Transcript;

/** A target's output as text that is safe in a comment, a Go string and a terminal. */
public final class Output {
  /** How much of a target's message is kept. */
  public static final int MESSAGE_LINES = 12;

  private static final int COLUMNS = 200;

  /** Control and format characters. */
  private static final Pattern HIDDEN = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

  private Output() {}

  /** A line of a message, which is text and so keeps its letters. */
  public static String message(String line) {
    String shown =
        HIDDEN.matcher(line).replaceAll(hidden -> Matcher.quoteReplacement(escape(hidden.group())));
    return shorten(shown.length() > COLUMNS ? withoutFields(shown) : shown);
  }

  /** What makes a message long is mostly a struct type, and the words after it say more. */
  private static String withoutFields(String line) {
    StringBuilder kept = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c == '{' && depth++ == 0) {
        kept.append("{...");
      } else if (depth == 0 || (c == '}' && --depth == 0)) {
        kept.append(c);
      }
    }
    return depth == 0 && kept.length() < line.length() ? kept.toString() : line;
  }

  public static String shorten(String line) {
    return line.codePointCount(0, line.length()) <= COLUMNS
        ? line
        : line.substring(0, line.offsetByCodePoints(0, COLUMNS)) + "...";
  }

  /** The printed lines, escaped, and then a line such as {@code (panics)} unless it returned. */
  public static List<String> lines(Transcript transcript) {
    List<String> lines = new ArrayList<>();
    String[] printed = transcript.output().split("\n", -1);
    for (int i = 0; i < printed.length; i++) {
      if (i < printed.length - 1 || !printed[i].isEmpty()) {
        lines.add(escape(printed[i]));
      }
    }
    switch (transcript.ending()) {
      case RETURNED -> {}
      case EXITED -> lines.add("(exits with status " + transcript.status() + ")");
      case DEADLOCKED -> lines.add("(deadlocks)");
      case PANICKED -> lines.add("(panics)");
      case CRASHED -> lines.add("(crashes)");
      case TIMED_OUT -> lines.add("(does not end)");
      case OUT_OF_MEMORY -> lines.add("(runs out of memory)");
      case REJECTED -> lines.add("(does not build)");
      case NOT_RUN -> lines.add("(not run)");
    }
    return lines;
  }

  /** Printable ASCII stays, but for a space at the end, which an editor would strip. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c > ' ' && c <= '~') || (c == ' ' && i < text.length() - 1)) {
        escaped.append(c);
      } else if (c <= 0xff) {
        escaped.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
      } else {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
      }
    }
    return escaped.toString();
  }

  /** The index of the first line that differs. */
  public static int mismatch(List<String> got, List<String> wanted) {
    return Math.max(0, Arrays.mismatch(got.toArray(), wanted.toArray()));
  }

  /** The first difference, in one line. */
  public static String difference(List<String> got, List<String> wanted) {
    int at = mismatch(got, wanted);
    return "printed " + quoted(got, at) + ", want " + quoted(wanted, at);
  }

  static String difference(Transcript actual, Transcript wanted) {
    return difference(lines(actual), lines(wanted));
  }

  private static String quoted(List<String> lines, int index) {
    return index < lines.size() ? '"' + lines.get(index) + '"' : "nothing more";
  }
}
