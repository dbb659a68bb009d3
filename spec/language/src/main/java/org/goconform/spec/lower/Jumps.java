package org.goconform.spec.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Relation;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Goto;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.types.Basic;
import org.goconform.spec.values.Value;

/**
 * Lowers {@code goto}, so that the IR stays structured. A jump back continues a loop that runs from
 * its label to the end of the block. A jump forward notes its label in a variable and leaves its
 * own statement, and those on the way are skipped while that is set. Go allows no variable
 * declaration among them, so no scope changes.
 */
final class Jumps {
  private final Lowering lowering;

  /** What a jump to each label becomes, in the statement that is being lowered. */
  private final Map<Symbol, IntFunction<Stmt>> ways = new HashMap<>();

  Jumps(Lowering lowering) {
    this.lowering = lowering;
  }

  Stmt jump(Goto node) {
    return Objects.requireNonNull(ways.get(symbol(node.label()))).apply(lowering.line(node));
  }

  /** The statements of a block that has labels. */
  List<Stmt> list(List<? extends Statement> nodes) {
    Map<Symbol, Integer> positions = positions(nodes);
    Map<Integer, Stmt.Label> loops = new HashMap<>();
    Set<Integer> landings = new HashSet<>();
    Variable heading = Variables.temporary(Basic.INT);
    List<List<Stmt>> lowered = new ArrayList<>();
    int furthest = 0;
    for (int at = 0; at < nodes.size(); at++) {
      int line = lowering.line(nodes.get(at));
      boolean skippable = at < furthest;
      Stmt.Label exit = null;
      for (Goto jump : positions.isEmpty() ? List.<Goto>of() : nodes.get(at).find(Goto.class)) {
        Symbol label = symbol(jump.label());
        Integer target = positions.get(label);
        if (target != null && target <= at) {
          Stmt.Label loop = loops.computeIfAbsent(target, first -> new Stmt.Label());
          ways.put(label, from -> new Stmt.Branch(from, loop, true));
        } else if (target != null) {
          exit = exit == null ? new Stmt.Label() : exit;
          ways.put(label, forward(heading, target, exit));
          landings.add(target);
          furthest = Math.max(furthest, target);
        }
      }
      List<Stmt> own = new ArrayList<>(1);
      lowering.statements.addTo(own, nodes.get(at));
      if (exit != null) {
        own =
            List.of(
                new Stmt.Switch(line, exit, List.of(new Stmt.Switch.Case(List.of(), own, false))));
      }
      List<Stmt> whole = new ArrayList<>(2);
      if (landings.contains(at)) {
        whole.add(when(line, heading, at, List.of(set(line, heading, 0, false))));
      }
      whole.addAll(skippable ? List.of(when(line, heading, 0, own)) : own);
      lowered.add(whole);
    }
    Deque<Stmt> body = new ArrayDeque<>();
    for (int at = nodes.size() - 1; at >= 0; at--) {
      for (int i = lowered.get(at).size() - 1; i >= 0; i--) {
        body.addFirst(lowered.get(at).get(i));
      }
      Stmt.Label loop = loops.get(at);
      if (loop != null) {
        int line = lowering.line(nodes.get(at));
        body.addLast(new Stmt.Branch(line, loop, false));
        body =
            new ArrayDeque<>(
                List.of(new Stmt.For(line, loop, null, null, null, List.copyOf(body))));
      }
    }
    if (!landings.isEmpty()) {
      body.addFirst(set(lowering.line(nodes.get(0)), heading, 0, true));
    }
    return new ArrayList<>(body);
  }

  private Map<Symbol, Integer> positions(List<? extends Statement> nodes) {
    Map<Symbol, Integer> positions = new HashMap<>();
    for (int at = 0; at < nodes.size(); at++) {
      for (Statement node = nodes.get(at); node instanceof Labeled it; node = it.statement()) {
        if (!it.label().isBlank()) {
          positions.put(symbol(it.label()), at);
        }
      }
    }
    return positions;
  }

  private Symbol symbol(Expression.Name label) {
    return Objects.requireNonNull(lowering.info.symbol(label));
  }

  private static IntFunction<Stmt> forward(Variable heading, int target, Stmt.Label exit) {
    return line ->
        new Stmt.Block(
            line, List.of(set(line, heading, target, false), new Stmt.Branch(line, exit, false)));
  }

  private static Stmt set(int line, Variable heading, int target, boolean declares) {
    return new Stmt.Assign(
        line,
        declares ? List.of(heading) : List.of(),
        List.of(new Expr.Name(heading)),
        List.of(number(target)));
  }

  private static Stmt when(int line, Variable heading, int target, List<Stmt> body) {
    return new Stmt.If(
        line,
        new Expr.Compare(Basic.BOOL, Relation.EQ, new Expr.Name(heading), number(target)),
        body,
        List.of());
  }

  private static Expr number(int value) {
    return new Expr.Constant(Basic.INT, new Value.Int(value));
  }
}
