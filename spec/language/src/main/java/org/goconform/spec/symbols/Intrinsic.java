package org.goconform.spec.symbols;

import java.util.List;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;

/**
 * What the library cannot say in Go: the functions of its package {@code internal/host}, which the
 * evaluator carries out. Each has one result.
 */
public enum Intrinsic implements Symbol {
  /** Prints the string, and gives its length. */
  WRITE("Write", Effect.ACTS, Basic.INT, Basic.STRING),
  /** Ends the program with a status. */
  EXIT("Exit", Effect.ACTS, Basic.BOOL, Basic.INT);

  /**
   * All that a call may do besides giving its result, which may share memory with its arguments.
   */
  public enum Effect {
    /** It depends on its arguments alone. */
    NONE,
    /** It reads memory that its arguments lead to. */
    READS,
    /** It prints, ends the program, collects or lets another goroutine run. */
    ACTS
  }

  private final String spelling;
  private final Effect effect;

  @SuppressWarnings("ImmutableEnumChecker") // A type never changes.
  private final FuncType type;

  Intrinsic(String spelling, Effect effect, Type result, Type... parameters) {
    this.spelling = spelling;
    this.effect = effect;
    type = new FuncType(List.of(parameters), List.of(result), false);
  }

  public Effect effect() {
    return effect;
  }

  public FuncType type() {
    return type;
  }

  /** Its name in the package. */
  @Override
  public String toString() {
    return spelling;
  }
}
