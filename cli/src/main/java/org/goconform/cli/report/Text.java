package org.goconform.cli.report;

import java.util.Locale;
import java.util.regex.Pattern;

/** Wording that all reports share. */
public final class Text {
  /** Control and format characters could move a cursor, reorder a line or break XML. */
  private static final Pattern HIDDEN =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\x{FFFE}\\x{FFFF}&&[^\\n\\t]]");

  private static final Pattern SHELL_WORD = Pattern.compile("[\\p{L}\\w@%+=:,./-]+");

  private Text() {}

  /** The text with every character that is not shown as itself spelled out as Go would. */
  public static String visible(String text) {
    return HIDDEN.matcher(text).replaceAll(match -> "\\\\" + escape(match.group().codePointAt(0)));
  }

  /** Like {@link #visible}, for a place that has room for one line. */
  public static String line(String text) {
    return visible(text).replace("\n", "\\n").replace("\t", "\\t");
  }

  private static String escape(int code) {
    return (code < 0x100 ? "x%02x" : code < 0x10000 ? "u%04x" : "U%08x").formatted(code);
  }

  /** One argument, as it is typed into a POSIX shell. */
  public static String shellWord(String argument) {
    return SHELL_WORD.matcher(argument).matches()
        ? argument
        : "'" + argument.replace("'", "'\\''") + "'";
  }

  public static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Such as {@code 1 rule} or {@code 1,200 rules}. */
  public static String count(long count, String noun) {
    String plural = noun.endsWith("y") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s";
    return number(count) + " " + (count == 1 ? noun : plural);
  }

  /** A share, rounded down so that only the whole is 100%. */
  public static String percent(long part, long whole) {
    return whole == 0 ? "–" : 100 * part / whole + "%";
  }

  /** A constant's name as reports spell it, such as {@code legal-choice}. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
