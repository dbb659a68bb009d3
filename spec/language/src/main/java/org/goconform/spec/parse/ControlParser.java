package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Reads {@code if}, {@code for} and {@code switch}. */
final class ControlParser {
  private final Tokens in;
  private final StatementParser statements;
  private final ExpressionParser expressions;

  ControlParser(Tokens in, StatementParser statements, ExpressionParser expressions) {
    this.in = in;
    this.statements = statements;
    this.expressions = expressions;
  }

  Node ifStatement() {
    in.descend();
    Token start = in.take();
    Node init = Node.NONE;
    Node last = clause(false);
    if (in.accept(";")) {
      init = last;
      last = clause(false);
    }
    if (!last.isPresent()) {
      throw in.error("syntax error: missing condition in if statement");
    }
    Node condition = expression(last);
    Node then = statements.block();
    Node otherwise = Node.NONE;
    if (in.accept("else")) {
      otherwise = in.at("if") ? ifStatement() : statements.block();
    }
    return in.ascend(start.node(Kind.IF, init, condition, then, otherwise));
  }

  Node forStatement() {
    Token start = in.take();
    if (in.accept("range")) {
      Node operand = expression(clause(false));
      if (!operand.isPresent()) {
        throw in.unexpected("an expression");
      }
      return start.node(Kind.RANGE, start.node(Kind.LIST), operand, statements.block());
    }
    Node first = clause(true);
    if (first.is(Kind.RANGE)) {
      List<Node> parts = List.of(first.child(0), first.child(1), statements.block());
      return start.node(Kind.RANGE, first.text(), parts);
    }
    if (!in.accept(";")) {
      return start.node(Kind.FOR, Node.NONE, expression(first), Node.NONE, statements.block());
    }
    Node condition = expression(clause(false));
    in.expect(";");
    Node post = clause(false);
    if (post.text().equals(":=")) {
      throw in.error(post, "syntax error: cannot declare in post statement of for loop");
    }
    return start.node(Kind.FOR, first, condition, post, statements.block());
  }

  Node switchStatement() {
    Token start = in.take();
    Node init = Node.NONE;
    Node last = clause(false);
    if (in.accept(";")) {
      init = last;
      last = clause(false);
    }
    if (last.is(Kind.EXPRESSION) && isGuard(last.child(0))) {
      return start.node(Kind.TYPE_SWITCH, init, Node.NONE, last.child(0).child(0), cases());
    }
    if (last.text().equals(":=") && last.items(0).size() == 1 && last.items(1).size() == 1) {
      Node name = last.items(0).get(0);
      Node guard = last.items(1).get(0);
      if (name.is(Kind.NAME) && isGuard(guard)) {
        return start.node(Kind.TYPE_SWITCH, init, name, guard.child(0), cases());
      }
    }
    return start.node(Kind.SWITCH, init, expression(last), cases());
  }

  private static boolean isGuard(Node node) {
    return node.is(Kind.ASSERT) && !node.child(1).isPresent();
  }

  private Node cases() {
    Token brace = in.expect("{");
    List<Node> cases = new ArrayList<>();
    while (!in.accept("}")) {
      Token start = in.at("default") ? in.take() : in.expect("case");
      Node values = start.symbol().equals("case") ? expressions.list() : start.node(Kind.LIST);
      cases.add(start.node(Kind.CASE, values, statements.statements(in.expect(":"))));
    }
    return brace.node(Kind.LIST, "", cases);
  }

  /** One part of a header, which may be left out. */
  private Node clause(boolean mayRange) {
    if (in.at(";") || in.at("{")) {
      return Node.NONE;
    }
    expressions.inHeader = true;
    Node clause = statements.simple(mayRange);
    expressions.inHeader = false;
    return clause;
  }

  private Node expression(Node clause) {
    if (clause.isPresent() && !clause.is(Kind.EXPRESSION)) {
      throw in.error(clause, "syntax error: cannot use a statement as a value");
    }
    return clause.isPresent() ? clause.child(0) : clause;
  }
}
