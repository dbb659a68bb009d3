package org.goconform.spec.syntax;

import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Site.NONE;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
import org.goconform.spec.syntax.TypeLiteral.ChanOf;
import org.goconform.spec.syntax.TypeLiteral.Interface;
import org.goconform.spec.syntax.TypeLiteral.MapOf;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Term;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.UnsafePointer;

/** Spells a type as package main would, with each library package under its own name. */
final class TypeSyntax {
  private TypeSyntax() {}

  static Expression of(Type type) {
    if (type instanceof ArrayType array) {
      return new ArrayOf(NONE, Build.integer(array.length()), of(array.element()));
    }
    if (type instanceof SliceType slice) {
      return new SliceOf(NONE, of(slice.element()));
    }
    if (type instanceof MapType map) {
      return new MapOf(NONE, of(map.key()), of(map.element()));
    }
    if (type instanceof PointerType pointer) {
      return Build.star(of(pointer.base()));
    }
    if (type instanceof ChanType channel) {
      return new ChanOf(NONE, channel.direction(), of(channel.element()));
    }
    if (type instanceof StructType struct) {
      return new Struct(NONE, struct.fields().stream().map(TypeSyntax::field).toList());
    }
    if (type instanceof FuncType function) {
      return signature(function);
    }
    if (type instanceof InterfaceType elements) {
      return interfaceType(elements);
    }
    if (type instanceof Named named) {
      return named(named);
    }
    return type instanceof UnsafePointer
        ? Build.selector(name("unsafe"), "Pointer")
        : name(type.toString());
  }

  private static Expression named(Named type) {
    String owner = type.packageName();
    Expression name =
        owner.isEmpty() || owner.equals("main")
            ? name(type.name())
            : Build.selector(name(owner), type.name());
    return Build.instantiate(name, type.ownArguments().stream().map(TypeSyntax::of).toList());
  }

  private static Field field(StructType.Field field) {
    List<Name> names = field.embedded() ? List.of() : List.of(name(field.name()));
    return new Field(
        NONE, names, false, of(field.type()), field.tag().isEmpty() ? null : quoted(field.tag()));
  }

  private static Literal quoted(String bytes) {
    StringBuilder text = new StringBuilder("\"");
    for (int i = 0; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      if (c < ' ' || c > '~') {
        text.append(String.format("\\x%02x", (int) c));
      } else {
        text.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return Build.literal(Literal.Kind.STRING, text + "\"");
  }

  private static Signature signature(FuncType function) {
    List<Field> parameters =
        new ArrayList<>(function.parameters().stream().map(Build::field).toList());
    if (function.variadic()) {
      int last = parameters.size() - 1;
      parameters.set(last, Build.variadic(function.parameters().get(last).element()));
    }
    return new Signature(NONE, parameters, function.results().stream().map(Build::field).toList());
  }

  private static Interface interfaceType(InterfaceType type) {
    List<Field> elements = new ArrayList<>();
    if (type.comparableOnly()) {
      elements.add(embedded(name("comparable")));
    }
    List<Term> terms = type.terms();
    if (terms != null && terms.isEmpty()) {
      // No union is empty, but an intersection can be.
      elements.addAll(List.of(embedded(name("int")), embedded(name("string"))));
    } else if (terms != null) {
      terms.stream()
          .map(term -> term.tilde() ? Build.unary(UnaryOp.TILDE, of(term.type())) : of(term.type()))
          .reduce((left, right) -> Build.binary(left, BinaryOp.OR, right))
          .ifPresent(union -> elements.add(embedded(union)));
    }
    for (Method method : type.methods()) {
      elements.add(Build.field(method.signature(), name(method.name())));
    }
    return new Interface(NONE, elements);
  }

  private static Field embedded(Expression type) {
    return new Field(NONE, List.of(), false, type);
  }
}
