package org.goconform.spec.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;

/** What the checker keeps about the function that it is in. */
final class Frame {
  /** A loop or a switch around the current statement; its name is empty without a label. */
  record Breakable(String name, Stmt.Label label, boolean loop) {}

  final Function function;
  final List<Entity.Var> locals = new ArrayList<>();
  final Deque<Breakable> enclosing = new ArrayDeque<>(4);
  final Set<String> labels = new HashSet<>();
  final Set<String> usedLabels = new HashSet<>();
  final Set<Stmt.Label> broken = new HashSet<>();
  boolean namesResults;

  Frame(Function function) {
    this.function = function;
  }
}
