package org.goconform.spec.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.FuncType;

/** What the checker keeps about the function that it is in. */
final class Frame {
  /**
   * A loop, a switch or a select around the current statement. Without a label, it gets a blank
   * one.
   */
  record Breakable(Symbol.Label label, boolean loop) {}

  final FuncType type;
  final List<Symbol.Var> namedResults = new ArrayList<>(0);

  /** The variables that have to be used. */
  final List<Name> locals = new ArrayList<>();

  final Deque<Breakable> enclosing = new ArrayDeque<>(4);
  final Labels labels = new Labels();

  /** The labels of the statements that some {@code break} leaves. */
  final Set<Symbol> broken = new HashSet<>();

  Frame(FuncType type) {
    this.type = type;
  }
}
