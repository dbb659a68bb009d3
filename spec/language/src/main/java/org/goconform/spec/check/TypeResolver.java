package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
import org.goconform.spec.syntax.TypeLiteral.Interface;
import org.goconform.spec.syntax.TypeLiteral.MapOf;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.syntax.UnaryOp;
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
final class TypeResolver implements TypeLiteral.TypeVisitor<Type> {
  private final Checker checker;
  private final Context context;
  private final TypeValidator validator;

  /** The package-level types that have a name already, and no underlying type yet. */
  private final Map<Named, Global> undefined = new HashMap<>();

  TypeResolver(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
    validator = new TypeValidator(context, this);
  }

  /** The type, with everything that it reaches defined and found valid. */
  Type type(Expression node) {
    return validated(sketch(node), node);
  }

  Type validated(Type type, Node at) {
    if (!(type instanceof Basic)) {
      validator.validate(type, at);
    }
    return type;
  }

  /** Whether the node is a type rather than an expression. */
  boolean denotesType(Expression node) {
    Expression bare = node.bare();
    if (bare instanceof Name name) {
      return checker.names.find(name) instanceof Symbol.TypeName;
    }
    return bare instanceof Unary pointer
        ? pointer.operator() == UnaryOp.STAR && denotesType(pointer.operand())
        : bare instanceof TypeLiteral;
  }

  /** A package-level type. Types refer to each other in any order, so the definition waits. */
  Type declareGlobal(Global declaration, TypeSpec node) {
    if (node.alias()) {
      context.uses(Feature.ALIASES);
      return sketch(node.type());
    }
    Named named = new Named(node.name().text());
    undefined.put(named, declaration);
    return named;
  }

  void declareLocal(TypeSpec node) {
    Name name = node.name();
    if (node.alias()) {
      context.uses(Feature.ALIASES);
      if (denotesItself(node.type(), name)) {
        throw context.error(name, "invalid recursive type alias %s", name);
      }
      context.declare(new Symbol.TypeName(name, false, type(node.type())));
      return;
    }
    Named named = new Named(name.text());
    context.declare(new Symbol.TypeName(name, false, named));
    define(named, node.type(), name);
    validated(named, name);
  }

  /** The scope of an alias starts at its name, so there the name can only mean the alias. */
  private static boolean denotesItself(Node type, Name name) {
    List<Node> parts = type instanceof Field field ? List.of(field.type()) : type.parts();
    return type.equals(name) || parts.stream().anyMatch(part -> denotesItself(part, name));
  }

  /** Gives a type its underlying type now, if that was put off. */
  void define(Named named, Node at) {
    if (named.isDefined()) {
      return;
    }
    Global declaration = undefined.get(named);
    if (declaration == null) {
      throw context.error(at, "invalid recursive type %s", named);
    }
    undefined.remove(named);
    context.within(declaration, () -> define(named, ((TypeSpec) declaration.node).type(), at));
  }

  private void define(Named named, Expression definition, Node at) {
    Type type = sketch(definition);
    if (type instanceof Named other) {
      define(other, at);
    }
    named.define(type);
  }

  /** The type, in which named types may still be undefined. */
  private Type sketch(Expression written) {
    Expression node = written.bare();
    context.descend(node);
    Type type;
    if (node instanceof Name name) {
      type = named(name);
    } else if (node instanceof TypeLiteral literal) {
      type = literal.accept(this);
    } else if (node instanceof Unary pointer && pointer.operator() == UnaryOp.STAR) {
      type = new PointerType(sketch(pointer.operand()));
    } else {
      throw context.error(node, "%s is not a type", node);
    }
    context.ascend();
    return context.found.hasType(node, type);
  }

  private Type named(Name node) {
    if (!(checker.names.find(node) instanceof Symbol.TypeName name)) {
      throw context.error(node, "%s is not a type", node);
    }
    if (name.equals(Universe.ANY)) {
      context.uses(Feature.ANY);
    }
    return name.type();
  }

  @Override
  public Type arrayOf(ArrayOf node) {
    if (node.length() == null) {
      throw context.error(node, "invalid use of [...] array outside a composite literal");
    }
    return new ArrayType(
        checker.indexes.constant(node.length(), "array length"), sketch(node.element()));
  }

  @Override
  public Type sliceOf(SliceOf node) {
    return new SliceType(sketch(node.element()));
  }

  @Override
  public Type mapOf(MapOf node) {
    return new MapType(sketch(node.key()), sketch(node.element()));
  }

  @Override
  public Type interfaceType(Interface node) {
    return InterfaceType.ANY;
  }

  @Override
  public Type struct(Struct node) {
    List<StructType.Field> fields = new ArrayList<>();
    List<Name> names = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (Field field : node.fields()) {
      Type type = sketch(field.type());
      for (Name name : field.names()) {
        claim(name, taken);
        names.add(name);
        fields.add(new StructType.Field(name.text(), type));
      }
    }
    StructType struct = new StructType(List.copyOf(fields));
    for (int i = 0; i < names.size(); i++) {
      if (!names.get(i).isBlank()) {
        context.found.means(names.get(i), new Symbol.Member(struct, i));
      }
    }
    return struct;
  }

  @Override
  public Type signature(Signature node) {
    List<Field> fields = node.parameters();
    Field last = fields.isEmpty() ? null : fields.get(fields.size() - 1);
    boolean variadic = last != null && last.variadic() && last.names().size() <= 1;
    Set<String> taken = new HashSet<>();
    List<Type> parameters = parameters(fields, variadic, taken);
    return new FuncType(parameters, parameters(node.results(), false, taken), variadic);
  }

  private List<Type> parameters(List<Field> fields, boolean variadic, Set<String> taken) {
    List<Type> types = new ArrayList<>(fields.size());
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (field.variadic() && !(variadic && i == fields.size() - 1)) {
        throw context.error(field, "can only use ... with final parameter");
      }
      Type type = field.variadic() ? new SliceType(sketch(field.type())) : sketch(field.type());
      for (Name name : field.names()) {
        claim(name, taken);
      }
      for (int n = Math.max(1, field.names().size()); n > 0; n--) {
        types.add(type);
      }
    }
    return List.copyOf(types);
  }

  private void claim(Name name, Set<String> taken) {
    if (!name.isBlank() && !taken.add(name.text())) {
      throw context.error(name, "%s redeclared", name);
    }
  }

  @Override
  public Type chanOf(TypeLiteral.ChanOf node) {
    throw new UnsupportedOperationException("PENDING");
  }
}
