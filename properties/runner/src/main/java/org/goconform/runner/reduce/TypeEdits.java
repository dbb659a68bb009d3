package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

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
          if (type != Basic.INT && !(type instanceof FuncType || type instanceof PointerType)) {
            edits.add(toInt(type, written));
          }
          if (type instanceof ArrayType array) {
            edits.add(toSlice(array, written));
          }
        });
    for (Type type : uses.keySet()) {
      if (type instanceof StructType struct) {
        for (int i = struct.fields().size() - 1; i >= 0; i--) {
          edits.add(without(new Symbol.Member(struct, i)));
        }
      }
    }
    // A struct type that is spelt out at each use would be longer to read.
    for (TypeSpec spec : Trees.find(file, TypeSpec.class, it -> !(it.type() instanceof Struct))) {
      List<Name> names = Trees.mentions(file, types.symbol(spec.name()), types);
      edits.add(new Edit().remove(spec).replaceAll(names, spec.type()));
    }
    return edits;
  }

  /** Equal values of the type become equal integers, and others different ones. */
  private Edit toInt(Type type, List<Expression> written) {
    Edit edit = new Edit().replaceAll(written, Build.type(Basic.INT));
    Trees.find(file, TypeSpec.class, spec -> declaredBy(spec).equals(Optional.of(type)))
        .forEach(edit::remove);
    Map<Object, Expression> numbers = new HashMap<>();
    for (Expression value : Trees.outermost(file, Expression.class, it -> isLiteralOf(type, it))) {
      Expression elided =
          value instanceof Composite it ? new Composite(Site.NONE, null, it.elements()) : value;
      edit.replace(
          value,
          numbers.computeIfAbsent(
              Trees.meaning(elided, types), fresh -> Build.integer(numbers.size() + 1L)));
    }
    for (Selector selector : file.find(Selector.class)) {
      if (types.symbol(selector.name()) instanceof Symbol.Member field
          && field.struct().equals(type.underlying())) {
        edit.replace(selector, selector.operand());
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

  private Edit without(Symbol.Member member) {
    Edit edit = new Edit();
    for (Struct same :
        Trees.find(file, Struct.class, it -> member.struct().equals(types.type(it)))) {
      int position = 0;
      for (Field field : same.fields()) {
        for (Name name : field.names()) {
          if (position++ == member.position()) {
            edit.remove(field.names().size() == 1 ? field : name);
          }
        }
      }
    }
    for (Composite literal : file.find(Composite.class)) {
      Type shape = Trees.shape(literal, types);
      Type built = shape instanceof PointerType elided ? elided.base().underlying() : shape;
      for (int i = 0; member.struct().equals(built) && i < literal.elements().size(); i++) {
        Expression key = literal.elements().get(i).key();
        if (key == null ? i == member.position() : member.equals(Trees.symbol(key, types))) {
          edit.remove(literal.elements().get(i));
        }
      }
    }
    return edit;
  }
}
