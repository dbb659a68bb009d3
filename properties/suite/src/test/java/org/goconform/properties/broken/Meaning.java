package org.goconform.properties.broken;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** What the checker found in a program, for those nodes of an edited tree that come from it. */
final class Meaning {
  private final SourceFile file;
  private final TypeInfo types;

  /** A quoted fragment numbers its own sites, which the checker would take for the program's. */
  private final Set<Site> checked = Collections.newSetFromMap(new IdentityHashMap<>());

  Meaning(SourceFile file, TypeInfo types) {
    this.file = file;
    this.types = types;
    file.visit(node -> checked.add(node.site()));
  }

  @Nullable Symbol symbol(Node node) {
    return node instanceof Name name && checked.contains(name.site()) ? types.symbol(name) : null;
  }

  /** The type of a value or a declared variable, or the type that the node is. */
  @Nullable Type type(Node node) {
    if (symbol(node) instanceof Symbol.Var variable) {
      return variable.type();
    }
    return node instanceof Expression it && checked.contains(it.bare().site())
        ? types.type(it)
        : null;
  }

  /** Whether the node has a type, and that passes the test. */
  boolean is(Node node, Predicate<Type> test) {
    Type type = type(node);
    return type != null && test.test(type);
  }

  boolean isType(Node node) {
    return node instanceof Expression it
        && type(it) != null
        && !it.contains(part -> !checked.contains(part.site()))
        && types.isType(it);
  }

  /** Whether the node is a variable, or an element or a field of one. */
  boolean isVariable(Node node) {
    return node instanceof Expression.Index || node instanceof Selector
        ? isVariable(node.parts().get(0))
        : symbol(node) instanceof Symbol.Var;
  }

  /** The tree with {@code other} wherever it uses what {@code declared} names. */
  Node substitute(Node tree, Node declared, Node other) {
    Symbol wanted = symbol(declared);
    return tree.rewrite(node -> wanted != null && wanted.equals(symbol(node)) ? other : node);
  }

  /** The first of the types that the program declares which passes the test. */
  Optional<Type> declaredType(Predicate<Type> test) {
    return file.find(TypeSpec.class).stream()
        .flatMap(
            spec ->
                symbol(spec.name()) instanceof Symbol.TypeName name
                    ? Stream.of(name.type())
                    : Stream.empty())
        .filter(test)
        .findFirst();
  }
}
