package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Instantiation;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Paren;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Slice;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.syntax.TypeLiteral.ChanOf;
import org.goconform.spec.syntax.TypeLiteral.Interface;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.ChanType.Direction;
import org.jspecify.annotations.Nullable;

/** Reads expressions. */
final class ExpressionParser {
  private final Tokens in;
  private final StatementParser statements;
  final TypeParser types;

  /** In the header of a statement, the brace after a name opens the body and not a literal. */
  boolean inHeader;

  ExpressionParser(Tokens in, StatementParser statements) {
    this.in = in;
    this.statements = statements;
    types = new TypeParser(in, this);
  }

  Expression expression() {
    return binary(unary(), 1);
  }

  List<Expression> list() {
    Expression first = expression();
    if (!in.at(Token.COMMA)) {
      return List.of(first);
    }
    List<Expression> items = new ArrayList<>(4);
    items.add(first);
    while (in.accept(Token.COMMA)) {
      items.add(expression());
    }
    return Collections.unmodifiableList(items);
  }

  /** An expression between brackets of some kind. */
  Expression enclosed() {
    boolean outer = inHeader;
    inHeader = false;
    Expression node = expression();
    inHeader = outer;
    return node;
  }

  /** An expression between brackets whose first name is already read. */
  Expression startingWith(Name first) {
    return binary(primary(first), 1);
  }

  /** The items up to a closing bracket, of which the first is already read. */
  List<Expression> restOfBrackets(Expression first) {
    if (in.accept(Token.CLOSE_BRACKET)) {
      return List.of(first);
    }
    List<Expression> items = new ArrayList<>(List.of(first));
    while (in.accept(Token.COMMA) && !in.at(Token.CLOSE_BRACKET)) {
      items.add(enclosed());
    }
    in.expect(Token.CLOSE_BRACKET);
    return items;
  }

  Expression indexed(Expression operand, List<Expression> items) {
    return items.size() == 1
        ? new Index(in.link(operand), operand, items.get(0))
        : new Instantiation(in.link(operand), operand, List.copyOf(items));
  }

  /** Whether it is {@code x.(type)}, which the switch around it takes apart. */
  static boolean isGuard(Assertion assertion) {
    return assertion.type() instanceof Name name && name.text().equals(Token.TYPE.spelling);
  }

  private Expression binary(Expression first, int weakest) {
    Expression left = first;
    for (BinaryOp op = in.peek().binary;
        op != null && op.precedence() >= weakest;
        op = in.peek().binary) {
      in.take();
      in.descend();
      left = new Binary(in.link(left), left, op, binary(unary(), op.precedence() + 1));
      in.ascend();
    }
    return left;
  }

  private Expression unary() {
    in.descend();
    Expression node =
        switch (in.peek()) {
          case ADD -> prefixed(UnaryOp.PLUS);
          case SUB -> prefixed(UnaryOp.MINUS);
          case NOT -> prefixed(UnaryOp.NOT);
          case XOR -> prefixed(UnaryOp.COMPLEMENT);
          case MUL -> prefixed(UnaryOp.STAR);
          case AND -> prefixed(UnaryOp.ADDRESS);
          case TILDE -> prefixed(UnaryOp.TILDE);
          case ARROW -> arrow(in.start(), unary());
          default -> primary(operand());
        };
    in.ascend();
    return node;
  }

  private Expression prefixed(UnaryOp operator) {
    return new Unary(in.start(), operator, unary());
  }

  private Expression arrow(Site start, Expression operand) {
    return operand instanceof ChanOf
        ? receiving(start, operand)
        : new Unary(start, UnaryOp.RECEIVE, operand);
  }

  /** An arrow belongs to the leftmost {@code chan}, which hands on the one that it had. */
  private Expression receiving(Site start, Expression type) {
    if (!(type instanceof ChanOf channel) || channel.direction() == Direction.RECEIVE) {
      throw in.error(type.site(), "syntax error: unexpected <-, expected chan");
    }
    Expression element = channel.element();
    return new ChanOf(
        start,
        Direction.RECEIVE,
        channel.direction() == Direction.SEND ? receiving(element.site(), element) : element);
  }

  private Expression primary(Expression first) {
    Expression node = first;
    while (true) {
      if (in.accept(Token.OPEN_PAREN)) {
        node = call(node);
      } else if (in.accept(Token.OPEN_BRACKET)) {
        node = indexOrSlice(node);
      } else if (in.accept(Token.PERIOD)) {
        node =
            in.accept(Token.OPEN_PAREN)
                ? assertion(node)
                : new Selector(in.link(node), node, in.name());
      } else if (in.at(Token.OPEN_BRACE) && startsLiteral(node)) {
        node = composite(in.link(node), node);
      } else {
        return node;
      }
    }
  }

  private boolean startsLiteral(Expression type) {
    if (type instanceof TypeLiteral) {
      return !(type instanceof Signature || type instanceof Interface || type instanceof ChanOf);
    }
    return !inHeader
        && (type instanceof Name
            || type instanceof Selector
            || type instanceof Index
            || type instanceof Instantiation);
  }

  private Expression operand() {
    return switch (in.peek()) {
      case NAME -> in.name();
      case INT -> literal(Literal.Kind.INT);
      case FLOAT -> literal(Literal.Kind.FLOAT);
      case IMAGINARY -> literal(Literal.Kind.IMAGINARY);
      case RUNE -> literal(Literal.Kind.RUNE);
      case STRING -> literal(Literal.Kind.STRING);
      case OPEN_PAREN -> {
        Expression paren = new Paren(in.start(), enclosed());
        in.expect(Token.CLOSE_PAREN);
        yield paren;
      }
      default -> typeOrFunction();
    };
  }

  private Expression literal(Literal.Kind kind) {
    return new Literal(in.site(), kind, in.take());
  }

  private Expression typeOrFunction() {
    if (!types.atType()) {
      throw in.unexpected("an expression");
    }
    Expression type = types.type();
    if (!(type instanceof Signature signature) || !in.at(Token.OPEN_BRACE)) {
      return type;
    }
    boolean outer = inHeader;
    inHeader = false;
    Expression literal = new FunctionLiteral(in.link(type), signature, statements.block());
    inHeader = outer;
    return literal;
  }

  private Expression call(Expression function) {
    List<Expression> arguments = new ArrayList<>(3);
    boolean spread = false;
    while (!spread && !in.at(Token.CLOSE_PAREN)) {
      arguments.add(enclosed());
      spread = in.accept(Token.ELLIPSIS);
      in.separator(Token.COMMA, Token.CLOSE_PAREN);
    }
    in.expect(Token.CLOSE_PAREN);
    return new Call(in.link(function), function, Collections.unmodifiableList(arguments), spread);
  }

  private Expression indexOrSlice(Expression operand) {
    Expression low = in.at(Token.COLON) ? null : enclosed();
    if (low != null && !in.at(Token.COLON)) {
      return indexed(operand, restOfBrackets(low));
    }
    in.take();
    Expression high = in.at(Token.CLOSE_BRACKET) ? null : enclosed();
    Expression max = in.accept(Token.COLON) ? enclosed() : null;
    in.expect(Token.CLOSE_BRACKET);
    return new Slice(in.link(operand), operand, low, high, max);
  }

  private Expression assertion(Expression operand) {
    boolean guard = in.at(Token.TYPE);
    Expression type = guard ? new Name(in.site(), in.take()) : types.type();
    in.expect(Token.CLOSE_PAREN);
    if (guard && !(inHeader && in.at(Token.OPEN_BRACE))) {
      throw in.error(operand.site(), "use of .(type) outside type switch");
    }
    return new Assertion(in.link(operand), operand, type);
  }

  private Expression composite(Site start, @Nullable Expression type) {
    in.descend();
    in.expect(Token.OPEN_BRACE);
    List<Element> elements = new ArrayList<>();
    while (!in.accept(Token.CLOSE_BRACE)) {
      Site site = in.site();
      Expression first = element();
      elements.add(
          in.accept(Token.COLON)
              ? new Element(site, first, element())
              : new Element(site, null, first));
      in.separator(Token.COMMA, Token.CLOSE_BRACE);
    }
    in.ascend();
    return new Composite(start, type, Collections.unmodifiableList(elements));
  }

  private Expression element() {
    return in.at(Token.OPEN_BRACE) ? composite(in.site(), null) : enclosed();
  }
}
