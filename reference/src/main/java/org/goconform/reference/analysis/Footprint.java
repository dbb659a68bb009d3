package org.goconform.reference.analysis;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/**
 * What code in the body of a range over a map reads and writes beyond its own variables. Memory is
 * told apart by type alone, and whatever is not understood makes the footprint opaque.
 */
public final class Footprint {
  /** The kinds of write that commute with others of their kind. */
  enum Write {
    SUM,
    XOR,
    OR,
    AND,
    PRODUCT,
    OWN_KEY
  }

  /**
   * Variables, element types and map types, each with a {@link Write} or the constant that is
   * stored.
   */
  final Map<Object, Object> writes = new HashMap<>();

  final Set<Object> reads = new HashSet<>();
  final Set<Object> readsAtOwnKey = new HashSet<>();
  boolean opaque;
  boolean prints;

  /** A capacity is read from the output where it stands, so its line cannot be moved. */
  boolean readsCapacity;

  /** Whether it may read memory of any type. */
  private boolean readsAnyMemory;

  Footprint() {}

  /** Where the program {@code reinterprets} memory, types tell nothing apart. */
  public static Footprint ofBody(Stmt.Range loop, boolean reinterprets) {
    Footprint body = new Tracker(loop).follow(loop.body());
    body.opaque |=
        reinterprets
            && body.writes.keySet().stream()
                .anyMatch(place -> place instanceof Type && !(place instanceof MapType));
    return body;
  }

  /** Notes that fmt reads all that the operands of a call lead to, and says whether that is all. */
  boolean formats(Tuple.Call call) {
    List<Expr> operands = Contracts.formatted(call);
    boolean inert =
        operands != null && operands.stream().allMatch(e -> Contracts.isInert(e.type()));
    if (operands != null) {
      operands.forEach(e -> formats(e.type()));
    }
    readsAnyMemory |= !inert;
    return inert;
  }

  void formats(Type operand) {
    for (Type part : Contracts.within(operand)) {
      if (part.isMap()) {
        reads.add(part.underlying());
      } else if (part.isSlice() || part.isPointer()) {
        reads.add(part.parts().get(0).underlying());
      }
    }
  }

  static Footprint ofExpressions(Stmt.Range loop, List<Expr> expressions) {
    return new Tracker(loop).follow(expressions);
  }

  boolean isPure() {
    return !opaque && !prints && !readsCapacity && writes.isEmpty();
  }

  boolean readsOnlyTheEntry() {
    return reads.isEmpty() && readsAtOwnKey.isEmpty() && !readsAnyMemory;
  }

  /** Whether an iteration has the same effect and prints the same, whichever came before it. */
  public boolean commutes() {
    return !(prints && readsCapacity) && ignores(this);
  }

  public boolean prints() {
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
          || (readsAnyMemory && place instanceof Type)
          || (readsAggregates && place instanceof Type && !(place instanceof MapType))) {
        return false;
      }
    }
    return !other.opaque;
  }
}
