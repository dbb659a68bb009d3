package org.goconform.spec.directives;

import java.util.List;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.types.WordSize;

/** Reads what {@code buckets.go} prints: the header, and then a line for each chain. */
final class BucketDump {
  private BucketDump() {}

  static MapImage read(List<List<String>> lines, WordSize word) {
    List<String> header = lines.get(0);
    long count = Long.parseUnsignedLong(header.get(1));
    return new MapImage(
        word == WordSize.BITS_32 ? (int) count : count,
        Integer.parseInt(header.get(3)),
        Integer.parseUnsignedInt(header.get(5), 16),
        Long.parseUnsignedLong(header.get(7)),
        chains(lines, "bucket"),
        chains(lines, "old"));
  }

  private static List<MapImage.Chain> chains(List<List<String>> lines, String array) {
    return lines.stream()
        .filter(line -> line.get(0).equals(array))
        .map(line -> new MapImage.Chain(line.stream().skip(2).map(BucketDump::slot).toList()))
        .toList();
  }

  /** A key that differs from itself has nothing after the colon. */
  private static MapImage.Slot slot(String text) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      return new MapImage.Slot(Integer.parseInt(text, 16), 0, true);
    }
    String hash = text.substring(colon + 1);
    return new MapImage.Slot(
        Integer.parseInt(text.substring(0, colon), 16),
        hash.isEmpty() ? 0 : Integer.parseUnsignedInt(hash, 16),
        !hash.isEmpty());
  }
}
