package org.goconform.runner.triage;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.IrVisitor;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/** One walk over a program, which keeps the lines on which its visitor finds each thing. */
final class Survey<T> {
  /** Runtimes store larger keys and elements out of line. */
  private static final int INLINE_BYTES = 128;

  final Layout layout;

  private final Map<T, Set<Integer>> lines = new HashMap<>();
  private final Set<Expr> stored = Collections.newSetFromMap(new IdentityHashMap<>());
  private int line;

  Survey(WordSize word) {
    layout = new Layout(word);
  }

  /** Notes, on the line of each node, what the visitor finds in it. */
  void walk(Program program, IrVisitor<List<T>> visitor) {
    // The statements of the library have no line, and are not the program's own.
    boolean imports = !program.syntax().imports().isEmpty();
    IrWalk.walk(
        program.checked(layout.word()),
        (node, at) -> {
          line = at;
          if (at > 0 || !imports) {
            node.dispatch(visitor).forEach(thing -> note(thing, at));
          }
        });
  }

  void note(T thing, int onLine) {
    lines.computeIfAbsent(thing, absent -> new HashSet<>()).add(onLine);
  }

  /** Notes expressions that a statement assigns to, before the walk reaches them. */
  void assigns(List<Expr> targets) {
    stored.addAll(targets);
  }

  /** The line that the walk has reached. */
  int line() {
    return line;
  }

  boolean isAssigned(Expr expression) {
    return stored.contains(expression);
  }

  boolean isLarge(Type keyOrElement) {
    return layout.size(keyOrElement) > INLINE_BYTES;
  }

  Set<Integer> linesOf(T thing) {
    return lines.getOrDefault(thing, Set.of());
  }

  /** What was noted on one line, or with 0 on any, in no order. */
  Stream<T> on(int onLine) {
    return lines.keySet().stream().filter(thing -> onLine == 0 || linesOf(thing).contains(onLine));
  }
}
