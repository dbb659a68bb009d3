package org.goconform.sh4.engine;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;

/** A region, and the guest words that it is a translation of. It belongs to no one board. */
final class Translation {
  final int entry;
  final Region region;
  final boolean marksCards;

  /** In ascending order. */
  final int[] addresses;

  final int[] words;

  /** Where it ends because the code there had never run. */
  final Set<Integer> coldExits;

  Translation(
      int entry,
      Region region,
      Map<Integer, Integer> source,
      Set<Integer> coldExits,
      boolean marksCards) {
    this.marksCards = marksCards;
    this.coldExits = coldExits;
    this.entry = entry;
    this.region = region;
    addresses = new int[source.size()];
    words = new int[source.size()];
    int i = 0;
    for (var word : source.entrySet()) {
      addresses[i] = word.getKey();
      words[i++] = word.getValue();
    }
  }

  boolean dependsOn(int address) {
    return Arrays.binarySearch(addresses, address) >= 0;
  }
}
