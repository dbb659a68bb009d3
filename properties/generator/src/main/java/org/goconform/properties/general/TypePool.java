package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.declareType;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.name;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** The few types that one program is about, so that its values meet often. */
final class TypePool {
  static final List<Basic> INTEGERS =
      List.of(
          Basic.INT,
          Basic.INT8,
          Basic.INT16,
          Basic.INT32,
          Basic.INT64,
          Basic.UINT,
          Basic.UINT8,
          Basic.UINT16,
          Basic.UINT32,
          Basic.UINT64,
          Basic.INT64,
          Basic.UINT64,
          Basic.INT32,
          Basic.UINT32,
          Basic.UINT8,
          Basic.UINTPTR);

  /** A way to make a type of others. */
  enum Shape {
    STRING,
    BOOL,
    FLOAT,
    COMPLEX,
    ARRAY,
    SLICE,
    STRUCT,
    POINTER,
    MAP,
    FUNCTION,
    ANY,
    DEFINED,
    EMPTY,
    WRAPPER,
    RECURSIVE
  }

  final List<Type> all = new ArrayList<>(List.of(Basic.INT));

  /** The types that a value of each interface type may have. */
  final Map<Type, List<Type>> implementors = new HashMap<>();

  private final Sketch sketch;

  TypePool(Sketch sketch) {
    this.sketch = sketch;
  }

  /** One of the pool, a later one more likely. */
  Type any() {
    return all.get(Math.max(sketch.dice.below(all.size()), sketch.dice.below(all.size())));
  }

  Type any(Predicate<Type> wanted, Type otherwise) {
    List<Type> fitting = all.stream().filter(wanted).toList();
    return fitting.isEmpty() ? otherwise : sketch.dice.pick(fitting);
  }

  Type anyInteger() {
    return any(Type::isInteger, Basic.INT);
  }

  <T extends Type> T add(T type) {
    all.add(type);
    return type;
  }

  Type add(Shape shape) {
    Dice dice = sketch.dice;
    Type part = dice.flip() ? all.get(all.size() - 1) : any();
    part = isLarge(part) ? anyInteger() : part;
    return add(
        switch (shape) {
          case STRING -> Basic.STRING;
          case BOOL -> Basic.BOOL;
          case COMPLEX -> dice.pick(Basic.COMPLEX64, Basic.COMPLEX128);
          case WRAPPER -> wrapper(part);
          case FLOAT -> dice.pick(Basic.FLOAT32, Basic.FLOAT64);
          case ARRAY ->
              new ArrayType(
                  part.isInteger()
                      ? dice.pick(1, 2, 3, 3, 4, 4, 5, 7, 8, 9, 16, 17, 33, 256, 300)
                      : dice.pick(1, 2, 2, 3, 3, 4),
                  part);
          case SLICE -> new SliceType(part);
          case STRUCT -> dice.oneIn(5) || isOpen(part) ? struct(part) : define(struct(part));
          case POINTER -> new PointerType(part);
          case MAP ->
              new MapType(
                  any(
                      type ->
                          type.comparable()
                              && !isLarge(type)
                              && !type.reaches(TypePool::isOddKey, 4),
                      Basic.INT),
                  part);
          case FUNCTION ->
              new FuncType(
                  dice.several(dice.below(2), this::anyInteger),
                  dice.oneIn(3) ? List.of() : List.of(part),
                  false);
          case ANY ->
              boxing(
                  InterfaceType.ANY,
                  dice.several(
                      dice.between(1, 3),
                      () -> any(type -> !type.isInterface() && !isOpen(type), Basic.INT)));
          case DEFINED -> part.isInterface() || isOpen(part) ? part : define(part);
          case EMPTY -> dice.flip() ? new ArrayType(0, part) : new StructType(List.of());
          case RECURSIVE -> recursive(isOpen(part) ? Basic.INT : part);
        });
  }

  /** An interface type, whose values come from these types unless it is known already. */
  Type boxing(Type iface, List<Type> concrete) {
    implementors.putIfAbsent(iface, concrete);
    return iface;
  }

  Named define(Type underlying) {
    return define(new Named(sketch.fresh("T").text()), underlying);
  }

  private Named define(Named type, Type underlying) {
    sketch.declarations.add(declareType(name(type.name()), underlying));
    return type.define(underlying);
  }

  StructType struct(Type first) {
    List<Type> parts = new ArrayList<>(List.of(first));
    parts.addAll(
        sketch.dice.several(
            sketch.dice.pick(0, 1, 1, 2, 4),
            () -> any(type -> !isLarge(type) && isOpen(type) == isOpen(first), Basic.INT)));
    return fields(sketch.dice.shuffled(parts));
  }

  /** A struct whose fields are named by the alphabet. */
  static StructType fields(List<Type> parts) {
    List<StructType.Field> fields = new ArrayList<>();
    for (Type part : parts) {
      fields.add(new StructType.Field(Character.toString('a' + fields.size()), part));
    }
    return new StructType(fields);
  }

  /** A type that is little more than its one part, and that a compiler may treat as that part. */
  Type wrapper(Type part) {
    Type empty = sketch.dice.flip() ? new StructType(List.of()) : new ArrayType(0, Basic.INT);
    return sketch.dice.pick(
        new ArrayType(1, part),
        fields(List.of(part)),
        fields(List.of(part)),
        fields(
            sketch.has("empty fields", 3)
                ? sketch.dice.shuffled(List.of(part, empty))
                : List.of(part, part)));
  }

  /** Some other type whose values hold one of this. */
  Type holding(Type part) {
    return switch (sketch.dice.below(7)) {
      case 0 -> new SliceType(part);
      case 1 -> new ArrayType(2, part);
      case 2 -> new PointerType(part);
      case 3 -> part.isInterface() || isOpen(part) ? wrapper(part) : boxed(part);
      case 4 -> wrapper(part);
      default -> fields(sketch.dice.shuffled(List.of(Basic.INT, part, anyInteger())));
    };
  }

  /** A new interface type that holds values of this type, where there can be one. */
  Type boxed(Type held) {
    return held.isInterface() || isOpen(held)
        ? held
        : boxing(define(InterfaceType.ANY), List.of(held));
  }

  /**
   * A defined type that also names a type parameter with the same core type. The parameter hides it
   * in one function, and it is the argument at each call.
   */
  Named standIn() {
    Type core =
        any(
            type ->
                !isOpen(type)
                    && !type.isInterface()
                    && !type.isPointer()
                    && !type.isArray()
                    && !(type.underlying() instanceof StructType),
            Basic.INT);
    return define(new Named(sketch.fresh("P").text()), core.underlying());
  }

  private Type recursive(Type payload) {
    Named node = new Named(sketch.fresh("T").text());
    Type link = sketch.dice.flip() ? new SliceType(node) : new PointerType(node);
    define(
        node,
        new StructType(
            List.of(new StructType.Field("a", payload), new StructType.Field("next", link))));
    add(link);
    return node;
  }

  /** Whether it is spelt with a type parameter, and so has no meaning outside its function. */
  static boolean isOpen(Type type) {
    return Structure.contains(
        type,
        part ->
            part instanceof TypeParameter
                || (part instanceof Named named && named.name().startsWith("P")));
  }

  static boolean isLarge(Type type) {
    return leaves(type, 0) > 16;
  }

  private static boolean isOddKey(Type type) {
    return type.isFloat() || type.isComplex() || type.isInterface() || type.isPointer();
  }

  /** About how many scalars a literal of the type holds. */
  private static long leaves(Type type, int depth) {
    long times =
        type.underlying() instanceof ArrayType array ? array.length() : type.isSlice() ? 3 : 1;
    long sum = 0;
    for (Type part : depth < 5 ? type.parts() : List.<Type>of()) {
      sum += part.equals(type) || isLink(part, type) ? 0 : leaves(part, depth + 1);
    }
    return Math.max(1, times * sum);
  }

  /** Whether a field of this type leads back to its struct. */
  static boolean isLink(Type field, Type struct) {
    return (field instanceof SliceType || field instanceof PointerType)
        && field.parts().get(0).equals(struct)
        && struct.underlying() instanceof StructType;
  }
}
