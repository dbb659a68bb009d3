package org.goconform.spec.syntax;

import java.util.List;
import java.util.function.Function;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TypeLiteral.Signature;

/** A declared function, with the {@code //go:} comments before it as they are spelt. */
public record FunctionDeclaration(
    Site site, List<String> pragmas, Name name, Signature signature, Block body)
    implements TopLevel {
  @Override
  public <R> R match(Function<FunctionDeclaration, R> function, Function<Declaration, R> other) {
    return function.apply(this);
  }

  @Override
  public FunctionDeclaration withParts(Parts parts) {
    return new FunctionDeclaration(
        site,
        pragmas,
        parts.one(name, Name.class),
        parts.one(signature, Signature.class),
        parts.one(body, Block.class));
  }

  /** Whether it is one of the functions that run before {@code main}. */
  public boolean isInit() {
    return name.text().equals("init");
  }

  public boolean isMain() {
    return name.text().equals("main");
  }
}
