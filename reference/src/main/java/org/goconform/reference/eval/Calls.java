package org.goconform.reference.eval;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.goconform.reference.analysis.Contracts;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.BoundMethod;
import org.goconform.reference.machine.Callable;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Routine;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.FreeText;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Interfaces;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles calls, now, deferred and in a new goroutine, and the methods that they go through. */
final class Calls {
  private Calls() {}

  /** A compiled call. */
  interface Invocation {
    Value[] invoke(Frame frame);
  }

  static Invocation call(Compiler c, Tuple.Call call) {
    boolean dispatches = call.function() instanceof Expr.Method;
    Expr outer = c.called;
    c.called = call.function();
    Eval function = callee(c, call);
    c.called = outer;
    Eval[] arguments = c.valuesOrDoubts(call.arguments());
    if (c.passesCallsOn()) {
      return f -> Callable.call(f.run, function.eval(f), Eval.all(arguments, f), f.recoverable);
    }
    if (c.printedErrors.contains(call)) {
      Routine ofRuntime =
          c.executable
              .routines(((Expr.Method) call.function()).implementations())
              .get(Named.RUNTIME_ERROR);
      return f -> {
        BoundMethod method = (BoundMethod) function.eval(f);
        return method.routine() == ofRuntime
            ? new Value[] {new FreeText(method.receiver())}
            : method.call(f.run, new Value[0], null);
      };
    }
    if (dispatches) {
      // As in gc, a nil interface panics after the arguments.
      return f -> {
        Value[] values = Eval.all(arguments, f);
        return Callable.call(f.run, function.eval(f), values, null);
      };
    }
    Invocation plain = f -> Callable.call(f.run, function.eval(f), Eval.all(arguments, f), null);
    return Contracts.ignoresMapOrder(call) ? f -> ignoringOrder(f, plain) : plain;
  }

  /** The function of a call. One of fmt's first throws if what it is to read is in doubt. */
  private static Eval callee(Compiler c, Tuple.Call call) {
    Eval function = c.value(call.function());
    Doubting doubting = c.doubting;
    List<Expr> formatted = doubting == null ? null : Contracts.formatted(call);
    if (doubting == null || formatted == null) {
      return function;
    }
    List<Consumer<Run>> checks = formatted.stream().map(doubting::readingAllOf).toList();
    return f -> {
      Value unchecked = function.eval(f);
      return (Callable)
          (run, arguments, recoverable) -> {
            checks.forEach(check -> check.accept(run));
            return Callable.call(run, unchecked, arguments, recoverable);
          };
    };
  }

  private static Value[] ignoringOrder(Frame f, Invocation call) {
    boolean before = f.run.ignoresOrder;
    f.run.ignoresOrder = true;
    try {
      return call.invoke(f);
    } finally {
      f.run.ignoresOrder = before;
    }
  }

  static Action statement(Compiler c, Tuple.Call call) {
    return Sequence.of(c, call.operands(), () -> call(c, call)::invoke);
  }

  static Action defer(Compiler c, Tuple.Call call) {
    return later(
        c,
        call,
        (f, function, arguments) ->
            f.deferred = new Frame.Deferred(function, arguments, f.deferred));
  }

  static Action go(Compiler c, Tuple.Call call) {
    return later(
        c,
        call,
        (f, function, arguments) -> {
          Run run = f.run;
          if (!(function instanceof Callable callable)) {
            throw new Halt(Ending.CRASHED, "fatal error: go of nil func value");
          }
          run.go(() -> callable.call(run, run.take(arguments), null));
        });
  }

  /** What is done with a function and its arguments, which wait in variables. */
  private interface Postponement {
    void accept(Frame frame, Value function, List<Place> arguments);
  }

  private static Action later(Compiler c, Tuple.Call call, Postponement postponement) {
    List<Type> types = call.signature().parameters();
    return Sequence.of(
        c,
        call.operands(),
        () -> {
          Eval function = callee(c, call);
          Eval[] operands = c.valuesOrDoubts(call.arguments());
          return f -> {
            Value callee = function.eval(f);
            Value[] values = Eval.all(operands, f);
            Place[] arguments = new Place[types.size()];
            for (int i = 0; i < arguments.length; i++) {
              arguments[i] = f.run.keep(types.get(i), values[i]);
            }
            postponement.accept(f, callee, List.of(arguments));
          };
        });
  }

  static Eval bound(Compiler c, Expr.Bound e) {
    Routine routine = c.executable.routine(e.function());
    Type type = e.receiver().type();
    Eval receiver = c.value(e.receiver());
    return f -> {
      Value value = receiver.eval(f);
      return new BoundMethod(routine, value, f.run.keep(type, value));
    };
  }

  @SuppressWarnings("ReferenceEquality") // It is this very node that is called.
  static Eval method(Compiler c, Expr.Method e) {
    boolean escapes = c.called != e;
    InterfaceType type = (InterfaceType) e.receiver().type().underlying();
    int position = type.methods().stream().map(Method::name).toList().indexOf(e.name());
    Map<Type, Routine> routines = c.executable.routines(e.implementations());
    Eval receiver = c.value(e.receiver());
    return f -> {
      Run run = f.run;
      Value iface = receiver.eval(f);
      Interfaces.Entry entry = run.interfaces.method(type, iface, position);
      Routine routine = routines.get(entry.receiver());
      if (routine == null || !entry.name().equals(e.name())) {
        throw new Halt(
            Ending.CRASHED,
            "a method table holds the wrong method ["
                + entry.receiver()
                + "."
                + entry.name()
                + " for "
                + e.name()
                + "]");
      }
      Value value = run.memory.unbox(entry.receiver(), iface);
      return new BoundMethod(routine, value, escapes ? run.keep(entry.receiver(), value) : null);
    };
  }
}
