package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Parts;
import org.goconform.spec.syntax.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Replacements for some nodes of one tree, told apart by identity. Edits of one tree combine, so
 * that all those that worked in one batch can be taken at once.
 */
final class Edit {
  private final IdentityHashMap<Node, List<? extends Node>> replacements = new IdentityHashMap<>();

  static Edit removing(List<? extends Node> nodes) {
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

  Edit replaceAll(List<? extends Node> nodes, Node other) {
    nodes.forEach(node -> replace(node, other));
    return this;
  }

  /** Puts any number of nodes in the place of one. */
  Edit splice(Node node, List<? extends Node> others) {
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

  /** Whether it replaces a node with one of these {@link Site#id}s. */
  boolean touchesAny(BitSet sites) {
    return replacements.keySet().stream().anyMatch(node -> sites.get(node.site().id()));
  }

  /** Mostly equal for edits that do the same to trees that spell the same there. */
  long fingerprint() {
    long sum = 0;
    for (Map.Entry<Node, List<? extends Node>> each : replacements.entrySet()) {
      sum += ((long) each.getKey().hashCode() << Integer.SIZE) + each.getValue().hashCode();
    }
    return sum;
  }

  SourceFile applyTo(SourceFile file) {
    return file.withParts(new Application());
  }

  /** A part stays as it was if its replacements are too many, too few or of the wrong kind. */
  private final class Application implements Parts {

    /** The nodes whose replacements are being edited, and may contain the node itself. */
    private final Set<Node> open = Collections.newSetFromMap(new IdentityHashMap<>());

    @Override
    public <N extends Node> N one(N part, Class<N> role) {
      List<N> edited = all(List.of(part), role);
      return edited.size() == 1 ? edited.get(0) : part;
    }

    @Override
    public <N extends Node> @Nullable N optional(@Nullable N part, Class<N> role) {
      List<N> edited = part == null ? List.of() : all(List.of(part), role);
      return edited.size() > 1 ? part : edited.stream().findFirst().orElse(null);
    }

    @Override
    public <N extends Node> List<N> all(List<N> parts, Class<N> role) {
      List<N> edited = new ArrayList<>(parts.size());
      for (N part : parts) {
        List<? extends Node> others = replacements.get(part);
        if (others != null && others.stream().allMatch(role::isInstance) && open.add(part)) {
          edited.addAll(all(others.stream().map(role::cast).toList(), role));
          open.remove(part);
        } else {

          edited.add(role.cast(part.withParts(this)));
        }
      }
      return edited;
    }
  }
}
