package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/** Questions about types. */
final class Types {
  /** How far to look inside a type, which may be recursive. */
  static final int DEEPEST = 4;

  private Types() {}

  /** The types one field, index or indirection away. */
  static List<Type> parts(Type type) {
    Type t = type.underlying();
    if (t instanceof SliceType slice) {
      return List.of(slice.element());
    }
    if (t instanceof ArrayType array) {
      return List.of(array.element());
    }
    if (t instanceof MapType map) {
      return List.of(map.element());
    }
    if (t instanceof PointerType pointer) {
      return List.of(pointer.base());
    }
    List<Type> fields = new ArrayList<>(0);
    if (t instanceof StructType struct) {
      struct.fields().forEach(field -> fields.add(field.type()));
    }
    return fields;
  }

  /** Whether the type, or one a few steps inside it, is as wanted. */
  static boolean reaches(Type type, Predicate<Type> wanted) {
    return reaches(type, wanted, DEEPEST);
  }

  static boolean reaches(Type type, Predicate<Type> wanted, int steps) {
    if (wanted.test(type)) {
      return true;
    }
    if (steps == 0 || type instanceof Basic) {
      return false;
    }
    for (Type part : parts(type)) {
      if (reaches(part, wanted, steps - 1)) {
        return true;
      }
    }
    return type.underlying() instanceof MapType map && reaches(map.key(), wanted, steps - 1);
  }

  /** Whether two pointers to such values are equal is left open, so programs make none. */
  static boolean isZeroSize(Type type) {
    return new Layout(WordSize.BITS_64).size(type) == 0;
  }

  static boolean isInteger(Type type) {
    return type.underlying() instanceof Basic basic && basic.isInteger();
  }

  static boolean isFloat(Type type) {
    return type.underlying() instanceof Basic basic && basic.isFloat();
  }

  static boolean isString(Type type) {
    return type.underlying() == Basic.STRING;
  }

  static boolean isSlice(Type type) {
    return type.underlying() instanceof SliceType;
  }

  static boolean isArray(Type type) {
    return type.underlying() instanceof ArrayType;
  }

  static boolean isMap(Type type) {
    return type.underlying() instanceof MapType;
  }

  static boolean isInterface(Type type) {
    return type.underlying() instanceof InterfaceType;
  }

  static boolean isFunc(Type type) {
    return type.underlying() instanceof FuncType;
  }

  /** Whether the type has a nil. */
  static boolean isIndirect(Type type) {
    Type t = type.underlying();
    return !(t instanceof Basic || t instanceof ArrayType || t instanceof StructType);
  }
}
