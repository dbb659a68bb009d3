package org.goconform.spec.directives;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.goconform.spec.targets.SwissImage;

/**
 * Reads what {@code swiss.go} prints: the header, and then a small map's group, or each table with
 * its groups.
 */
final class SwissDump {
  private SwissDump() {}

  static SwissImage read(List<List<String>> lines) {
    List<Integer> directory = new ArrayList<>();
    List<SwissImage.Table> tables = new ArrayList<>();
    for (int at = 1; at < lines.size(); at++) {
      List<String> line = lines.get(at);
      if (line.get(0).equals("table")) {
        boolean isNil = !line.contains("used");
        directory.addAll(
            Collections.nCopies(
                (int) number(line, "entries"), isNil ? SwissImage.NO_TABLE : tables.size()));
        if (!isNil) {
          tables.add(table(line, slotsAfter(lines, at)));
        }
      }
    }
    List<String> header = lines.get(0);
    return new SwissImage(
        number(header, "count"),
        (int) Long.parseUnsignedLong(word(header, "seed"), 16),
        (int) number(header, "depth"),
        (int) number(header, "shift"),
        slotsAfter(lines, 0),
        directory,
        tables);
  }

  private static SwissImage.Table table(List<String> line, List<SwissImage.Slot> slots) {
    return new SwissImage.Table(
        (int) number(line, "used"),
        (int) number(line, "capacity"),
        (int) number(line, "growthLeft"),
        (int) number(line, "depth"),
        number(line, "index"),
        slots);
  }

  private static List<SwissImage.Slot> slotsAfter(List<List<String>> lines, int at) {
    return lines.subList(at + 1, lines.size()).stream()
        .takeWhile(line -> line.get(0).equals("group"))
        .flatMap(line -> line.subList(2, 2 + SwissImage.GROUP_SLOTS).stream())
        .map(SwissDump::slot)
        .toList();
  }

  /** A key that differs from itself has nothing after the colon. */
  private static SwissImage.Slot slot(String text) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      return new SwissImage.Slot(Integer.parseInt(text, 16), 0, true);
    }
    String hash = text.substring(colon + 1);
    return new SwissImage.Slot(
        Integer.parseInt(text.substring(0, colon), 16),
        hash.isEmpty() ? 0 : Long.parseUnsignedLong(hash, 16),
        !hash.isEmpty());
  }

  private static long number(List<String> line, String name) {
    return Long.parseUnsignedLong(word(line, name));
  }

  private static String word(List<String> line, String name) {
    return line.get(line.indexOf(name) + 1);
  }
}
