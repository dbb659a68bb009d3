package org.goconform.sh4.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the loops of a region, and which guest registers are worth keeping in locals. */
final class Dataflow {
  /** With more than this the JVM runs out of machine registers, and it spills the wrong ones. */
  private static final int KEPT_IN_LOOP = 7;

  private Dataflow() {}

  /** Fills in the nodes, and gives them in reverse postorder. */
  static List<Node> solve(Node start) {
    List<Node> order = order(start);
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = order.size() - 1; i >= 0; i--) {
        Node node = order.get(i);
        int live = 0;
        int touched = 0;
        for (Node successor : node.successors) {
          live |= successor.live & ~node.shares;
          touched |= successor.touched & ~node.shares;
        }
        live = (live & ~node.writes) | node.reads;
        touched |= node.writes | node.reads;
        changed |= live != node.live || touched != node.touched;
        node.live = live;
        node.touched = touched;
      }
    }
    for (int i = 0; i < order.size(); i++) {
      if (order.get(i).startsLoop) {
        keepBusiest(loop(order.subList(i, order.size())));
      }
    }
    return order;
  }

  /** The first of the nodes, and those that lead back to it, in order. */
  private static List<Node> loop(List<Node> nodes) {
    Set<Node> body = new HashSet<>(List.of(nodes.get(0)));
    for (int known = 0; known < body.size(); ) {
      known = body.size();
      for (int i = nodes.size() - 1; i > 0; i--) {
        for (Node successor : nodes.get(i).successors) {
          if (body.contains(successor)) {
            body.add(nodes.get(i));
          }
        }
      }
    }
    List<Node> ordered = new ArrayList<>(nodes);
    ordered.retainAll(body);
    return ordered;
  }

  private static void keepBusiest(List<Node> loop) {
    long[] uses = new long[Integer.SIZE];
    Map<Node, Integer> runs = new HashMap<>();
    int written = 0;
    for (Node node : loop) {
      int count = runs.getOrDefault(node, 0) + node.arrivals;
      boolean branches =
          node.kind == Node.Kind.TEST || node.kind == Node.Kind.SWITCH || node.completes == 2;
      for (Node successor : node.successors) {
        runs.merge(successor, branches ? 0 : count, Integer::sum);
      }
      for (int register = 0; register < uses.length; register++) {
        uses[register] +=
            (count + 1L) * ((node.reads >> register & 1) + (node.writes >> register & 1));
      }
      written |= node.writes;
    }
    int kept = 0;
    for (int i = 0; i < KEPT_IN_LOOP; i++) {
      int busiest = 0;
      for (int register = 0; register < uses.length; register++) {
        busiest = uses[register] > uses[busiest] ? register : busiest;
      }
      kept |= uses[busiest] > 0 ? 1 << busiest : 0;
      uses[busiest] = 0;
    }
    for (Node node : loop) {
      node.kept = kept;
      node.keptAndWritten = kept & written;
    }
  }

  /** Also marks the heads of loops, so that no path between two checks repeats an instruction. */
  private static List<Node> order(Node start) {
    List<Node> finished = new ArrayList<>();
    Map<Node, Boolean> open = new HashMap<>();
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
          next.startsLoop = true;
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
