package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.goconform.reference.analysis.Access;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.analysis.Traits;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Frame;
import org.goconform.spec.ir.Expr;

/**
 * The order of evaluation within one statement. Go orders the calls, so they are lifted out and run
 * first, left to right. It does not order other operands against them: as in gc these are read when
 * they are needed, and an arbiter is offered each other value that they had on the way.
 */
final class Sequence {
  private static final Traits UNREPEATABLE = Traits.CALLS.or(Traits.ALLOCATES);
  private static final Traits READ_ONCE = Traits.CALLS.or(Traits.SETTLED);

  /** It matters when such an operation runs, and not only when its operands are read. */
  private static final Traits TIMED = Traits.PANICS.or(Traits.READS_MEMORY);

  private final Compiler compiler;
  private final boolean hasCalls;
  private final List<Action> steps = new ArrayList<>(0);
  private final List<Operand> operands = new ArrayList<>(0);
  private boolean insideOperand;

  Sequence(Compiler compiler, boolean hasCalls) {
    this.compiler = compiler;
    this.hasCalls = hasCalls;
  }

  /** Compiles work on the given expressions, with their calls in front of it. */
  static Action of(Compiler c, List<Expr> expressions, Supplier<Action> work) {
    Sequence sequence = new Sequence(c, Traits.CALLS.occursIn(expressions));
    Action rest = sequence.within(work);
    if (sequence.steps.isEmpty()) {
      return rest;
    }
    Action calls = sequence.calls();
    return frame -> {
      calls.run(frame);
      rest.run(frame);
    };
  }

  /** Compiles an expression that is ordered as a whole. */
  static Eval of(Compiler c, Expr expression) {
    Sequence sequence = new Sequence(c, Traits.CALLS.occursIn(List.of(expression)));
    Eval rest = sequence.within(() -> c.value(expression));
    if (sequence.steps.isEmpty()) {
      return rest;
    }
    Action calls = sequence.calls();
    return frame -> {
      calls.run(frame);
      return rest.eval(frame);
    };
  }

  /** Whether logical operators and {@code make} have to keep their place among calls here. */
  boolean hasCalls() {
    return hasCalls && !insideOperand;
  }

  /** Compiles a call and its arguments, and puts it after the calls so far. */
  void step(Supplier<Action> call) {
    int first = operands.size();
    Action action = call.get();
    for (Operand operand : operands.subList(first, operands.size())) {
      operand.neededBy(steps.size());
    }
    steps.add(action);
  }

  /** As {@link #step}, for a call with one value. */
  Eval lift(Supplier<Eval> call) {
    int slot = compiler.temporaries(1);
    step(
        () -> {
          Eval eval = call.get();
          return frame -> frame.temporaries[slot] = eval.eval(frame);
        });
    return frame -> frame.temporaries[slot];
  }

  Eval operand(Expr e) {
    if (!hasCalls() || !mayVary(e)) {
      return Expressions.compile(compiler, e);
    }
    if (Exprs.any(List.of(e), x -> UNREPEATABLE.holdsOf(x) || x instanceof Expr.Pick)
        || Traits.BUILT_IN.occursIn(e.operands())) {
      Eval eval = Expressions.compile(compiler, e);
      // Its operands are watched themselves, so only what its own operation adds is of interest.
      if (Traits.CALLS.holdsOf(e) || !(TIMED.holdsOf(e) || Traits.BUILT_IN.holdsOf(e))) {
        return eval;
      }
      if (!allocates(e)) {
        return watched(e, eval, steps.size(), List.of());
      }
      // No two of its values are alike, but it may still panic early.
      if (!Traits.BUILT_IN.holdsOf(e) && !(e instanceof Expr.New)) {
        watched(e, eval, steps.size(), List.of());
      }
      return eval;
    }
    insideOperand = true;
    Eval eval = Expressions.compile(compiler, e);
    insideOperand = false;
    return watched(e, eval, 0, sharedVariables(e));
  }

  /** Watches the old value of an op-assignment's target, whose operands are compiled already. */
  Eval oldValue(Expr target, Eval load) {
    return hasCalls() && mayVary(target) ? watched(target, load, steps.size(), List.of()) : load;
  }

  private Eval watched(Expr e, Eval eval, int from, List<Cell> variables) {
    // gc orders every built-in as a call, and so reads it in its place.
    boolean inPlace = Traits.BUILT_IN.holdsOf(e);
    boolean single =
        e instanceof Expr.Name
            || (e instanceof Expr.Method method && method.receiver() instanceof Expr.Name)
            || (inPlace && e.operands().size() == 1 && e.operands().get(0) instanceof Expr.Name);
    boolean severalReads = Traits.READS_MEMORY.occursIn(e.operands());
    Operand operand =
        new Operand(
            eval,
            compiler.temporaries(1),
            from,
            inPlace ? steps.size() : Operand.NEVER,
            single ? List.of() : variables,
            severalReads,
            !Exprs.any(List.of(e), this::callsMayChange));
    operands.add(operand);
    return operand;
  }

  /** Whether each evaluation allocates anew. The calls in it run only once, and so do not count. */
  private static boolean allocates(Expr e) {
    return !READ_ONCE.holdsOf(e)
        && (Traits.ALLOCATES.holdsOf(e) || e.operands().stream().anyMatch(Sequence::allocates));
  }

  private boolean mayVary(Expr e) {
    if (e instanceof Expr.Name name) {
      return compiler.isShared(name.variable());
    }
    return !READ_ONCE.holdsOf(e);
  }

  private boolean callsMayChange(Expr e) {
    return e instanceof Expr.Name name
        ? compiler.isShared(name.variable())
        : Traits.READS_MEMORY.holdsOf(e) || Exprs.isSliceCapacity(e);
  }

  private List<Cell> sharedVariables(Expr e) {
    List<Cell> cells = new ArrayList<>(0);
    if (e instanceof Expr.AddressOf address && Access.to(address.operand()).variable() != null) {
      // The address of a variable is no read of it.
      Access.to(address.operand()).indexes().forEach(index -> cells.addAll(sharedVariables(index)));
      return cells;
    }
    if (e instanceof Expr.Name name && compiler.isShared(name.variable())) {
      cells.add(compiler.cell(name.variable()));
    }
    for (Expr operand : e.operands()) {
      cells.addAll(sharedVariables(operand));
    }
    return cells;
  }

  private <T> T within(Supplier<T> work) {
    Sequence outer = compiler.sequence;
    compiler.sequence = this;
    T compiled = work.get();
    compiler.sequence = outer;
    return compiled;
  }

  private Action calls() {
    Action[] calls = steps.toArray(new Action[0]);
    for (Operand operand : operands) {
      operand.neededBy(calls.length);
    }
    operands.removeIf(operand -> !operand.spansACall());
    if (operands.isEmpty() && calls.length == 1) {
      return calls[0];
    }
    Operand[] byStart = sorted(Operand::from);
    Operand[] byUsualStep = sorted(Operand::usualStep);
    return frame -> {
      boolean tries = byStart.length > 0 && frame.run.triesOperandOrders();
      List<Operand> watched = new ArrayList<>(0);
      for (int step = 0, begun = 0, read = 0; step < calls.length; step++) {
        for (; begun < byStart.length && byStart[begun].from() == step; begun++) {
          byStart[begun].begin(frame);
          if (tries) {
            watched.add(byStart[begun]);
          }
        }
        if (!tries) {
          for (; read < byUsualStep.length && byUsualStep[read].usualStep() == step; read++) {
            byUsualStep[read].readAsUsual(frame);
          }
        } else if (!watched.isEmpty()) {
          watched = peek(watched, step, frame);
        }
        calls[step].run(frame);
      }
    };
  }

  private Operand[] sorted(ToIntFunction<Operand> step) {
    Operand[] sorted = operands.toArray(new Operand[0]);
    Arrays.sort(sorted, Comparator.comparingInt(step));
    return sorted;
  }

  /** Gives the operands that the next step has to look at again. */
  private static List<Operand> peek(List<Operand> watched, int step, Frame frame) {
    List<Operand> again = new ArrayList<>();
    for (Operand operand : watched) {
      if (operand.peek(step, frame)) {
        again.add(operand);
      }
    }
    return again;
  }
}
