package org.goconform.spec.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A clause of a select.
 *
 * @param operation a send, or an evaluation or assignment of a receive; null in the default clause
 */
public record Communication(Site site, @Nullable Statement operation, Statement.Block body)
    implements Node {
  @Override
  public Communication withParts(Parts parts) {
    return new Communication(
        site, parts.optional(operation, Statement.class), parts.one(body, Statement.Block.class));
  }
}
