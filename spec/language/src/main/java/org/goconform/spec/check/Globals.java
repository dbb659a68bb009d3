package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Demands;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.Type;

/** The package-level declarations, which may mention each other in any order. */
final class Globals {
  /** The linker refuses a larger variable. */
  private static final long LARGEST_VARIABLE = 2_000_000_000L;

  private final Checker checker;
  private final Context context;
  private final List<Declaration> declarations = new ArrayList<>();

  Globals(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  CheckedProgram check(Node file) {
    List<Node> nodes = file.children();
    for (int i = 0; i < nodes.size(); i++) {
      Node next = i + 1 < nodes.size() ? nodes.get(i + 1) : Node.NONE;
      if (!nodes.get(i).is(Kind.PRAGMA)) {
        collect(nodes.get(i));
      } else if (!next.is(Kind.FUNC) && !next.is(Kind.PRAGMA)) {
        throw context.error(nodes.get(i), "misplaced compiler directive");
      }
    }
    List<Variable> variables = new ArrayList<>();
    for (Declaration declaration : declarations) {
      for (Entity.Global global : declaration.names) {
        Entity meaning = meaning(global);
        if (meaning instanceof Entity.TypeName name) {
          checker.types.validated(name.type(), global.name);
        } else if (meaning instanceof Entity.Var variable && !Context.isBlank(global.name)) {
          variables.add(variable.variable);
        }
      }
    }
    List<Stmt> calls = defineFunctions(file);
    List<Stmt> start = new InitializationOrder(context, declarations).statements();
    start.addAll(calls);
    return new CheckedProgram(
        variables,
        start,
        Collections.unmodifiableSet(context.features),
        new Demands(context.recovers, context.collects, context.readsBuckets, context.measured));
  }

  private void collect(Node node) {
    if (node.is(Kind.CONST) || (node.is(Kind.GROUP) && node.text().equals("const"))) {
      int iota = 0;
      for (Node line : checker.constants.lines(node)) {
        collectEach(line, iota++);
      }
    } else if (node.is(Kind.GROUP)) {
      node.children().forEach(this::collect);
    } else if (!node.is(Kind.VAR)) {
      add(node, Context.NO_IOTA, List.of(node.child(0)));
    } else if (node.items(0).size() == node.items(2).size()) {
      collectEach(node, Context.NO_IOTA);
    } else {
      add(node, Context.NO_IOTA, node.items(0));
    }
  }

  /** In {@code a, b = x, y} each name depends on its own value alone. */
  private void collectEach(Node line, int iota) {
    for (int i = 0; i < line.items(0).size(); i++) {
      Node name = Node.of(Kind.LIST, "", line.items(0).get(i));
      Node value = Node.of(Kind.LIST, "", line.items(2).get(i));
      add(line.withChildren(List.of(name, line.child(1), value)), iota, name.children());
    }
  }

  private void add(Node node, int iota, List<Node> names) {
    Declaration declaration = new Declaration(node, iota);
    declarations.add(declaration);
    for (Node name : names) {
      Entity.Global global = new Entity.Global(name, declaration);
      declaration.names.add(global);
      if (isEntry(name) && !node.is(Kind.FUNC)) {
        throw context.error(name, "cannot declare %s: it must be a function", name);
      }
      if (!name.text().equals("init")) {
        context.declare(name, global);
      }
    }
  }

  private static boolean isEntry(Node name) {
    return name.text().equals("main") || name.text().equals("init");
  }

  Entity meaning(Entity.Global global) {
    if (global.meaning == null) {
      Declaration declaration = global.declaration;
      if (declaration.started) {
        throw context.error(global.name, "invalid cycle: %s refers to itself", global.name);
      }
      declaration.started = true;
      context.within(declaration, () -> resolve(declaration));
    }
    return Objects.requireNonNull(global.meaning);
  }

  private void resolve(Declaration declaration) {
    Node node = declaration.node;
    Entity.Global first = declaration.names.get(0);
    switch (node.kind()) {
      case TYPE -> first.meaning = new Entity.TypeName(checker.types.declareGlobal(declaration));
      case FUNC -> first.meaning = new Entity.Func(checker.functions.declare(node.child(1)));
      case CONST -> first.meaning = checker.constants.constant(node.child(1), node.items(2).get(0));
      default -> resolveVariables(declaration);
    }
  }

  private void resolveVariables(Declaration declaration) {
    Node node = declaration.node;
    Type type = node.child(1).isPresent() ? checker.types.type(node.child(1)) : null;
    List<Expr> values = checker.assignments.initialValues(node, type);
    List<Expr> targets = new ArrayList<>(values.size());
    for (Entity.Global global : declaration.names) {
      Node name = global.name;
      Type own = type == null ? values.get(targets.size()).type() : type;
      if (new Layout(context.word).size(own) > LARGEST_VARIABLE) {
        throw context.error(name, "the variable %s is too large", name);
      }
      Variable variable = new Variable(name.text(), own);
      global.meaning = new Entity.Var(name, variable, null);
      targets.add(Context.isBlank(name) ? new Expr.Blank(own) : new Expr.Name(variable));
    }
    if (!node.items(2).isEmpty()) {
      declaration.initializer = new Stmt.Assign(node.line(), List.of(), targets, values);
    }
  }

  /** Checks the bodies, and gives the calls of each {@code init} and of {@code main}. */
  private List<Stmt> defineFunctions(Node file) {
    List<Stmt> calls = new ArrayList<>();
    Stmt main = null;
    for (Declaration declaration : declarations) {
      if (declaration.names.get(0).meaning instanceof Entity.Func func) {
        Node node = declaration.node;
        Function function = func.function();
        context.declaration = declaration;
        checker.functions.define(function, node.child(1), node.child(2));
        if (node.child(0).text().equals("main")) {
          main = entry(node, function);
        } else if (isEntry(node.child(0))) {
          calls.add(entry(node, function));
        }
      }
    }
    if (main == null) {
      throw context.error(file, "function main is undeclared in the main package");
    }
    calls.add(main);
    return calls;
  }

  private Stmt entry(Node node, Function function) {
    if (!function.parameters().isEmpty() || !function.results().isEmpty()) {
      throw context.error(node, "func %s must have no arguments and no results", node.child(0));
    }
    return new Stmt.Call(node.line(), new Tuple.Call(new Expr.Func(function, false), List.of()));
  }
}
