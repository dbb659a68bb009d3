package org.goconform.spec.types;

/** A type parameter, which is its own underlying type. None is left in the IR. */
public final class TypeParameter implements Type {
  private final String name;
  private Type constraint = InterfaceType.ANY;

  public TypeParameter(String name) {
    this.name = name;
  }

  /** This is a second step because a constraint may mention the parameter. */
  public void constrain(Type type) {
    constraint = type;
  }

  /** A type whose underlying type is an interface. */
  public Type constraint() {
    return constraint;
  }

  @Override
  public String toString() {
    return name;
  }
}
