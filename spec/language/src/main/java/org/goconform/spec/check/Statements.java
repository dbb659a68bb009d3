package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.jspecify.annotations.Nullable;

/** Checks statements, and hands each of the larger kinds to its own class. */
final class Statements {
  private final Checker checker;
  private final Context context;
  private final Effects effects;
  private final Loops loops;
  private final Switches switches;

  Statements(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
    effects = new Effects(checker, context);
    loops = new Loops(checker, context);
    switches = new Switches(checker, context);
  }

  /** The statements of a block, in a scope of their own. */
  List<Stmt> block(Node block) {
    context.open();
    List<Stmt> body = list(block.children());
    context.close();
    return body;
  }

  List<Stmt> list(List<Node> nodes) {
    List<Stmt> body = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      if (node.is(Kind.GROUP) && !node.text().equals("const") && !node.children().isEmpty()) {
        body.addAll(list(node.children()));
      } else {
        body.add(statement(node, ""));
      }
    }
    return body;
  }

  @Nullable Stmt optional(Node node) {
    return node.isPresent() ? statement(node, "") : null;
  }

  private Stmt statement(Node node, String label) {
    context.descend(node);
    Stmt statement =
        switch (node.kind()) {
          case ASSIGN -> checker.assignments.assignment(node);
          case INC_DEC -> checker.assignments.increment(node);
          case VAR -> checker.assignments.localVariables(node);
          case EXPRESSION, DEFER -> effects.statement(node);
          case BLOCK -> new Stmt.Block(node.line(), block(node));
          case IF -> ifStatement(node);
          case FOR -> loops.forStatement(node, label);
          case RANGE -> loops.range(node, label);
          case SWITCH, TYPE_SWITCH -> switches.statement(node, label);
          case RETURN -> checker.functions.returnStatement(node);
          case BREAK, CONTINUE -> branch(node);
          case LABELED -> labeled(node);
          case COLLECT, BUCKETS, MEASURE -> new Directives(checker, context).directive(node);
          case FALLTHROUGH -> throw context.error(node, "fallthrough statement out of place");
          default -> declaration(node);
        };
    context.ascend();
    return statement;
  }

  /** Types and constants do nothing at run time, but a function cannot end in one. */
  private Stmt declaration(Node node) {
    if (node.is(Kind.TYPE)) {
      checker.types.declareLocal(node);
    } else if (node.isPresent()) {
      checker.constants.declareLocal(node);
    }
    return new Stmt.Block(node.line(), List.of());
  }

  private Stmt ifStatement(Node node) {
    context.open();
    Stmt init = optional(node.child(0));
    Expr condition = checker.expressions.condition(node.child(1));
    List<Stmt> then = block(node.child(2));
    Node other = node.child(3);
    List<Stmt> otherwise = other.is(Kind.IF) ? List.of(statement(other, "")) : block(other);
    context.close();
    Stmt statement = new Stmt.If(node.line(), condition, then, otherwise);
    return init == null ? statement : new Stmt.Block(node.line(), List.of(init, statement));
  }

  private Stmt labeled(Node node) {
    String label = node.text();
    if (label.equals("_")) {
      return statement(node.child(0), "");
    }
    if (!context.frame().labels.add(label)) {
      throw context.error(node, "label %s already defined", label);
    }
    Stmt statement = statement(node.child(0), label);
    if (!context.frame().usedLabels.contains(label)) {
      throw context.error(node, "label %s defined and not used", label);
    }
    return statement;
  }

  private Stmt branch(Node node) {
    Frame frame = context.frame();
    boolean continues = node.is(Kind.CONTINUE);
    String name = node.text();
    for (Frame.Breakable around : frame.enclosing) {
      if ((name.isEmpty() || name.equals(around.name())) && (around.loop() || !continues)) {
        frame.usedLabels.add(name);
        if (!continues) {
          frame.broken.add(around.label());
        }
        return new Stmt.Branch(node.line(), around.label(), continues);
      }
    }
    throw context.error(node, "%s is not in such a loop%s", node, continues ? "" : " or switch");
  }
}
