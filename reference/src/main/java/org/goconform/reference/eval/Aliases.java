package org.goconform.reference.eval;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Splits a program's memory into regions, so that no pointer, slice or map can reach two. It is
 * Steensgaard's analysis: whatever one value may point to is one region.
 */
final class Aliases {
  /** Variables, arrays and maps that may be the same. */
  static final class Region {
    private @Nullable Region joined;

    /** What the values that are stored here point to. */
    private @Nullable Region contents;
  }

  /** A parameter or result of every function value of a type. */
  private record Slot(Type signature, int position) {}

  private final Map<Object, Region> named = new HashMap<>();
  private final IdentityHashMap<Expr, Region> targets = new IdentityHashMap<>();
  private final Map<Type, Set<Function>> values = new HashMap<>();
  private final Set<Expr> callees = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Function> seen = new HashSet<>();
  private final Deque<Function> pending = new ArrayDeque<>();
  private final Region panics = new Region();

  Aliases(CheckedProgram program) {
    IrWalk.walk(program.start(), (node, line) -> visit(node, List.of()));
    while (!pending.isEmpty()) {
      Function function = pending.pop();
      IrWalk.walk(function.body(), (node, line) -> visit(node, function.results()));
    }
  }

  Region region(Variable variable) {
    return named(variable);
  }

  /** What a pointer, slice or map may point to. */
  Region target(Expr e) {
    Region region = targets.get(e);
    if (region == null) {
      region = mayPoint(e.type()) ? findTarget(e) : new Region();
      targets.put(e, region);
    }
    return root(region);
  }

  /** Where a variable, an element, a field or an entry is. */
  Region place(Expr e) {
    Expr whole = Exprs.whole(e);
    if (whole instanceof Expr.Name name) {
      return region(name.variable());
    }
    if (whole instanceof Expr.Index
        || whole instanceof Expr.Deref
        || whole instanceof Expr.MapIndex) {
      return target(Exprs.operands(whole).get(0));
    }
    return holding(List.of(whole));
  }

  /** The functions that a call may run. */
  Set<Function> callees(Tuple.Call call) {
    return call.function() instanceof Expr.Func func
        ? Set.of(func.function())
        : values.getOrDefault(Tuples.signature(call), Set.of());
  }

  private void visit(Object node, List<Variable> results) {
    if (node instanceof Expr e) {
      target(e);
      expression(e);
    } else if (node instanceof Stmt.Assign assign) {
      for (int i = 0; i < assign.targets().size(); i++) {
        join(target(assign.targets().get(i)), target(assign.values().get(i)));
      }
    } else if (node instanceof Stmt.Return result) {
      for (int i = 0; i < result.values().size(); i++) {
        join(contents(region(results.get(i))), target(result.values().get(i)));
      }
    } else if (node instanceof Stmt.Range range) {
      Region operand = target(range.operand());
      Region held =
          range.operand().type().underlying() instanceof ArrayType ? operand : contents(operand);
      Stream.of(range.key(), range.value())
          .filter(variable -> variable != null && mayPoint(variable.type()))
          .forEach(variable -> join(contents(region(variable)), held));
    } else if (node instanceof Tuple.Call call) {
      callees.add(call.function());
      for (int i = 0; i < call.arguments().size(); i++) {
        join(contents(slot(call, i)), target(call.arguments().get(i)));
      }
    } else if (node instanceof Stmt.Panic panic) {
      join(panics, target(panic.value()));
    }
  }

  private void expression(Expr e) {
    if (e instanceof Expr.MapIndex index) {
      join(contents(target(index.map())), target(index.key()));
    } else if (Exprs.is(e, Expr.Builtin.Kind.COPY)) {
      join(target(Exprs.operands(e).get(0)), target(Exprs.operands(e).get(1)));
    } else if (e instanceof Expr.Func func) {
      Function function = func.function();
      if (seen.add(function)) {
        pending.add(function);
      }
      if (!callees.contains(e)) {
        values.computeIfAbsent(function.type(), first -> new HashSet<>()).add(function);
        for (int i = 0; i < function.parameters().size() + function.results().size(); i++) {
          join(contents(named(new Slot(function.type(), i))), contents(slot(function, i)));
        }
      }
    }
  }

  private Region slot(Tuple.Call call, int position) {
    return call.function() instanceof Expr.Func func
        ? slot(func.function(), position)
        : named(new Slot(Tuples.signature(call), position));
  }

  private Region slot(Function function, int position) {
    int parameters = function.parameters().size();
    return region(
        position < parameters
            ? function.parameters().get(position)
            : function.results().get(position - parameters));
  }

  private Region findTarget(Expr e) {
    List<Expr> operands = Exprs.operands(e);
    Type type = e.type().underlying();
    if (e instanceof Expr.Name
        || e instanceof Expr.Index
        || e instanceof Expr.Select
        || e instanceof Expr.Deref
        || e instanceof Expr.MapIndex) {
      return contents(place(e));
    }
    if (e instanceof Expr.AddressOf || e instanceof Expr.Slice) {
      Expr operand = operands.get(0);
      return e instanceof Expr.Slice && Exprs.isSlice(operand) ? target(operand) : place(operand);
    }
    if (e instanceof Expr.Pick pick) {
      if (pick.tuple() instanceof Tuple.Call call) {
        return contents(slot(call, call.arguments().size() + pick.index()));
      }
      Region operand = target(Exprs.operands(pick.tuple()).get(0));
      return pick.tuple() instanceof Tuple.Lookup ? contents(operand) : operand;
    }
    if (Exprs.is(e, Expr.Builtin.Kind.RECOVER)) {
      return panics;
    }
    if (Exprs.is(e, Expr.Builtin.Kind.APPEND)) {
      return join(target(operands.get(0)), holding(operands.subList(1, operands.size())));
    }
    if (e instanceof Expr.New
        || e instanceof Expr.MapLiteral
        || (e instanceof Expr.Composite && type instanceof SliceType)) {
      return holding(operands);
    }
    if (e instanceof Expr.Convert && type instanceof ArrayType && Exprs.isSlice(operands.get(0))) {
      return contents(target(operands.get(0)));
    }
    return contents(holding(operands));
  }

  private Region holding(List<Expr> stored) {
    Region region = new Region();
    stored.forEach(value -> join(contents(region), target(value)));
    return region;
  }

  private static boolean mayPoint(Type type) {
    return !(type.underlying() instanceof Basic) && Layout.hasPointers(type);
  }

  private Region named(Object name) {
    return root(named.computeIfAbsent(name, first -> new Region()));
  }

  private static Region contents(Region region) {
    Region root = root(region);
    if (root.contents == null) {
      root.contents = new Region();
    }
    return root(root.contents);
  }

  private static Region root(Region region) {
    Region root = region;
    while (root.joined != null) {
      root.joined = Objects.requireNonNullElse(root.joined.joined, root.joined);
      root = root.joined;
    }
    return root;
  }

  private static Region join(Region one, Region other) {
    Region kept = root(one);
    Region gone = root(other);
    if (kept != gone) {
      gone.joined = kept;
      if (kept.contents == null) {
        kept.contents = gone.contents;
      } else if (gone.contents != null) {
        join(kept.contents, gone.contents);
      }
    }
    return root(kept);
  }
}
