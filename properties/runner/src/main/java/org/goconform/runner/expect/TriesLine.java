package org.goconform.runner.expect;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.goconform.runner.results.TryRecord;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.Section;

/** Reads and writes one line of the table {@code [tries]}. */
final class TriesLine {
  private static final Pattern OUTCOME = Pattern.compile("(\\d{1,18})=([\\w-]+)");
  private static final HexFormat HEX = HexFormat.of();

  private TriesLine() {}

  static TryRecord read(Section table) {
    table.allowOnly(List.of("seed", "tries", "programs", "entries", "failing"));
    SortedMap<Long, String> outcomes = new TreeMap<>();
    for (String word : words(table, "failing")) {
      Matcher outcome = OUTCOME.matcher(word);
      if (!outcome.matches()) {
        throw damaged(table, "failing");
      }
      outcomes.put(Long.valueOf(outcome.group(1)), outcome.group(2).toLowerCase(Locale.ROOT));
    }
    long seed =
        table
            .integer("seed", Long.MIN_VALUE, Long.MAX_VALUE)
            .orElseThrow(() -> damaged(table, "seed"));
    long tries =
        table.integer("tries", 0, Long.MAX_VALUE).orElseThrow(() -> damaged(table, "tries"));
    int programs =
        digests(table, "programs").stream()
            .findFirst()
            .orElseThrow(() -> damaged(table, "programs"));
    return new TryRecord(seed, tries, programs, outcomes, digests(table, "entries"));
  }

  /** As a TOML inline table. */
  static String text(TryRecord tries) {
    String failing =
        tries.outcomes().entrySet().stream()
            .map(each -> each.getKey() + "=" + each.getValue())
            .collect(Collectors.joining(" "));
    String named =
        tries.entries().stream()
            .map(digest -> HEX.toHexDigits(digest.intValue()))
            .collect(Collectors.joining(" "));
    return String.format(
        Locale.ROOT,
        "{ seed = %d, tries = %d, programs = \"%08x\"%s }",
        tries.seed(),
        tries.tries(),
        tries.programs(),
        failing.isEmpty() ? "" : ", entries = \"" + named + "\", failing = \"" + failing + "\"");
  }

  private static List<String> words(Section table, String key) {
    return Pattern.compile("\\s+")
        .splitAsStream(table.text(key).orElse(""))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static SortedSet<Integer> digests(Section table, String key) {
    SortedSet<Integer> digests = new TreeSet<>();
    for (String word : words(table, key)) {
      if (!word.matches("\\p{XDigit}{8}")) {
        throw damaged(table, key);
      }
      digests.add(HexFormat.fromHexDigits(word));
    }
    return digests;
  }

  private static CannotRun damaged(Section table, String key) {
    return table.error(
        key, "'" + key + "' is not as 'goconform expect' wrote it; delete this line");
  }
}
