package org.goconform.spec.check;

import java.util.List;
import java.util.function.Supplier;
import org.goconform.spec.print.Printer;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Const;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Defer;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Fallthrough;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.syntax.Statement.Update;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Checks statements, and hands each of the larger kinds to its own class. */
final class Statements implements Statement.Visitor<Flow>, Declaration.DeclarationVisitor<Flow> {
  private final Checker checker;
  private final Context context;
  private final Loops loops;
  private final Switches switches;

  Statements(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
    loops = new Loops(checker, context);
    switches = new Switches(checker, context);
  }

  /**
   * Checks statements in the current scope. To a compiler, a directive at their end is not there.
   */
  Flow list(List<? extends Statement> nodes) {
    Flow last = Flow.GOES_ON;
    Labels labels = context.frame().labels;
    labels.enterBlock();
    for (int i = 0; i < nodes.size(); i++) {
      Flow flow = check(nodes.get(i));
      last = nodes.get(i) instanceof Directive ? last : flow;
      labels.pass(nodes.get(i));
    }
    labels.leaveBlock();
    return last;
  }

  /** Checks a statement, unless it is left out. */
  Flow check(@Nullable Statement node) {
    if (node == null) {
      return Flow.GOES_ON;
    }
    context.descend(node);
    Statement.Visitor<Flow> kinds = this;
    Flow flow = node.accept(kinds);
    context.ascend();
    return flow;
  }

  /**
   * Checks the inside of a loop, a switch or a select, which does not terminate if a {@code break}
   * leaves it.
   */
  Flow breakable(Statement node, boolean loop, Supplier<Flow> inside) {
    Frame frame = context.frame();
    Symbol.Label label =
        context.found.symbol(node) instanceof Symbol.Label written
            ? written
            : context.found.means(node, new Symbol.Label(Build.blank()));
    frame.enclosing.push(new Frame.Breakable(label, loop));
    Flow flow = inside.get();
    frame.enclosing.pop();
    return frame.broken.contains(label) ? Flow.GOES_ON : flow;
  }

  @Override
  public Flow block(Block node) {
    context.scope.open();
    Flow flow = list(node.statements());
    context.scope.close();
    return flow;
  }

  @Override
  public Flow evaluation(Evaluation node) {
    checker.calls.statement(node.expression());
    return Flow.of(
        node.expression().bare() instanceof Call call
            && context.found.symbol(call.function().bare()) == Predeclared.PANIC);
  }

  @Override
  public Flow defer(Defer node) {
    context.uses(Feature.DEFER);
    checker.calls.suspended(node.call(), "defer");
    return Flow.GOES_ON;
  }

  @Override
  public Flow assignment(Assignment node) {
    checker.assignments.assignment(node);
    return Flow.GOES_ON;
  }

  @Override
  public Flow update(Update node) {
    checker.assignments.update(node);
    return Flow.GOES_ON;
  }

  @Override
  public Flow incDec(IncDec node) {
    checker.assignments.increment(node);
    return Flow.GOES_ON;
  }

  @Override
  public Flow ifStatement(If node) {
    context.scope.open();
    check(node.init());
    checker.expressions.condition(node.condition());
    Flow flow = block(node.then()).and(check(node.otherwise()));
    context.scope.close();
    return flow;
  }

  @Override
  public Flow forStatement(For node) {
    return loops.forStatement(node);
  }

  @Override
  public Flow range(Range node) {
    return loops.range(node);
  }

  @Override
  public Flow switchStatement(Switch node) {
    return switches.values(node);
  }

  @Override
  public Flow typeSwitch(TypeSwitch node) {
    return switches.types(node);
  }

  @Override
  public Flow returnStatement(Return node) {
    checker.functions.returnStatement(node);
    return Flow.TERMINATES;
  }

  @Override
  public Flow branch(Branch node) {
    Frame frame = context.frame();
    Name label = node.label();
    for (Frame.Breakable around : frame.enclosing) {
      boolean meant = label == null || (!label.isBlank() && label.equals(around.label().name()));
      if (meant && (around.loop() || !node.continues())) {
        context.found.means(node, around.label());
        if (label != null) {
          context.found.means(label, around.label());
          frame.labels.use(label);
        }
        if (!node.continues()) {
          frame.broken.add(around.label());
        }
        return Flow.GOES_ON;
      }
    }
    throw context.error(
        node,
        "%s is not in such a loop%s",
        Printer.print(node),
        node.continues() ? "" : ", switch or select");
  }

  @Override
  public Flow fallthrough(Fallthrough node) {
    throw context.error(node, "fallthrough statement out of place");
  }

  @Override
  public Flow labeled(Labeled node) {
    Name label = node.label();
    if (label.isBlank()) {
      return check(node.statement());
    }
    Symbol.Label symbol = context.found.means(label, new Symbol.Label(label));
    if (!context.frame().labels.define(symbol)) {
      throw context.error(node, "label %s already defined", label);
    }
    if (node.statement() != null) {
      context.found.means(node.statement(), symbol);
    }
    return check(node.statement());
  }

  @Override
  public Flow directive(Directive node) {
    return new Directives(checker, context).check(node);
  }

  @Override
  public Flow declaration(Declaration node) {
    Declaration.DeclarationVisitor<Flow> kinds = this;
    return node.accept(kinds);
  }

  @Override
  public Flow variables(Var node) {
    List<Type> types = checker.assignments.variables(node);
    for (int i = 0; i < types.size(); i++) {
      context.declareLocal(node.names().get(i), types.get(i));
    }
    return Flow.GOES_ON;
  }

  @Override
  public Flow constants(Const node) {
    checker.constants.declareLocal(List.of(node));
    return Flow.GOES_ON;
  }

  @Override
  public Flow typeSpec(TypeSpec node) {
    checker.declarations.local(node);
    return Flow.GOES_ON;
  }

  @Override
  public Flow group(Group node) {
    if (node.keyword() != Group.Keyword.CONST) {
      return list(node.members());
    }
    checker.constants.declareLocal(node.members());
    return Flow.GOES_ON;
  }

  @Override
  public Flow select(Statement.Select node) {
    return checker.channels.select(node);
  }

  @Override
  public Flow send(Statement.Send node) {
    checker.channels.send(node);
    return Flow.GOES_ON;
  }

  @Override
  public Flow gotoStatement(Statement.Goto node) {
    context.uses(Feature.GOTO);
    context.frame().labels.jumpTo(node.label());
    return Flow.TERMINATES;
  }

  @Override
  public Flow go(Statement.Go node) {
    context.uses(Feature.GOROUTINES);
    checker.calls.suspended(node.call(), "go");
    return Flow.GOES_ON;
  }
}
