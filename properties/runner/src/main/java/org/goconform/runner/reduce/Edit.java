package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.goconform.spec.syntax.Node;

/**
 * Replacements for some nodes of one tree, told apart by identity. Edits of one tree combine, so
 * that all those that worked in one batch can be taken at once.
 */
final class Edit {
  private final IdentityHashMap<Node, List<Node>> replacements = new IdentityHashMap<>();

  static Edit removing(List<Node> nodes) {
    Edit edit = new Edit();
    nodes.forEach(edit::remove);
    return edit;
  }

  static Edit replacing(Node node, Node other) {
    return new Edit().replace(node, other);
  }

  Edit remove(Node node) {
    return splice(node, List.of());
  }

  Edit replace(Node node, Node other) {
    return splice(node, List.of(other));
  }

  /** Puts any number of nodes in the place of one. */
  Edit splice(Node node, List<Node> others) {
    replacements.put(node, others);
    return this;
  }

  /** Both edits; this one wins where they touch the same node. */
  Edit and(Edit other) {
    Edit both = new Edit();
    both.replacements.putAll(other.replacements);
    both.replacements.putAll(replacements);
    return both;
  }

  boolean touchesAny(Set<Node> nodes) {
    return replacements.keySet().stream().anyMatch(nodes::contains);
  }

  /** The edited tree. Each node of {@code root} that the edit leaves in goes to {@code kept}. */
  Node applyTo(Node root, Consumer<Node> kept) {
    List<Node> edited = new ArrayList<>();
    apply(root, edited, kept, Collections.newSetFromMap(new IdentityHashMap<>()));
    return edited.get(0);
  }

  private void apply(Node node, List<Node> into, Consumer<Node> kept, Set<Node> open) {
    List<Node> others = replacements.get(node);
    if (others != null && open.add(node)) {
      for (Node other : others) {
        apply(other, into, kept, open);
      }
      open.remove(node);
      return;
    }
    kept.accept(node);
    List<Node> children = new ArrayList<>(node.children().size());
    for (Node child : node.children()) {
      int place = children.size();
      apply(child, children, kept, open);
      if (children.size() != place + 1 && !isInList(node, place)) {
        // A part that the node must have, exactly once, stays as it was.
        children.subList(place, children.size()).clear();
        children.add(child);
      }
    }
    into.add(node.children().isEmpty() ? node : node.withChildren(children));
  }

  private static boolean isInList(Node parent, int place) {
    return switch (parent.kind()) {
      case LIST, FILE, GROUP, BLOCK, RETURN, STRUCT_TYPE -> true;
      case CALL, COMPOSITE -> place > 0;
      default -> false;
    };
  }
}
