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
}
