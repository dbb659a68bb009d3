package org.goconform.spec.syntax;

import java.util.List;
import org.goconform.spec.types.ChanType;
import org.jspecify.annotations.Nullable;

/** What can only be a type. */
public sealed interface TypeLiteral extends Expression {
  <R> R accept(TypeVisitor<R> visitor);

  @Override
  default <R> R accept(Expression.Visitor<R> visitor) {
    return visitor.typeLiteral(this);
  }

  /** A method for each kind, so that none can be forgotten. */
  interface TypeVisitor<R> {
    R arrayOf(ArrayOf node);

    R sliceOf(SliceOf node);

    R mapOf(MapOf node);

    R chanOf(ChanOf node);

    R struct(Struct node);

    R signature(Signature node);

    R interfaceType(Interface node);
  }

  /** {@code [length]element}, or without a length {@code [...]element}. */
  record ArrayOf(Site site, @Nullable Expression length, Expression element)
      implements TypeLiteral {

    @Override
    public <R> R accept(TypeVisitor<R> visitor) {
      return visitor.arrayOf(this);
    }

    @Override
    public ArrayOf withParts(Parts parts) {
      return new ArrayOf(
          site, parts.optional(length, Expression.class), parts.one(element, Expression.class));
    }
  }

  /** {@code []element}. */
  record SliceOf(Site site, Expression element) implements TypeLiteral {

    @Override
    public <R> R accept(TypeVisitor<R> visitor) {
      return visitor.sliceOf(this);
    }

    @Override
    public SliceOf withParts(Parts parts) {
      return new SliceOf(site, parts.one(element, Expression.class));
    }
  }

  /** {@code map[key]element}. */
  record MapOf(Site site, Expression key, Expression element) implements TypeLiteral {

    @Override
    public <R> R accept(TypeVisitor<R> visitor) {
      return visitor.mapOf(this);
    }

    @Override
    public MapOf withParts(Parts parts) {
      return new MapOf(
          site, parts.one(key, Expression.class), parts.one(element, Expression.class));
    }
  }

  /** {@code struct{ fields }}. */
  record Struct(Site site, List<Field> fields) implements TypeLiteral {

    @Override
    public <R> R accept(TypeVisitor<R> visitor) {
      return visitor.struct(this);
    }

    @Override
    public Struct withParts(Parts parts) {
      return new Struct(site, parts.all(fields, Field.class));
    }
  }

  /** {@code func(parameters) results}. */
  record Signature(Site site, List<Field> parameters, List<Field> results) implements TypeLiteral {

    @Override
    public <R> R accept(TypeVisitor<R> visitor) {
      return visitor.signature(this);
    }

    @Override
    public Signature withParts(Parts parts) {
      return new Signature(
          site, parts.all(parameters, Field.class), parts.all(results, Field.class));
    }
  }

  /** {@code interface{ elements }}. A union is spelt with the operators {@code |} and {@code ~}. */
  record Interface(Site site, List<Field> elements) implements TypeLiteral {
    @Override
    public <R> R accept(TypeVisitor<R> visitor) {
      return visitor.interfaceType(this);
    }

    @Override
    public Interface withParts(Parts parts) {
      return new Interface(site, parts.all(elements, Field.class));
    }
  }

  /** {@code chan element}, {@code chan<- element} or {@code <-chan element}. */
  record ChanOf(Site site, ChanType.Direction direction, Expression element)
      implements TypeLiteral {
    @Override
    public <R> R accept(TypeVisitor<R> visitor) {
      return visitor.chanOf(this);
    }

    @Override
    public ChanOf withParts(Parts parts) {
      return new ChanOf(site, direction, parts.one(element, Expression.class));
    }
  }
}
