package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.goconform.spec.types.UnsafePointer;

/** Declarations of methods, and their receivers. */
final class Methods {
  private static final int LONGEST_ALIAS_CHAIN = 1000;

  private record Key(Named type, String name) {}

  private final Checker checker;
  private final Context context;

  /** By the declaration of the receiver's type, and then by name. */
  private final Map<Global, Map<String, Global>> byType = new HashMap<>();

  private final Map<Key, Global> declarations = new HashMap<>();

  Methods(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  /** Finds the type that a method belongs to by names alone, so that no type is needed for it. */
  void collect(Global method) {
    Expression written = receiver(method).type();
    for (int i = 0; i < LONGEST_ALIAS_CHAIN; i++) {
      context.spend(written, 1);
      Global named =
          Generics.stem(base(written)).bare() instanceof Name name
              ? checker.globals.declaration(name)
              : null;
      if (named == null || !(named.node instanceof TypeSpec spec)) {
        return;
      }
      if (!spec.alias()) {
        String member = context.memberName(((FunctionDeclaration) method.node).name());
        byType.computeIfAbsent(named, key -> new HashMap<>()).putIfAbsent(member, method);
        return;
      }
      written = spec.type();
      if (!Generics.arguments(base(written)).isEmpty()) {
        throw context.error(
            receiver(method), "cannot define new methods on instantiated type %s", base(written));
      }
    }
  }

  private static Field receiver(Global method) {
    return Objects.requireNonNull(((FunctionDeclaration) method.node).receiver());
  }

  private static Expression base(Expression type) {
    return type.bare() instanceof Unary it && it.operator() == UnaryOp.STAR
        ? it.operand().bare()
        : type.bare();
  }

  void resolve(Global type, String name) {
    Global method = byType.getOrDefault(type, Map.of()).get(name);
    if (method != null) {
      resolve(method);
    }
  }

  /** Checks the receiver and the signature, and adds the method to its type. */
  void resolve(Global method) {
    if (!method.started) {
      method.started = true;
      context.within(method, () -> declare(method, (FunctionDeclaration) method.node));
    }
  }

  /** Notes that the declaration under way depends on a method, if this file declares it. */
  void mention(Named holder, String name) {
    Global method = declarations.get(new Key(holder.origin(), name));
    if (method != null) {
      checker.globals.mention(method);
    }
  }

  private void declare(Global method, FunctionDeclaration node) {
    context.uses(Feature.METHODS);
    Field field = receiver(method);
    if (field.names().size() > 1 || field.variadic() || !node.typeParameters().isEmpty()) {
      throw context.error(field, "a method has one receiver and no type parameters");
    }
    Type receiver =
        Generics.arguments(base(field.type())).isEmpty()
            ? plainReceiver(field.type())
            : genericReceiver(method, field.type());
    Type base = receiver instanceof PointerType pointer ? pointer.base() : receiver;
    if (!(base instanceof Named named) || !named.packageName().equals(context.packageName)) {
      throw context.error(field, "cannot define new methods on non-local type %s", base);
    }
    FuncType signature = (FuncType) checker.types.sketch(node.signature());
    method.receiver = receiver;
    method.signature = signature;
    String name = context.memberName(node.name());
    if (!node.name().isBlank()) {
      if (declarations.put(new Key(named, name), method) != null) {
        throw context.error(
            node.name(), "method %s.%s already declared", named.name(), node.name());
      }
      context.found.means(node.name(), new Symbol.MethodName(name));
      named.add(new Method(name, signature, receiver instanceof PointerType));
    }
    context.later(
        () -> {
          checker.types.validated(signature, node.signature());
          if (named.isPointer()
              || named.isInterface()
              || named.underlying() instanceof UnsafePointer) {
            throw context.error(
                field, "invalid receiver type %s (pointer or interface type)", named);
          }
          if (named.underlying() instanceof StructType struct && !node.name().isBlank()) {
            context.spend(node, struct.fields().size() / 8);
            if (struct.fields().stream().anyMatch(it -> it.name().equals(name))) {
              throw context.error(
                  node.name(), "field and method with the same name %s", node.name());
            }
          }
        });
  }

  private Type plainReceiver(Expression written) {
    Type type = checker.types.sketch(written);
    if ((type instanceof PointerType it ? it.base() : type) instanceof Named named
        && !named.arguments().isEmpty()) {
      throw context.error(written, "cannot define new methods on instantiated type %s", named);
    }
    return type;
  }

  /** Declares the receiver's names for the type parameters. */
  private Type genericReceiver(Global method, Expression written) {
    Expression base = base(written);
    Expression stem = Generics.stem(base);
    List<Expression> arguments = Generics.arguments(base);
    Global declaration = stem instanceof Name name ? checker.globals.declaration(name) : null;
    if (declaration == null || !(declaration.node instanceof TypeSpec spec) || spec.alias()) {
      throw context.error(stem, "cannot define new methods on %s", base);
    }
    Symbol.TypeName generic = (Symbol.TypeName) checker.names.find((Name) stem);
    List<TypeParameter> parameters = generic.typeParameters();
    if (arguments.size() != parameters.size()) {
      throw context.error(
          base,
          "the receiver has %d type parameters, but %s has %d",
          arguments.size(),
          stem,
          parameters.size());
    }
    List<Symbol.TypeName> names = new ArrayList<>();
    for (Expression argument : arguments) {
      if (!(argument instanceof Name name)) {
        throw context.error(argument, "receiver type parameter %s must be an identifier", argument);
      }
      names.add(
          new Symbol.TypeName(
              name, false, context.found.hasType(name, parameters.get(names.size()))));
    }
    names.forEach(context::declare);

    method.typeNames = names;
    Type type = context.found.hasType(base, generic.type());
    return written.bare() instanceof Unary
        ? context.found.hasType(written.bare(), new PointerType(type))
        : type;
  }
}
