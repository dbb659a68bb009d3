package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.text.Bytes;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles statements, handing each kind to the class that knows it. */
final class Statements {
  private Statements() {}

  static Exec block(Compiler c, List<Stmt> body) {
    Printing.findShownCapacities(c, body);
    Exec[] statements = new Exec[body.size()];
    for (int i = 0; i < statements.length; i++) {
      statements[i] = compile(c, body.get(i));
    }
    return f -> {
      int scope = f.run.enter();
      Flow flow = Flow.NEXT;
      for (int i = 0; i < statements.length && flow == Flow.NEXT; i++) {
        flow = statements[i].exec(f);
      }
      f.run.leave(scope);
      return flow;
    };
  }

  static Exec compile(Compiler c, Stmt s) {
    return c.doubting == null ? unguarded(c, s) : c.doubting.guard(c, s, unguarded(c, s));
  }

  static Exec unguarded(Compiler c, Stmt s) {
    if (s instanceof Stmt.Block x) {
      return block(c, x.body());
    }
    if (s instanceof Stmt.For x) {
      return Loops.compile(c, x);
    }
    if (s instanceof Stmt.Range x) {
      return RangeLoop.compile(c, x);
    }
    if (s instanceof Stmt.Switch x) {
      return cases(c, x);
    }
    if (s instanceof Stmt.If x) {
      Eval condition = condition(c, x.line(), x.condition());
      Exec then = block(c, x.then());
      Exec otherwise = block(c, x.otherwise());
      return f -> condition.holds(f) ? then.exec(f) : otherwise.exec(f);
    }
    if (s instanceof Stmt.Branch x) {
      Flow jump = new Flow(x.label(), x.continues());
      return f -> jump;
    }
    Action action = simple(c, s);
    Flow flow = s instanceof Stmt.Return ? Flow.RETURN : Flow.NEXT;
    int line = s.line();
    return f -> {
      f.run.line = line;
      int mark = f.run.memory.mark();
      action.run(f);
      f.run.memory.release(mark);
      return flow;
    };
  }

  static Eval condition(Compiler c, int line, Expr e) {
    Eval eval = Sequence.of(c, e);
    return f -> {
      f.run.line = line;
      int mark = f.run.memory.mark();
      Value value = eval.eval(f);
      f.run.memory.release(mark);
      return value;
    };
  }

  private static Action simple(Compiler c, Stmt s) {
    if (s instanceof Stmt.Assign x) {
      return Assignments.assign(c, x.declared(), x.targets(), x.values());
    }
    if (s instanceof Stmt.Print x) {
      return Printing.compile(c, x);
    }
    if (s instanceof Stmt.Update x) {
      return Assignments.update(c, x);
    }
    if (s instanceof Stmt.Call x) {
      return Sequence.of(
          c,
          Exprs.operands(x.call()),
          () -> {
            Eval function = c.value(x.call().function());
            Eval[] arguments = c.valuesOrDoubts(x.call().arguments());
            return f -> Routine.call(f.run, function.eval(f), Eval.all(arguments, f), null);
          });
    }
    if (s instanceof Stmt.Return x) {
      List<Expr> results = new ArrayList<>();
      c.results.forEach(result -> results.add(new Expr.Name(result)));
      return x.values().isEmpty() ? f -> {} : Assignments.assign(c, List.of(), results, x.values());
    }
    if (s instanceof Stmt.Delete x) {
      MapType type = Exprs.mapType(x.map());
      return on(c, List.of(x.map(), x.key()), (run, in) -> run.maps.delete(type, in[0], in[1]));
    }
    if (s instanceof Stmt.Defer x) {
      return defer(c, x.call());
    }
    if (s instanceof Stmt.Clear x) {
      return clear(c, x.operand());
    }
    if (s instanceof Stmt.Panic x) {
      return on(c, List.of(x.value()), (run, in) -> panic(run, in[0]));
    }
    return Directives.compile(c, s);
  }

  /** Compiles work on the values of some expressions. */
  static Action on(Compiler c, List<Expr> expressions, BiConsumer<Run, Value[]> work) {
    return Sequence.of(
        c,
        expressions,
        () -> {
          Eval[] values = c.values(expressions);
          return f -> work.accept(f.run, Eval.all(values, f));
        });
  }

  private static Action defer(Compiler c, Tuple.Call call) {
    List<Type> types = Tuples.signature(call).parameters();
    return Sequence.of(
        c,
        Exprs.operands(call),
        () -> {
          Eval function = c.value(call.function());
          Eval[] operands = c.valuesOrDoubts(call.arguments());
          return f -> {
            Value callee = function.eval(f);
            Value[] values = Eval.all(operands, f);
            Place[] arguments = new Place[types.size()];
            for (int i = 0; i < arguments.length; i++) {
              arguments[i] = f.run.keep(types.get(i), values[i]);
            }
            f.deferred = new Frame.Deferred(callee, List.of(arguments), f.deferred);
          };
        });
  }

  private static Action clear(Compiler c, Expr operand) {
    if (operand.type().underlying() instanceof MapType map) {
      return on(c, List.of(operand), (run, in) -> run.maps.clear(map, in[0]));
    }
    Type element = Exprs.element(operand);
    boolean empty = new Layout(c.executable.word).size(element) == 0;
    return on(
        c,
        List.of(operand, new Expr.Zero(element)),
        (run, in) -> {
          for (long i = empty ? 0 : run.slices.length(element, in[0]); i > 0; i--) {
            run.step();
            run.slices.element(element, in[0], i - 1).store(in[1]);
          }
        });
  }

  private static void panic(Run run, Value value) {
    Type type = run.memory.dynamicType(value);
    if (type == null && run.target.has(Feature.PANIC_NIL_ERROR)) {
      throw new RuntimePanic("panic called with nil argument");
    }
    String text =
        type == null
            ? "nil"
            : type.underlying() instanceof Basic
                ? Bytes.decode(Printing.text(run, type, run.memory.unbox(type, value)))
                : "(" + type + ")";
    throw new Panic(text, run.keep(InterfaceType.ANY, value), run.line);
  }

  private static Exec cases(Compiler c, Stmt.Switch s) {
    List<Stmt.Switch.Case> cases = s.cases();
    List<Eval> conditions = new ArrayList<>();
    List<Integer> owners = new ArrayList<>();
    Exec[] bodies = new Exec[cases.size()];
    int otherwise = bodies.length;
    for (int i = 0; i < bodies.length; i++) {
      for (Expr condition : cases.get(i).conditions()) {
        conditions.add(condition(c, s.line(), condition));
        owners.add(i);
      }
      otherwise = cases.get(i).conditions().isEmpty() ? i : otherwise;
      bodies[i] = block(c, cases.get(i).body());
    }
    owners.add(otherwise);
    return f -> {
      int match = 0;
      while (match < conditions.size() && !conditions.get(match).holds(f)) {
        match++;
      }
      for (int i = owners.get(match); i < bodies.length; i++) {
        Flow flow = bodies[i].exec(f);
        if (flow != Flow.NEXT || !cases.get(i).fallsThrough()) {
          return flow.leaving(s.label());
        }
      }
      return Flow.NEXT;
    };
  }
}
