package org.goconform.spec.syntax;

import java.util.List;
import org.goconform.spec.syntax.Statement.Block;

/** A clause of a switch. The default clause lists no values or types. */
public record Case(Site site, List<Expression> values, Block body) implements Node {
  /** Whether the last statement, directives aside, is {@code fallthrough}. */
  public boolean fallsThrough() {
    return beforeFallthrough().size() < body.statements().size();
  }

  /** The statements, without a {@code fallthrough} at their end. */
  public List<Statement> beforeFallthrough() {
    List<Statement> statements = body.statements();
    int last = body.lastForCompiler();
    return last >= 0 && statements.get(last) instanceof Statement.Fallthrough
        ? statements.subList(0, last)
        : statements;
  }

  @Override
  public Case withParts(Parts parts) {
    return new Case(site, parts.all(values, Expression.class), parts.one(body, Block.class));
  }
}
