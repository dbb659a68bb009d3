package org.goconform.spec.types;

/** One type of a union, or with a tilde all those that have it as their underlying type. */
public record Term(boolean tilde, Type type) {
  @Override
  public String toString() {
    return (tilde ? "~" : "") + type;
  }
}
