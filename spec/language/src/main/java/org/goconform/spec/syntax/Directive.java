package org.goconform.spec.syntax;

import java.util.List;
import org.goconform.spec.syntax.Expression.Name;

/** A {@code //goconform:} comment between statements. */
public sealed interface Directive extends Statement {
  <R> R accept(DirectiveVisitor<R> visitor);

  @Override
  default <R> R accept(Statement.Visitor<R> visitor) {
    return visitor.directive(this);
  }

  /** A method for each kind, so that none can be forgotten. */
  interface DirectiveVisitor<R> {
    R collect(Collect node);

    R buckets(Buckets node);

    R measure(Measure node);
  }

  /** {@code //goconform:collect}. */
  record Collect(Site site) implements Directive {

    @Override
    public <R> R accept(DirectiveVisitor<R> visitor) {
      return visitor.collect(this);
    }

    @Override
    public Collect withParts(Parts parts) {
      return this;
    }
  }

  /** {@code //goconform:buckets map}. */
  record Buckets(Site site, Expression map) implements Directive {

    @Override
    public <R> R accept(DirectiveVisitor<R> visitor) {
      return visitor.buckets(this);
    }

    @Override
    public Buckets withParts(Parts parts) {
      return new Buckets(site, parts.one(map, Expression.class));
    }
  }

  /** {@code //goconform:measure target = what(arguments)}. */
  record Measure(Site site, Name target, Measurement what, List<Expression> arguments)
      implements Directive {

    @Override
    public <R> R accept(DirectiveVisitor<R> visitor) {
      return visitor.measure(this);
    }

    @Override
    public Measure withParts(Parts parts) {
      return new Measure(
          site, parts.one(target, Name.class), what, parts.all(arguments, Expression.class));
    }
  }
}
