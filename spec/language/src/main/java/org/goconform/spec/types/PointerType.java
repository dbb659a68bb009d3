package org.goconform.spec.types;

/** {@code *base}. */
public record PointerType(Type base) implements Type {
  @Override
  public String toString() {
    return "*" + base;
  }
}
