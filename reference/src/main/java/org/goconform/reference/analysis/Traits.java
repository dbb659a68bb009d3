package org.goconform.reference.analysis;

import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.IrWalk;

/** A set of things that an operation may do by itself, whatever its operands do. */
public final class Traits {
  static final Traits NONE = new Traits(0);

  public static final Traits PANICS = new Traits(1);

  /** It is a call, of a function or a built-in, that may change what other operands see. */
  public static final Traits CALLS = new Traits(1 << 1);

  /** It runs a function of the program's, or lets another goroutine run. */
  public static final Traits RUNS_CODE = new Traits(1 << 2);

  /** Each evaluation gives a value with an identity of its own. */
  public static final Traits ALLOCATES = new Traits(1 << 3);

  /** It reads, through its first operand, what another variable may also reach. */
  public static final Traits READS_MEMORY = new Traits(1 << 4);

  /** It may write through its first operand. */
  static final Traits WRITES_MEMORY = new Traits(1 << 5);

  /** It is written as a call of a built-in function. */
  public static final Traits BUILT_IN = new Traits(1 << 6);

  /** Its value is the same whenever in its statement it is read. */
  public static final Traits SETTLED = new Traits(1 << 7);

  private final int bits;

  private Traits(int bits) {
    this.bits = bits;
  }

  public Traits or(Traits other) {
    return other.bits == 0 ? this : new Traits(bits | other.bits);
  }

  Traits when(boolean condition) {
    return condition ? this : NONE;
  }

  /** Whether the operation at the top of an expression has one of these traits. */
  public boolean holdsOf(Expr e) {
    return (e.accept(TraitTable.INSTANCE).bits & bits) != 0;
  }

  /** Whether any operation in some expressions has one of these traits. */
  public boolean occursIn(List<Expr> expressions) {
    return IrWalk.any(expressions, node -> node instanceof Expr e && holdsOf(e));
  }
}
