package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.symbols.Symbol;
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
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.goconform.spec.types.UnsafePointer;

/** Turns the syntax of a type into the type. */
final class TypeResolver implements TypeLiteral.TypeVisitor<Type> {
  private final Checker checker;
  private final Context context;
  private final TypeValidator validator;

  TypeResolver(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
    validator = new TypeValidator(checker, context);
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

  /**
   * Refuses a type that is too large to write out, without looking into the types that it names.
   */
  void measure(Type type, Node at) {
    validator.measure(type, at);
  }

  /** Whether the node is a type rather than an expression. */
  boolean denotesType(Expression node) {
    Expression bare = node.bare();
    if (bare instanceof Unary pointer) {
      return pointer.operator() == UnaryOp.STAR && denotesType(pointer.operand());
    }
    return bare instanceof TypeLiteral
        || checker.names.meaning(Generics.stem(bare).bare()) instanceof Symbol.TypeName;
  }

  /** A type that values can have, in which named types may still be undefined. */
  Type sketch(Expression node) {
    Type type = sketchAny(node);
    whenDefined(
        type,
        () -> {
          if (type.underlying() instanceof InterfaceType iface && iface.isConstraintOnly()) {
            throw context.error(node, "cannot use type %s outside a type constraint", node);
          }
        });
    return type;
  }

  private void whenDefined(Type type, Runnable check) {
    if (type instanceof Named named && !named.isDefined()) {
      context.later(check);
    } else {
      check.run();
    }
  }

  /** As {@link #sketch}, where an interface that can only be a constraint may stand too. */
  Type sketchAny(Expression written) {
    Expression node = written.bare();
    context.descend(node);
    Type type;
    if (node instanceof TypeLiteral literal) {
      type = literal.accept(this);
    } else if (node instanceof Unary pointer && pointer.operator() == UnaryOp.STAR) {
      type = new PointerType(sketch(pointer.operand()));
    } else {
      type = named(node);
    }
    context.ascend();
    return context.found.hasType(node, type);
  }

  private Type named(Expression node) {
    Expression stem = Generics.stem(node).bare();
    if (!(checker.names.meaning(stem) instanceof Symbol.TypeName name)) {
      throw context.error(node, "%s is not a type", node);
    }
    if (name.equals(Universe.ANY)) {
      context.uses(Feature.ANY);
    } else if (name.type().equals(Named.COMPARABLE)) {
      context.uses(Feature.GENERICS);
    }
    List<Expression> arguments = Generics.arguments(node);
    return arguments.isEmpty() && name.typeParameters().isEmpty()
        ? name.type()
        : checker.generics.instance(node, name, arguments);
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
    return checker.interfaces.literal(node);
  }

  @Override
  public Type struct(Struct node) {
    List<StructType.Field> fields = new ArrayList<>();
    List<Name> names = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (Field field : node.fields()) {
      Type type = sketch(field.type());
      boolean embedded = field.names().isEmpty();
      String tag =
          field.tag() == null
              ? ""
              : ((Constant.Bytes) Literals.value(field.tag(), context)).value();
      for (Name name : embedded ? List.of(embedded(field.type(), type)) : field.names()) {
        claim(name, taken);
        names.add(name);
        fields.add(new StructType.Field(context.memberName(name), type, embedded, tag));
      }
    }
    StructType struct = new StructType(List.copyOf(fields));
    for (int i = 0; i < names.size(); i++) {
      if (!names.get(i).isBlank() && !fields.get(i).embedded()) {
        context.found.means(names.get(i), new Symbol.Member(struct, i));
      }
    }
    return struct;
  }

  /** Checks an embedded field, and gives its name. */
  private Name embedded(Expression node, Type type) {
    context.uses(Feature.EMBEDDING);
    Type base = type instanceof PointerType pointer ? pointer.base() : type;
    whenDefined(
        base,
        () -> {
          if (base.isPointer() || base.underlying() instanceof UnsafePointer) {
            throw context.error(node, "embedded field type cannot be a pointer");
          }
          if (base instanceof TypeParameter) {
            throw context.error(node, "embedded field type cannot be a type parameter");
          }
          if (base.isInterface() && type instanceof PointerType) {
            throw context.error(node, "embedded field type cannot be a pointer to an interface");
          }
        });
    Expression stem = Generics.stem(node instanceof Unary pointer ? pointer.operand() : node);
    if (!((stem instanceof Expression.Selector it ? it.name() : stem) instanceof Name name)) {
      throw context.error(node, "invalid embedded field type %s", node);
    }
    return name;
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
    context.uses(Feature.CHANNELS);
    return new ChanType(node.direction(), sketch(node.element()));
  }
}
