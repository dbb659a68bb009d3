package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** Turns the syntax of a type into the type. */
final class TypeResolver {
  private final Checker checker;
  private final Context context;
  private final TypeValidator validator;

  /** The package-level types that have a name already, and no underlying type yet. */
  private final Map<Named, Declaration> undefined = new HashMap<>();

  TypeResolver(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
    validator = new TypeValidator(context, this);
  }

  /** The type, with everything that it reaches defined and found valid. */
  Type type(Node node) {
    return validated(sketch(node), node);
  }

  Type validated(Type type, Node at) {
    if (!(type instanceof Basic)) {
      validator.validate(type, at);
    }
    return type;
  }

  /** Whether the node is a type rather than an expression. */
  boolean denotesType(Node node) {
    return switch (node.kind()) {
      case NAME -> checker.names.find(node) instanceof Entity.TypeName;
      case PAREN -> denotesType(node.child(0));
      case UNARY -> node.text().equals("*") && denotesType(node.child(0));
      default -> node.kind().isType();
    };
  }

  /** A package-level type. Types refer to each other in any order, so the definition waits. */
  Type declareGlobal(Declaration declaration) {
    Node node = declaration.node;
    if (isAlias(node)) {
      return sketch(node.child(1));
    }
    Named named = new Named(node.child(0).text());
    undefined.put(named, declaration);
    return named;
  }

  void declareLocal(Node node) {
    Node name = node.child(0);
    if (isAlias(node)) {
      if (denotesItself(node.child(1), name)) {
        throw context.error(name, "invalid recursive type alias %s", name);
      }
      context.declare(name, new Entity.TypeName(type(node.child(1))));
      return;
    }
    Named named = new Named(name.text());
    context.declare(name, new Entity.TypeName(named));
    define(named, node.child(1), name);
    validated(named, name);
  }

  /** The scope of an alias starts at its name, so there the name can only mean the alias. */
  private static boolean denotesItself(Node type, Node name) {
    List<Node> parts = type.is(Kind.FIELD) ? type.from(1) : type.children();
    return type.equals(name) || parts.stream().anyMatch(part -> denotesItself(part, name));
  }

  private boolean isAlias(Node declaration) {
    boolean alias = declaration.text().equals("=");
    if (alias) {
      context.uses(Feature.ALIASES);
    }
    return alias;
  }

  /** Gives a type its underlying type now, if that was put off. */
  void define(Named named, Node at) {
    if (named.isDefined()) {
      return;
    }
    Declaration declaration = undefined.get(named);
    if (declaration == null) {
      throw context.error(at, "invalid recursive type %s", named);
    }
    undefined.remove(named);
    context.within(declaration, () -> define(named, declaration.node.child(1), at));
  }

  private void define(Named named, Node definition, Node at) {
    Type type = sketch(definition);
    if (type instanceof Named other) {
      define(other, at);
    }
    named.define(type);
  }

  /** The type, in which named types may still be undefined. */
  private Type sketch(Node node) {
    context.descend(node);
    Type type =
        switch (node.kind()) {
          case NAME -> named(node);
          case PAREN -> sketch(node.child(0));
          case SLICE_TYPE -> new SliceType(sketch(node.child(0)));
          case MAP_TYPE -> new MapType(sketch(node.child(0)), sketch(node.child(1)));
          case ARRAY_TYPE -> new ArrayType(length(node.child(0)), sketch(node.child(1)));
          case STRUCT_TYPE -> struct(node);
          case FUNC_TYPE -> signature(node);
          case INTERFACE_TYPE -> InterfaceType.ANY;
          case ELLIPSIS -> throw context.error(node, "can only use ... with final parameter");
          default -> pointer(node);
        };
    context.ascend();
    return type;
  }

  private Type named(Node node) {
    if (!(checker.names.find(node) instanceof Entity.TypeName name)) {
      throw context.error(node, "%s is not a type", node);
    }
    if (node.text().equals("any") && name.equals(Scope.UNIVERSE.own("any"))) {
      context.uses(Feature.ANY);
    }
    return name.type();
  }

  private Type pointer(Node node) {
    if (!node.is(Kind.UNARY) || !node.text().equals("*")) {
      throw context.error(node, "%s is not a type", node);
    }
    return new PointerType(sketch(node.child(0)));
  }

  private long length(Node node) {
    if (node.is(Kind.ELLIPSIS)) {
      throw context.error(node, "invalid use of [...] array outside a composite literal");
    }
    return checker.indexes.constant(node, "array length");
  }

  private Type struct(Node node) {
    List<StructType.Field> fields = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (Node field : node.children()) {
      Type type = sketch(field.child(1));
      for (Node name : field.items(0)) {
        claim(name, taken);
        fields.add(new StructType.Field(name.text(), type));
      }
    }
    return new StructType(List.copyOf(fields));
  }

  private Type signature(Node node) {
    List<Node> fields = node.items(0);
    Node last = fields.isEmpty() ? Node.NONE : fields.get(fields.size() - 1);
    boolean variadic =
        last.isPresent() && last.child(1).is(Kind.ELLIPSIS) && last.items(0).size() <= 1;
    Set<String> taken = new HashSet<>();
    List<Type> parameters = parameters(fields, variadic, taken);
    return new FuncType(parameters, parameters(node.items(1), false, taken), variadic);
  }

  private List<Type> parameters(List<Node> fields, boolean variadic, Set<String> taken) {
    List<Type> types = new ArrayList<>(fields.size());
    for (int i = 0; i < fields.size(); i++) {
      Node field = fields.get(i);
      Type type =
          variadic && i == fields.size() - 1
              ? new SliceType(sketch(field.child(1).child(0)))
              : sketch(field.child(1));
      for (Node name : field.items(0)) {
        claim(name, taken);
      }
      types.addAll(Collections.nCopies(Math.max(1, field.items(0).size()), type));
    }
    return List.copyOf(types);
  }

  private void claim(Node name, Set<String> taken) {
    if (!Context.isBlank(name) && !taken.add(name.text())) {
      throw context.error(name, "%s redeclared", name);
    }
  }
}
