package org.goconform.spec.syntax;

import java.util.List;
import java.util.function.UnaryOperator;

/** A whole file, which is also a whole package. */
public record SourceFile(
    Site site, String packageName, List<Import> imports, List<TopLevel> declarations)
    implements Node {
  /** A program without imports. */
  public SourceFile(Site site, List<TopLevel> declarations) {
    this(site, "main", List.of(), declarations);
  }

  public SourceFile withDeclarations(List<TopLevel> others) {
    return new SourceFile(site, packageName, imports, others);
  }

  @Override
  public SourceFile withParts(Parts parts) {
    return new SourceFile(
        site,
        packageName,
        parts.all(imports, Import.class),
        parts.all(declarations, TopLevel.class));
  }

  @Override
  public SourceFile rewrite(UnaryOperator<Node> rewriter) {
    return (SourceFile) Node.super.rewrite(rewriter);
  }
}
