package org.goconform.spec.types;

/** One type of a union, or with a tilde all those that have it as their underlying type. */
public record Term(boolean tilde, Type type) {
  @Override
  public String toString() {
    return (tilde ? "~" : "") + type;
  }

  /** Whether all the types of the other are among those of this one. */
  public boolean covers(Term other) {
    return tilde ? type.equals(other.type.underlying()) : !other.tilde && type.equals(other.type);
  }
}
