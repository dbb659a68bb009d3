package org.goconform.reference.analysis;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrNode;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.StmtVisitor;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.TupleVisitor;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.PointerType;
import org.jspecify.annotations.Nullable;

/** All that a statement may do, with the functions that it may call. */
public final class Effects {
  /** A jump out of the statement; without a label, out of its function. */
  public record Exit(Stmt.@Nullable Label label, boolean continues) {
    public static final Exit RETURN = new Exit(null, false);
  }

  /** The variables that the statement itself assigns, and those that its callees do. */
  public final Set<Variable> own = new HashSet<>();

  public final Set<Variable> ofCallees = new HashSet<>();
  public final Set<Region> regions = new HashSet<>();
  public final Set<Exit> exits = new HashSet<>();
  private boolean prints;
  private boolean printsWholeLines = true;
  private boolean mayPanic;
  private boolean recovers;
  private boolean measures;

  private final Aliases aliases;
  private final Set<Function> entered = new HashSet<>();
  private final Deque<Function> pending = new ArrayDeque<>();
  private final Set<Stmt.Label> labels = new HashSet<>();
  private final Notes notes = new Notes();
  private boolean inCallee;

  public Effects(Stmt statement, Aliases aliases) {
    this.aliases = aliases;
    IrWalk.walk(List.of(statement), (node, line) -> note(node));
    exits.removeIf(exit -> labels.contains(exit.label()));
    inCallee = true;
    while (!pending.isEmpty()) {
      Function callee = pending.pop();
      // A return statement assigns these, which a closure may have captured.
      callee.results().forEach(result -> write(new Expr.Name(result)));
      IrWalk.walk(callee.body(), (node, line) -> note(node));
    }
  }

  public boolean prints() {
    return prints;
  }

  public boolean printsWholeLines() {
    return printsWholeLines;
  }

  public boolean mayPanic() {
    return mayPanic;
  }

  public boolean recovers() {
    return recovers;
  }

  public boolean measures() {
    return measures;
  }

  private void note(IrNode node) {
    mayPanic |= node.match(this::operation, s -> s.accept(notes), t -> t.accept(notes));
    if (node instanceof Stmt.Labelled statement && !inCallee) {
      labels.add(statement.label());
    }
  }

  /** Notes what an expression does by itself, and says whether that may panic. */
  private boolean operation(Expr e) {
    recovers |= !inCallee && Exprs.is(e, Expr.Builtin.Kind.RECOVER);
    if (Traits.WRITES_MEMORY.holdsOf(e)) {
      regions.add(aliases.target(e.operands().get(0)));
      // An append may pass a stated limit.
      return true;
    }
    // A tuple answers for its picks, so that a call panics only where its function does.
    return !(e instanceof Expr.Pick) && Traits.PANICS.holdsOf(e);
  }

  /** Notes a write, and says whether it may panic. */
  private boolean write(Expr target) {
    Variable variable = Access.to(target).variable();
    if (variable != null && !variable.isAddressed()) {
      (inCallee ? ofCallees : own).add(variable);
    } else if (!(target instanceof Expr.Blank)) {
      regions.add(aliases.place(target));
    }
    return target instanceof Expr.MapIndex;
  }

  private void leave(Exit exit) {
    if (!inCallee) {
      exits.add(exit);
    }
  }

  /** Notes what a node does apart from its parts, and says whether that may panic. */
  private final class Notes implements StmtVisitor<Boolean>, TupleVisitor<Boolean> {
    @Override
    public Boolean visit(Stmt.Block s) {
      return false;
    }

    @Override
    public Boolean visit(Stmt.Assign s) {
      boolean panics = false;
      for (Expr target : s.targets()) {
        panics |= write(target);
      }
      return panics;
    }

    @Override
    public Boolean visit(Stmt.Update s) {
      return write(s.target()) || Traits.PANICS.holdsOf(s.result());
    }

    @Override
    public Boolean visit(Stmt.Call s) {
      return false;
    }

    @Override
    public Boolean visit(Stmt.Defer s) {
      // Whether a call was deferred is not known until the function returns.
      leave(Exit.RETURN);
      return false;
    }

    @Override
    public Boolean visit(Stmt.Delete s) {
      regions.add(aliases.target(s.map()));
      return true;
    }

    @Override
    public Boolean visit(Stmt.Clear s) {
      regions.add(aliases.target(s.operand()));
      return false;
    }

    @Override
    public Boolean visit(Stmt.Print s) {
      prints = true;
      printsWholeLines &= s.newline();
      return false;
    }

    @Override
    public Boolean visit(Stmt.Panic s) {
      return true;
    }

    @Override
    public Boolean visit(Stmt.If s) {
      return false;
    }

    @Override
    public Boolean visit(Stmt.For s) {
      return false;
    }

    @Override
    public Boolean visit(Stmt.Range s) {
      // Before Go 1.22 a closure from an earlier iteration shares these.
      s.variables().forEach(variable -> write(new Expr.Name(variable)));
      return s.operand().type().underlying() instanceof PointerType;
    }

    @Override
    public Boolean visit(Stmt.Switch s) {
      return false;
    }

    @Override
    public Boolean visit(Stmt.Branch s) {
      leave(new Exit(s.label(), s.continues()));
      return false;
    }

    @Override
    public Boolean visit(Stmt.Return s) {
      leave(Exit.RETURN);
      return false;
    }

    @Override
    public Boolean visit(Stmt.Collect s) {
      return false;
    }

    @Override
    public Boolean visit(Stmt.Buckets s) {
      measures = true;
      return false;
    }

    @Override
    public Boolean visit(Stmt.Measure s) {
      measures = true;
      return false;
    }

    @Override
    public Boolean visit(Tuple.Call t) {
      aliases.callees(t).stream().filter(entered::add).forEach(pending::add);
      return !(t.function() instanceof Expr.Func);
    }

    @Override
    public Boolean visit(Tuple.Lookup t) {
      return true;
    }

    @Override
    public Boolean visit(Tuple.TypeTest t) {
      return true;
    }

    @Override
    public Boolean visit(Stmt.Select node) {
      throw new UnsupportedOperationException("PENDING");
    }

    @Override
    public Boolean visit(Stmt.Close node) {
      throw new UnsupportedOperationException("PENDING");
    }

    @Override
    public Boolean visit(Stmt.Send node) {
      throw new UnsupportedOperationException("PENDING");
    }

    @Override
    public Boolean visit(Stmt.Go node) {
      throw new UnsupportedOperationException("PENDING");
    }

    @Override
    public Boolean visit(Tuple.Receive node) {
      throw new UnsupportedOperationException("PENDING");
    }
  }
}
