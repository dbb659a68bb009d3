package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** An operand that may be read before or after some of the calls in its statement. */
final class Operand implements Eval {
  static final int NEVER = Integer.MAX_VALUE;

  private final Eval eval;
  private final int slot;
  private final int from;
  private final int usualStep;
  private final List<Cell> variables;
  private final boolean severalReads;
  private final boolean steady;
  private int until = NEVER;

  /**
   * Describes an operand by the steps of its {@link Sequence}.
   *
   * @param from the first step before which it can be read
   * @param usualStep the step before which gc reads it, unless that is when it is needed
   * @param variables those within it that a call could change
   * @param steady whether no call can change its value
   */
  Operand(
      Eval eval,
      int slot,
      int from,
      int usualStep,
      List<Cell> variables,
      boolean severalReads,
      boolean steady) {
    this.eval = eval;
    this.slot = slot;
    this.from = from;
    this.usualStep = usualStep;
    this.variables = variables;
    this.severalReads = severalReads;
    this.steady = steady;
  }

  /** What the operand has been in one run of its statement. */
  private static final class History implements Value {
    final Set<Value> values = new LinkedHashSet<>();
    final Set<List<Value>> variables = new HashSet<>();
    @Nullable Value usual;
    @Nullable Value chosen;
    @Nullable Doubt doubt;
  }

  void neededBy(int step) {
    until = Math.min(until, step);
  }

  boolean spansACall() {
    return from < until;
  }

  int from() {
    return from;
  }

  /** The step before which gc reads it, or {@link #NEVER} if that is when it is needed. */
  int usualStep() {
    return usualStep < until ? usualStep : NEVER;
  }

  void begin(Frame frame) {
    frame.temporaries[slot] = new History();
  }

  void readAsUsual(Frame frame) {
    ((History) frame.temporaries[slot]).usual = eval.eval(frame);
  }

  /** Notes what it is before a step, and says whether that has to be done before the next. */
  boolean peek(int step, Frame frame) {
    History history = (History) frame.temporaries[slot];
    Run run = frame.run;
    boolean wasPeeking = run.peeking;
    run.peeking = true;
    try {
      history.variables.add(variables(frame));
      Value value = eval.eval(frame);
      history.values.add(value);
      if (step == usualStep) {
        history.usual = value;
      }
      return !steady && step + 1 < until;
    } catch (RuntimePanic panic) {
      if (run.choose(2) == 1) {
        throw panic;
      }
      return step + 1 < until;
    } catch (Doubt doubt) {
      history.doubt = Doubt.OR_PANIC;
      run.mayPanicInDoubt();
      return step + 1 < until;
    } finally {
      run.peeking = wasPeeking;
    }
  }

  @Override
  public Value eval(Frame frame) {
    if (!spansACall() || frame.run.peeking) {
      return eval.eval(frame);
    }
    History history = (History) frame.temporaries[slot];
    if (!frame.run.triesOperandOrders()) {
      return history.usual != null ? history.usual : eval.eval(frame);
    }
    if (history.doubt != null) {
      throw history.doubt;
    }
    if (history.chosen == null) {
      history.chosen = choose(frame, history);
    }
    return history.chosen;
  }

  private Value choose(Frame frame, History history) {
    Set<Value> ways = new LinkedHashSet<>();
    if (history.usual != null) {
      ways.add(history.usual);
    }
    history.variables.add(variables(frame));
    if (history.variables.size() > 1) {
      leaveOpen(frame);
    }
    try {
      ways.add(eval.eval(frame));
    } catch (RuntimePanic panic) {
      if (history.values.isEmpty() || frame.run.choose(2) == 0) {
        throw panic;
      }
    }
    ways.addAll(history.values);
    if (ways.size() > 1 && severalReads) {
      leaveOpen(frame);
    }
    return List.copyOf(ways).get(frame.run.choose(ways.size()));
  }

  /** The parts of an operand may each be read at another time, and those mixtures are not tried. */
  private static void leaveOpen(Frame frame) {
    frame.run.leaveOpen("whether an operand is read before or after a call that changes it");
  }

  private List<Value> variables(Frame frame) {
    List<Value> values = new ArrayList<>(variables.size());
    for (Cell variable : variables) {
      values.add(variable.eval(frame));
    }
    return values;
  }
}
