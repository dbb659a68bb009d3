package org.goconform.spec.syntax;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Labeled;
import org.jspecify.annotations.Nullable;

/** A clause of a switch. The default clause lists no values or types. */
public record Case(Site site, List<Expression> values, Block body) implements Node {
  /** Whether the last statement, directives and labels aside, is {@code fallthrough}. */
  public boolean fallsThrough() {
    int last = body.lastForCompiler();
    Statement statement = last < 0 ? null : body.statements().get(last);
    while (statement instanceof Labeled labeled) {
      statement = labeled.statement();
    }
    return statement instanceof Statement.Fallthrough;
  }

  /** The statements, without a {@code fallthrough} at their end. Its labels stay. */
  public List<Statement> beforeFallthrough() {
    if (!fallsThrough()) {
      return body.statements();
    }
    int last = body.lastForCompiler();
    return Stream.concat(
            body.statements().stream().limit(last),
            Stream.ofNullable(labelsOf(body.statements().get(last))))
        .toList();
  }

  private static @Nullable Statement labelsOf(@Nullable Statement statement) {
    return statement instanceof Labeled it
        ? new Labeled(it.site(), it.label(), labelsOf(it.statement()))
        : null;
  }

  @Override
  public Case withParts(Parts parts) {
    return new Case(site, parts.all(values, Expression.class), parts.one(body, Block.class));
  }
}
