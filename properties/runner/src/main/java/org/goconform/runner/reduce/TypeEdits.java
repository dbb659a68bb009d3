package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** Edits that simplify a type everywhere at once, along with the values that are of it. */
final class TypeEdits {
  private final SourceFile file;
  private final TypeInfo types;

  /** Where each type is written, the declared ones first. */
  private final Map<Type, List<Expression>> uses = new LinkedHashMap<>();

  private TypeEdits(SourceFile file, TypeInfo types) {
    this.file = file;
    this.types = types;
    for (TypeSpec spec : file.find(TypeSpec.class)) {
      declaredBy(spec).ifPresent(type -> uses.put(type, new ArrayList<>()));
    }
    for (Expression use : Trees.find(file, Expression.class, types::isType)) {
      Type type = types.type(use);
      if (type != null) {
        uses.computeIfAbsent(type, first -> new ArrayList<>()).add(use);
      }
    }
  }

  static List<Edit> of(SourceFile file, TypeInfo types) {
    return new TypeEdits(file, types).edits();
  }

  private Optional<Type> declaredBy(TypeSpec spec) {
    return types.symbol(spec.name()) instanceof Symbol.TypeName name
        ? Optional.of(name.type())
        : Optional.empty();
  }

  private List<Edit> edits() {
    List<Edit> edits = new ArrayList<>();
    uses.forEach(
        (type, written) -> {
          if (type != Basic.INT
              && !(type instanceof FuncType
                  || type instanceof PointerType
                  || type instanceof TypeParameter)) {
            edits.add(toInt(type, written));
          }
          if (type instanceof ArrayType array) {
            edits.add(toSlice(array, written));
          }
          if (type instanceof Named && type.underlying() instanceof InterfaceType wanted) {
            implementations(wanted).forEach(other -> edits.add(replacing(type, written, other)));
          }
        });
    for (Type type : uses.keySet()) {
      if (type instanceof StructType struct) {
        for (int i = struct.fields().size() - 1; i >= 0; i--) {
          edits.add(without(struct, i));
        }
      }
    }
    for (TypeSpec spec : file.find(TypeSpec.class)) {
      if (spec.type() instanceof Struct struct && Callee.slots(struct.fields()).size() == 1) {
        declaredBy(spec).ifPresent(type -> edits.add(toItsField(type)));
      }
    }
    // A struct type of several lines that is spelt out at each use would be longer to read.
    for (TypeSpec spec :
        Trees.find(
            file,
            TypeSpec.class,
            it -> !(it.type() instanceof Struct struct && struct.fields().size() > 1))) {
      List<Name> names = Trees.mentions(file, types.symbol(spec.name()), types);
      edits.add(new Edit().remove(spec).replaceAll(names, spec.type()));
    }
    return edits;
  }

  private Edit replacing(Type type, List<Expression> written, Type other) {
    Edit edit = new Edit().replaceAll(written, Build.type(other));
    Trees.find(file, TypeSpec.class, spec -> declaredBy(spec).equals(Optional.of(type)))
        .forEach(edit::remove);
    return edit;
  }

  /** The file's types, and pointers to them, that have a method of the interface. */
  private Stream<Type> implementations(InterfaceType wanted) {
    List<String> names = wanted.methods().stream().map(Method::name).toList();
    return uses.keySet().stream()
        .filter(
            type ->
                type instanceof Named named
                    && named.methods().stream().anyMatch(it -> names.contains(it.name())))
        .flatMap(type -> Stream.of(type, new PointerType(type)));
  }

  /** Equal values of the type become equal integers, and others different ones. */
  private Edit toInt(Type type, List<Expression> written) {
    Edit edit = replacing(type, written, Basic.INT);
    Map<Object, Expression> numbers = new HashMap<>();
    for (Expression value : Trees.outermost(file, Expression.class, it -> isLiteralOf(type, it))) {
      Expression elided =
          value instanceof Composite it ? new Composite(Site.NONE, null, it.elements()) : value;
      edit.replace(
          value,
          numbers.computeIfAbsent(
              Trees.meaning(elided, types), fresh -> Build.integer(numbers.size() + 1L)));
    }
    return withoutSelections(type, edit);
  }

  /** A struct of one field becomes that field. */
  private Edit toItsField(Type type) {
    StructType struct = (StructType) type.underlying();
    Type inner = struct.fields().get(0).type();
    Edit edit = replacing(type, uses.getOrDefault(type, List.of()), inner);
    for (Composite literal : Trees.find(file, Composite.class, it -> isLiteralOf(type, it))) {
      edit.replace(
          literal,
          literal.elements().isEmpty() ? Build.zero(inner) : literal.elements().get(0).value());
    }
    return withoutSelections(type, edit);
  }

  private Edit withoutSelections(Type type, Edit edit) {
    for (Selector selector : file.find(Selector.class)) {
      if (types.symbol(selector.name()) instanceof Symbol.Member field
          && field.struct().equals(type.underlying())) {
        boolean indirect = Trees.shape(selector.operand(), types) instanceof PointerType;
        edit.replace(selector, indirect ? Build.star(selector.operand()) : selector.operand());
      }
    }
    return edit;
  }

  private boolean isLiteralOf(Type type, Expression value) {
    return type.equals(types.type(value))
        && (value instanceof Composite || (types.constant(value) != null && !type.isInteger()));
  }

  /** A literal that leaves the array's elements out gets them from {@code make}. */
  private Edit toSlice(ArrayType array, List<Expression> written) {
    Edit edit = new Edit();
    for (Expression use : written) {
      if (use instanceof ArrayOf spelt) {
        edit.replace(use, new SliceOf(Site.NONE, spelt.element()));
      }
    }
    for (Composite literal : Trees.find(file, Composite.class, it -> isLiteralOf(array, it))) {
      Expression type = literal.type();
      if (type != null && literal.elements().isEmpty()) {
        edit.replace(literal, Build.call("make", type, Build.integer(array.length())));
      }
    }
    return edit;
  }

  private Edit without(StructType struct, int position) {
    Edit edit = new Edit();
    for (Struct same : Trees.find(file, Struct.class, it -> struct.equals(types.type(it)))) {
      edit.remove(Callee.slots(same.fields()).get(position).spelling());
    }
    for (Composite literal : file.find(Composite.class)) {
      Type type = types.type(literal);
      Type built =
          type != null && type.underlying() instanceof PointerType elided ? elided.base() : type;
      if (struct.equals(built instanceof Named named ? named.origin().underlying() : built)) {
        Trees.element(literal, position, struct.fields().get(position).name())
            .ifPresent(edit::remove);
      }
    }
    return edit;
  }
}
