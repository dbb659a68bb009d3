package org.goconform.reference.analysis;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Variables, arrays and maps that may be the same. Joined regions are known by their root. */
public final class Region {
  private @Nullable Region joined;
  private @Nullable Region contents;

  Region() {}

  /** What the values that are stored here point to. */
  Region contents() {
    Region root = root();
    if (root.contents == null) {
      root.contents = new Region();
    }
    return root.contents.root();
  }

  /** The same, or null if nothing that points is stored here. */
  @Nullable Region knownContents() {
    Region known = root().contents;
    return known == null ? null : known.root();
  }

  Region root() {
    Region root = this;
    while (root.joined != null) {
      root.joined = Objects.requireNonNullElse(root.joined.joined, root.joined);
      root = root.joined;
    }
    return root;
  }

  /** Makes one region of two, and of what they point to. */
  Region join(Region other) {
    Region kept = root();
    Region gone = other.root();
    if (kept != gone) {
      gone.joined = kept;
      if (kept.contents == null) {
        kept.contents = gone.contents;
      } else if (gone.contents != null) {
        kept.contents.join(gone.contents);
      }
    }
    return kept.root();
  }
}
