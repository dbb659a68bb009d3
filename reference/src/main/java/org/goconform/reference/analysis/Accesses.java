package org.goconform.reference.analysis;

import java.util.HashSet;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrNode;
import org.goconform.spec.ir.Parts;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** The reads, writes and calls that a {@link Tracker} meets, noted in its footprint. */
abstract class Accesses extends Parts {
  private static final int MAX_CALL_DEPTH = 16;

  final Stmt.Range loop;
  final Footprint found = new Footprint();
  final Set<Variable> own = new HashSet<>();
  final Set<Stmt.Label> ownLabels = new HashSet<>();
  private final Set<Function> entered = new HashSet<>();
  int callDepth;

  Accesses(Stmt.Range loop) {
    this.loop = loop;
  }

  /** Follows a call, and says whether it could. */
  boolean enter(Function function) {
    if (callDepth > MAX_CALL_DEPTH) {
      return false;
    }
    if (entered.add(function)) {
      own.addAll(function.parameters());
      own.addAll(function.results());
      callDepth++;
      add(function.body());
      callDepth--;
    }
    return true;
  }

  /** For a node that does nothing but what its parts do. */
  boolean parts(IrNode node) {
    node.addParts(this);
    return true;
  }

  /** For an expression that may read the memory to which an operand points. */
  boolean reading(Expr e, Expr operand) {
    if (Traits.READS_MEMORY.holdsOf(e)) {
      Type type = operand.type().underlying();
      found.reads.add(
          type instanceof MapType
              ? type
              : type instanceof SliceType slice
                  ? slice.element().underlying()
                  : e.type().underlying());
    }
    return parts(e);
  }

  boolean lookUp(Expr map, Expr key) {
    (isOwnKey(key) ? found.readsAtOwnKey : found.reads).add(Exprs.mapType(map));
    add(map).add(key);
    return true;
  }

  static Footprint.@Nullable Write kind(Stmt.Update s) {
    if (!((Basic) s.target().type().underlying()).isInteger()) {
      return null;
    }
    return switch (s.operator()) {
      case ADD, SUB -> Footprint.Write.SUM;
      case XOR -> Footprint.Write.XOR;
      case OR -> Footprint.Write.OR;
      case AND, AND_NOT -> Footprint.Write.AND;
      case MUL -> Footprint.Write.PRODUCT;
      case DIV, REM, SHL, SHR -> null;
    };
  }

  /**
   * Notes a write that commutes as {@code how} says, or, given null, only with writes to other
   * places. Says whether it commutes with those so far.
   */
  boolean write(Expr target, @Nullable Object how) {
    if (target instanceof Expr.Blank) {
      return true;
    }
    Access access = Access.to(target);
    add(access.indexes());
    Variable variable = access.variable();
    if (variable != null && !variable.isAddressed()) {
      boolean atOwnKey = !access.indexes().isEmpty() && isOwnKey(access.indexes().get(0));
      return own.contains(variable) || (!isEntry(variable) && store(variable, atOwnKey, how));
    }
    access.whole().addParts(this);
    // Two slices may overlap, so an index tells elements apart only for writes that commute anyway.
    return access.whole() instanceof Expr.MapIndex entry
        ? store(Exprs.mapType(entry.map()), isOwnKey(entry.key()), how)
        : store(target.type().underlying(), false, how);
  }

  private boolean store(Object place, boolean atOwnKey, @Nullable Object how) {
    Object kind = atOwnKey ? Footprint.Write.OWN_KEY : how;
    return kind != null && kind.equals(found.writes.computeIfAbsent(place, absent -> kind));
  }

  boolean isEntry(Variable variable) {
    return variable == loop.key() || variable == loop.value();
  }

  private boolean isOwnKey(Expr e) {
    return Exprs.isName(e, loop.key());
  }
}
