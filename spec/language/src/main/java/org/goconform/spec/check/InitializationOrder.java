package org.goconform.spec.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import org.goconform.spec.symbols.Initializer;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.FunctionDeclaration;

/** Orders global variables: the next is always the first that waits for no other. */
final class InitializationOrder {
  private final Context context;
  private final Consumer<Global> bodies;
  private final List<Global> variables = new ArrayList<>();
  private final Map<Global, List<Integer>> dependents = new HashMap<>();

  /** {@code bodies} checks the body of a function, so that what it mentions is known. */
  InitializationOrder(Context context, List<Global> declarations, Consumer<Global> bodies) {
    this.bodies = bodies;
    this.context = context;
    for (Global declaration : declarations) {
      if (declaration.node instanceof Var) {
        variables.add(declaration);
      }
    }
  }

  List<Initializer> initializers() {
    int[] waiting = new int[variables.size()];
    PriorityQueue<Integer> ready = new PriorityQueue<>();
    for (int i = 0; i < waiting.length; i++) {
      waiting[i] = link(i);
      if (waiting[i] == 0) {
        ready.add(i);
      }
    }
    List<Initializer> initializers = new ArrayList<>();
    while (!ready.isEmpty()) {
      Global next = variables.get(ready.remove());
      if (next.node instanceof Var line && !line.values().isEmpty()) {
        initializers.add(new Initializer(line.line(), line.names(), line.values()));
      }
      for (int dependent : dependents.getOrDefault(next, List.of())) {
        if (--waiting[dependent] == 0) {
          ready.add(dependent);
        }
      }
    }
    for (int i = 0; i < waiting.length; i++) {
      if (waiting[i] > 0) {
        Name name = variables.get(i).names.get(0);
        throw context.error(name, "initialization cycle: %s cannot be initialized", name);
      }
    }
    return initializers;
  }

  /**
   * Finds the variables that one mentions, also by way of functions and methods, and counts them.
   */
  private int link(int index) {
    Global variable = variables.get(index);
    Set<Global> seen = new HashSet<>();
    Deque<Global> unread = new ArrayDeque<>(variable.mentions);
    int count = 0;
    while (!unread.isEmpty()) {
      context.spend(variable.node, 4);
      Global next = unread.remove();
      if (next.node instanceof FunctionDeclaration && seen.add(next)) {
        bodies.accept(next);
        unread.addAll(next.mentions);
      } else if (next.node instanceof Var && seen.add(next)) {
        dependents.computeIfAbsent(next, unused -> new ArrayList<>()).add(index);
        count++;
      }
    }
    return count;
  }
}
