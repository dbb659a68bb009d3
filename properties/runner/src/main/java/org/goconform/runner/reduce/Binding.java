package org.goconform.runner.reduce;

import java.util.List;
import java.util.Optional;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;

/** An assignment or a {@code var}, seen as targets that get values. */
record Binding(
    Statement statement, List<Expression> targets, boolean declares, List<Expression> values) {
  static Optional<Binding> of(Node node) {
    if (node instanceof Var variables) {
      return Optional.of(
          new Binding(variables, List.copyOf(variables.names()), true, variables.values()));
    }
    return node instanceof Assignment it
        ? Optional.of(new Binding(it, it.targets(), it.declares(), it.values()))
        : Optional.empty();
  }

  static Optional<Binding> declaring(Node node) {
    return of(node).filter(Binding::declares);
  }

  /** Whether it is {@code _ = value}. */
  boolean drops() {
    return !declares && targets.size() == 1 && Trees.isBlank(targets.get(0));
  }

  /** The targets that are names, as all those of a declaration are. */
  List<Name> names() {
    return targets.stream().filter(Name.class::isInstance).map(Name.class::cast).toList();
  }

  /** The declaration of other names, or an assignment if all of them are blank. */
  Statement withNames(List<Name> names) {
    return statement instanceof Var variables
        ? new Var(variables.site(), names, variables.type(), values)
        : new Assignment(
            statement.site(), List.copyOf(names), !names.stream().allMatch(Name::isBlank), values);
  }

  /** With {@code :=} or with {@code =}. */
  Assignment asAssignment(boolean declaring) {
    return new Assignment(statement.site(), targets, declaring, values);
  }
}
