package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.T;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known at one point on a path through a region, since paths last met. */
final class Facts implements Effect.Known {
  private final Source source;

  /** Each register is a constant, or some earlier value plus a constant. */
  private final @Nullable Object[] origins = new Object[Integer.SIZE];

  private final int[] offsets = new int[Integer.SIZE];
  private int constants;

  /**
   * The registers that are a saved value, rotated. The SH-4 rotates by 1 or 16, so a longer way is
   * a chain of instructions, which the JVM does not join.
   */
  final Map<Integer, Expr> rotations = new HashMap<>();

  /** For an earlier value, the checked bytes that it points at. */
  final IdentityHashMap<Object, Span> spans = new IdentityHashMap<>();

  /** The cards that are marked, each as the local of a span above an offset from it. */
  final Set<Long> marks = new HashSet<>();

  /** For registers without a local, the bits that have been checked to be 0. */
  final Map<Integer, Integer> zeroBits = new HashMap<>();

  /** The registers whose locals hold their values, as a bit mask. */
  int held;

  /** Those of them for which the register file is out of date. */
  int dirty;

  /** Instructions completed but not yet taken from the fuel. */
  int owed;

  int nextTemporary = Code.FIRST_TEMPORARY;

  /** The comparison that T stands for, if its operands are still at hand. */
  @Nullable Comparison comparison;

  /** Whether the local for T has yet to be computed from {@link #comparison}. */
  boolean deferredT;

  /** The branch target, if it is not in {@link Code#TARGET}. */
  @Nullable Integer target;

  /**
   * A JVM comparison.
   *
   * @param opcode jumps when T is 1
   * @param right the second operand, if it is a constant
   */
  record Comparison(int opcode, @Nullable Integer right) {}

  Facts(Source source) {
    this.source = source;
  }

  Facts copy() {
    var copy = new Facts(source);
    System.arraycopy(origins, 0, copy.origins, 0, origins.length);
    System.arraycopy(offsets, 0, copy.offsets, 0, offsets.length);
    copy.constants = constants;
    copy.rotations.putAll(rotations);
    copy.spans.putAll(spans);
    copy.marks.addAll(marks);
    copy.zeroBits.putAll(zeroBits);
    copy.held = held;
    copy.dirty = dirty;
    copy.owed = owed;
    copy.nextTemporary = nextTemporary;
    copy.comparison = comparison;
    copy.deferredT = deferredT;
    copy.target = target;
    return copy;
  }

  Object origin(int register) {
    Object origin = origins[register];
    if (origin == null) {
      origin = new Object();
      origins[register] = origin;
    }
    return origin;
  }

  int offset(int register) {
    return offsets[register];
  }

  /** Takes note of assignments that happen together. */
  void assign(Map<Integer, Expr> assignments) {
    Map<Integer, Object> newOrigins = new HashMap<>();
    int[] oldOffsets = offsets.clone();
    for (var assignment : assignments.entrySet()) {
      if (assignment.getValue().base() instanceof Expr.Register base) {
        newOrigins.put(assignment.getKey(), origin(base.index()));
      }
    }
    for (var assignment : assignments.entrySet()) {
      int register = assignment.getKey();
      Expr value = assignment.getValue();
      if (!Code.hasLocal(register)) {
        zeroBits.remove(register);
        continue;
      }
      forget(1 << register);
      origins[register] = newOrigins.get(register);
      if (value instanceof Expr.Constant constant) {
        constants |= 1 << register;
        offsets[register] = constant.value();
      } else if (value.base() instanceof Expr.Register base) {
        offsets[register] = oldOffsets[base.index()] + value.offset();
      }
    }
  }

  /** Takes note that a value is 0 from here on, and says whether that is news. */
  boolean learnZero(Expr value) {
    if (value instanceof Expr.Binary masked
        && masked.operator() == Expr.Operator.AND
        && masked.left() instanceof Expr.Filed register
        && masked.right() instanceof Expr.Constant bits) {
      int known = zeroBits.getOrDefault(register.index(), 0);
      zeroBits.put(register.index(), known | bits.value());
      return (bits.value() & ~known) != 0;
    }
    return true;
  }

  void forget(int registers) {
    constants &= ~registers;
    for (int rest = registers; rest != 0; rest &= rest - 1) {
      origins[Integer.numberOfTrailingZeros(rest)] = null;
      offsets[Integer.numberOfTrailingZeros(rest)] = 0;
      rotations.remove(Integer.numberOfTrailingZeros(rest));
    }
    if ((registers & 1 << T) != 0) {
      comparison = null;
      deferredT = false;
    }
  }

  @Override
  public Expr register(int index) {
    return Code.hasLocal(index) && (constants & 1 << index) != 0
        ? new Expr.Constant(offsets[index])
        : source.register(index);
  }

  @Override
  public Expr asRotation(Expr value) {
    return value instanceof Expr.Register register
        ? rotations.getOrDefault(register.index(), value)
        : value;
  }

  @Override
  public Expr memory(Expr.Load load) {
    return source.memory(load);
  }
}
