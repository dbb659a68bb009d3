package org.goconform.spec.ir;

import org.goconform.spec.types.Type;

/** A declared variable, a parameter, a result, or a temporary that the checker made. */
public final class Variable {
  private final String name;
  private final Type type;
  private boolean captured;
  private boolean addressed;

  public Variable(String name, Type type) {
    this.name = name;
    this.type = type;
  }

  public String name() {
    return name;
  }

  public Type type() {
    return type;
  }

  /** Whether this is a local variable that a nested function literal uses. */
  public boolean isCaptured() {
    return captured;
  }

  /**
   * Whether the address of the variable or of a part of it is taken, by {@code &} or by slicing.
   */
  public boolean isAddressed() {
    return addressed;
  }

  public void markCaptured() {
    captured = true;
  }

  public void markAddressed() {
    addressed = true;
  }

  @Override
  public String toString() {
    return name;
  }
}
