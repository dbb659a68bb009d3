package org.goconform.reference.analysis;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrNode;
import org.goconform.spec.ir.Parts;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.Type;

/**
 * Splits a program's memory into regions, so that no pointer, slice or map can reach two. It is
 * Steensgaard's analysis: whatever one value may point to is one region.
 */
public final class Aliases {
  /** A parameter or result of every function value of a type. */
  private record Slot(Type signature, int position) {}

  /** What the argument of any {@code panic} points to. */
  final Region panics = new Region();

  /** What has had its address made an integer. */
  final Region addresses = new Region();

  /** The signatures of the bodies of ranges over functions. */
  private final Set<Type> loopBodies = new HashSet<>();

  private final Map<Object, Region> named = new HashMap<>();
  private final IdentityHashMap<Expr, Region> targets = new IdentityHashMap<>();
  private final Map<Type, Set<Function>> values = new HashMap<>();
  private final Set<Expr> called = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Function> seen = new HashSet<>();
  private final Deque<Function> pending = new ArrayDeque<>();
  private final Pointees pointees = new Pointees(this);

  public Aliases(CheckedProgram program) {
    follow(program.start(), List.of());
    while (!pending.isEmpty()) {
      Function function = pending.pop();
      follow(function.body(), function.results());
    }
  }

  private void follow(List<Stmt> body, List<Variable> results) {
    Transfers transfers = new Transfers(this, results);
    new Parts() {
      @Override
      protected void take(IrNode node) {
        List<Expr> formatted = node instanceof Tuple.Call call ? Contracts.formatted(call) : null;
        if (formatted != null && node instanceof Tuple.Call call) {
          // Without the list that holds them, whose elements would all be one region.
          call(call);
          add(call.function())
              .add(call.arguments().subList(0, call.arguments().size() - 1))
              .add(formatted);
          return;
        }
        node.match(e -> List.of(target(e)), s -> s.accept(transfers), pointees::ofTuple);
        node.addParts(this);
      }

      @Override
      protected void mention(Function function) {
        if (seen.add(function)) {
          pending.add(function);
        }
      }
    }.add(body);
  }

  public Region region(Variable variable) {
    return named(variable);
  }

  /** What a pointer, slice or map may point to. */
  public Region target(Expr e) {
    Region region = targets.get(e);
    if (region == null) {
      Region found = e.accept(pointees);
      region = mayPoint(e.type()) ? found : new Region();
      targets.put(e, region);
    }
    return region.root();
  }

  /** Where a variable, an element, a field or an entry is. */
  public Region place(Expr e) {
    Access access = Access.to(e);
    Variable variable = access.variable();
    if (variable != null) {
      return region(variable);
    }
    Expr through = access.through();
    return through != null ? target(through) : holding(List.of(access.whole()));
  }

  /** All the memory that a value may lead to. */
  public Set<Region> reached(Expr value) {
    Set<Region> regions = new HashSet<>();
    for (Region next = target(value); next != null && regions.add(next); ) {
      next = next.knownContents();
    }
    return regions;
  }

  /** The functions that a call of a value may run. */
  Collection<Function> callees(Expr function) {
    if (function instanceof Expr.Method method) {
      return method.implementations().values();
    }
    return function instanceof Expr.Func func
        ? Set.of(func.function())
        : values.getOrDefault(function.type().underlying(), Set.of());
  }

  /** Whether a call of a value may run the body of a range over a function. */
  boolean mayYield(Expr function) {
    return !(function instanceof Expr.Func)
        && !(function instanceof Expr.Method)
        && loopBodies.contains(function.type().underlying());
  }

  /** Passes what an iterator yields to the variables of a range. */
  void iterate(Stmt.Range loop) {
    Type body = ((FuncType) loop.operand().type().underlying()).parameters().get(0).underlying();
    loopBodies.add(body);
    for (Variable variable : loop.variables()) {
      named(new Slot(body, variable == loop.key() ? 0 : 1))
          .contents()
          .join(region(variable).contents());
    }
  }

  /** Gives methods their receiver, and lets a call of any value of the type reach them. */
  void bind(Expr value, Expr receiver, Collection<Function> methods) {
    for (Function method : methods) {
      slot(method, 0).contents().join(target(receiver));
      share(value.type().underlying(), method, 1, !called.contains(value));
    }
  }

  private void share(Type signature, Function function, int skipped, boolean escapes) {
    if (escapes) {
      values.computeIfAbsent(signature, first -> new HashSet<>()).add(function);
    }
    for (int i = skipped; i < function.parameters().size() + function.results().size(); i++) {
      named(new Slot(signature, i - skipped)).contents().join(slot(function, i).contents());
    }
  }

  /** Passes the arguments of a call, and gives what each result points to. */
  List<Region> call(Tuple.Call call) {
    called.add(call.function());
    int count = call.arguments().size();
    List<Expr> formatted = Contracts.formatted(call);
    for (int i = 0; formatted == null && i < count; i++) {
      slot(call, i).contents().join(target(call.arguments().get(i)));
    }
    if (formatted != null) {
      // Only an operand with methods can be kept or passed on. The others are checked at the call.
      slot(call, count - 1)
          .contents()
          .join(holding(formatted.stream().filter(e -> !Contracts.isInert(e.type())).toList()));
    }
    return IntStream.range(count, count + call.size())
        .mapToObj(i -> slot(call, i).contents())
        .toList();
  }

  /** Lets a call of any value of its type reach a function, unless it is called where it stands. */
  void use(Expr.Func func) {
    if (!called.contains(func)) {
      share(func.type(), func.function(), 0, true);
    }
  }

  /** A region of its own in which some values are stored. */
  Region holding(List<Expr> stored) {
    Region region = new Region();
    stored.forEach(value -> region.contents().join(target(value)));
    return region;
  }

  static boolean mayPoint(Type type) {
    return !(type.underlying() instanceof Basic) && Layout.hasPointers(type);
  }

  /** Gives a panic's value to the methods that may describe it. */
  void describe(Collection<Function> methods) {
    methods.forEach(method -> slot(method, 0).contents().join(panics));
  }

  private Region slot(Tuple.Call call, int position) {
    return call.function() instanceof Expr.Func func
        ? slot(func.function(), position)
        : named(new Slot(call.signature(), position));
  }

  private Region slot(Function function, int position) {
    int parameters = function.parameters().size();
    return region(
        position < parameters
            ? function.parameters().get(position)
            : function.results().get(position - parameters));
  }

  private Region named(Object name) {
    return named.computeIfAbsent(name, first -> new Region()).root();
  }
}
