package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.Substitution;
import org.goconform.spec.types.Term;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** Finds the type arguments that one call or assignment leaves out, as the Go spec describes. */
final class Inference {
  /**
   * A generic function with parameters of its own in place of those that are to be inferred, since
   * its real ones may occur among the arguments.
   */
  record Unknowns(List<Type> arguments, FuncType type) {}

  private final Checker checker;
  private final Context context;
  private final Expression node;
  private final Unifier unifier;
  private final List<TypeParameter> parameters = new ArrayList<>();
  private final Map<TypeParameter, List<Operand>> untyped = new LinkedHashMap<>();
  private final Map<TypeParameter, Type> solved = new HashMap<>();
  private final Set<TypeParameter> solving = new HashSet<>();

  Inference(Checker checker, Context context, Expression node) {
    this.checker = checker;
    this.context = context;
    this.node = node;
    unifier = new Unifier(context, node);
  }

  Unknowns add(Generics.Mention mention) {
    List<TypeParameter> declared = mention.function().typeParameters();
    List<TypeParameter> fresh =
        declared.stream().map(it -> new TypeParameter(it.toString())).toList();
    List<Type> arguments = new ArrayList<>(mention.written());
    arguments.addAll(fresh.subList(arguments.size(), fresh.size()));
    context.spend(node, 16L * declared.size() * declared.size());
    Substitution renaming = new Substitution(declared, List.copyOf(fresh));
    for (int i = 0; i < fresh.size(); i++) {
      checker.types.measure(declared.get(i).constraint(), node);
      fresh.get(i).constrain(renaming.apply(declared.get(i).constraint()));
      unifier.add(fresh.get(i), i < mention.written().size() ? arguments.get(i) : null);
    }
    parameters.addAll(fresh);
    return new Unknowns(
        arguments,
        (FuncType) new Substitution(declared, arguments).apply(mention.function().type()));
  }

  /** Learns from a value that goes to a parameter of this type. */
  void pass(Operand x, Type parameter) {
    if (x.untyped()) {
      if (!x.isNil() && parameter instanceof TypeParameter it && unifier.isUnknown(it)) {
        untyped.computeIfAbsent(it, key -> new ArrayList<>()).add(x);
      }
    } else if ((isOpen(parameter) || isOpen(x.type()))
        && !unifier.unify(parameter, x.type(), Unifier.Mode.ASSIGN)) {
      throw context.error(
          x.node(), "type %s of %s does not match %s", x.type(), x.node(), soFar(parameter));
    }
  }

  private Type soFar(Type type) {
    return new Substitution(
            parameters,
            parameters.stream().map(it -> Objects.requireNonNullElse(unifier.at(it), it)).toList())
        .apply(type);
  }

  private boolean isOpen(Type type) {
    return Structure.contains(type, unifier::isUnknown);
  }

  void solve() {
    long before;
    do {
      before = unifier.open();
      parameters.forEach(this::applyConstraint);
    } while (unifier.open() < before);
    Map<TypeParameter, Type> defaults = new LinkedHashMap<>();
    untyped.forEach(
        (parameter, operands) -> {
          if (unifier.at(parameter) == null) {
            defaults.put(parameter, defaultType(operands));
          }
        });
    defaults.forEach(unifier::set);
  }

  private Type defaultType(List<Operand> operands) {
    Operand leader = operands.get(0);
    for (Operand x : operands) {
      if (!x.type().equals(leader.type())) {
        context.uses(Feature.FULL_INFERENCE);
        leader = checker.operators.common(x.node(), leader, x).equals(x.type()) ? x : leader;
      }
    }
    return leader.type();
  }

  private void applyConstraint(TypeParameter parameter) {
    Type known = unifier.at(parameter);
    List<Term> terms = parameter.terms();
    Term only = terms != null && terms.size() == 1 ? terms.get(0) : null;
    Type core = only != null ? only.type() : parameter.core();
    if (known == null) {
      if (only != null && !only.tilde()) {
        unifier.set(parameter, core);
      }
      return;
    }
    if (!core.equals(parameter) && !unifier.unify(known, core, Unifier.Mode.LOOSE)) {
      throw unsatisfied(parameter, known);
    }
    long before = unifier.open();
    for (Method wanted : isOpen(known) ? List.<Method>of() : parameter.bound().methods()) {
      Selection found = Selection.ofMethod(known, wanted.name());
      if (found == null || !unifier.unify(found.type(), wanted.signature(), Unifier.Mode.EXACT)) {
        throw unsatisfied(parameter, known);
      }
    }
    if (unifier.open() < before) {
      context.uses(Feature.FULL_INFERENCE);
    }
  }

  private SourceError unsatisfied(TypeParameter parameter, Type known) {
    Type constraint = soFar(parameter.constraint());
    return context.error(
        node,
        "%s does not satisfy %s%s",
        known,
        constraint,
        Selectors.whyNot(context, node, known, constraint));
  }

  List<Type> arguments(Unknowns function) {
    return function.arguments().stream().map(this::closed).toList();
  }

  /** The type with what was inferred in the place of each unknown. */
  private Type closed(Type type) {
    context.descend(node);
    List<TypeParameter> inside =
        parameters.stream().filter(it -> Structure.contains(type, it::equals)).toList();
    Type closed =
        new Substitution(inside, inside.stream().map(this::solution).toList()).apply(type);
    checker.types.measure(closed, node);
    context.ascend();
    return closed;
  }

  private Type solution(TypeParameter parameter) {
    Type type = solved.get(parameter);
    if (type == null) {
      Type known = unifier.at(parameter);
      if (known == null || !solving.add(parameter)) {
        throw context.error(node, "in %s, cannot infer %s", node, parameter);
      }
      type = closed(known);
      solved.put(parameter, type);
    }
    return type;
  }
}
