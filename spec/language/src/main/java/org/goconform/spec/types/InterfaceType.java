package org.goconform.spec.types;

/** The two interface types of the subset. Only a run-time panic's value is an {@code error}. */
public enum InterfaceType implements Type {
  ANY,
  ERROR;

  @Override
  public String toString() {
    return this == ANY ? "interface{}" : "error";
  }
}
