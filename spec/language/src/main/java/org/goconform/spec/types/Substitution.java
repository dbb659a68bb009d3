package org.goconform.spec.types;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Puts types in the place of type parameters. */
public final class Substitution {
  private final List<TypeParameter> parameters;
  private final List<Type> arguments;

  /** Shared by all that stems from one substitution, so that a recursive type stays a cycle. */
  private final Map<Instance, Named> instances;

  private record Instance(Named origin, List<Type> arguments) {}

  public Substitution(List<TypeParameter> parameters, List<Type> arguments) {
    this(parameters, arguments, new ConcurrentHashMap<>(0));
  }

  private Substitution(
      List<TypeParameter> parameters, List<Type> arguments, Map<Instance, Named> instances) {
    this.parameters = parameters;
    this.arguments = arguments;
    this.instances = instances;
  }

  /** Another substitution, which makes the very same instances as this one. */
  public Substitution with(List<TypeParameter> others, List<Type> types) {
    return new Substitution(others, types, instances);
  }

  public Type apply(Type type) {
    if (parameters.isEmpty() || type instanceof Basic) {
      return type;
    }
    if (type instanceof TypeParameter parameter) {
      int at = parameters.indexOf(parameter);
      return at < 0 ? type : arguments.get(at);
    }
    if (type instanceof Named named) {
      return instance(named);
    }
    if (type instanceof ArrayType array) {
      return new ArrayType(array.length(), apply(array.element()));
    }
    if (type instanceof SliceType slice) {
      return new SliceType(apply(slice.element()));
    }
    if (type instanceof MapType map) {
      return new MapType(apply(map.key()), apply(map.element()));
    }
    if (type instanceof ChanType channel) {
      return new ChanType(channel.direction(), apply(channel.element()));
    }
    if (type instanceof PointerType pointer) {
      return new PointerType(apply(pointer.base()));
    }
    if (type instanceof StructType struct) {
      return new StructType(
          struct.fields().stream()
              .map(
                  field ->
                      new StructType.Field(
                          field.name(), apply(field.type()), field.embedded(), field.tag()))
              .toList());
    }
    if (type instanceof FuncType function) {
      return new FuncType(
          apply(function.parameters()), apply(function.results()), function.variadic());
    }
    if (type instanceof InterfaceType iface) {
      List<Term> terms = iface.terms();
      return InterfaceType.of(
          iface.methods().stream().map(this::apply).toList(),
          terms == null
              ? null
              : terms.stream().map(term -> new Term(term.tilde(), apply(term.type()))).toList(),
          iface.comparableOnly());
    }
    return (UnsafePointer) type;
  }

  public List<Type> apply(List<Type> types) {
    return types.isEmpty() || parameters.isEmpty()
        ? types
        : types.stream().map(this::apply).toList();
  }

  public Method apply(Method method) {
    return new Method(
        method.name(), (FuncType) apply(method.signature()), method.pointerReceiver());
  }

  private Named instance(Named named) {
    if (named.arguments().isEmpty()) {
      return named;
    }
    List<Type> types = apply(named.arguments());
    Named origin = named.origin();
    return instances.computeIfAbsent(
        new Instance(origin, types),
        fresh -> new Named(origin, types, with(origin.parameters(), types)));
  }
}
