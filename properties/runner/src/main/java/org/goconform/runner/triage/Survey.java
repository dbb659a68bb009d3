package org.goconform.runner.triage;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/** One walk over a program, which keeps the lines on which its visitor notes each thing. */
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

  void walk(Program program, Consumer<Object> visitor) {
    IrWalk.walk(
        program.checked(layout.word()),
        (node, at) -> {
          line = at;
          if (node instanceof Stmt.Assign assign) {
            stored.addAll(assign.targets());
          } else if (node instanceof Stmt.Update update) {
            stored.add(update.target());
          }
          visitor.accept(node);
        });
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

  void note(T thing) {
    lines.computeIfAbsent(thing, absent -> new HashSet<>()).add(line);
  }

  Set<Integer> linesOf(T thing) {
    return lines.getOrDefault(thing, Set.of());
  }

  /** What was noted on one line, or with 0 on any, in no order. */
  Stream<T> on(int onLine) {
    return lines.keySet().stream().filter(thing -> onLine == 0 || linesOf(thing).contains(onLine));
  }
}
