package org.goconform.spec.types;

/** {@code unsafe.Pointer}. */
public enum UnsafePointer implements Type {
  TYPE;

  @Override
  public String toString() {
    return "unsafe.Pointer";
  }
}
