package org.goconform.spec.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Is shown the parts of one node in source order, and says what takes the place of each. The role
 * of a part is the kind of node that may stand there.
 */
public interface Parts {
  <N extends Node> N one(N part, Class<N> role);

  /** A part that may be left out. */
  default <N extends Node> @Nullable N optional(@Nullable N part, Class<N> role) {
    return part == null ? null : one(part, role);
  }

  /** A list, which may become longer or shorter. */
  default <N extends Node> List<N> all(List<N> parts, Class<N> role) {
    List<N> others = new ArrayList<>(parts.size());
    for (N part : parts) {
      others.add(one(part, role));
    }
    return Collections.unmodifiableList(others);
  }
}
