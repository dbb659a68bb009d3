package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;

/** Reads types and signatures. */
final class TypeParser {
  private final Tokens in;
  private final ExpressionParser expressions;

  TypeParser(Tokens in, ExpressionParser expressions) {
    this.in = in;
    this.expressions = expressions;
  }

  boolean atType() {
    return switch (in.peek().symbol()) {
      case "*", "[", "(", "map", "struct", "func", "interface", "chan", "<-" -> true;
      default -> in.at(Kind.NAME);
    };
  }

  Node type() {
    if (in.at(Kind.NAME)) {
      Node name = in.name();
      if (in.at(".")) {
        throw in.error(name, SourceError.outside("a type of another package"));
      }
      return name;
    }
    if (!atType() || in.at("chan") || in.at("<-")) {
      throw in.unexpected("a type");
    }
    in.descend();
    Token start = in.take();
    return in.ascend(
        switch (start.symbol()) {
          case "*" -> start.node(Kind.UNARY, "*", List.of(type()));
          case "[" -> arrayOrSlice(start);
          case "map" -> map(start);
          case "struct" -> struct(start);
          case "func" -> signature(start);
          case "interface" -> emptyInterface(start);
          default -> parenthesized();
        });
  }

  Node signature(Token start) {
    if (in.at("[")) {
      throw in.outside("a type parameter");
    }
    Node parameters = parameters();
    if (in.at("(")) {
      return start.node(Kind.FUNC_TYPE, parameters, parameters());
    }
    List<Node> results = atType() ? List.of(field(List.of(), type())) : List.of();
    return start.node(Kind.FUNC_TYPE, parameters, start.node(Kind.LIST, "", results));
  }

  private Node parenthesized() {
    Node type = type();
    in.expect(")");
    return type;
  }

  private Node arrayOrSlice(Token start) {
    if (in.accept("]")) {
      return start.node(Kind.SLICE_TYPE, type());
    }
    Node length = in.at("...") ? in.take().node(Kind.ELLIPSIS, Node.NONE) : expressions.enclosed();
    if (length.is(Kind.NAME) && (in.at(Kind.NAME) || in.at(",") || in.at("~") || atType())) {
      throw in.error(length, SourceError.outside("a type parameter"));
    }
    in.expect("]");
    return start.node(Kind.ARRAY_TYPE, length, type());
  }

  private Node map(Token start) {
    in.expect("[");
    Node key = type();
    in.expect("]");
    return start.node(Kind.MAP_TYPE, key, type());
  }

  private Node emptyInterface(Token start) {
    in.expect("{");
    if (!in.at("}")) {
      throw in.outside("an interface with methods or embedded types");
    }
    in.take();
    return start.node(Kind.INTERFACE_TYPE);
  }

  private Node struct(Token start) {
    in.expect("{");
    List<Node> fields = new ArrayList<>();
    while (!in.accept("}")) {
      if (in.at("*")) {
        throw in.outside("an embedded field");
      }
      Node names = in.names();
      if (in.at(";") || in.at("}") || in.at(".")) {
        throw in.error(names, SourceError.outside("an embedded field"));
      }
      fields.add(field(names.children(), type()));
      if (in.at(Kind.STRING)) {
        throw in.outside("a struct tag");
      }
      in.separator(";", "}");
    }
    return start.node(Kind.STRUCT_TYPE, "", fields);
  }

  /** Whether {@code a, b} are names or types shows only when a type follows them, or none does. */
  private Node parameters() {
    Token start = in.expect("(");
    List<Node> fields = new ArrayList<>();
    List<Node> waiting = new ArrayList<>();
    while (!in.accept(")")) {
      waiting.add(parameterType());
      if (atType() || in.at("...")) {
        for (Node name : waiting) {
          if (!name.is(Kind.NAME)) {
            throw in.error(name, "syntax error: mixed named and unnamed parameters");
          }
        }
        fields.add(field(waiting, parameterType()));
        waiting.clear();
      }
      in.separator(",", ")");
    }
    if (!fields.isEmpty() && !waiting.isEmpty()) {
      throw in.error(waiting.get(0), "syntax error: mixed named and unnamed parameters");
    }
    for (Node type : waiting) {
      fields.add(field(List.of(), type));
    }
    return start.node(Kind.LIST, "", fields);
  }

  private Node parameterType() {
    return in.at("...") ? in.take().node(Kind.ELLIPSIS, type()) : type();
  }

  private static Node field(List<Node> names, Node type) {
    Node first = names.isEmpty() ? type : names.get(0);
    return Tokens.at(first, Kind.FIELD, "", List.of(Tokens.at(first, Kind.LIST, "", names), type));
  }
}
