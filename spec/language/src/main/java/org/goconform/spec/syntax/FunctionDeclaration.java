package org.goconform.spec.syntax;

import java.util.List;
import java.util.function.Function;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.jspecify.annotations.Nullable;

/** A declared function or method, with the {@code //go:} comments before it as they are spelt. */
public record FunctionDeclaration(
    Site site,
    List<String> pragmas,
    @Nullable Field receiver,
    Name name,
    List<Field> typeParameters,
    Signature signature,
    Block body)
    implements TopLevel {
  /** A function that is neither a method nor generic. */
  public FunctionDeclaration(
      Site site, List<String> pragmas, Name name, Signature signature, Block body) {
    this(site, pragmas, null, name, List.of(), signature, body);
  }

  public FunctionDeclaration withPragmas(List<String> others) {
    return new FunctionDeclaration(site, others, receiver, name, typeParameters, signature, body);
  }

  @Override
  public <R> R match(Function<FunctionDeclaration, R> function, Function<Declaration, R> other) {
    return function.apply(this);
  }

  @Override
  public FunctionDeclaration withParts(Parts parts) {
    return new FunctionDeclaration(
        site,
        pragmas,
        parts.optional(receiver, Field.class),
        parts.one(name, Name.class),
        parts.all(typeParameters, Field.class),
        parts.one(signature, Signature.class),
        parts.one(body, Block.class));
  }

  /** Whether it is one of the functions that run before {@code main}. */
  public boolean isInit() {
    return receiver == null && name.text().equals("init");
  }

  public boolean isMain() {
    return receiver == null && name.text().equals("main");
  }
}
