package org.goconform.spec.types;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An interface, with all that it embeds written out. */
public final class InterfaceType implements Type {
  public static final InterfaceType ANY = new InterfaceType(List.of(), null, false);

  private final List<Method> methods;
  private final @Nullable List<Term> terms;
  private final boolean comparableOnly;

  private InterfaceType(List<Method> methods, @Nullable List<Term> terms, boolean comparableOnly) {
    this.methods = methods;
    this.terms = terms;
    this.comparableOnly = comparableOnly;
  }

  public static InterfaceType of(List<Method> methods) {
    return of(methods, null, false);
  }

  /** The empty interface is always {@link #ANY} itself. */
  public static InterfaceType of(
      List<Method> methods, @Nullable List<Term> terms, boolean comparableOnly) {
    return methods.isEmpty() && terms == null && !comparableOnly
        ? ANY
        : new InterfaceType(
            methods.stream().sorted(Comparator.comparing(Method::name)).toList(),
            terms,
            comparableOnly);
  }

  /** In the order of their names. */
  public List<Method> methods() {
    return methods;
  }

  /** The union that a constraint's types must be in, or null if there is none. */
  public @Nullable List<Term> terms() {
    return terms;
  }

  /** Whether it can only be a constraint, and not the type of a value. */
  public boolean isConstraintOnly() {
    return terms != null || comparableOnly;
  }

  /** Whether it is a constraint that embeds {@code comparable}. */
  public boolean comparableOnly() {
    return comparableOnly;
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (other instanceof InterfaceType it
            && methods.equals(it.methods)
            && comparableOnly == it.comparableOnly
            && ((terms == null || it.terms == null)
                ? terms == null && it.terms == null
                : Set.copyOf(terms).equals(Set.copyOf(it.terms))));
  }

  @Override
  public int hashCode() {
    return methods.isEmpty() ? 0 : methods.get(0).name().hashCode() + methods.size();
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner("; ", "interface{", "}");
    if (comparableOnly) {
      text.add("comparable");
    }
    if (terms != null) {
      text.add(terms.stream().map(Term::toString).collect(Collectors.joining(" | ")));
    }
    methods.forEach(method -> text.add(method.toString()));
    return text.toString();
  }
}
