package org.goconform.spec.types;

/** {@code map[key]element}. */
public record MapType(Type key, Type element) implements Type {
  @Override
  public boolean comparable() {
    return false;
  }

  @Override
  public String toString() {
    return "map[" + key + "]" + element;
  }
}
