package org.goconform.spec.syntax;

import org.jspecify.annotations.Nullable;

/** One element of a composite literal. */
public record Element(Site site, @Nullable Expression key, Expression value) implements Node {

  @Override
  public Element withParts(Parts parts) {
    return new Element(
        site, parts.optional(key, Expression.class), parts.one(value, Expression.class));
  }
}
