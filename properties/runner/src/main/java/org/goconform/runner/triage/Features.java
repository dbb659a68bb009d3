package org.goconform.runner.triage;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement.Goto;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.types.WordSize;

/**
 * The operations and types in a program, with the lines that have them. A telling feature is one
 * that a fault could lie in. The others, such as {@code len} or a literal, mostly set a fault up or
 * show it, in ways that differ between reproducers of one fault.
 */
final class Features implements Clues {
  private final Survey<String> survey;
  private final Set<String> telling = new HashSet<>();

  Features(Program program, WordSize word) {
    survey = new Survey<>(word);
    survey.walk(program, new FeatureFinder(survey, telling));
    program
        .syntax()
        .visit(
            node ->
                loweredAway(node)
                    .ifPresent(
                        feature -> {
                          telling.add(feature);
                          survey.note(feature, node.line());
                        }));
  }

  /** What only the source shows. */
  private static Optional<String> loweredAway(Node node) {
    if (node instanceof Goto) {
      return Optional.of("goto");
    }
    if (node instanceof Struct struct
        && struct.fields().stream().anyMatch(field -> field.names().isEmpty())) {
      return Optional.of("embedded field");
    }
    if (node instanceof TypeSpec spec && !spec.typeParameters().isEmpty()) {
      return Optional.of("generic type");
    }
    if (node instanceof FunctionDeclaration function && function.receiver() != null) {
      return Optional.of(
          function.receiver().type() instanceof Unary ? "pointer receiver" : "value receiver");
    }
    return node instanceof FunctionDeclaration function && !function.typeParameters().isEmpty()
        ? Optional.of("generic function")
        : Optional.empty();
  }

  @Override
  public SortedSet<String> all(int onLine) {
    return new TreeSet<>(survey.on(onLine).toList());
  }

  /** The telling ones among them, or all if there are none. */
  @Override
  public SortedSet<String> telling(int onLine) {
    SortedSet<String> found = all(onLine);
    found.retainAll(telling);
    if (found.isEmpty()) {
      found.addAll(all(onLine));
    }
    // A cause with no feature at all would explain every failure.
    return found.isEmpty() ? new TreeSet<>(Set.of("constants only")) : found;
  }

  @Override
  public Set<Integer> linesOf(String feature) {
    return survey.linesOf(feature);
  }
}
