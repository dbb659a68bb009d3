package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.Const;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;

/** Edits that do away with a variable or with its declaration. */
record VariableEdits(SourceFile file, TypeInfo types) {
  /** Makes a {@code var}, alone or with the first assignment to it, into a {@code :=}. */
  List<Edit> mergers() {
    List<Edit> edits = new ArrayList<>();
    List<Assignment> assignments = Trees.find(file, Assignment.class, each -> !each.declares());
    for (Var declaration : file.find(Var.class)) {
      if (!declaration.values().isEmpty()) {
        edits.add(Edit.replacing(declaration, declaring(declaration)));
      }
      List<?> declared = symbols(declaration.names());
      assignments.stream()
          .filter(each -> !declared.contains(null) && symbols(each.targets()).equals(declared))
          .findFirst()
          .ifPresent(
              first -> edits.add(Edit.replacing(first, declaring(first)).remove(declaration)));
    }
    return edits;
  }

  private static Assignment declaring(Statement statement) {
    return Binding.of(statement).orElseThrow().asAssignment(true);
  }

  private List<?> symbols(List<? extends Expression> targets) {
    return targets.stream().map(target -> Trees.symbol(target, types)).toList();
  }

  /** Puts a variable's first value in the place of its one use, or a literal or a name in all. */
  List<Edit> substitutions(boolean onlyPlainValues) {
    List<Edit> edits = new ArrayList<>();
    for (Node scope : Trees.scopes(file)) {
      for (Node declaration : scope.parts()) {
        if (declaration instanceof Const constant) {
          substitution(constant, constant.names(), constant.values(), onlyPlainValues)
              .ifPresent(edits::add);
        }
        Binding.declaring(declaration)
            .flatMap(it -> substitution(declaration, it.names(), it.values(), onlyPlainValues))
            .ifPresent(edits::add);
      }
    }
    return edits;
  }

  private Optional<Edit> substitution(
      Node declaration, List<Name> names, List<Expression> values, boolean onlyPlainValues) {
    if (names.size() != 1) {
      return Optional.empty();
    }
    Symbol symbol = types.symbol(names.get(0));
    Expression value =
        values.isEmpty() && symbol instanceof Symbol.Var variable
            ? Build.zero(variable.type())
            : values.stream().findFirst().orElse(Build.blank());
    List<Name> uses =
        Trees.mentions(file, symbol, types).stream().filter(use -> !types.declares(use)).toList();
    return Trees.isLeaf(value) || (uses.size() == 1 && !onlyPlainValues)
        ? Optional.of(new Edit().remove(declaration).replaceAll(uses, value))
        : Optional.empty();
  }
}
