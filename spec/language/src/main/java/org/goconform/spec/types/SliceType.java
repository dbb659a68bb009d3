package org.goconform.spec.types;

/** {@code []element}. */
public record SliceType(Type element) implements Type {
  @Override
  public boolean comparable() {
    return false;
  }

  @Override
  public String toString() {
    return "[]" + element;
  }

  /** A record's own would be that of its one part, however many of these were around it. */
  @Override
  public int hashCode() {
    return 37 * element.hashCode() + 2;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SliceType it && element.equals(it.element);
  }
}
