package org.goconform.cli.terminal;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Breaks a long list of names into lines. */
final class Wrapping {
  private static final Pattern LINE = Pattern.compile("(.{1,100}|\\S+)(?: +|$)");

  private Wrapping() {}

  /** Every line but the first is indented. */
  static String of(String text) {
    return LINE.matcher(text)
        .results()
        .map(line -> line.group(1))
        .collect(Collectors.joining("\n" + Listing.INDENT));
  }
}
