package org.goconform.spec.syntax;

import java.util.List;
import java.util.function.Function;
import org.goconform.spec.syntax.Expression.Name;
import org.jspecify.annotations.Nullable;

/** A declaration of variables, constants or types, in a block or outside all functions. */
public sealed interface Declaration extends Statement, TopLevel {
  <R> R accept(DeclarationVisitor<R> visitor);

  @Override
  default <R> R accept(Statement.Visitor<R> visitor) {
    return visitor.declaration(this);
  }

  @Override
  default <R> R match(Function<FunctionDeclaration, R> function, Function<Declaration, R> other) {
    return other.apply(this);
  }

  /** A method for each kind, so that none can be forgotten. */
  interface DeclarationVisitor<R> {
    R variables(Var node);

    R constants(Const node);

    R typeSpec(TypeSpec node);

    R group(Group node);
  }

  /** What a line of variables and a line of constants have in common. */
  sealed interface ValueSpec extends Declaration {
    List<Name> names();

    @Nullable Expression type();

    List<Expression> values();
  }

  /** {@code var names type = values}. */
  record Var(Site site, List<Name> names, @Nullable Expression type, List<Expression> values)
      implements ValueSpec {

    @Override
    public <R> R accept(DeclarationVisitor<R> visitor) {
      return visitor.variables(this);
    }

    @Override
    public Var withParts(Parts parts) {
      return new Var(
          site,
          parts.all(names, Name.class),
          parts.optional(type, Expression.class),
          parts.all(values, Expression.class));
    }
  }

  /** {@code const names type = values}. In a group it may repeat the line above. */
  record Const(Site site, List<Name> names, @Nullable Expression type, List<Expression> values)
      implements ValueSpec {

    @Override
    public <R> R accept(DeclarationVisitor<R> visitor) {
      return visitor.constants(this);
    }

    @Override
    public Const withParts(Parts parts) {
      return new Const(
          site,
          parts.all(names, Name.class),
          parts.optional(type, Expression.class),
          parts.all(values, Expression.class));
    }
  }

  /** {@code type name type}, or with {@code =} for an alias. */
  record TypeSpec(Site site, Name name, List<Field> typeParameters, boolean alias, Expression type)
      implements Declaration {
    /** A type that is not generic. */
    public TypeSpec(Site site, Name name, boolean alias, Expression type) {
      this(site, name, List.of(), alias, type);
    }

    @Override
    public <R> R accept(DeclarationVisitor<R> visitor) {
      return visitor.typeSpec(this);
    }

    @Override
    public TypeSpec withParts(Parts parts) {
      return new TypeSpec(
          site,
          parts.one(name, Name.class),
          parts.all(typeParameters, Field.class),
          alias,
          parts.one(type, Expression.class));
    }
  }

  /** Declarations in parentheses after one keyword. */
  record Group(Site site, Group.Keyword keyword, List<Declaration> members) implements Declaration {
    /** Which one. */
    public enum Keyword {
      VAR,
      CONST,
      TYPE
    }

    @Override
    public <R> R accept(DeclarationVisitor<R> visitor) {
      return visitor.group(this);
    }

    @Override
    public Group withParts(Parts parts) {
      return new Group(site, keyword, parts.all(members, Declaration.class));
    }
  }
}
