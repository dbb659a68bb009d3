package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
import org.goconform.spec.syntax.TypeLiteral.ChanOf;
import org.goconform.spec.syntax.TypeLiteral.MapOf;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.ChanType.Direction;
import org.jspecify.annotations.Nullable;

/** Reads types. */
final class TypeParser {
  final FieldParser fields;
  private final Tokens in;
  private final ExpressionParser expressions;

  TypeParser(Tokens in, ExpressionParser expressions) {
    this.in = in;
    this.expressions = expressions;
    fields = new FieldParser(in, this);
  }

  boolean atType() {
    return switch (in.peek()) {
      case NAME, MUL, OPEN_BRACKET, OPEN_PAREN, MAP, STRUCT, FUNC, INTERFACE, CHAN, ARROW -> true;
      default -> false;
    };
  }

  Expression type() {
    in.descend();
    Expression type =
        switch (in.peek()) {
          case NAME -> named(in.name());
          case MUL -> new Unary(in.start(), UnaryOp.STAR, type());
          case OPEN_BRACKET -> arrayOrSlice(in.start());
          case MAP -> map(in.start());
          case STRUCT -> fields.struct(in.start());
          case FUNC -> fields.signature(in.start());
          case INTERFACE -> fields.interfaceType(in.start());
          case CHAN, ARROW -> channel();
          case OPEN_PAREN -> parenthesized();
          default -> throw in.unexpected("a type");
        };
    in.ascend();
    return type;
  }

  /** A type name, with its package and its type arguments, whose first word is already read. */
  Expression named(Name first) {
    Expression name =
        in.accept(Token.PERIOD) ? new Selector(in.link(first), first, in.name()) : first;
    if (!in.accept(Token.OPEN_BRACKET)) {
      return name;
    }
    List<Expression> arguments = new ArrayList<>(2);
    do {
      arguments.add(type());
      in.separator(Token.COMMA, Token.CLOSE_BRACKET);
    } while (!in.accept(Token.CLOSE_BRACKET));
    return expressions.indexed(name, arguments);
  }

  /** A name and its type, or a type alone: only its end tells {@code a [N]T} from {@code T[A]}. */
  Field nameOrType(Site start, Name first) {
    if (!in.at(Token.OPEN_BRACKET)) {
      return new Field(start, List.of(), false, named(first));
    }
    Expression type;
    Site bracket = in.start();
    if (in.at(Token.CLOSE_BRACKET) || in.at(Token.ELLIPSIS)) {
      type = arrayOrSlice(bracket);
    } else {
      Expression item = expressions.enclosed();
      boolean alone = in.at(Token.CLOSE_BRACKET);
      List<Expression> items = expressions.restOfBrackets(item);
      if (!alone || !atType()) {
        return new Field(start, List.of(), false, expressions.indexed(first, items));
      }
      type = new ArrayOf(bracket, item, type());
    }
    return new Field(start, List.of(first), false, type);
  }

  /** A constraint or an element of an interface, whose first term may be read already. */
  Expression union(@Nullable Expression first) {
    Expression union = first == null ? term() : first;
    while (in.accept(Token.OR)) {
      union = new Binary(in.link(union), union, BinaryOp.OR, term());
    }
    return union;
  }

  /** What follows the keyword {@code type}. */
  TypeSpec specification(Site start) {
    Name name = in.name();
    if (!in.at(Token.OPEN_BRACKET)) {
      return new TypeSpec(start, name, in.accept(Token.ASSIGN), type());
    }
    Site bracket = in.start();
    if (!in.at(Token.NAME)) {
      return new TypeSpec(start, name, false, arrayOrSlice(bracket));
    }
    // The spec reads [P *C] and [P (C)] as a length unless a comma or a type literal forbids it.
    Name first = in.name();
    Expression read = in.at(Token.OPEN_BRACKET) ? first : expressions.startingWith(first);
    Expression constraint = constraintIn(read, in.at(Token.COMMA));
    if (constraint == null && (!(read instanceof Name) || in.at(Token.CLOSE_BRACKET))) {
      in.expect(Token.CLOSE_BRACKET);
      return new TypeSpec(start, name, false, new ArrayOf(bracket, read, type()));
    }
    List<Field> parameters = fields.typeParameters(first, constraint);
    return new TypeSpec(start, name, parameters, in.accept(Token.ASSIGN), type());
  }

  /** What follows the first name of {@code read}, if that is a constraint. */
  private @Nullable Expression constraintIn(Expression read, boolean certain) {
    if (read instanceof Call call
        && call.function() instanceof Name
        && call.arguments().size() == 1
        && !call.spread()) {
      Expression inner = call.arguments().get(0);
      return certain || inner.isSurelyType() ? inner : null;
    }
    if (!(read instanceof Binary binary)) {
      return null;
    }
    Expression right = binary.right();
    boolean sure = certain || right.isSurelyType();
    if (binary.operator() == BinaryOp.MUL && binary.left() instanceof Name && sure) {
      return new Unary(binary.site(), UnaryOp.STAR, right);
    }
    Expression left = binary.operator() == BinaryOp.OR ? constraintIn(binary.left(), sure) : null;
    return left == null ? null : new Binary(binary.site(), left, BinaryOp.OR, right);
  }

  private Expression term() {
    return in.at(Token.TILDE) ? new Unary(in.start(), UnaryOp.TILDE, type()) : type();
  }

  private Expression channel() {
    Site start = in.site();
    boolean receives = in.accept(Token.ARROW);
    in.expect(Token.CHAN);
    Direction direction =
        receives ? Direction.RECEIVE : in.accept(Token.ARROW) ? Direction.SEND : Direction.BOTH;
    return new ChanOf(start, direction, type());
  }

  private Expression parenthesized() {
    in.take();
    Expression type = type();
    in.expect(Token.CLOSE_PAREN);
    return type;
  }

  private Expression arrayOrSlice(Site start) {
    if (in.accept(Token.CLOSE_BRACKET)) {
      return new SliceOf(start, type());
    }
    Expression length = in.accept(Token.ELLIPSIS) ? null : expressions.enclosed();
    in.expect(Token.CLOSE_BRACKET);
    return new ArrayOf(start, length, type());
  }

  private Expression map(Site start) {
    in.expect(Token.OPEN_BRACKET);
    Expression key = type();
    in.expect(Token.CLOSE_BRACKET);
    return new MapOf(start, key, type());
  }
}
