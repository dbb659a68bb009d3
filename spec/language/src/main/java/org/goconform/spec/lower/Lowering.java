package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Substitution;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Lowers one declaration, with types in the place of its type parameters. Go's grammar is
 * recursive, so the parts reach each other through here.
 */
final class Lowering {
  final Linker linker;
  final TypeInfo info;
  final Variables variables;
  final ExpressionLowering expressions;
  final CallLowering calls;
  final AssignmentLowering assignments;
  final StatementLowering statements;
  final DemandsNote demands;

  private final Substitution substitution;

  /** The name of the declaration if it is in the library, and otherwise null. */
  private final @Nullable String library;

  Lowering(Linker linker, TypeInfo info, Substitution substitution, @Nullable String library) {
    this.linker = linker;
    this.info = info;
    this.substitution = substitution;
    this.library = library;
    // A compiled target has a library of its own.
    demands = library != null ? new DemandsNote() : linker.demands;
    variables = new Variables(this);
    expressions = new ExpressionLowering(this);
    calls = new CallLowering(this);
    assignments = new AssignmentLowering(this);
    statements = new StatementLowering(this);
  }

  int line(Node node) {
    return library != null ? 0 : node.line();
  }

  Type type(Expression node) {
    return concrete(Objects.requireNonNull(info.type(node)));
  }

  Type concrete(Type type) {
    return substitution.apply(type);
  }

  /** What a name refers to, with or without its package before it. */
  @Nullable Symbol symbol(Expression node) {
    Name name = lastName(node);
    return name == null ? null : info.symbol(name);
  }

  static @Nullable Name lastName(Expression node) {
    Expression bare = node.bare();
    return bare instanceof Selector selector
        ? selector.name()
        : bare instanceof Name name ? name : null;
  }

  Function literal(FunctionLiteral node) {
    Function function = declare(null, node.signature());
    define(function, null, node.signature(), node.body());
    return function;
  }

  Function declare(@Nullable Field receiver, Signature node) {
    FuncType type = (FuncType) type(node);
    List<Variable> parameters = parameters(node.parameters(), type.parameters());
    if (receiver != null) {
      parameters.addAll(0, parameters(List.of(receiver), List.of(type(receiver.type()))));
      type =
          new FuncType(
              parameters.stream().map(Variable::type).toList(), type.results(), type.variadic());
    }
    Function function = new Function(type, parameters, parameters(node.results(), type.results()));
    if (library != null) {
      function.markLibrary(library);
    }
    return function;
  }

  void define(Function function, @Nullable Field receiver, Signature signature, Block body) {
    Function outer = variables.enter(function);
    List<Variable> parameters = function.parameters();
    if (receiver != null) {
      variables.bind(receiver.names(), parameters);
      parameters = parameters.subList(1, parameters.size());
    }
    variables.bind(names(signature.parameters()), parameters);
    variables.bind(names(signature.results()), function.results());
    function.define(statements.list(body.statements()));
    linker.dispatch.scan(function.body());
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
