package org.goconform.spec.types;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A defined type. A generic one stands for its instance with its own parameters as the arguments.
 * An instance works out its underlying type and its methods when they are asked for.
 */
public final class Named implements Type {
  /** What works out the parts of a declared type when they are first asked for. */
  public interface Source {
    /** Calls {@link #define}, or throws. */
    void supplyUnderlying();

    /** Calls {@link #add} if there is such a method that it has not yet added. */
    void supplyMethod(String name);
  }

  private static final Method ERROR_METHOD =
      new Method("Error", new FuncType(List.of(), List.of(Basic.STRING), false), false);

  /** The predeclared {@code error}. */
  public static final Named ERROR =
      new Named("", "error").define(InterfaceType.of(List.of(ERROR_METHOD)));

  /** The predeclared {@code comparable}. */
  public static final Named COMPARABLE =
      new Named("", "comparable").define(InterfaceType.of(List.of(), null, true));

  /** The dynamic type of what {@code recover} returns for a run-time panic; it holds the text. */
  public static final Named RUNTIME_ERROR =
      new Named("runtime", "Error")
          .define(Basic.STRING)
          .add(ERROR_METHOD)
          .add(new Method("RuntimeError", new FuncType(List.of(), List.of(), false), false));

  private final String packageName;
  private final String name;
  private final Named origin;
  private final @Nullable Substitution substitution;
  private final Map<String, Method> declared;
  private List<TypeParameter> parameters = List.of();
  private List<Type> arguments = List.of();
  private int inherited;
  private boolean local;
  private @Nullable Source source;
  private volatile @Nullable Type underlying;

  /** A type of package main. */
  public Named(String name) {
    this("main", name);
  }

  public Named(String packageName, String name) {
    this.packageName = packageName;
    this.name = name;
    origin = this;
    substitution = null;
    declared = new LinkedHashMap<>(0);
  }

  Named(Named origin, List<Type> arguments, Substitution substitution) {
    packageName = origin.packageName;
    name = origin.name;
    declared = origin.declared;
    parameters = origin.parameters;
    inherited = origin.inherited;
    this.origin = origin;
    this.arguments = arguments;
    this.substitution = substitution;
  }

  /**
   * Makes the type generic. Its methods use the same parameters, whatever their receivers call
   * them.
   *
   * @param outer those of the function around it, each of whose instances has a type of its own
   */
  public Named parameterize(List<TypeParameter> outer, List<TypeParameter> own) {
    parameters = Stream.concat(outer.stream(), own.stream()).toList();
    arguments = List.copyOf(parameters);
    inherited = outer.size();
    return this;
  }

  /** Gives the type its underlying type. This is a second step because a type may be recursive. */
  public Named define(Type type) {
    underlying = type.underlying();
    return this;
  }

  /** Null says that the type is complete. */
  public void suppliedBy(@Nullable Source supplier) {
    source = supplier;
  }

  public Named add(Method method) {
    declared.put(method.name(), method);
    return this;
  }

  /** Says that a function declares it. */
  public void makeLocal() {
    local = true;
  }

  public boolean isLocal() {
    return origin.local;
  }

  public boolean isDefined() {
    return origin.underlying != null;
  }

  public String packageName() {
    return packageName;
  }

  public String name() {
    return name;
  }

  /** The declared type that this is an instance of, or else itself. */
  public Named origin() {
    return origin;
  }

  /** The parameters of the function around the declaration, and then its own. */
  public List<TypeParameter> parameters() {
    return parameters;
  }

  /** Those that the declaration lists. */
  public List<TypeParameter> ownParameters() {
    return parameters.subList(inherited, parameters.size());
  }

  /** One for each of the {@link #parameters}. */
  public List<Type> arguments() {
    return arguments;
  }

  /** One for each of the {@link #ownParameters}. */
  public List<Type> ownArguments() {
    return arguments.subList(inherited, arguments.size());
  }

  /** The instance with these types for its own parameters. */
  public Named instantiate(List<Type> types) {
    return (Named) new Substitution(ownParameters(), types).apply(origin);
  }

  /** The methods that are declared with this receiver, without promoted ones. */
  public List<Method> methods() {
    Collection<Method> all = declared.values();
    return substitution == null ? List.copyOf(all) : all.stream().map(substitution::apply).toList();
  }

  /** The one of the {@link #methods} that has this name. */
  public @Nullable Method method(String wanted) {
    if (origin.source != null) {
      origin.source.supplyMethod(wanted);
    }
    Method method = declared.get(wanted);
    return method == null || substitution == null ? method : substitution.apply(method);
  }

  @Override
  public Type underlying() {
    Type known = underlying;
    if (known == null && source != null) {
      source.supplyUnderlying();
      return Objects.requireNonNull(underlying);
    }
    if (known == null) {
      known = Objects.requireNonNull(substitution, name).apply(origin.underlying());
      underlying = known;
    }
    return known;
  }

  @Override
  public boolean comparable() {
    return underlying().comparable();
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (!arguments.isEmpty()
            && other instanceof Named it
            && origin == it.origin
            && arguments.equals(it.arguments));
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + arguments.hashCode();
  }

  /** As package main spells it. */
  @Override
  public String toString() {
    String qualified =
        packageName.isEmpty() || packageName.equals("main") ? name : packageName + "." + name;
    return ownArguments().isEmpty()
        ? qualified
        : ownArguments().stream()
            .map(Type::toString)
            .collect(Collectors.joining(", ", qualified + "[", "]"));
  }
}
