package org.goconform.spec.types;

/** {@code *base}. */
public record PointerType(Type base) implements Type {
  @Override
  public String toString() {
    return "*" + base;
  }

  /** A record's own would be that of its one part, however many of these were around it. */
  @Override
  public int hashCode() {
    return 31 * base.hashCode() + 1;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PointerType it && base.equals(it.base);
  }
}
