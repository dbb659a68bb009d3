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
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Orders global variables: the next is always the first that waits for no other. */
final class InitializationOrder {
  private final Context context;
  private final List<Declaration> variables = new ArrayList<>();
  private final Map<Declaration, List<Integer>> dependents = new HashMap<>();

  InitializationOrder(Context context, List<Declaration> declarations) {
    this.context = context;
    for (Declaration declaration : declarations) {
      if (declaration.node.is(Kind.VAR)) {
        variables.add(declaration);
      }
    }
  }

  List<Stmt> statements() {
    int[] waiting = new int[variables.size()];
    PriorityQueue<Integer> ready = new PriorityQueue<>();
    for (int i = 0; i < waiting.length; i++) {
      waiting[i] = link(i);
      if (waiting[i] == 0) {
        ready.add(i);
      }
    }
    List<Stmt> statements = new ArrayList<>();
    while (!ready.isEmpty()) {
      Declaration next = variables.get(ready.remove());
      if (next.initializer != null) {
        statements.add(next.initializer);
      }
      for (int dependent : dependents.getOrDefault(next, List.of())) {
        if (--waiting[dependent] == 0) {
          ready.add(dependent);
        }
      }
    }
    for (int i = 0; i < waiting.length; i++) {
      if (waiting[i] > 0) {
        Node name = variables.get(i).names.get(0).name;
        throw context.error(name, "initialization cycle: %s cannot be initialized", name);
      }
    }
    return statements;
  }

  /** Finds the variables that one mentions, also by way of functions, and counts them. */
  private int link(int index) {
    Declaration variable = variables.get(index);
    Set<Declaration> seen = new HashSet<>();
    Deque<Declaration> unread = new ArrayDeque<>(variable.mentions);
    int count = 0;
    while (!unread.isEmpty()) {
      context.spend(variable.node, 4);
      Declaration next = unread.remove();
      if (next.node.is(Kind.FUNC) && seen.add(next)) {
        unread.addAll(next.mentions);
      } else if (next.node.is(Kind.VAR) && seen.add(next)) {
        dependents.computeIfAbsent(next, unused -> new ArrayList<>()).add(index);
        count++;
      }
    }
    return count;
  }
}
