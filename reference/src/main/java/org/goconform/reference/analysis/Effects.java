package org.goconform.reference.analysis;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.goconform.spec.ir.BuiltinKind;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrNode;
import org.goconform.spec.ir.Parts;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.StmtVisitor;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.TupleVisitor;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Intrinsic;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.Type;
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

  /** How it may end the program, other than by a panic. */
  public final Set<Ending> endings = EnumSet.noneOf(Ending.class);

  private boolean yields;
  private boolean synchronizes;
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
    Parts walk =
        new Parts() {
          @Override
          protected void take(IrNode node) {
            Printout printout = node instanceof Stmt s ? Printout.of(s).orElse(null) : null;
            if (printout == null) {
              note(node);
              node.addParts(this);
            } else {
              note(printout);
              add(printout.operands());
            }
          }
        };
    walk.add(statement);
    exits.removeIf(exit -> labels.contains(exit.label()));
    inCallee = true;
    while (!pending.isEmpty()) {
      Function callee = pending.pop();
      // A return statement assigns these, which a closure may have captured.
      callee.results().forEach(result -> write(new Expr.Name(result)));
      walk.add(callee.body());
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

  /** Whether it may run the body of a range that it is called from. */
  public boolean yields() {
    return yields;
  }

  /** Whether it may start or end a goroutine, or use a lock. */
  public boolean synchronizes() {
    return synchronizes;
  }

  private void note(Printout printout) {
    prints = true;
    printsWholeLines &= printout.endsLine();
    if (!printout.isInert()) {
      enter(Contracts.callbacks(printout.printer()));
    }
  }

  private void enter(Collection<Function> callees) {
    callees.stream().filter(entered::add).forEach(pending::add);
  }

  /** Notes a call, and says whether its function may be nil. */
  private boolean call(Expr function) {
    if (function instanceof Expr.Func func && Contracts.isFormatter(func.function())) {
      prints |= Contracts.isPrinter(func.function());
      printsWholeLines &= !Contracts.isPrinter(func.function());
      enter(Contracts.callbacks(func.function()));
    } else {
      enter(aliases.callees(function));
    }
    yields |= aliases.mayYield(function);
    return !(function instanceof Expr.Func);
  }

  private void communicate(Expr channel) {
    regions.add(aliases.target(channel));
    endings.add(Ending.DEADLOCKED);
  }

  private void act(Intrinsic function) {
    if (function == Intrinsic.WRITE) {
      prints = true;
      printsWholeLines = false;
    } else if (function == Intrinsic.EXIT) {
      endings.add(Ending.RETURNED);
      endings.add(Ending.EXITED);
    } else if (function != Intrinsic.COLLECT && function != Intrinsic.YIELD) {
      synchronizes = true;
    }
  }

  private void note(IrNode node) {
    mayPanic |= node.match(this::operation, s -> s.accept(notes), t -> t.accept(notes));
    if (node instanceof Stmt.Labelled statement && !inCallee) {
      labels.add(statement.label());
    }
  }

  /** Notes what an expression does by itself, and says whether that may panic. */
  private boolean operation(Expr e) {
    recovers |= !inCallee && Exprs.is(e, BuiltinKind.RECOVER);
    if (e instanceof Expr.Host host && host.function().effect() == Intrinsic.Effect.ACTS) {
      act(host.function());
    }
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
      enter(s.describers().values());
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
      Type type = s.operand().type();
      if (type.isChannel()) {
        communicate(s.operand());
      } else if (type.isFunction()) {
        call(s.operand());
      }
      return type.isPointer() || type.isFunction();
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
      return call(t.function());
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
    public Boolean visit(Stmt.Select s) {
      endings.add(Ending.DEADLOCKED);
      s.cases().forEach(clause -> communicate(clause.channel()));
      return s.cases().stream().anyMatch(clause -> clause.sent() != null);
    }

    @Override
    public Boolean visit(Stmt.Close s) {
      regions.add(aliases.target(s.channel()));
      return true;
    }

    @Override
    public Boolean visit(Stmt.Send s) {
      communicate(s.channel());
      return true;
    }

    @Override
    public Boolean visit(Stmt.Go s) {
      synchronizes = true;
      return false;
    }

    @Override
    public Boolean visit(Tuple.Receive t) {
      communicate(t.channel());
      return false;
    }
  }
}
