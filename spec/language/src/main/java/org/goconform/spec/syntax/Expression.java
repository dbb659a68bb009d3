package org.goconform.spec.syntax;

import java.util.List;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.jspecify.annotations.Nullable;

/** An expression or a type. Only the checker can tell which a name or {@code *x} is. */
public sealed interface Expression extends Node
    permits TypeLiteral,
        Expression.Name,
        Expression.Literal,
        Expression.Paren,
        Expression.Unary,
        Expression.Binary,
        Expression.Call,
        Expression.Index,
        Expression.Instantiation,
        Expression.Slice,
        Expression.Selector,
        Expression.Assertion,
        Expression.Composite,
        Expression.FunctionLiteral {
  <R> R accept(Visitor<R> visitor);

  /** This expression without the parentheses around it. */
  default Expression bare() {
    return this;
  }

  /** Whether it is the blank identifier. */
  default boolean isBlank() {
    return false;
  }

  /** Whether its shape shows that it is a type or a union, which tells {@code [P *T]} apart. */
  default boolean isSurelyType() {
    Expression node = bare();
    if (node instanceof Unary unary) {
      return unary.operator() == UnaryOp.TILDE
          || (unary.operator() == UnaryOp.STAR && unary.operand().isSurelyType());
    }
    return node instanceof Binary binary
        ? binary.left().isSurelyType() || binary.right().isSurelyType()
        : node instanceof TypeLiteral;
  }

  /** A method for each kind, so that none can be forgotten. */
  interface Visitor<R> {
    R name(Name node);

    R literal(Literal node);

    R paren(Paren node);

    R unary(Unary node);

    R binary(Binary node);

    R call(Call node);

    R index(Index node);

    R instantiation(Instantiation node);

    R slice(Slice node);

    R selector(Selector node);

    R assertion(Assertion node);

    R composite(Composite node);

    R functionLiteral(FunctionLiteral node);

    R typeLiteral(TypeLiteral node);
  }

  /** An identifier, declared or used. */
  record Name(Site site, String text) implements Expression {
    @Override
    public boolean isBlank() {
      return text.equals("_");
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.name(this);
    }

    @Override
    public Name withParts(Parts parts) {
      return this;
    }
  }

  /** A number, rune or string, spelt as in the source. */
  record Literal(Site site, Literal.Kind kind, String text) implements Expression {
    /** Which one. */
    public enum Kind {
      INT,
      FLOAT,
      IMAGINARY,
      RUNE,
      STRING
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.literal(this);
    }

    @Override
    public Literal withParts(Parts parts) {
      return this;
    }
  }

  /** {@code (inner)}. The printer adds those that the shape of a tree calls for. */
  record Paren(Site site, Expression inner) implements Expression {
    @Override
    public Expression bare() {
      return inner.bare();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.paren(this);
    }

    @Override
    public Paren withParts(Parts parts) {
      return new Paren(site, parts.one(inner, Expression.class));
    }
  }

  /** An operator before its operand, or a pointer type. */
  record Unary(Site site, UnaryOp operator, Expression operand) implements Expression {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.unary(this);
    }

    @Override
    public Unary withParts(Parts parts) {
      return new Unary(site, operator, parts.one(operand, Expression.class));
    }
  }

  /** {@code left operator right}. */
  record Binary(Site site, Expression left, BinaryOp operator, Expression right)
      implements Expression {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.binary(this);
    }

    @Override
    public Binary withParts(Parts parts) {
      return new Binary(
          site, parts.one(left, Expression.class), operator, parts.one(right, Expression.class));
    }
  }

  /** A call or a conversion; {@code spread} tells of a {@code ...} after the last argument. */
  record Call(Site site, Expression function, List<Expression> arguments, boolean spread)
      implements Expression {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.call(this);
    }

    public Call withArguments(List<Expression> others) {
      return new Call(site, function, others, spread);
    }

    @Override
    public Call withParts(Parts parts) {
      return new Call(
          site,
          parts.one(function, Expression.class),
          parts.all(arguments, Expression.class),
          spread);
    }
  }

  /**
   * {@code operand[index]}, which may also give a generic function or type its one type argument.
   */
  record Index(Site site, Expression operand, Expression index) implements Expression {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.index(this);
    }

    @Override
    public Index withParts(Parts parts) {
      return new Index(
          site, parts.one(operand, Expression.class), parts.one(index, Expression.class));
    }
  }

  /** {@code operand[low:high:max]}. */
  record Slice(
      Site site,
      Expression operand,
      @Nullable Expression low,
      @Nullable Expression high,
      @Nullable Expression max)
      implements Expression {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.slice(this);
    }

    @Override
    public Slice withParts(Parts parts) {
      return new Slice(
          site,
          parts.one(operand, Expression.class),
          parts.optional(low, Expression.class),
          parts.optional(high, Expression.class),
          parts.optional(max, Expression.class));
    }
  }

  /** {@code operand.name}. */
  record Selector(Site site, Expression operand, Name name) implements Expression {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.selector(this);
    }

    @Override
    public Selector withParts(Parts parts) {
      return new Selector(site, parts.one(operand, Expression.class), parts.one(name, Name.class));
    }
  }

  /** {@code operand.(type)}. */
  record Assertion(Site site, Expression operand, Expression type) implements Expression {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.assertion(this);
    }

    @Override
    public Assertion withParts(Parts parts) {
      return new Assertion(
          site, parts.one(operand, Expression.class), parts.one(type, Expression.class));
    }
  }

  /** A composite literal. One inside another may leave out its type. */
  record Composite(Site site, @Nullable Expression type, List<Element> elements)
      implements Expression {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.composite(this);
    }

    @Override
    public Composite withParts(Parts parts) {
      return new Composite(
          site, parts.optional(type, Expression.class), parts.all(elements, Element.class));
    }
  }

  /** {@code func(parameters) results { body }}. */
  record FunctionLiteral(Site site, Signature signature, Block body) implements Expression {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.functionLiteral(this);
    }

    @Override
    public FunctionLiteral withParts(Parts parts) {
      return new FunctionLiteral(
          site, parts.one(signature, Signature.class), parts.one(body, Block.class));
    }
  }

  /** {@code generic[arguments]}, with two or more type arguments. */
  record Instantiation(Site site, Expression generic, List<Expression> arguments)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.instantiation(this);
    }

    @Override
    public Instantiation withParts(Parts parts) {
      return new Instantiation(
          site, parts.one(generic, Expression.class), parts.all(arguments, Expression.class));
    }
  }
}
