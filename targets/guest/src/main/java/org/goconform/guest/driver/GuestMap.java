package org.goconform.guest.driver;

import java.util.List;
import org.goconform.guest.machine.Extension;

/**
 * A map type with its descriptor in guest memory and the code that operates on it.
 *
 * @param missingHashers what the hash function for the key calls, and the runtime lacks
 */
record GuestMap(
    GuestType key, GuestType element, int descriptor, Code code, List<String> missingHashers) {

  /** Names all that a link would miss, before any other fault of the runtime can get in the way. */
  void requireHashers() {
    if (!missingHashers.isEmpty()) {
      throw Extension.lacking(missingHashers);
    }
  }
}
