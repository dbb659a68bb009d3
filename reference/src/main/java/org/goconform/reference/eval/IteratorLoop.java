package org.goconform.reference.eval;

import org.goconform.reference.machine.Callable;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Exec;
import org.goconform.reference.machine.Flow;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Panic;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** A compiled range over a function, whose body is the function that the iterator is given. */
final class IteratorLoop implements Exec {
  private final Stmt.Range statement;
  private final Eval iterator;
  private final @Nullable Cell[] variables;
  private final Exec body;
  private final boolean library;

  /**
   * Gives up the outermost range of a goroutine as a whole, since it is not known how often the
   * body of some range within it runs.
   */
  static final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;

    Abandoned() {
      super(null, null, false, false);
    }
  }

  /** Where a loop stands, and what gc says if the body is called then. */
  private enum State {
    READY(""),
    RUNNING("loop body panic"),
    LEFT("function for loop body returned false"),
    OVER("whole loop exit");

    final String after;

    State(String after) {
      this.after = after;
    }
  }

  IteratorLoop(Compiler c, Stmt.Range s) {
    statement = s;
    iterator = Sequence.of(c, s.operand());
    Variable key = s.key();
    Variable value = s.value();
    variables =
        new Cell[] {key == null ? null : c.declare(key), value == null ? null : c.declare(value)};
    c.iterators++;
    body = c.loopBody(s.label(), s.body());
    c.iterators--;
    library = c.library;
  }

  @Override
  public Flow exec(Frame frame) {
    Run run = frame.run;
    run.at(statement.line());
    int mark = run.memory.mark();
    Value function = iterator.eval(frame);
    Yield pass = new Yield(frame);
    run.iterators++;
    try {
      Callable.call(run, function, new Value[] {pass}, null);
      if (pass.state == State.RUNNING) {
        throw misuse(run, "recovered a loop body panic and did not resume panicking");
      }
    } catch (Abandoned abandoned) {
      throw run.iterators > 1 ? abandoned : Doubt.ANY;
    } finally {
      run.iterators--;
      pass.state = State.OVER;
    }
    run.memory.release(mark);
    return pass.flow.repeats(statement.label()) ? Flow.NEXT : pass.flow.leaving(statement.label());
  }

  /** The specification only forbids this, so a target need not panic as gc does. */
  private static RuntimePanic misuse(Run run, String what) {
    run.leaveOpen("what happens when an iterator breaks the rules of range");
    return new RuntimePanic("runtime error: range function " + what);
  }

  /** The body, in one run of the loop. */
  private final class Yield implements Callable {
    private final Frame frame;
    private State state = State.READY;
    private Flow flow = Flow.NEXT;

    Yield(Frame frame) {
      this.frame = frame;
    }

    @Override
    public Value[] call(Run run, Value[] arguments, @Nullable Panic recoverable) {
      if (state != State.READY) {
        State was = state;
        state = State.RUNNING;
        throw misuse(run, "continued iteration after " + was.after);
      }
      state = State.RUNNING;
      run.step(library);
      int callerLine = run.line;
      int scope = run.enter();
      for (int i = 0; i < arguments.length; i++) {
        Cell variable = variables[i];
        if (variable != null) {
          variable.declare(frame);
          variable.store(frame, arguments[i]);
        }
      }
      try {
        flow = body.exec(frame);
      } catch (Doubt unknown) {
        throw run.iterators > 0 ? new Abandoned() : unknown;
      }
      run.leave(scope);
      run.line = callerLine;
      state = flow.repeats(statement.label()) ? State.READY : State.LEFT;
      return new Value[] {Value.Bool.of(state == State.READY)};
    }
  }
}
