package org.goconform.sh4.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Works out where a region must load registers, store them, and check its fuel. */
final class Dataflow {
  private Dataflow() {}

  /** Fills in the nodes, and gives them in reverse postorder. */
  static List<Node> solve(Node start) {
    List<Node> order = order(start);
    start.checksFuel = true;
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Node node : order) {
        int after = (node.dirty & ~node.shares) | node.writes;
        for (Node successor : node.successors) {
          changed |= (after & ~successor.dirty) != 0;
          successor.dirty |= after;
        }
      }
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = order.size() - 1; i >= 0; i--) {
        Node node = order.get(i);
        int stored = node.mayFail || node.checksFuel ? node.dirty : node.dirty & node.shares;
        int live = (node.liveAfter() & ~node.writes & ~node.shares) | node.reads | stored;
        changed |= live != node.live;
        node.live = live;
      }
    }
    return order;
  }

  /** Also marks the heads of loops, so that no path between two checks repeats an instruction. */
  private static List<Node> order(Node start) {
    List<Node> finished = new ArrayList<>();
    Map<Node, Boolean> open = new IdentityHashMap<>();
    Deque<Node> path = new ArrayDeque<>(List.of(start));
    Deque<Iterator<Node>> rest = new ArrayDeque<>(List.of(start.successors.iterator()));
    while (!path.isEmpty()) {
      if (rest.element().hasNext()) {
        Node next = rest.element().next();
        Boolean onPath = open.putIfAbsent(next, true);
        if (onPath == null) {
          path.push(next);
          rest.push(next.successors.iterator());
        } else if (onPath) {
          next.checksFuel = true;
        }
      } else {
        rest.pop();
        open.put(path.element(), false);
        finished.add(path.pop());
      }
    }
    Collections.reverse(finished);
    return finished;
  }
}
