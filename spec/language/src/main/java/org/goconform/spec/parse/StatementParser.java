package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Reads blocks, declarations, directives and the statements that have no body. */
final class StatementParser {
  private final Tokens in;
  private final ExpressionParser expressions;
  private final ControlParser control;

  StatementParser(Tokens in) {
    this.in = in;
    expressions = new ExpressionParser(in, this);
    control = new ControlParser(in, this, expressions);
  }

  Node function() {
    Token start = in.expect("func");
    if (in.at("(")) {
      throw in.outside("a method");
    }
    Node name = in.name();
    Node signature = expressions.types.signature(start);
    if (in.at(";")) {
      throw in.error(name, "missing function body");
    }
    return start.node(Kind.FUNC, name, signature, block());
  }

  Node block() {
    Node block = statements(in.expect("{"));
    in.expect("}");
    return block;
  }

  /** The statements up to the end of a block or a clause. */
  Node statements(Token start) {
    in.descend();
    List<Node> body = new ArrayList<>();
    while (!in.at("}") && !in.at("case") && !in.at("default") && !in.at(Token.END)) {
      if (!in.accept(";")) {
        body.add(statement());
        in.separator(";", "}");
      }
    }
    return in.ascend(start.node(Kind.BLOCK, "", body));
  }

  private Node statement() {
    if (in.at(Kind.COLLECT)) {
      return directive();
    }
    in.descend();
    return in.ascend(
        switch (in.peek().symbol()) {
          case "var", "const", "type" -> declaration();
          case "{" -> block();
          case "if" -> control.ifStatement();
          case "for" -> control.forStatement();
          case "switch" -> control.switchStatement();
          case "return" -> {
            Token start = in.take();
            yield start.node(Kind.RETURN, "", atEnd() ? List.of() : expressions.list().children());
          }
          case "break" -> branch(Kind.BREAK);
          case "continue" -> branch(Kind.CONTINUE);
          case "fallthrough" -> in.take().node(Kind.FALLTHROUGH);
          case "defer" -> in.take().node(Kind.DEFER, expressions.expression());
          case "go", "goto", "select" -> throw in.outside("a " + in.peek().text() + " statement");
          default -> labeledOrSimple();
        });
  }

  private boolean atEnd() {
    return in.at(";") || in.at("}");
  }

  private Node branch(Kind kind) {
    Token start = in.take();
    return start.node(kind, in.at(Kind.NAME) ? in.take().text() : "", List.of());
  }

  private Node labeledOrSimple() {
    Node simple = simple(false);
    if (simple.is(Kind.EXPRESSION) && simple.child(0).is(Kind.NAME) && in.accept(":")) {
      Node labeled = atEnd() ? Node.NONE : statement();
      return Tokens.at(simple, Kind.LABELED, simple.child(0).text(), List.of(labeled));
    }
    return simple;
  }

  /** A simple statement or, where that may stand, a range clause that still lacks its body. */
  Node simple(boolean mayRange) {
    Node left = expressions.list();
    String operator = in.peek().symbol();
    switch (operator) {
      case "=", ":=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", "&^=" -> {
        in.take();
        if (mayRange && (operator.equals("=") || operator.equals(":=")) && in.accept("range")) {
          return Tokens.at(left, Kind.RANGE, operator, List.of(left, expressions.expression()));
        }
        return Tokens.at(left, Kind.ASSIGN, operator, List.of(left, expressions.list()));
      }
      default -> {
        if (left.children().size() > 1) {
          throw in.unexpected(":= or = or a comma");
        }
        return in.accept("++") || in.accept("--")
            ? Tokens.at(left, Kind.INC_DEC, operator, left.children())
            : Tokens.at(left, Kind.EXPRESSION, "", left.children());
      }
    }
  }

  Node declaration() {
    Token keyword = in.take();
    if (!in.accept("(")) {
      return specification(keyword, keyword.symbol());
    }
    List<Node> members = new ArrayList<>();
    while (!in.accept(")")) {
      members.add(specification(in.peek(), keyword.symbol()));
      in.separator(";", ")");
    }
    return keyword.node(Kind.GROUP, keyword.symbol(), members);
  }

  private Node specification(Token start, String keyword) {
    if (keyword.equals("type")) {
      Node name = in.name();
      return start.node(
          Kind.TYPE, in.accept("=") ? "=" : "", List.of(name, expressions.types.type()));
    }
    boolean variable = keyword.equals("var");
    Node names = in.names();
    boolean typed = expressions.types.atType() || (variable && !in.at("="));
    Node type = typed ? expressions.types.type() : Node.NONE;
    Node values = in.accept("=") ? expressions.list() : start.node(Kind.LIST);
    return start.node(variable ? Kind.VAR : Kind.CONST, names, type, values);
  }

  private Node directive() {
    Token start = in.take();
    return switch (start.text()) {
      case "collect" -> start.node(Kind.COLLECT);
      case "buckets" -> start.node(Kind.BUCKETS, expressions.expression());
      case "measure" -> {
        Node target = in.name();
        in.expect("=");
        Node call = expressions.expression();
        if (!call.is(Kind.CALL) || !call.child(0).is(Kind.NAME) || !call.text().isEmpty()) {
          throw in.error(call, "write the directive as //goconform:measure n = size(x)");
        }
        String what = call.child(0).text().toLowerCase(Locale.ROOT);
        yield start.node(Kind.MEASURE, what, call.withChild(0, target).children());
      }
      default ->
          throw in.error(
              start.node(Kind.NONE),
              "unknown directive //goconform:"
                  + start.text()
                  + "; there are collect, buckets and measure");
    };
  }
}
