package org.goconform.reference.eval;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * What code in the body of a range over a map reads and writes beyond its own variables. Memory is
 * told apart by type alone, and whatever is not understood makes the footprint opaque.
 */
final class Footprint {
  /** The kinds of write that commute with others of their kind. */
  private enum Write {
    SUM,
    XOR,
    OR,
    AND,
    PRODUCT,
    OWN_KEY
  }

  private final Stmt.Range loop;
  private final Set<Variable> own = new HashSet<>();
  private final Set<Stmt.Label> ownLabels = new HashSet<>();
  private final Set<Function> entered = new HashSet<>();

  /**
   * Variables, element types and map types, each with a {@link Write} or the constant that is
   * stored.
   */
  private final Map<Object, Object> writes = new HashMap<>();

  private final Set<Object> reads = new HashSet<>();
  private final Set<Object> readsAtOwnKey = new HashSet<>();
  private int callDepth;
  private boolean opaque;
  private boolean prints;

  /** A capacity is read from the output where it stands, so its line cannot be moved. */
  private boolean readsCapacity;

  private Footprint(Stmt.Range loop) {
    this.loop = loop;
  }

  static Footprint ofBody(Stmt.Range loop) {
    Footprint footprint = new Footprint(loop);
    footprint.statements(loop.body());
    return footprint;
  }

  static Footprint ofExpressions(Stmt.Range loop, List<Expr> expressions) {
    Footprint footprint = new Footprint(loop);
    expressions.forEach(footprint::read);
    return footprint;
  }

  boolean isPure() {
    return !opaque && !prints && !readsCapacity && writes.isEmpty();
  }

  boolean readsOnlyTheEntry() {
    return reads.isEmpty() && readsAtOwnKey.isEmpty();
  }

  /** Whether an iteration has the same effect and prints the same, whichever came before it. */
  boolean commutes() {
    return !(prints && readsCapacity) && ignores(this);
  }

  boolean prints() {
    return prints;
  }

  /** Whether this reads nothing that the other writes in another iteration. */
  boolean ignores(Footprint other) {
    for (Object place : readsAtOwnKey) {
      if (other.writes.getOrDefault(place, Write.OWN_KEY) != Write.OWN_KEY) {
        return false;
      }
    }
    boolean readsAggregates =
        reads.stream().anyMatch(r -> r instanceof ArrayType || r instanceof StructType);
    for (Object place : other.writes.keySet()) {
      if (reads.contains(place)
          || (readsAggregates && place instanceof Type && !(place instanceof MapType))) {
        return false;
      }
    }
    return !other.opaque;
  }

  private void statements(List<Stmt> statements) {
    for (int i = 0; i < statements.size() && !opaque; i++) {
      statement(statements.get(i));
    }
  }

  private void statement(@Nullable Stmt s) {
    if (s instanceof Stmt.Assign x) {
      own.addAll(x.declared());
      x.values().forEach(this::read);
      for (int i = 0; i < x.targets().size(); i++) {
        write(
            x.targets().get(i),
            x.values().get(i) instanceof Expr.Constant constant ? constant.value() : null);
      }
    } else if (s instanceof Stmt.Update x) {
      read(x.value());
      write(x.target(), kind(x));
    } else if (s instanceof Stmt.Delete x) {
      write(new Expr.MapIndex(Exprs.mapType(x.map()).element(), x.map(), x.key()), null);
    } else if (s instanceof Stmt.Print x) {
      prints = true;
      x.arguments().forEach(this::read);
    } else if (s instanceof Stmt.If x) {
      read(x.condition());
      statements(x.then());
      statements(x.otherwise());
    } else if (s instanceof Stmt.Call x) {
      enter(x.call());
    } else if (s instanceof Stmt.Block x) {
      statements(x.body());
    } else if (s instanceof Stmt.Branch x) {
      opaque |= !ownLabels.contains(x.label()) && !(x.continues() && x.label() == loop.label());
    } else if (s instanceof Stmt.Return x && callDepth > 0) {
      x.values().forEach(this::read);
    } else if (s != null && !(s instanceof Stmt.Collect)) {
      compound(s);
    }
  }

  private void compound(Stmt s) {
    if (s instanceof Stmt.For x) {
      ownLabels.add(x.label());
      statement(x.init());
      read(x.condition());
      statement(x.post());
      statements(x.body());
    } else if (s instanceof Stmt.Range x && !(x.operand().type().underlying() instanceof MapType)) {
      ownLabels.add(x.label());
      Collections.addAll(own, x.key(), x.value());
      read(x.operand());
      Type type = x.operand().type().underlying();
      if (type instanceof SliceType slice) {
        reads.add(slice.element().underlying());
      }
      if (type instanceof PointerType) {
        reads.add(Builtins.array(type));
      }
      statements(x.body());
    } else if (s instanceof Stmt.Switch x) {
      ownLabels.add(x.label());
      for (Stmt.Switch.Case clause : x.cases()) {
        clause.conditions().forEach(this::read);
        statements(clause.body());
      }
    } else {
      opaque = true;
    }
  }

  private static @Nullable Write kind(Stmt.Update s) {
    if (!((Basic) s.target().type().underlying()).isInteger()) {
      return null;
    }
    return switch (s.operator()) {
      case ADD, SUB -> Write.SUM;
      case XOR -> Write.XOR;
      case OR -> Write.OR;
      case AND, AND_NOT -> Write.AND;
      case MUL -> Write.PRODUCT;
      default -> null;
    };
  }

  /**
   * Notes a write that commutes as {@code how} says, or, given null, only with writes to other
   * places.
   */
  private void write(Expr target, @Nullable Object how) {
    if (target instanceof Expr.Blank) {
      return;
    }
    Expr root = target;
    boolean atOwnKey = false;
    while (root instanceof Expr.Select
        || (root instanceof Expr.Index x && !Exprs.isSlice(x.operand()))) {
      if (root instanceof Expr.Index x) {
        read(x.index());
        atOwnKey = isOwnKey(x.index());
      }
      root = Exprs.operands(root).get(0);
    }
    Object place;
    if (root instanceof Expr.Name name && !name.variable().isAddressed()) {
      if (own.contains(name.variable())) {
        return;
      }
      opaque |= isEntry(name.variable());
      place = name.variable();
    } else if (root instanceof Expr.MapIndex entry) {
      Exprs.operands(root).forEach(this::read);
      atOwnKey = isOwnKey(entry.key());
      place = Exprs.mapType(entry.map());
    } else {
      Exprs.operands(root).forEach(this::read);
      // Two slices may overlap, so an index tells elements apart only for writes that commute
      // anyway.
      atOwnKey = false;
      place = target.type().underlying();
    }
    Object kind = atOwnKey ? Write.OWN_KEY : how;
    opaque |= kind == null || !kind.equals(writes.computeIfAbsent(place, absent -> kind));
  }

  private void read(@Nullable Expr e) {
    if (e == null || opaque) {
      return;
    }
    if (e instanceof Expr.Name name) {
      Variable variable = name.variable();
      if (variable.isAddressed()) {
        reads.add(variable.type().underlying());
      } else if (!own.contains(variable) && !isEntry(variable)) {
        reads.add(variable);
      }
    } else if (e instanceof Expr.MapIndex x) {
      noteLookup(x.map(), x.key());
    } else if (e instanceof Expr.Pick pick && pick.tuple() instanceof Tuple.Lookup x) {
      noteLookup(x.map(), x.key());
    } else if (e instanceof Expr.Pick pick && pick.tuple() instanceof Tuple.Call call) {
      enter(call);
      return;
    } else if (Exprs.readsMemory(e)) {
      Type operand = Exprs.operands(e).get(0).type().underlying();
      reads.add(
          operand instanceof MapType
              ? operand
              : operand instanceof SliceType slice
                  ? slice.element().underlying()
                  : e.type().underlying());
    }
    readsCapacity |= Exprs.isSliceCapacity(e);
    opaque |= Exprs.isCall(e) || e instanceof Expr.Func;
    Exprs.operands(e).forEach(this::read);
  }

  private void noteLookup(Expr map, Expr key) {
    (isOwnKey(key) ? readsAtOwnKey : reads).add(Exprs.mapType(map));
  }

  private void enter(Tuple.Call call) {
    call.arguments().forEach(this::read);
    if (!(call.function() instanceof Expr.Func func) || func.literal() || callDepth > 16) {
      opaque = true;
    } else if (entered.add(func.function())) {
      own.addAll(func.function().parameters());
      own.addAll(func.function().results());
      callDepth++;
      statements(func.function().body());
      callDepth--;
    }
  }

  private boolean isEntry(Variable variable) {
    return variable == loop.key() || variable == loop.value();
  }

  private boolean isOwnKey(Expr e) {
    return Exprs.isName(e, loop.key());
  }
}
