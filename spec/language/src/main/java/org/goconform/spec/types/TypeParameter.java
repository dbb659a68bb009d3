package org.goconform.spec.types;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A type parameter, which is its own underlying type. It has a property, such as being an integer,
 * if each type that its constraint lists has it. None is left in the IR.
 */
public final class TypeParameter implements Type {
  private final String name;
  private Type constraint = InterfaceType.ANY;

  public TypeParameter(String name) {
    this.name = name;
  }

  /** This is a second step because a constraint may mention the parameter. */
  public void constrain(Type type) {
    constraint = type;
  }

  /** A type whose underlying type is an interface. */
  public Type constraint() {
    return constraint.isInterface()
        ? constraint
        : InterfaceType.of(List.of(), List.of(new Term(false, constraint)), false);
  }

  public InterfaceType bound() {
    return (InterfaceType) constraint().underlying();
  }

  /** The types that it is limited to, or null if they are not listed. */
  public @Nullable List<Term> terms() {
    List<Term> terms = bound().terms();
    return terms == null || !bound().comparableOnly()
        ? terms
        : terms.stream().filter(term -> isStrictlyComparable(term.type())).toList();
  }

  @Override
  public boolean all(Predicate<Type> test) {
    List<Term> terms = terms();
    return terms != null
        && !terms.isEmpty()
        && terms.stream().allMatch(term -> test.test(term.type()));
  }

  @Override
  public Type core() {
    List<Term> terms = terms();
    if (terms == null || terms.isEmpty()) {
      return this;
    }
    // Channels that go both ways agree with those that go one way.
    Type core =
        terms.stream()
            .map(term -> term.type().underlying())
            .filter(it -> it instanceof ChanType c && c.direction() != ChanType.Direction.BOTH)
            .findFirst()
            .orElse(terms.get(0).type().underlying());
    return all(
            it ->
                it.isChannel()
                    ? core.isChannel() && it.underlying().isAssignableTo(core)
                    : it.underlying().equals(core))
        ? core
        : this;
  }

  @Override
  public boolean comparable() {
    return isStrictlyComparable(this);
  }

  /** Whether {@code ==} is defined on the type and cannot panic. */
  public static boolean isStrictlyComparable(Type type) {
    return neverPanics(type, new HashMap<>());
  }

  /** A type that is being looked into counts as comparable inside itself. */
  private static boolean neverPanics(Type type, Map<Type, Boolean> known) {
    Boolean answer = known.putIfAbsent(type, true);
    if (answer != null) {
      return answer;
    }
    Predicate<Type> safe = part -> neverPanics(part, known);
    if (!(type instanceof TypeParameter it)) {
      boolean holds = type.isArray() || type.underlying() instanceof StructType;
      answer =
          holds ? type.parts().stream().allMatch(safe) : !type.isInterface() && type.comparable();
    } else if (it.bound().comparableOnly()) {
      List<Term> listed = it.bound().terms();
      answer = listed == null || listed.stream().map(Term::type).anyMatch(safe);
    } else {
      answer = it.all(safe);
    }
    known.put(type, answer);
    return answer;
  }

  @Override
  public boolean isBoolean() {
    return all(Type::isBoolean);
  }

  @Override
  public boolean isString() {
    return all(Type::isString);
  }

  @Override
  public boolean isInteger() {
    return all(Type::isInteger);
  }

  @Override
  public boolean isSigned() {
    return all(Type::isSigned);
  }

  @Override
  public boolean isFloat() {
    return all(Type::isFloat);
  }

  @Override
  public boolean isComplex() {
    return all(Type::isComplex);
  }

  @Override
  public boolean isNumeric() {
    return all(Type::isNumeric);
  }

  @Override
  public boolean isOrdered() {
    return all(Type::isOrdered);
  }

  @Override
  public boolean hasNil() {
    return all(Type::hasNil);
  }

  @Override
  public String toString() {
    return name;
  }
}
