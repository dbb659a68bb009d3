package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
import org.goconform.spec.syntax.TypeLiteral.Interface;
import org.goconform.spec.syntax.TypeLiteral.MapOf;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.syntax.UnaryOp;

/** Reads types and signatures. */
final class TypeParser {
  private static final String MIXED = "syntax error: mixed named and unnamed parameters";
  private final Tokens in;
  private final ExpressionParser expressions;

  TypeParser(Tokens in, ExpressionParser expressions) {
    this.in = in;
    this.expressions = expressions;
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
          case NAME -> name();
          case MUL -> new Unary(in.start(), UnaryOp.STAR, type());
          case OPEN_BRACKET -> arrayOrSlice(in.start());
          case MAP -> map(in.start());
          case STRUCT -> struct(in.start());
          case FUNC -> signature(in.start());
          case INTERFACE -> emptyInterface(in.start());
          case OPEN_PAREN -> parenthesized();
          default -> throw in.unexpected("a type");
        };
    in.ascend();
    return type;
  }

  Signature signature(Site start) {
    if (in.at(Token.OPEN_BRACKET)) {
      throw in.outside("a type parameter");
    }
    List<Field> parameters = parameters();
    if (in.at(Token.OPEN_PAREN)) {
      return new Signature(start, parameters, parameters());
    }
    List<Field> results =
        atType() ? List.of(new Field(in.site(), List.of(), false, type())) : List.of();
    return new Signature(start, parameters, results);
  }

  private Name name() {
    Name name = in.name();
    if (in.at(Token.PERIOD)) {
      throw in.error(name.site(), SourceError.outside("a type of another package"));
    }
    return name;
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
    if (length instanceof Name && (in.at(Token.COMMA) || in.at(Token.TILDE) || atType())) {
      throw in.error(length.site(), SourceError.outside("a type parameter"));
    }
    in.expect(Token.CLOSE_BRACKET);
    return new ArrayOf(start, length, type());
  }

  private Expression map(Site start) {
    in.expect(Token.OPEN_BRACKET);
    Expression key = type();
    in.expect(Token.CLOSE_BRACKET);
    return new MapOf(start, key, type());
  }

  private Expression emptyInterface(Site start) {
    in.expect(Token.OPEN_BRACE);
    if (!in.accept(Token.CLOSE_BRACE)) {
      throw in.outside("an interface with methods or embedded types");
    }
    return new Interface(start, List.of());
  }

  private Expression struct(Site start) {
    in.expect(Token.OPEN_BRACE);
    List<Field> fields = new ArrayList<>();
    while (!in.accept(Token.CLOSE_BRACE)) {
      if (in.at(Token.MUL)) {
        throw in.outside("an embedded field");
      }
      Site site = in.site();
      List<Name> names = in.names();
      if (in.at(Token.SEMICOLON) || in.at(Token.CLOSE_BRACE) || in.at(Token.PERIOD)) {
        throw in.error(site, SourceError.outside("an embedded field"));
      }
      fields.add(new Field(site, names, false, type()));
      if (in.at(Token.STRING)) {
        throw in.outside("a struct tag");
      }
      in.separator(Token.SEMICOLON, Token.CLOSE_BRACE);
    }
    return new Struct(start, List.copyOf(fields));
  }

  /** Whether {@code a, b} are names or types shows only when a type follows them, or none does. */
  private List<Field> parameters() {
    in.expect(Token.OPEN_PAREN);
    List<Field> named = new ArrayList<>(2);
    List<Field> unnamed = new ArrayList<>(2);
    while (!in.accept(Token.CLOSE_PAREN)) {
      unnamed.add(new Field(in.site(), List.of(), in.accept(Token.ELLIPSIS), type()));
      if (atType() || in.at(Token.ELLIPSIS)) {
        named.add(
            new Field(unnamed.get(0).site(), names(unnamed), in.accept(Token.ELLIPSIS), type()));
        unnamed.clear();
      }
      in.separator(Token.COMMA, Token.CLOSE_PAREN);
    }
    if (!named.isEmpty() && !unnamed.isEmpty()) {
      throw in.error(unnamed.get(0).site(), MIXED);
    }
    return List.copyOf(named.isEmpty() ? unnamed : named);
  }

  private List<Name> names(List<Field> fields) {
    List<Name> names = new ArrayList<>(fields.size());
    for (Field field : fields) {
      if (field.variadic() || !(field.type() instanceof Name name)) {
        throw in.error(field.site(), MIXED);
      }
      names.add(name);
    }
    return List.copyOf(names);
  }
}
