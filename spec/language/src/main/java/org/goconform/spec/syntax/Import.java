package org.goconform.spec.syntax;

import org.goconform.spec.syntax.Expression.Name;
import org.jspecify.annotations.Nullable;

/** {@code import name "path"}, where the name may be left out, blank or a dot. */
public record Import(Site site, @Nullable Name name, String path) implements Node {
  @Override
  public Import withParts(Parts parts) {
    return new Import(site, parts.optional(name, Name.class), path);
  }
}
