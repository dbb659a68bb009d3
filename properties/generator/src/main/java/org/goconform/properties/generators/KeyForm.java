package org.goconform.properties.generators;

import org.goconform.properties.kit.Go;

/**
 * A key type, and a value of it in which one part is left open.
 *
 * @param template the value, with {@code $1} for the open part
 */
public record KeyForm(String type, String template) {
  /** The key in which this expression is the open part. */
  public String with(String part) {
    return Go.text(template, part);
  }

  /** These keys as one element of an array. */
  public KeyForm inArray(int length, int index) {
    String array = "[" + length + "]" + type;
    return new KeyForm(array, array + "{" + index + ": " + template + "}");
  }

  /** These keys as the second field of a struct. */
  public KeyForm inStruct() {
    String struct = "struct { tag byte; part " + type + " }";
    return new KeyForm(struct, struct + "{part: " + template + "}");
  }
}
