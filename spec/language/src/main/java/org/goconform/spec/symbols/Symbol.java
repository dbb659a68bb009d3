package org.goconform.spec.symbols;

import java.util.List;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** What a name stands for. Two names mean the same exactly when their symbols are equal. */
public sealed interface Symbol
    permits Predeclared, Intrinsic, Symbol.Declared, Symbol.Member, Symbol.MethodName {
  /**
   * A method, where it is declared or selected. Only the name ties a type's method to that of an
   * interface, so all those of one name are one symbol.
   *
   * @param name as in {@link org.goconform.spec.types.Method}
   */
  record MethodName(String name) implements Symbol {}

  /** A field of a struct type, by its position. Identical struct types share their fields. */
  record Member(StructType struct, int position) implements Symbol {}

  /** What one name in the file declares, or a type or constant of the universe. */
  abstract sealed class Declared implements Symbol {
    private final Name name;
    private final boolean global;

    Declared(Name name, boolean global) {
      this.name = name;
      this.global = global;
    }

    /** The name in its declaration, which for one of the universe stands in no file. */
    public Name name() {
      return name;
    }

    /** Whether the file declares it outside all functions. */
    public boolean isGlobal() {
      return global;
    }

    @Override
    public String toString() {
      return name.text();
    }
  }

  /** A variable, a parameter or a named result. */
  final class Var extends Declared {
    private final Type type;

    public Var(Name name, boolean global, Type type) {
      super(name, global);
      this.type = type;
    }

    public Type type() {
      return type;
    }
  }

  /** A constant. The type of an untyped one is its default type. */
  final class Const extends Declared {
    private final Type type;
    private final boolean untyped;
    private final Constant value;

    public Const(Name name, boolean global, Type type, boolean untyped, Constant value) {
      super(name, global);
      this.type = type;
      this.untyped = untyped;
      this.value = value;
    }

    public Type type() {
      return type;
    }

    public boolean isUntyped() {
      return untyped;
    }

    public Constant value() {
      return value;
    }
  }

  /** A defined type, an alias, a type parameter or a predeclared type. */
  final class TypeName extends Declared {
    private final Type type;

    private final List<TypeParameter> typeParameters;

    public TypeName(Name name, boolean global, Type type) {
      this(name, global, List.of(), type);
    }

    public TypeName(Name name, boolean global, List<TypeParameter> typeParameters, Type type) {
      super(name, global);
      this.typeParameters = typeParameters;
      this.type = type;
    }

    /** Those that the declaration lists. */
    public List<TypeParameter> typeParameters() {
      return typeParameters;
    }

    public Type type() {
      return type;
    }
  }

  /** A declared function. */
  final class Func extends Declared {
    private final FuncType type;
    private final List<TypeParameter> typeParameters;

    public Func(Name name, FuncType type) {
      this(name, List.of(), type);
    }

    public Func(Name name, List<TypeParameter> typeParameters, FuncType type) {
      super(name, true);
      this.typeParameters = typeParameters;
      this.type = type;
    }

    public List<TypeParameter> typeParameters() {
      return typeParameters;
    }

    public FuncType type() {
      return type;
    }
  }

  /** A label. */
  final class Label extends Declared {
    public Label(Name name) {
      super(name, false);
    }
  }

  /** An imported package. The name is that of the import, or else stands in no file. */
  final class PackageName extends Declared {
    private final String path;

    public PackageName(Name name, String path) {
      super(name, false);
      this.path = path;
    }

    public String path() {
      return path;
    }
  }
}
