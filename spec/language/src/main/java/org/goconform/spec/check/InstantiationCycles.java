package org.goconform.spec.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/**
 * Refuses a program whose instances never end, as when {@code f[T]} calls {@code f[[]T]}. It does
 * so as each instance is written, so that no walk over types has to reckon with endless ones.
 */
final class InstantiationCycles {
  /** Where the argument of a parameter goes on to, and whether it is put inside another type. */
  private record Step(TypeParameter to, boolean grows) {}

  private final Context context;
  private final Map<TypeParameter, Set<Step>> steps = new HashMap<>();
  private final Set<TypeParameter> reached = new HashSet<>();

  InstantiationCycles(Context context) {
    this.context = context;
  }

  void pass(Node at, Type argument, TypeParameter parameter) {
    pass(at, argument, new Step(parameter, !(argument instanceof TypeParameter)));
  }

  private void pass(Node at, Type part, Step step) {
    if (!(part instanceof TypeParameter from)) {
      Structure.children(part).forEach(child -> pass(at, child, step));
    } else if (steps.computeIfAbsent(from, key -> new HashSet<>()).add(step)
        && comesBackLarger(at, from, step)) {
      throw context.error(at, "instantiation cycle: the type argument for %s keeps growing", from);
    }
  }

  private boolean comesBackLarger(Node at, TypeParameter start, Step first) {
    reached.add(first.to());
    if (!reached.contains(start)) {
      return false;
    }
    Set<Step> seen = new HashSet<>(List.of(first));
    Deque<Step> unread = new ArrayDeque<>(seen);
    while (!unread.isEmpty()) {
      Step way = unread.remove();
      for (Step step : steps.getOrDefault(way.to(), Set.of())) {
        context.spend(at, 8);
        Step longer = new Step(step.to(), way.grows() || step.grows());
        if (seen.add(longer)) {
          unread.add(longer);
        }
      }
    }
    return seen.contains(new Step(start, true));
  }
}
