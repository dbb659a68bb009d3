package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.goconform.reference.analysis.Contracts;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.analysis.Printout;
import org.goconform.reference.analysis.Words;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Exec;
import org.goconform.reference.machine.Flow;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Panic;
import org.goconform.reference.machine.Routine;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.StmtVisitor;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.text.Bytes;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles statements, handing each kind to the class that knows it. */
final class Statements implements StmtVisitor<Exec> {
  static final Exec NOTHING = f -> Flow.NEXT;

  private final Compiler c;

  Statements(Compiler c) {
    this.c = c;
  }

  static Exec block(Compiler c, List<Stmt> body) {
    if (body.isEmpty()) {
      return NOTHING;
    }
    Words.findShownCapacities(body, c.shownCapacities::put);
    Contracts.findSortedLoops(body, c.sortedLoops::add);
    Exec[] statements = new Exec[body.size()];
    for (int i = 0; i < statements.length; i++) {
      statements[i] = compile(c, body.get(i));
    }
    return f -> {
      int scope = f.run.enter();
      Flow flow = Flow.NEXT;
      for (int i = 0; i < statements.length && flow == Flow.NEXT; i++) {
        flow = statements[i] instanceof Simple simple ? simple.exec(f) : statements[i].exec(f);
      }
      f.run.leave(scope);
      return flow;
    };
  }

  static Exec compile(Compiler c, Stmt s) {
    Exec exec = s.accept(c.statements);
    return c.doubting == null || c.library ? exec : c.doubting.guard(c, s, exec);
  }

  @Override
  public Exec visit(Stmt.Block s) {
    return block(c, s.body());
  }

  @Override
  public Exec visit(Stmt.Assign s) {
    return simple(s, Assignments.assign(c, s.declared(), s.targets(), s.values()));
  }

  @Override
  public Exec visit(Stmt.Update s) {
    return simple(s, Assignments.update(c, s));
  }

  @Override
  public Exec visit(Stmt.Call s) {
    return simple(
        s, Printout.of(s).isPresent() ? Printing.compile(c, s) : Calls.statement(c, s.call()));
  }

  @Override
  public Exec visit(Stmt.Defer s) {
    return simple(s, Calls.defer(c, s.call()));
  }

  @Override
  public Exec visit(Stmt.Delete s) {
    MapType type = Exprs.mapType(s.map());
    return simple(s, on(c, s.operands(), (run, in) -> run.maps.delete(type, in[0], in[1])));
  }

  @Override
  public Exec visit(Stmt.Clear s) {
    return simple(s, clear(c, s.operand()));
  }

  @Override
  public Exec visit(Stmt.Print s) {
    return simple(s, Printing.compile(c, s));
  }

  @Override
  public Exec visit(Stmt.Panic s) {
    Map<Type, Routine> describers = c.executable.routines(s.describers());
    return simple(s, on(c, s.operands(), (run, in) -> panic(run, in[0], describers)));
  }

  @Override
  public Exec visit(Stmt.If s) {
    Eval condition = condition(c, s.line(), s.condition());
    Exec then = block(c, s.then());
    Exec otherwise = block(c, s.otherwise());
    return f -> Eval.holds(condition, f) ? then.exec(f) : otherwise.exec(f);
  }

  @Override
  public Exec visit(Stmt.For s) {
    return Loops.compile(c, s);
  }

  @Override
  public Exec visit(Stmt.Range s) {
    return RangeLoop.compile(c, s);
  }

  @Override
  public Exec visit(Stmt.Switch s) {
    return cases(c, s);
  }

  @Override
  public Exec visit(Stmt.Branch s) {
    Flow jump = new Flow(s.label(), s.continues());
    return f -> jump;
  }

  @Override
  public Exec visit(Stmt.Return s) {
    List<Expr> results = new ArrayList<>();
    c.results.forEach(result -> results.add(new Expr.Name(result)));
    Action assign =
        s.values().isEmpty() ? f -> {} : Assignments.assign(c, List.of(), results, s.values());
    return new Simple(s.line(), assign, Flow.RETURN);
  }

  @Override
  public Exec visit(Stmt.Collect s) {
    return simple(s, f -> f.run.probes.collect());
  }

  @Override
  public Exec visit(Stmt.Buckets s) {
    return simple(s, Directives.buckets(c, s));
  }

  @Override
  public Exec visit(Stmt.Measure s) {
    return simple(s, Directives.measure(c, s));
  }

  private static Exec simple(Stmt s, Action action) {
    return new Simple(s.line(), action, Flow.NEXT);
  }

  /** A statement with no statement in it, whose temporaries end with it. */
  private record Simple(int line, Action action, Flow flow) implements Exec {
    @Override
    public Flow exec(Frame f) {
      f.run.at(line);
      int mark = f.run.memory.mark();
      action.run(f);
      f.run.memory.release(mark);
      return flow;
    }
  }

  static Eval condition(Compiler c, int line, Expr e) {
    Eval eval = Sequence.of(c, e);
    return f -> {
      f.run.at(line);
      int mark = f.run.memory.mark();
      Value value = eval.eval(f);
      f.run.memory.release(mark);
      return value;
    };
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

  private static void panic(Run run, Value value, Map<Type, Routine> describers) {
    Type type = run.memory.dynamicType(value);
    if (type == null && run.target.has(Feature.PANIC_NIL_ERROR)) {
      throw new RuntimePanic("panic called with nil argument");
    }
    Place kept = run.keep(InterfaceType.ANY, value);
    Routine describer = type == null ? null : describers.get(type);
    if (type == null || describer == null) {
      String text = type == null ? "nil" : Bytes.decode(plainText(run, type, value));
      throw new Panic(() -> text, kept, run.line);
    }
    // The method runs only if the program dies, when the value may have been recovered and dropped.
    Place receiver = run.keep(type, run.memory.unbox(type, value));
    throw new Panic(() -> describe(run, describer, receiver.load()), kept, run.line);
  }

  private static String plainText(Run run, Type type, Value value) {
    if (!(type.underlying() instanceof Basic)) {
      return "(" + type + ")";
    }
    String text = Printing.text(run, type, run.memory.unbox(type, value));
    if (!(type instanceof Named named) || type.equals(Named.RUNTIME_ERROR)) {
      return text;
    }
    return named.packageName()
        + "."
        + named.name()
        + (type.isComplex() ? text : type.isString() ? "(\"" + text + "\")" : "(" + text + ")");
  }

  private static String describe(Run run, Routine method, Value receiver) {
    Value text = method.call(run, Routine.NO_VARIABLES, new Value[] {receiver}, null)[0];
    return text instanceof Doubt ? "?" : Bytes.decode(run.strings.bytes(text));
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
      while (match < conditions.size() && !Eval.holds(conditions.get(match), f)) {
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

  @Override
  public Exec visit(Stmt.Select s) {
    return Channeling.select(c, s);
  }

  @Override
  public Exec visit(Stmt.Close s) {
    return simple(s, Channeling.close(c, s));
  }

  @Override
  public Exec visit(Stmt.Send s) {
    return simple(s, Channeling.send(c, s));
  }

  @Override
  public Exec visit(Stmt.Go s) {
    return simple(s, Calls.go(c, s.call()));
  }
}
