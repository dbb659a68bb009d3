package org.goconform.reference.hooks;

import java.util.function.DoubleFunction;
import org.goconform.spec.values.Value;

/** A float between two bounds, in a notation that the program has chosen. */
public record Numeral(double least, double most, boolean single, DoubleFunction<String> format)
    implements Value {
  public boolean isAlways(String text) {
    return text(least).equals(text) && text(most).equals(text);
  }

  /** Whether some value between the bounds is written so. */
  public boolean mayBe(String text) {
    try {
      return text(Math.max(least, Math.min(most, Double.parseDouble(text)))).equals(text);
    } catch (NumberFormatException notDecimal) {
      return text(least).equals(text) || text(most).equals(text);
    }
  }

  private String text(double value) {
    return format.apply(single ? (float) value : value);
  }
}
