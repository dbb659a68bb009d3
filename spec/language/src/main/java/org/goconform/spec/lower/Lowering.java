package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Initializer;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;

/** Lowers one file. Go's grammar is recursive, so the parts reach each other through here. */
public final class Lowering {
  final TypeInfo info;
  final Variables variables;
  final ExpressionLowering expressions;
  final CallLowering calls;
  final AssignmentLowering assignments;
  final StatementLowering statements;
  final DirectiveLowering directives;

  /** The declared functions, by the number of their names. */
  private final Map<Integer, Function> functions = new HashMap<>();

  private Lowering(SourceFile file, TypeInfo info) {
    this.info = info;
    variables = new Variables(file, info);
    expressions = new ExpressionLowering(this);
    calls = new CallLowering(this);
    assignments = new AssignmentLowering(this);
    statements = new StatementLowering(this);
    directives = new DirectiveLowering(this);
  }

  /** The IR of a file, from what the checker found in it. */
  public static CheckedProgram lower(SourceFile file, TypeInfo info) {
    return new Lowering(file, info).file(file);
  }

  private CheckedProgram file(SourceFile file) {
    List<Variable> globals = new ArrayList<>();
    List<FunctionDeclaration> declared = new ArrayList<>();
    for (TopLevel node : file.declarations()) {
      if (node instanceof FunctionDeclaration function) {
        declared.add(function);
        functions.put(function.name().site().id(), declare(function.signature()));
      } else {
        declareGlobals(node, globals);
      }
    }
    List<Stmt> start = new ArrayList<>();
    for (Initializer each : info.initializers()) {
      start.add(assignments.assign(each.line(), each.names(), each.values()));
    }
    List<Stmt> main = new ArrayList<>(1);
    for (FunctionDeclaration node : declared) {
      Function function = function(node.name());
      define(function, node.signature(), node.body());
      String name = node.name().text();
      if (name.equals("init") || name.equals("main")) {
        Tuple.Call call = new Tuple.Call(new Expr.Func(function, false), List.of());
        (name.equals("main") ? main : start).add(new Stmt.Call(node.line(), call));
      }
    }
    start.addAll(main);
    return new CheckedProgram(
        globals, start, info.features(), directives.demands(calls.recovers()));
  }

  private void declareGlobals(TopLevel node, List<Variable> globals) {
    if (node instanceof Group group) {
      group.members().forEach(member -> declareGlobals(member, globals));
    } else if (node instanceof Var line) {
      for (Name name : line.names()) {
        if (info.symbol(name) instanceof Symbol.Var symbol) {
          globals.add(variables.declare(symbol));
        }
      }
    }
  }

  Type type(Expression node) {
    return Objects.requireNonNull(info.type(node));
  }

  /** The function that is declared with this name. */
  Function function(Name declared) {
    return Objects.requireNonNull(functions.get(declared.site().id()));
  }

  Function literal(FunctionLiteral node) {
    Function function = declare(node.signature());
    define(function, node.signature(), node.body());
    return function;
  }

  private Function declare(Signature node) {
    FuncType type = (FuncType) type(node);
    return new Function(
        type,
        parameters(node.parameters(), type.parameters()),
        parameters(node.results(), type.results()));
  }

  private void define(Function function, Signature signature, Block body) {
    Function outer = variables.enter(function);
    variables.bind(names(signature.parameters()), function.parameters());
    variables.bind(names(signature.results()), function.results());
    function.define(statements.list(body.statements()));
    variables.enter(outer);
  }

  private static List<Variable> parameters(List<Field> fields, List<Type> types) {
    List<Name> names = names(fields);
    List<Variable> parameters = new ArrayList<>(types.size());
    for (int i = 0; i < types.size(); i++) {
      parameters.add(new Variable(names.isEmpty() ? "_" : names.get(i).text(), types.get(i)));
    }
    return parameters;
  }

  private static List<Name> names(List<Field> fields) {
    List<Name> names = new ArrayList<>(0);
    for (Field field : fields) {
      names.addAll(field.names());
    }
    return names;
  }
}
