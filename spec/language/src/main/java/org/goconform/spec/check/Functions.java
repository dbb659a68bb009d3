package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;

/** Function bodies and their results. */
final class Functions {
  private final Checker checker;
  private final Context context;

  Functions(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Type literal(FunctionLiteral node) {
    FuncType type = signature(node.signature());
    Runnable check =
        () -> {
          context.scope.open();
          body(type, node.signature(), node.body());
          context.scope.close();
        };
    Global around = context.declaration;
    if (context.frame == null && around != null && around.node instanceof Declaration.Var) {
      // The body may need the type of the very variable that it helps to initialise.
      context.later(() -> context.within(around, check));
    } else {
      check.run();
    }
    context.uses(Feature.CLOSURES);
    return type;
  }

  private FuncType signature(Signature node) {
    return (FuncType) checker.types.type(node);
  }

  /** The symbol of a package-level function. */
  Symbol.Func declare(Global declaration, FunctionDeclaration node) {
    List<Symbol.TypeName> names = checker.generics.parameters(node.typeParameters());
    names.forEach(context::declare);
    checker.generics.constrain(node.typeParameters(), names);
    FuncType type = signature(node.signature());
    if ((node.isMain() || node.isInit())
        && !(names.isEmpty() && type.parameters().isEmpty() && type.results().isEmpty())) {
      throw context.error(node, "func %s must have no arguments and no results", node.name());
    }
    declaration.typeNames = names;
    declaration.signature = type;
    return new Symbol.Func(node.name(), Generics.types(names), type);
  }

  /** The body of a package-level function or a method. */
  void body(Global declaration, FunctionDeclaration node) {
    context.scope.open();
    declaration.typeNames.forEach(context::declare);
    context.typeParameters = Generics.types(declaration.typeNames);
    if (node.receiver() != null) {
      declare(List.of(node.receiver()), List.of(Objects.requireNonNull(declaration.receiver)));
    }
    body(Objects.requireNonNull(declaration.signature), node.signature(), node.body());
    context.scope.close();
  }

  private void body(FuncType type, Signature signature, Block block) {
    Frame outer = context.frame;
    int calls = context.calls;
    Frame frame = new Frame(type);
    context.frame = frame;
    declare(signature.parameters(), type.parameters());
    frame.namedResults.addAll(declare(signature.results(), type.results()));
    if (checker.statements.list(block.statements()) == Flow.GOES_ON && !type.results().isEmpty()) {
      throw context.error(signature, "missing return");
    }
    for (Name local : frame.locals) {
      if (!context.found.isUsed(local) && !context.inDirective) {
        throw context.error(local, "declared and not used: %s", local);
      }
    }
    frame.labels.resolve(context);
    context.frame = outer;
    context.calls = calls;
  }

  void returnStatement(Return node) {
    Frame frame = context.frame();
    if (node.values().isEmpty() && !frame.namedResults.isEmpty()) {
      for (Symbol.Var result : frame.namedResults) {
        if (!result.name().isBlank() && !result.equals(context.scope.find(result.name().text()))) {
          throw context.error(node, "result parameter %s not in scope at return", result);
        }
      }
      return;
    }
    List<Type> results = frame.type.results();
    List<Operand> operands = checker.expressions.operands(node.values());
    if (operands.size() != results.size()) {
      String amount = operands.size() < results.size() ? "not enough" : "too many";
      throw context.error(node, "%s return values", amount);
    }
    for (int i = 0; i < operands.size(); i++) {
      Type result = results.get(i);
      checker.conversions.assign(checker.generics.settle(operands.get(i), result), result);
    }
  }

  private List<Symbol.Var> declare(List<Field> fields, List<Type> types) {
    List<Symbol.Var> variables = new ArrayList<>();
    for (Field field : fields) {
      for (Name name : field.names()) {
        Symbol.Var variable = new Symbol.Var(name, false, types.get(variables.size()));
        context.declare(variable);
        variables.add(variable);
      }
    }
    return variables;
  }
}
