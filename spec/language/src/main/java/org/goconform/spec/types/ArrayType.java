package org.goconform.spec.types;

/** {@code [length]element}. */
public record ArrayType(long length, Type element) implements Type {
  @Override
  public boolean comparable() {
    return element.comparable();
  }

  @Override
  public String toString() {
    return "[" + length + "]" + element;
  }
}
