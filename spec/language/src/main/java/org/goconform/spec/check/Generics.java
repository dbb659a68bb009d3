package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Substitution;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.jspecify.annotations.Nullable;

/** Type parameters, and the instances of generic types and functions. */
final class Generics {
  /**
   * A generic function where it is used.
   *
   * @param name with or without its package
   * @param written the first of its type arguments
   */
  record Mention(Expression name, Symbol.Func function, List<Type> written) {}

  private static final int MOST_PARAMETERS = 100;

  private final Checker checker;
  private final Context context;
  private final Constraints constraints;
  private final InstantiationCycles cycles;

  Generics(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
    constraints = new Constraints(context);
    cycles = new InstantiationCycles(context);
  }

  /** The node without the type arguments that it may end in. */
  static Expression stem(Expression node) {
    return node instanceof Expression.Index index
        ? index.operand()
        : node instanceof Expression.Instantiation it ? it.generic() : node;
  }

  static List<Expression> arguments(Expression node) {
    return node instanceof Expression.Index index
        ? List.of(index.index())
        : node instanceof Expression.Instantiation it ? it.arguments() : List.of();
  }

  static List<TypeParameter> types(List<Symbol.TypeName> names) {
    return names.isEmpty()
        ? List.of()
        : names.stream().map(it -> (TypeParameter) it.type()).toList();
  }

  /** New type parameters, which are not yet in scope and have no constraints. */
  List<Symbol.TypeName> parameters(List<Field> fields) {
    List<Symbol.TypeName> names = new ArrayList<>(0);
    for (Field field : fields) {
      context.uses(Feature.GENERICS);
      for (Name name : field.names()) {
        if (names.size() == MOST_PARAMETERS) {
          throw context.error(name, "there are more than %d type parameters", MOST_PARAMETERS);
        }
        names.add(new Symbol.TypeName(name, false, new TypeParameter(name.text())));
      }
    }
    return names;
  }

  /** Gives the parameters their constraints, once they are in scope. */
  void constrain(List<Field> fields, List<Symbol.TypeName> names) {
    Iterator<TypeParameter> parameters = types(names).iterator();
    for (Field field : fields) {
      Type constraint = checker.interfaces.constraint(field.type());
      for (int i = 0; i < field.names().size(); i++) {
        parameters.next().constrain(constraint);
      }
    }
  }

  /** A generic type or alias with its arguments. Named types in it may still be undefined. */
  Type instance(Expression node, Symbol.TypeName generic, List<Expression> written) {
    List<TypeParameter> parameters = generic.typeParameters();
    if (parameters.isEmpty()) {
      throw context.error(node, "%s is not a generic type", stem(node));
    }
    if (written.isEmpty()) {
      throw context.error(node, "cannot use generic type %s without instantiation", node);
    }
    count(node, written.size(), parameters.size(), parameters.size());
    List<Type> arguments = written.stream().map(checker.types::sketch).toList();
    Type type = substitution(node, parameters, arguments).apply(generic.type());
    checker.types.measure(type, node);
    return type;
  }

  private void count(Expression node, int written, int fewest, int most) {
    if (written < fewest || written > most) {
      String amount = written < fewest ? "not enough" : "too many";
      throw context.error(node, "%s type arguments for %s", amount, stem(node));
    }
  }

  private Substitution substitution(Node at, List<TypeParameter> parameters, List<Type> arguments) {
    context.uses(Feature.GENERICS);
    context.spend(at, (long) parameters.size() * parameters.size());
    Substitution substitution = new Substitution(parameters, arguments);
    for (int i = 0; i < parameters.size(); i++) {
      TypeParameter parameter = parameters.get(i);
      Type argument = arguments.get(i);
      checker.types.measure(argument, at);
      cycles.pass(at, argument, parameter);
      context.later(
          () -> {
            checker.types.validated(argument, at);
            constraints.check(
                at,
                argument,
                checker.types.validated(substitution.apply(parameter.constraint()), at));
          });
    }
    return substitution;
  }

  /** {@code node} is the function followed by type arguments. */
  Operand withArguments(Expression node, Mention function) {
    if (!function.written().isEmpty()) {
      throw context.error(node, "invalid operation: cannot index %s", stem(node));
    }
    List<Expression> written = arguments(node);
    int wanted = function.function().typeParameters().size();
    count(node, written.size(), 1, wanted);
    List<Type> types = written.stream().map(checker.types::type).toList();
    Operand x = Operand.generic(node, new Mention(function.name(), function.function(), types));
    return types.size() == wanted ? instantiate(x, types) : x;
  }

  /**
   * The operand, with all its type arguments if it is a generic function that goes to this type.
   */
  Operand settle(Operand x, @Nullable Type target) {
    Mention mention = x.generic();
    if (mention == null) {
      return x;
    }
    Inference inference = new Inference(checker, context, x.node());
    Inference.Unknowns function = inference.add(mention);
    if (target != null && target.underlying() instanceof FuncType wanted) {
      context.uses(Feature.FULL_INFERENCE);
      inference.pass(Operand.of(x.node(), wanted), function.type());
    } else if (mention.written().isEmpty()) {
      throw context.error(
          x.node(), "cannot use generic function %s without instantiation", x.node());
    }
    inference.solve();
    return instantiate(x, inference.arguments(function));
  }

  /**
   * Infers the type arguments of a call in which the function or an argument is generic.
   *
   * @param operands the function and then its arguments; each that is generic is replaced
   */
  void call(Call node, List<Operand> operands) {
    Inference inference = new Inference(checker, context, node);
    Map<Integer, Inference.Unknowns> generic = new LinkedHashMap<>();
    List<Operand> renamed = new ArrayList<>(operands);
    for (int i = 0; i < operands.size(); i++) {
      Mention mention = operands.get(i).generic();
      if (mention != null) {
        Inference.Unknowns function = inference.add(mention);
        generic.put(i, function);
        renamed.set(i, Operand.of(operands.get(i).node(), function.type()));
        if (i > 0) {
          context.uses(Feature.FULL_INFERENCE);
        }
      }
    }
    FuncType callee = (FuncType) renamed.get(0).type().core();
    for (int i = 1; i < renamed.size(); i++) {
      inference.pass(renamed.get(i), Calls.parameter(node, callee, i - 1));
    }
    inference.solve();
    generic.forEach(
        (i, function) ->
            operands.set(i, instantiate(operands.get(i), inference.arguments(function))));
  }

  private Operand instantiate(Operand x, List<Type> arguments) {
    Mention mention = Objects.requireNonNull(x.generic());
    Symbol.Func function = mention.function();
    Type type = substitution(x.node(), function.typeParameters(), arguments).apply(function.type());
    checker.types.validated(type, x.node());
    Expression name = mention.name();
    context.found.hasTypeArguments(
        name instanceof Selector it ? it.name() : (Name) name, arguments);
    context.found.hasType(name, type);
    return context.found.keep(Operand.of(x.node(), type));
  }
}
