package org.goconform.runner.results;

import java.util.Collections;
import java.util.List;

/**
 * What a reproducer does with other flags and on other releases.
 *
 * @param passes such as {@code with -gcflags=-N} or {@code on go:1.24}
 */
public record Contrast(List<String> passes, List<String> fails) {
  public static final Contrast NONE = new Contrast(List.of(), List.of());

  /** The keys of a reproducer's header. */
  public static final String PASSES = "passes";

  public static final String FAILS = "fails";

  static Contrast of(String reproducer) {
    List<String> header = reproducer.lines().takeWhile(line -> line.startsWith("//")).toList();
    return new Contrast(values(header, PASSES), values(header, FAILS));
  }

  private static List<String> values(List<String> header, String key) {
    String start = "// " + key + ":";
    return header.stream()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()).strip())
        .toList();
  }

  /** Whether something mends one of the two and not the other, so that they are two bugs. */
  boolean contradicts(Contrast other) {
    return !Collections.disjoint(passes, other.fails) || !Collections.disjoint(fails, other.passes);
  }
}
