package org.goconform.spec.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Types as the trees that they are written as. A defined type has only its arguments below it. */
public final class Structure {
  /** The limits on one type, as it would be written out. */
  public static final int MOST_PARTS = 10_000;

  public static final int DEEPEST = 100;

  public static final String TOO_LARGE =
      "the type has more than " + MOST_PARTS + " parts or " + DEEPEST + " levels";

  private Structure() {}

  /** Whether it passes a limit. This takes no longer than the limits allow. */
  public static boolean isTooLarge(Type type) {
    return partsLeft(type, MOST_PARTS, 0) < 0;
  }

  private static int partsLeft(Type type, int parts, int depth) {
    int left = depth > DEEPEST ? -1 : parts - 1;
    for (Type child : children(type)) {
      left = left < 0 ? left : partsLeft(child, left, depth + 1);
    }
    return left;
  }

  /** The types directly below this one. */
  public static List<Type> children(Type type) {
    if (type instanceof Named named) {
      return named.arguments();
    }
    if (type instanceof PointerType || type instanceof StructType) {
      return type.parts();
    }
    if (type instanceof MapType map) {
      return List.of(map.key(), map.element());
    }
    if (type instanceof ArrayType || type instanceof SliceType || type instanceof ChanType) {
      return List.of(type.element());
    }
    List<Type> children = new ArrayList<>(0);
    if (type instanceof FuncType function) {
      children.addAll(function.parameters());
      children.addAll(function.results());
    } else if (type instanceof InterfaceType iface) {
      iface.methods().forEach(method -> children.add(method.signature()));
      List<Term> terms = iface.terms();
      if (terms != null) {
        terms.forEach(term -> children.add(term.type()));
      }
    }
    return children;
  }

  /** Whether the type or one below it passes the test. */
  public static boolean contains(Type type, Predicate<Type> test) {
    if (test.test(type)) {
      return true;
    }
    for (Type child : children(type)) {
      if (contains(child, test)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the two are built alike at the top, and each pair of children is as asked. */
  public static boolean match(Type x, Type y, boolean tags, BiPredicate<Type, Type> children) {
    if (!alike(x, y, tags)) {
      return false;
    }
    List<Type> left = children(x);
    List<Type> right = children(y);
    for (int i = 0; i < left.size(); i++) {
      if (!children.test(left.get(i), right.get(i))) {
        return false;
      }
    }
    return true;
  }

  public static boolean identicalButForTags(Type x, Type y) {
    return x instanceof Named ? x.equals(y) : match(x, y, false, Structure::identicalButForTags);
  }

  private static boolean alike(Type x, Type y, boolean tags) {
    if (x instanceof Named a && y instanceof Named b) {
      return a.origin().equals(b.origin());
    }
    if (x instanceof ArrayType a && y instanceof ArrayType b) {
      return a.length() == b.length();
    }
    if (x instanceof ChanType a && y instanceof ChanType b) {
      return a.direction() == b.direction();
    }
    if (x instanceof FuncType a && y instanceof FuncType b) {
      return a.variadic() == b.variadic()
          && a.parameters().size() == b.parameters().size()
          && a.results().size() == b.results().size();
    }
    if (x instanceof StructType a && y instanceof StructType b) {
      return heads(a, tags).equals(heads(b, tags));
    }
    if (x instanceof InterfaceType a && y instanceof InterfaceType b) {
      return names(a).equals(names(b))
          && a.comparableOnly() == b.comparableOnly()
          && Objects.equals(a.terms(), b.terms());
    }
    return (x instanceof Basic || x instanceof TypeParameter)
        ? x.equals(y)
        : x.getClass() == y.getClass();
  }

  private static List<StructType.Field> heads(StructType struct, boolean tags) {
    return struct.fields().stream()
        .map(it -> new StructType.Field(it.name(), Basic.BOOL, it.embedded(), tags ? it.tag() : ""))
        .toList();
  }

  private static List<String> names(InterfaceType iface) {
    return iface.methods().stream().map(Method::name).toList();
  }
}
