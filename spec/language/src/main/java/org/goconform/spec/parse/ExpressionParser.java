package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Precedence;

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

  Node expression() {
    return binary(1);
  }

  Node list() {
    List<Node> items = new ArrayList<>(2);
    do {
      items.add(expression());
    } while (in.accept(","));
    return Tokens.at(items.get(0), Kind.LIST, "", items);
  }

  /** An expression between brackets of some kind. */
  Node enclosed() {
    boolean outer = inHeader;
    inHeader = false;
    Node node = expression();
    inHeader = outer;
    return node;
  }

  private Node binary(int weakest) {
    Node left = unary();
    for (int p = Precedence.of(in.peek().symbol()); p >= weakest; ) {
      String operator = in.take().symbol();
      in.descend();
      left = in.ascend(Tokens.at(left, Kind.BINARY, operator, List.of(left, binary(p + 1))));
      p = Precedence.of(in.peek().symbol());
    }
    return left;
  }

  private Node unary() {
    in.descend();
    return in.ascend(
        switch (in.peek().symbol()) {
          case "+", "-", "!", "^", "*", "&" -> {
            Token operator = in.take();
            yield operator.node(Kind.UNARY, operator.symbol(), List.of(unary()));
          }
          default -> primary();
        });
  }

  private Node primary() {
    Node node = operand();
    while (true) {
      if (in.accept("(")) {
        node = call(node);
      } else if (in.accept("[")) {
        node = indexOrSlice(node);
      } else if (in.accept(".")) {
        node = in.accept("(") ? assertion(node) : pair(Kind.SELECTOR, node, in.name());
      } else if (in.at("{") && startsLiteral(node)) {
        node = composite(node);
      } else {
        return node;
      }
    }
  }

  private boolean startsLiteral(Node type) {
    return switch (type.kind()) {
      case ARRAY_TYPE, SLICE_TYPE, MAP_TYPE, STRUCT_TYPE -> true;
      case NAME -> !inHeader;
      default -> false;
    };
  }

  private Node operand() {
    if (in.peek().kind().isExpression()) {
      return in.leaf();
    }
    if (in.at("(")) {
      Node paren = in.take().node(Kind.PAREN, enclosed());
      in.expect(")");
      return paren;
    }
    if (!types.atType() || in.at("<-")) {
      throw in.unexpected("an expression");
    }
    Node type = types.type();
    if (!type.is(Kind.FUNC_TYPE) || !in.at("{")) {
      return type;
    }
    boolean outer = inHeader;
    inHeader = false;
    Node literal = pair(Kind.FUNC_LITERAL, type, statements.block());
    inHeader = outer;
    return literal;
  }

  private Node call(Node function) {
    List<Node> parts = new ArrayList<>(4);
    parts.add(function);
    boolean spread = false;
    while (!spread && !in.at(")")) {
      parts.add(enclosed());
      spread = in.accept("...");
      in.separator(",", ")");
    }
    in.expect(")");
    return Tokens.at(function, Kind.CALL, spread ? "..." : "", parts);
  }

  private Node indexOrSlice(Node operand) {
    Node low = in.at(":") ? Node.NONE : enclosed();
    if (!in.accept(":")) {
      in.accept(",");
      in.expect("]");
      return pair(Kind.INDEX, operand, low);
    }
    Node high = in.at("]") ? Node.NONE : enclosed();
    Node max = in.accept(":") ? enclosed() : Node.NONE;
    in.expect("]");
    return Tokens.at(operand, Kind.SLICE, "", List.of(operand, low, high, max));
  }

  /** The type of {@code x.(type)} is left out, for the statement around it to recognise. */
  private Node assertion(Node operand) {
    Node type = in.accept("type") ? Node.NONE : types.type();
    in.expect(")");
    return pair(Kind.ASSERT, operand, type);
  }

  private Node composite(Node type) {
    in.descend();
    Token brace = in.expect("{");
    List<Node> parts = new ArrayList<>();
    parts.add(type);
    while (!in.accept("}")) {
      Node element = element();
      parts.add(in.accept(":") ? pair(Kind.KEYED, element, element()) : element);
      in.separator(",", "}");
    }
    return in.ascend(
        type.isPresent()
            ? Tokens.at(type, Kind.COMPOSITE, "", parts)
            : brace.node(Kind.COMPOSITE, "", parts));
  }

  private Node element() {
    return in.at("{") ? composite(Node.NONE) : enclosed();
  }

  private static Node pair(Kind kind, Node first, Node second) {
    return Tokens.at(first, kind, "", List.of(first, second));
  }
}
