package org.goconform.properties.generators;

import java.util.ArrayList;
import java.util.List;

/** Puts the output that a law wants together. */
public final class Lines {
  private Lines() {}

  /** The lines of each part in turn: a row, a text, a list of parts, or any value as one line. */
  public static List<String> of(Object... parts) {
    List<String> lines = new ArrayList<>();
    for (Object part : parts) {
      if (part instanceof Row row) {
        lines.addAll(row.lines());
      } else if (part instanceof Text text) {
        lines.addAll(text.lines());
      } else if (part instanceof List<?> list) {
        lines.addAll(of(list.toArray()));
      } else {
        lines.add(part.toString());
      }
    }
    return lines;
  }
}
