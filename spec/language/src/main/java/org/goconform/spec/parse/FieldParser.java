package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.TypeLiteral.Interface;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.syntax.UnaryOp;
import org.jspecify.annotations.Nullable;

/** Reads lists of parameters, type parameters, struct fields and interface elements. */
final class FieldParser {
  private static final String MIXED = "syntax error: mixed named and unnamed parameters";
  private final Tokens in;
  private final TypeParser types;

  FieldParser(Tokens in, TypeParser types) {
    this.in = in;
    this.types = types;
  }

  Signature signature(Site start) {
    if (in.at(Token.OPEN_BRACKET)) {
      throw in.error("syntax error: a method or function type must have no type parameters");
    }
    List<Field> parameters = parameters();
    if (in.at(Token.OPEN_PAREN)) {
      return new Signature(start, parameters, parameters());
    }
    List<Field> results =
        types.atType() ? List.of(new Field(in.site(), List.of(), false, types.type())) : List.of();
    return new Signature(start, parameters, results);
  }

  Field receiver() {
    Site start = in.site();
    List<Field> list = parameters();
    if (list.size() != 1 || list.get(0).names().size() > 1) {
      throw in.error(
          start, list.isEmpty() ? "method has no receiver" : "method has multiple receivers");
    }
    if (list.get(0).variadic()) {
      throw in.error(start, "invalid use of ... in a receiver");
    }
    return list.get(0);
  }

  /** The list up to its closing bracket. Its first name is read, and perhaps a constraint too. */
  List<Field> typeParameters(Name first, @Nullable Expression firstConstraint) {
    List<Field> list = new ArrayList<>(2);
    list.add(
        firstConstraint == null
            ? typeParameter(first)
            : new Field(in.site(first.site()), List.of(first), false, firstConstraint));
    in.separator(Token.COMMA, Token.CLOSE_BRACKET);
    while (!in.accept(Token.CLOSE_BRACKET)) {
      list.add(typeParameter(in.name()));
      in.separator(Token.COMMA, Token.CLOSE_BRACKET);
    }
    return List.copyOf(list);
  }

  Interface interfaceType(Site start) {
    in.expect(Token.OPEN_BRACE);
    List<Field> elements = new ArrayList<>();
    while (!in.accept(Token.CLOSE_BRACE)) {
      Site site = in.site();
      Name name = in.at(Token.NAME) ? in.name() : null;
      elements.add(
          name != null && in.at(Token.OPEN_PAREN)
              ? new Field(site, List.of(name), false, signature(in.site()))
              : new Field(
                  site, List.of(), false, types.union(name == null ? null : types.named(name))));
      in.separator(Token.SEMICOLON, Token.CLOSE_BRACE);
    }
    return new Interface(start, List.copyOf(elements));
  }

  Struct struct(Site start) {
    in.expect(Token.OPEN_BRACE);
    List<Field> fields = new ArrayList<>();
    while (!in.accept(Token.CLOSE_BRACE)) {
      Field field = field(in.site());
      if (in.at(Token.STRING)) {
        Literal tag = new Literal(in.site(), Literal.Kind.STRING, in.take());
        field = new Field(field.site(), field.names(), false, field.type(), tag);
      }
      fields.add(field);
      in.separator(Token.SEMICOLON, Token.CLOSE_BRACE);
    }
    return new Struct(start, List.copyOf(fields));
  }

  private Field field(Site start) {
    if (in.at(Token.MUL)) {
      return new Field(
          start, List.of(), false, new Unary(in.start(), UnaryOp.STAR, types.named(in.name())));
    }
    Name first = in.name();
    Field field = types.nameOrType(start, first);
    boolean goesOn = field.type() instanceof Name && (in.at(Token.COMMA) || types.atType());
    return goesOn ? new Field(start, namesFrom(first), false, types.type()) : field;
  }

  private Field typeParameter(Name first) {
    return new Field(in.site(first.site()), namesFrom(first), false, types.union(null));
  }

  private List<Name> namesFrom(Name first) {
    List<Name> names = new ArrayList<>(List.of(first));
    while (in.accept(Token.COMMA)) {
      names.add(in.name());
    }
    return List.copyOf(names);
  }

  /** Whether {@code a, b} are names or types shows only when a type follows them, or none does. */
  private List<Field> parameters() {
    in.expect(Token.OPEN_PAREN);
    List<Field> named = new ArrayList<>(2);
    List<Field> waiting = new ArrayList<>(2);
    while (!in.accept(Token.CLOSE_PAREN)) {
      Field field =
          in.at(Token.NAME)
              ? types.nameOrType(in.site(), in.name())
              : new Field(in.site(), List.of(), in.accept(Token.ELLIPSIS), types.type());
      waiting.add(field);
      Site start = waiting.get(0).site();
      if (!field.names().isEmpty()) {
        named.add(new Field(start, names(waiting), false, field.type()));
        waiting.clear();
      } else if (types.atType() || in.at(Token.ELLIPSIS)) {
        named.add(new Field(start, names(waiting), in.accept(Token.ELLIPSIS), types.type()));
        waiting.clear();
      }
      in.separator(Token.COMMA, Token.CLOSE_PAREN);
    }
    if (!named.isEmpty() && !waiting.isEmpty()) {
      throw in.error(waiting.get(0).site(), MIXED);
    }
    return List.copyOf(named.isEmpty() ? waiting : named);
  }

  private List<Name> names(List<Field> fields) {
    List<Name> names = new ArrayList<>(fields.size());
    for (Field field : fields) {
      Expression word = field.names().isEmpty() ? field.type() : field.names().get(0);
      if (field.variadic() || !(word instanceof Name name)) {
        throw in.error(field.site(), MIXED);
      }
      names.add(name);
    }
    return List.copyOf(names);
  }
}
