package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;

/** Function bodies, their results, and whether they end. */
final class Functions {
  private final Checker checker;
  private final Context context;

  Functions(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Expr literal(Node node) {
    Function function = declare(node.child(0));
    define(function, node.child(0), node.child(1));
    context.uses(Feature.CLOSURES);
    return new Expr.Func(function, true);
  }

  Function declare(Node signature) {
    FuncType type = (FuncType) checker.types.type(signature);
    return new Function(
        type,
        variables(names(signature.items(0)), type.parameters()),
        variables(names(signature.items(1)), type.results()));
  }

  void define(Function function, Node signature, Node block) {
    Frame outer = context.frame;
    int calls = context.calls;
    Frame frame = new Frame(function);
    context.frame = frame;
    context.open();
    List<Node> results = names(signature.items(1));
    frame.namesResults = !results.isEmpty();
    bind(names(signature.items(0)), function.parameters());
    bind(results, function.results());
    function.define(checker.statements.list(block.children()));
    if (!function.results().isEmpty() && !terminates(function.body())) {
      throw context.error(signature, "missing return");
    }
    for (Entity.Var local : frame.locals) {
      if (!local.used && !context.inDirective) {
        throw context.error(local.name, "declared and not used: %s", local.name);
      }
    }
    context.close();
    context.frame = outer;
    context.calls = calls;
  }

  Stmt returnStatement(Node node) {
    Frame frame = context.frame();
    List<Variable> results = frame.function.results();
    if (node.children().isEmpty() && frame.namesResults) {
      for (Variable result : results) {
        Entity visible = context.scope.find(result.name());
        if (visible != null && !(visible instanceof Entity.Var v && v.variable == result)) {
          throw context.error(node, "result parameter %s not in scope at return", result);
        }
      }
      return new Stmt.Return(node.line(), List.of());
    }
    List<Operand> operands = checker.expressions.operands(node.children());
    if (operands.size() != results.size()) {
      String amount = operands.size() < results.size() ? "not enough" : "too many";
      throw context.error(node, "%s return values", amount);
    }
    List<Expr> values = new ArrayList<>(operands.size());
    for (Operand operand : operands) {
      values.add(checker.conversions.assign(operand, results.get(values.size()).type()));
    }
    return new Stmt.Return(node.line(), values);
  }

  private static List<Node> names(List<Node> fields) {
    List<Node> names = new ArrayList<>(fields.size());
    for (Node field : fields) {
      names.addAll(field.items(0));
    }
    return names;
  }

  private static List<Variable> variables(List<Node> names, List<Type> types) {
    List<Variable> variables = new ArrayList<>(types.size());
    for (int i = 0; i < types.size(); i++) {
      variables.add(new Variable(names.isEmpty() ? "_" : names.get(i).text(), types.get(i)));
    }
    return variables;
  }

  private void bind(List<Node> names, List<Variable> variables) {
    for (int i = 0; i < names.size(); i++) {
      context.declareLocal(names.get(i), variables.get(i)).used = true;
    }
  }

  /** Whether the list ends in a terminating statement, as the Go spec defines that. */
  private boolean terminates(List<Stmt> body) {
    for (int i = body.size() - 1; i >= 0; i--) {
      Stmt last = body.get(i);
      if (!(last instanceof Stmt.Collect
          || last instanceof Stmt.Buckets
          || last instanceof Stmt.Measure)) {
        return terminates(last);
      }
    }
    return false;
  }

  private boolean terminates(Stmt statement) {
    Set<Stmt.Label> broken = context.frame().broken;
    if (statement instanceof Stmt.Block block) {
      return terminates(block.body());
    }
    if (statement instanceof Stmt.If choice) {
      return terminates(choice.then()) && terminates(choice.otherwise());
    }
    if (statement instanceof Stmt.For loop) {
      return loop.condition() == null && !broken.contains(loop.label());
    }
    if (statement instanceof Stmt.Switch choice) {
      return !broken.contains(choice.label())
          && choice.cases().stream().anyMatch(clause -> clause.conditions().isEmpty())
          && choice.cases().stream().allMatch(c -> c.fallsThrough() || terminates(c.body()));
    }
    return statement instanceof Stmt.Return || statement instanceof Stmt.Panic;
  }
}
