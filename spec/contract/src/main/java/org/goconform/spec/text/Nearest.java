package org.goconform.spec.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that a user most likely meant. */
public final class Nearest {
  private Nearest() {}

  /** The valid name with the fewest edits from {@code typed}; of equals, the first. */
  public static Optional<String> to(String typed, Collection<String> valid) {
    String lower = typed.toLowerCase(Locale.ROOT);
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    return valid.stream()
        .min(Comparator.comparing(name -> edits.apply(lower, name.toLowerCase(Locale.ROOT))));
  }

  /** Such as {@code unknown target 'sh5'; did you mean 'sh4'?}. */
  public static String unknown(String what, String typed, Collection<String> valid) {
    String hint = to(typed, valid).map(name -> "; did you mean '" + name + "'?").orElse("");
    return "unknown " + what + " '" + typed + "'" + hint;
  }
}
