package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Edits that do away with a variable or with its declaration. */
final class VariableEdits {
  private VariableEdits() {}

  /** Makes a {@code var}, alone or with the first assignment to it, into a {@code :=}. */
  static List<Edit> mergers(Node file) {
    List<Edit> edits = new ArrayList<>();
    List<Node> assignments =
        Trees.find(file, node -> node.is(Kind.ASSIGN) && node.text().equals("="));
    for (Node declaration : Trees.find(file, Kind.VAR)) {
      if (!declaration.items(2).isEmpty()) {
        edits.add(
            Edit.replacing(
                declaration,
                Node.of(Kind.ASSIGN, ":=", declaration.child(0), declaration.child(2))));
      }
      assignments.stream()
          .filter(
              each ->
                  each.line() > declaration.line() && each.child(0).equals(declaration.child(0)))
          .findFirst()
          .ifPresent(
              first -> edits.add(Edit.replacing(first, first.withText(":=")).remove(declaration)));
    }
    return edits;
  }

  /** Puts a variable's first value in the place of its one use, or a literal or a name in all. */
  static List<Edit> substitutions(Node file, boolean onlyPlainValues) {
    List<Edit> edits = new ArrayList<>();
    for (Node scope : Trees.find(file, node -> node.is(Kind.BLOCK) || node.is(Kind.FILE))) {
      for (int i = 0; i < scope.children().size(); i++) {
        Node declaration = scope.child(i);
        Optional<Node> value = firstValue(declaration);
        if (value.isPresent()) {
          List<Node> uses =
              Trees.find(Trees.list(scope.from(i + 1)), declaration.items(0).get(0)::equals);
          if (value.get().children().isEmpty() || (uses.size() == 1 && !onlyPlainValues)) {
            Edit edit = new Edit().remove(declaration);
            uses.forEach(use -> edit.replace(use, value.get()));
            edits.add(edit);
          }
        }
      }
    }
    return edits;
  }

  private static Optional<Node> firstValue(Node declaration) {
    boolean declares =
        declaration.is(Kind.CONST)
            || (Trees.declaresVariables(declaration) && !declaration.is(Kind.RANGE));
    if (!declares || declaration.items(0).size() != 1) {
      return Optional.empty();
    }
    List<Node> values = declaration.items(declaration.children().size() - 1);
    return Optional.of(values.isEmpty() ? Trees.integer(0) : values.get(0));
  }
}
