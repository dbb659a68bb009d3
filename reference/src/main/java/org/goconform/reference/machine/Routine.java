package org.goconform.reference.machine;

import java.util.function.Supplier;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** The compiled code of a function, and how a call of it runs, defers and panics. */
public final class Routine {
  private static final int MAX_DEPTH = 100_000;

  public static final Place[] NO_VARIABLES = {};

  /** What a function is to {@code recover}, to the budget and to the output. */
  public enum Role {
    OWN,
    LIBRARY,
    /** A function of the library that prints. */
    PRINTER,
    /** It passes a call on. */
    WRAPPER,
    /** It stands for the built-in in {@code defer recover()}. */
    RECOVER
  }

  public Role role = Role.OWN;
  public Cell[] parameters = {};
  public Cell[] results = {};
  public int[] captured = {};
  public int cells;
  public int temporaries;
  public Exec body = frame -> Flow.NEXT;

  /** A function value: code, and the variables that it closes over. */
  public static final class Closure implements Callable {
    private final Routine routine;
    private final Place[] variables;

    public Closure(Routine routine, Place[] variables) {
      this.routine = routine;
      this.variables = variables;
    }

    @Override
    public Value[] call(Run run, Value[] arguments, @Nullable Panic recoverable) {
      return routine.call(run, variables, arguments, recoverable);
    }
  }

  public Value[] call(Run run, Place[] variables, Value[] arguments, @Nullable Panic recoverable) {
    if (role == Role.OWN ? run.output.draft == null : role != Role.PRINTER) {
      return activate(run, variables, arguments, recoverable);
    }
    Supplier<Value[]> call = () -> activate(run, variables, arguments, recoverable);
    return role == Role.OWN ? run.output.aside(call) : run.output.drafting(null, call);
  }

  private Value[] activate(
      Run run, Place[] variables, Value[] arguments, @Nullable Panic recoverable) {
    run.step(role != Role.OWN);
    if (++run.depth > MAX_DEPTH) {
      throw new Halt(Ending.NOT_RUN, "calls are nested more than " + MAX_DEPTH + " deep");
    }
    int callerLine = run.line;
    int scope = run.enter();
    Frame frame = new Frame(run, cells, temporaries, recoverable);
    for (int i = 0; i < variables.length; i++) {
      frame.cells[captured[i]] = variables[i];
    }
    for (int i = 0; i < parameters.length; i++) {
      parameters[i].declare(frame);
      parameters[i].store(frame, arguments[i]);
    }
    for (Cell result : results) {
      result.declare(frame);
    }
    Panic panic = runDeferred(frame, guarded(frame, body));
    run.depth--;
    if (panic != null) {
      run.leave(scope);
      throw panic;
    }
    Value[] values = new Value[results.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = results[i].valueOrDoubt(frame);
    }
    run.leave(scope);
    run.line = callerLine;
    return values;
  }

  /**
   * Runs the deferred calls, last first, and gives the panic that is still under way after them.
   */
  private static @Nullable Panic runDeferred(Frame frame, @Nullable Panic first) {
    Panic panic = first;
    for (Frame.Deferred next = frame.deferred; next != null; next = next.earlier()) {
      Frame.Deferred deferred = next;
      Panic current = recoverable(frame, deferred.function(), panic);
      Panic later =
          guarded(
              frame,
              f -> {
                Value[] arguments = f.run.take(deferred.arguments());
                Callable.call(f.run, deferred.function(), arguments, current);
                return Flow.NEXT;
              });
      if (later != null) {
        panic = later.after(panic);
      } else if (panic != null && panic.isRecovered()) {
        panic = panic.interruptedExit();
      }
    }
    return panic;
  }

  /** A deferred {@code recover} is as one in the function itself, unless that is panicking. */
  private static @Nullable Panic recoverable(Frame frame, Value deferred, @Nullable Panic panic) {
    if (deferred instanceof Closure closure && closure.routine.role == Role.RECOVER) {
      return panic == null ? frame.recoverable : null;
    }
    return panic == null || panic.isExit() ? null : panic;
  }

  /**
   * Runs code and gives its panic, if any, with the scopes and temporaries that it cut short
   * dropped.
   */
  private static @Nullable Panic guarded(Frame frame, Exec code) {
    Run run = frame.run;
    int scope = run.enter();
    int mark = run.memory.mark();
    Panic panic = null;
    try {
      code.exec(frame);
    } catch (RuntimePanic fault) {
      panic = new Panic(fault, run.line);
    } catch (Panic raised) {
      panic = raised;
    }
    run.memory.release(mark);
    run.leave(scope);
    return panic;
  }
}
