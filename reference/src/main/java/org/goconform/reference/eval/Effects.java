package org.goconform.reference.eval;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.PointerType;
import org.jspecify.annotations.Nullable;

/** All that a statement may do, with the functions that it may call. */
final class Effects {
  /** A jump out of the statement; without a label, out of its function. */
  record Exit(Stmt.@Nullable Label label, boolean continues) {}

  /** The variables that the statement itself assigns, and those that its callees do. */
  final Set<Variable> own = new HashSet<>();

  final Set<Variable> ofCallees = new HashSet<>();
  final Set<Aliases.Region> regions = new HashSet<>();
  final Set<Exit> exits = new HashSet<>();
  boolean prints;
  boolean printsWholeLines = true;
  boolean mayPanic;
  boolean recovers;
  boolean measures;

  private final Aliases aliases;
  private final Set<Function> entered = new HashSet<>();
  private final Deque<Function> pending = new ArrayDeque<>();
  private final Set<Stmt.Label> labels = new HashSet<>();
  private boolean inCallee;

  Effects(Stmt statement, Aliases aliases) {
    this.aliases = aliases;
    IrWalk.walk(List.of(statement), (node, line) -> visit(node));
    exits.removeIf(exit -> labels.contains(exit.label()));
    inCallee = true;
    while (!pending.isEmpty()) {
      Function callee = pending.pop();
      // A return statement assigns these, which a closure may have captured.
      callee.results().forEach(result -> write(new Expr.Name(result)));
      IrWalk.walk(callee.body(), (node, line) -> visit(node));
    }
  }

  private void visit(Object node) {
    if (node instanceof Stmt statement) {
      data(statement);
      if (!inCallee) {
        control(statement);
      }
    } else if (node instanceof Tuple.Call call) {
      aliases.callees(call).stream().filter(entered::add).forEach(pending::add);
      mayPanic |= !(call.function() instanceof Expr.Func);
    } else if (node instanceof Expr e) {
      // An append may pass a stated limit, and a call panics only where its function does.
      mayPanic |= !Exprs.isTotal(e) && !Exprs.isFunctionCall(e);
      recovers |= !inCallee && Exprs.is(e, Expr.Builtin.Kind.RECOVER);
      if (Exprs.isCall(e) && !Exprs.isFunctionCall(e) && !Exprs.operands(e).isEmpty()) {
        regions.add(aliases.target(Exprs.operands(e).get(0)));
        mayPanic = true;
      }
    }
  }

  private void data(Stmt s) {
    if (s instanceof Stmt.Assign x) {
      x.targets().forEach(this::write);
    } else if (s instanceof Stmt.Update x) {
      write(x.target());
      mayPanic |=
          !Exprs.isTotal(new Expr.Binary(x.target().type(), x.operator(), x.target(), x.value()));
    } else if (s instanceof Stmt.Delete x) {
      regions.add(aliases.target(x.map()));
      mayPanic = true;
    } else if (s instanceof Stmt.Clear x) {
      regions.add(aliases.target(x.operand()));
    } else if (s instanceof Stmt.Print x) {
      prints = true;
      printsWholeLines &= x.newline();
    } else if (s instanceof Stmt.Range x) {
      // Before Go 1.22 a closure from an earlier iteration shares these.
      Stream.of(x.key(), x.value())
          .filter(Objects::nonNull)
          .forEach(variable -> write(new Expr.Name(variable)));
      mayPanic |= x.operand().type().underlying() instanceof PointerType;
    }
    mayPanic |= s instanceof Stmt.Panic;
    measures |= s instanceof Stmt.Measure || s instanceof Stmt.Buckets;
  }

  private void control(Stmt s) {
    if (s instanceof Stmt.Branch x) {
      exits.add(new Exit(x.label(), x.continues()));
    } else if (s instanceof Stmt.Return || s instanceof Stmt.Defer) {
      // Whether a call was deferred is not known until the function returns.
      exits.add(new Exit(null, false));
    }
    label(s).ifPresent(labels::add);
  }

  static Optional<Stmt.Label> label(Stmt s) {
    if (s instanceof Stmt.For x) {
      return Optional.of(x.label());
    }
    if (s instanceof Stmt.Range x) {
      return Optional.of(x.label());
    }
    return s instanceof Stmt.Switch x ? Optional.of(x.label()) : Optional.empty();
  }

  private void write(Expr target) {
    if (Exprs.whole(target) instanceof Expr.Name name && !name.variable().isAddressed()) {
      (inCallee ? ofCallees : own).add(name.variable());
    } else if (!(target instanceof Expr.Blank)) {
      regions.add(aliases.place(target));
      mayPanic |= target instanceof Expr.MapIndex;
    }
  }
}
