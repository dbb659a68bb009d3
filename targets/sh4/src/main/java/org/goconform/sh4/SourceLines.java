package org.goconform.sh4;

import java.util.Collections;
import java.util.List;

/** What an image's debug information says of its instructions. */
@FunctionalInterface
public interface SourceLines {
  SourceLines NONE = (image, addresses) -> Collections.nCopies(addresses.size(), List.of());

  /** A place in a function's source. */
  record Line(String function, String file, int number) {
    /** Such as {@code gc_copy.c:88}. */
    public String place() {
      return file + ":" + number;
    }

    @Override
    public String toString() {
      return function + " (" + place() + ")";
    }
  }

  /**
   * For each address, the inlined functions that it lies in, innermost first, and then the function
   * that they were inlined into. The list is empty where nothing is known.
   */
  List<List<Line>> at(Image image, List<Integer> addresses);
}
