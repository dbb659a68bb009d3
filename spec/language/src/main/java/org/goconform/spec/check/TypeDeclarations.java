package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.jspecify.annotations.Nullable;

/** Declarations of defined types and aliases. */
final class TypeDeclarations {
  private final Checker checker;
  private final Context context;
  private final Map<Named, Definition> definitions = new HashMap<>();
  private final List<Named> globals = new ArrayList<>();

  TypeDeclarations(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  /** Package-level types refer to each other in any order, so a definition waits until needed. */
  Symbol.TypeName global(Global declaration, TypeSpec node) {
    if (node.alias()) {
      return alias(node, true);
    }
    Definition definition = new Definition(node, declaration);
    globals.add(definition.type);
    return definition.symbol();
  }

  void local(TypeSpec node) {
    Name name = node.name();
    if (!context.typeParameters.isEmpty() || !node.typeParameters().isEmpty()) {
      context.uses(Feature.GENERIC_LOCAL_TYPES);
    }
    if (node.alias()) {
      if (denotesItself(node.type(), name)) {
        throw context.error(name, "invalid recursive type alias %s", name);
      }
      Symbol.TypeName alias = alias(node, false);
      checker.types.validated(alias.type(), name);
      context.declare(alias);
      return;
    }
    Definition definition = new Definition(node, null);
    definition.type.makeLocal();
    context.declare(definition.symbol());
    checker.types.validated(definition.type, name);
    definition.type.suppliedBy(null);
  }

  /** Cuts the package-level types loose from the checker, once all are complete. */
  void finish() {
    globals.forEach(type -> type.suppliedBy(null));
  }

  /** Whether the checker is inside the definition of the type. */
  boolean isUnderWay(Type type) {
    return type instanceof Named named && !named.isDefined() && definition(named).started;
  }

  /** Whether the checker has gone into a method of an interface since that definition began. */
  boolean isInMethodOf(Named type) {
    return checker.interfaces.methodDepth > definition(type).methodDepth;
  }

  /** Whether the definition has led to a package-level variable or constant that is under way. */
  boolean isInValueOf(Named type) {
    return checker.globals.valueDepth > definition(type).valueDepth;
  }

  private Definition definition(Named type) {
    return Objects.requireNonNull(definitions.get(type.origin()));
  }

  private Symbol.TypeName alias(TypeSpec node, boolean global) {
    context.uses(node.typeParameters().isEmpty() ? Feature.ALIASES : Feature.GENERIC_ALIASES);
    List<Symbol.TypeName> names = checker.generics.parameters(node.typeParameters());
    context.scope.open();
    names.forEach(context::declare);
    checker.generics.constrain(node.typeParameters(), names);
    Type type = checker.types.sketchAny(node.type());
    checker.types.measure(type, node.name());
    context.scope.close();
    List<TypeParameter> parameters = Generics.types(names);
    if (type instanceof TypeParameter parameter && parameters.contains(parameter)) {
      throw context.error(node.type(), "cannot use a type parameter as the type of its alias");
    }
    return new Symbol.TypeName(node.name(), global, parameters, type);
  }

  /** The scope of an alias starts at its name, so there the name can only mean the alias. */
  private static boolean denotesItself(Node type, Name name) {
    List<Node> parts =
        type instanceof Field field
            ? List.of(field.type())
            : type instanceof Expression.Selector it ? List.of(it.operand()) : type.parts();
    return type.equals(name) || parts.stream().anyMatch(part -> denotesItself(part, name));
  }

  private final class Definition implements Named.Source {
    private final TypeSpec node;
    private final @Nullable Global declaration;
    private final List<Symbol.TypeName> parameters;
    private final Named type;
    private boolean started;
    private int methodDepth;
    private int valueDepth;

    Definition(TypeSpec node, @Nullable Global declaration) {
      this.node = node;
      this.declaration = declaration;
      parameters = checker.generics.parameters(node.typeParameters());
      type = new Named(context.packageName, node.name().text());
      if (!parameters.isEmpty() || !context.typeParameters.isEmpty()) {
        type.parameterize(context.typeParameters, Generics.types(parameters));
      }
      type.suppliedBy(this);
      definitions.put(type, this);
    }

    Symbol.TypeName symbol() {
      return new Symbol.TypeName(node.name(), declaration != null, type.ownParameters(), type);
    }

    @Override
    public void supplyUnderlying() {
      if (started) {
        throw context.error(node.name(), "invalid recursive type %s", node.name());
      }
      started = true;
      methodDepth = checker.interfaces.methodDepth;
      valueDepth = checker.globals.valueDepth;
      if (declaration == null) {
        define();
      } else {
        context.within(declaration, this::define);
      }
    }

    private void define() {
      context.scope.open();
      parameters.forEach(context::declare);
      Type written = checker.types.sketchAny(node.type());
      if (written instanceof TypeParameter) {
        throw context.error(
            node.type(), "cannot use a type parameter as the type of a declaration");
      }
      type.define(written);
      checker.types.measure(type.underlying(), node.name());
      checker.generics.constrain(node.typeParameters(), parameters);
      context.scope.close();
      if (!parameters.isEmpty()) {
        context.later(this::noteRecursiveConstraints);
      }
    }

    private void noteRecursiveConstraints() {
      Set<Named> seen = new HashSet<>();
      if (constraintsReach(type, seen)) {
        context.uses(Feature.RECURSIVE_CONSTRAINTS);
      }
    }

    private boolean constraintsReach(Named from, Set<Named> seen) {
      context.spend(node, 16);
      Predicate<Type> leadsBack =
          it ->
              it instanceof Named named
                  && (named.origin().equals(type) || constraintsReach(named.origin(), seen));
      return seen.add(from)
          && from.ownParameters().stream()
              .anyMatch(it -> Structure.contains(it.constraint(), leadsBack));
    }

    @Override
    public void supplyMethod(String name) {
      if (declaration != null) {
        checker.methods.resolve(declaration, name);
      }
    }
  }
}
