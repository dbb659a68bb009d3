package org.goconform.reference.machine;

import org.goconform.spec.values.Value;

/** A compiled expression. */
public interface Eval {
  Value eval(Frame frame);

  default long integer(Frame frame) {
    return ((Value.Int) eval(frame)).value();
  }

  default boolean holds(Frame frame) {
    return eval(frame) == Value.Bool.TRUE;
  }

  static Value[] all(Eval[] expressions, Frame frame) {
    Value[] values = new Value[expressions.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = expressions[i].eval(frame);
    }
    return values;
  }
}
