package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.jspecify.annotations.Nullable;

/** The labels of one function, and the {@code goto} statements that lead to them. */
final class Labels {
  /** A place in a block, told by how many statements have declared variables before it. */
  private record Place(int block, int declarations, @Nullable Place outer) {}

  private record Target(Symbol.Label label, Place place) {}

  private record Jump(Name label, Place place) {}

  private final Map<String, Target> targets = new LinkedHashMap<>();
  private final List<Jump> jumps = new ArrayList<>(0);
  private final Set<String> used = new HashSet<>();
  private Place here = new Place(0, 0, null);
  private int blocks;

  void enterBlock() {
    here = new Place(++blocks, 0, here);
  }

  void leaveBlock() {
    here = Objects.requireNonNull(here.outer());
  }

  /** Moves on to what follows a statement of the current block. */
  void pass(@Nullable Statement node) {
    if (node instanceof Statement.Labeled labeled) {
      pass(labeled.statement());
    } else if (node instanceof Declaration.Group group) {
      group.members().forEach(this::pass);
    } else if (node instanceof Declaration.Var
        || (node instanceof Statement.Assignment it && it.declares())) {
      here = new Place(here.block(), here.declarations() + 1, here.outer());
    }
  }

  /** Tells whether the label is new. */
  boolean define(Symbol.Label label) {
    return targets.put(label.name().text(), new Target(label, here)) == null;
  }

  void use(Name label) {
    used.add(label.text());
  }

  void jumpTo(Name label) {
    use(label);
    jumps.add(new Jump(label, here));
  }

  /** Ties each jump to its label, at the end of the function. */
  void resolve(Context context) {
    for (Jump jump : jumps) {
      Name name = jump.label();
      Target target = targets.get(name.text());
      if (target == null) {
        throw context.error(name, "label %s not defined", name);
      }
      Place from = jump.place();
      while (from != null && from.block() != target.place().block()) {
        from = from.outer();
      }
      if (from == null) {
        throw context.error(name, "goto %s jumps into a block", name);
      }
      if (from.declarations() < target.place().declarations()) {
        throw context.error(name, "goto %s jumps over a variable declaration", name);
      }
      context.found.means(name, target.label());
    }
    for (Target target : targets.values()) {
      Name name = target.label().name();
      if (!used.contains(name.text())) {
        throw context.error(name, "label %s defined and not used", name);
      }
    }
  }
}
