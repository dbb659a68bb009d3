package org.goconform.reference.machine;

import org.goconform.spec.values.Value;

/** A compiled expression. */
@FunctionalInterface
public interface Eval {
  Value eval(Frame frame);

  /** An expression whose value is known when it is compiled. */
  record Known(Value value) implements Eval {
    @Override
    public Value eval(Frame frame) {
      return value;
    }
  }

  /**
   * Evaluates an operand. Most are constants or variables, and a test for those costs less than a
   * call whose target the processor cannot guess.
   */
  static Value value(Eval operand, Frame frame) {
    if (operand instanceof Known known) {
      return known.value;
    }
    return operand instanceof Cell variable ? variable.eval(frame) : operand.eval(frame);
  }

  static long integer(Eval operand, Frame frame) {
    return ((Value.Int) value(operand, frame)).value();
  }

  static boolean holds(Eval condition, Frame frame) {
    return value(condition, frame) == Value.Bool.TRUE;
  }

  static Value[] all(Eval[] expressions, Frame frame) {
    Value[] values = new Value[expressions.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(expressions[i], frame);
    }
    return values;
  }
}
