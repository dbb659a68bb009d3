package org.goconform.spec.syntax;

import java.util.List;
import java.util.function.UnaryOperator;

/** A whole file of package main. */
public record SourceFile(Site site, List<TopLevel> declarations) implements Node {

  @Override
  public SourceFile withParts(Parts parts) {
    return new SourceFile(site, parts.all(declarations, TopLevel.class));
  }

  @Override
  public SourceFile rewrite(UnaryOperator<Node> rewriter) {
    return (SourceFile) Node.super.rewrite(rewriter);
  }
}
