package org.goconform.spec.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A piece of Go syntax. Each kind states its parts once, and every walk is built on that. */
public sealed interface Node
    permits Expression,
        Statement,
        TopLevel,
        Element,
        Field,
        Case,
        Communication,
        Import,
        SourceFile {
  Site site();

  /** This node at the same site, with what {@code parts} makes of its parts. */
  Node withParts(Parts parts);

  /** The line on which it starts, or 0 if it was not read from a file. */
  default int line() {
    return site().line();
  }

  /** The nodes directly below this one, in source order. */
  default List<Node> parts() {
    List<Node> found = new ArrayList<>(4);
    withParts(
        new Parts() {
          @Override
          public <N extends Node> N one(N part, Class<N> role) {
            found.add(part);
            return part;
          }
        });
    return found;
  }

  /** Shows this node and then all those below it to {@code visitor}, in source order. */
  default void visit(Consumer<Node> visitor) {
    visitor.accept(this);
    for (Node part : parts()) {
      part.visit(visitor);
    }
  }

  /** Those of one kind among this node and all below it, in source order. */
  default <N extends Node> List<N> find(Class<N> kind) {
    List<N> found = new ArrayList<>();
    visit(
        node -> {
          if (kind.isInstance(node)) {
            found.add(kind.cast(node));
          }
        });
    return found;
  }

  /** Whether this node or one below it passes {@code test}. */
  default boolean contains(Predicate<Node> test) {
    return test.test(this) || parts().stream().anyMatch(part -> part.contains(test));
  }

  /**
   * Replaces every node, parts first, by what {@code rewriter} makes of it, which must be able to
   * stand in its place.
   */
  default Node rewrite(UnaryOperator<Node> rewriter) {
    return rewriter.apply(
        withParts(
            new Parts() {
              @Override
              public <N extends Node> N one(N part, Class<N> role) {
                return role.cast(part.rewrite(rewriter));
              }
            }));
  }
}
