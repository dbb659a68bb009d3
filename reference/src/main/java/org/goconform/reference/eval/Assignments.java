package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Locate;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.ir.AssignableVisitor;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Compiles assignments, declarations and op-assignments. */
final class Assignments {
  private Assignments() {}

  /** The left side of an assignment. */
  private interface Target {
    void store(Frame frame, Value value);
  }

  static Action assign(Compiler c, List<Variable> declared, List<Expr> targets, List<Expr> values) {
    List<Expr> all = new ArrayList<>(targets);
    all.addAll(values);
    Cell[] cells = c.declare(declared);
    return Sequence.of(
        c,
        all,
        () ->
            targets.size() == 1
                ? single(c, cells, targets.get(0), values.get(0))
                : tuple(c, cells, targets, values));
  }

  static Action update(Compiler c, Stmt.Update s) {
    return Sequence.of(
        c,
        List.of(s.target(), s.value()),
        () -> {
          Eval load;
          Target target;
          if (s.target() instanceof Expr.MapIndex entry) {
            MapType type = Exprs.mapType(entry.map());
            Eval map = c.value(entry.map());
            Eval key = c.value(entry.key());
            load = f -> f.run.maps.get(type, Eval.value(map, f), Eval.value(key, f));
            target =
                (f, value) -> f.run.maps.put(type, Eval.value(map, f), Eval.value(key, f), value);
          } else {
            Locate place = Places.compile(c, s.target());
            load = f -> place.locate(f).load();
            target = (f, value) -> place.locate(f).store(value);
          }
          Eval old =
              c.sequence.oldValue(
                  s.target(), c.doubting == null ? load : c.doubting.guard(c, s.target(), load));
          Eval result =
              Arithmetic.apply(c, s.operator(), s.target(), old, s.value(), c.value(s.value()));
          return f -> target.store(f, Eval.value(result, f));
        });
  }

  private static Action single(Compiler c, Cell[] declared, Expr left, Expr right) {
    if (declared.length == 1 && right instanceof Expr.Zero) {
      return declared[0]::declare;
    }
    Target target = target(c, left, c::value);
    Eval value = c.valueOrDoubt(right);
    return f -> {
      Value initial = Eval.value(value, f);
      for (Cell cell : declared) {
        cell.declare(f);
      }
      target.store(f, initial);
    };
  }

  /**
   * First the operands on the left and the values on the right, then the stores from left to right.
   */
  private static Action tuple(Compiler c, Cell[] declared, List<Expr> lefts, List<Expr> rights) {
    List<Action> operands = new ArrayList<>();
    List<Locate> containers = new ArrayList<>();
    IdentityHashMap<Expr, Eval> saved = new IdentityHashMap<>(4);
    Places.Operands saving =
        operand ->
            saved.computeIfAbsent(
                operand,
                e -> {
                  Eval eval = c.value(e);
                  int slot = c.temporaries(1);
                  operands.add(f -> f.temporaries[slot] = Eval.value(eval, f));
                  return f -> f.temporaries[slot];
                });
    Target[] targets = new Target[lefts.size()];
    for (int i = 0; i < targets.length; i++) {
      targets[i] = target(c, lefts.get(i), saving);
      Expr container = container(lefts.get(i));
      if (i > 0 && container != null) {
        containers.add(Places.compile(c, container, saving));
      }
    }
    Eval[] values = c.valuesOrDoubts(rights);
    return f -> {
      for (Action operand : operands) {
        operand.run(f);
      }
      Value[] results = Eval.all(values, f);
      if (f.run.arbiter != null) {
        mayPanicEarly(f, containers);
      }
      for (Cell cell : declared) {
        cell.declare(f);
      }
      for (int i = 0; i < targets.length; i++) {
        targets[i].store(f, results[i]);
      }
    };
  }

  /**
   * The array or struct of which a target is a part. It is an operand, and so may be reached in
   * either phase; only for {@code p.x} does the specification show the panic coming with the store.
   */
  private static @Nullable Expr container(Expr target) {
    if (target instanceof Expr.Select select) {
      return select.struct() instanceof Expr.Deref ? null : select.struct();
    }
    return target instanceof Expr.Index index && !Exprs.isSlice(index.operand())
        ? index.operand()
        : null;
  }

  private static void mayPanicEarly(Frame f, List<Locate> containers) {
    for (Locate container : containers) {
      try {
        container.locate(f);
      } catch (RuntimePanic panic) {
        if (f.run.choose(2) == 1) {
          throw panic;
        }
      }
    }
  }

  private static Target target(Compiler c, Expr e, Places.Operands operands) {
    return ((Expr.Assignable) e).accept(new Targets(c, operands));
  }

  /** Compiles each kind of left side. */
  private record Targets(Compiler c, Places.Operands operands)
      implements AssignableVisitor<Target> {
    @Override
    public Target visit(Expr.Name e) {
      return c.cell(e.variable())::store;
    }

    @Override
    public Target visit(Expr.Blank e) {
      return (f, value) -> {};
    }

    @Override
    public Target visit(Expr.Index e) {
      return part(e);
    }

    @Override
    public Target visit(Expr.MapIndex e) {
      MapType type = Exprs.mapType(e.map());
      Eval map = operands.compile(e.map());
      Eval key = operands.compile(e.key());
      // A map can hold a doubt as an element.
      return (f, value) -> f.run.maps.put(type, Eval.value(map, f), Eval.value(key, f), value);
    }

    @Override
    public Target visit(Expr.Select e) {
      return part(e);
    }

    @Override
    public Target visit(Expr.Deref e) {
      return part(e);
    }

    private Target part(Expr e) {
      Locate place = Places.compile(c, e, operands);
      if (c.doubting == null || c.library) {
        return (f, value) -> place.locate(f).store(value);
      }
      Eval zero = Expressions.zero(e.type());
      Action spoil = c.doubting.spoiling(c, e);
      return (f, value) -> {
        Value stored = value instanceof Doubt ? Eval.value(zero, f) : value;
        place.locate(f).store(stored);
        if (value instanceof Doubt) {
          spoil.run(f);
        }
      };
    }
  }
}
