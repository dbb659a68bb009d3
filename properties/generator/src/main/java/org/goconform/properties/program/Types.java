package org.goconform.properties.program;

import static org.goconform.spec.syntax.Build.declareType;
import static org.goconform.spec.syntax.Build.name;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * The few types of one program. Each is built from those before it, so that a part of one variable
 * can be assigned to another.
 */
final class Types {
  /** A way to make a type from others. */
  enum Shape {
    ARRAY,
    SLICE,
    STRUCT,
    POINTER,
    MAP,
    ANY,
    FUNC,
    ZERO_SIZE,
    RECURSIVE
  }

  /** How far to look inside a type, which may be recursive. */
  static final int DEEPEST = 4;

  static final List<Basic> INTEGERS = Stream.of(Basic.values()).filter(Basic::isInteger).toList();

  static final List<Type> SCALARS =
      List.of(
          Basic.INT,
          Basic.INT,
          Basic.INT,
          Basic.INT,
          Basic.STRING,
          Basic.STRING,
          Basic.BOOL,
          Basic.UINT8,
          Basic.INT8,
          Basic.INT16,
          Basic.INT32,
          Basic.INT64,
          Basic.FLOAT32,
          Basic.FLOAT64);

  /** Showing a value takes a line or an argument for each of its parts. */
  private static final int MOST_PARTS = 9;

  private final Dice dice;
  private final Declarations declarations;
  private final List<Type> types = new ArrayList<>();
  private final List<Type> boxed = new ArrayList<>();

  Types(Dice dice, Declarations declarations) {
    this.dice = dice;
    this.declarations = declarations;
  }

  void add(Type type) {
    types.add(type != Basic.BOOL && dice.oneIn(7) ? named(type) : type);
  }

  void add(Shape shape) {
    Type part = part();
    add(
        switch (shape) {
          case ARRAY -> new ArrayType(size(part, 0) > 3 ? 1 : dice.pick(2, 2, 3), part);
          case SLICE -> new SliceType(part);
          case STRUCT -> struct(part, dice.oneIn(5) ? null : types.get(0));
          // Whether two pointers to values of size zero are equal is left open.
          case POINTER -> new PointerType(part.isZeroSize() ? Basic.INT : part);
          case MAP -> new MapType(dice.oneIn(3) ? key(part()) : key(types.get(0)), part);
          case ANY -> InterfaceType.ANY;
          case FUNC -> returning(types.get(0));
          case ZERO_SIZE -> dice.flip() ? structOf() : new ArrayType(0, part);
          case RECURSIVE -> recursive();
        });
  }

  /** Adds a map from the latest type, or from {@code int} if that cannot be a key. */
  void addKeyed() {
    add(new MapType(key(latest()), dice.flip() ? Basic.INT : part()));
  }

  Type latest() {
    return types.get(types.size() - 1);
  }

  /** One of the types, more often a later one. */
  Type any() {
    return types.get(Math.max(dice.below(types.size()), dice.below(types.size())));
  }

  /** The dynamic types of interface values. The first two can be map keys. */
  List<Type> boxed() {
    if (boxed.isEmpty()) {
      boxed.add(Basic.INT);
      boxed.add(dice.oneIn(3) ? named(Basic.INT) : dice.pick(Basic.STRING, Basic.INT8));
      Type own = any();
      if (!boxed.contains(own) && !own.reaches(t -> t.isInterface() || t.isFunction(), DEEPEST)) {
        boxed.add(own);
      }
    }
    return boxed;
  }

  /** A struct whose fields are named a, b and so on. */
  static StructType structOf(Type... parts) {
    List<StructType.Field> fields = new ArrayList<>();
    for (Type part : parts) {
      fields.add(new StructType.Field(Character.toString('a' + fields.size()), part));
    }
    return new StructType(fields);
  }

  /** {@code func() result}. */
  static FuncType returning(Type result) {
    return new FuncType(List.of(), List.of(result), false);
  }

  private Type named(Type type) {
    return define(undefined(), type);
  }

  private Named undefined() {
    return new Named(declarations.fresh("T").text());
  }

  private Type define(Named type, Type definition) {
    declarations.add(declareType(name(type.toString()), definition));
    return type.define(definition);
  }

  private Type part() {
    Type type = dice.flip() ? latest() : any();
    return size(type, 0) <= MOST_PARTS / 2 ? type : types.get(0);
  }

  private Type key(Type type) {
    return type.comparable() && size(type, 0) <= MOST_PARTS / 2 ? type : Basic.INT;
  }

  private Type struct(Type first, @Nullable Type second) {
    List<Type> parts = second == null ? List.of(first) : dice.shuffled(List.of(first, second));
    Type struct = structOf(parts.toArray(new Type[0]));
    return dice.oneIn(6) ? struct : named(struct);
  }

  private Type recursive() {
    Named node = undefined();
    Type link = dice.oneIn(3) ? new SliceType(node) : new PointerType(node);
    return define(node, structOf(types.get(0), link));
  }

  private static int size(Type type, int depth) {
    int size = type.hasNil() ? 1 : 0;
    for (Type part : depth < DEEPEST ? type.parts() : List.<Type>of()) {
      size += size(part, depth + 1);
    }
    return Math.max(1, type.underlying() instanceof ArrayType a ? (int) a.length() * size : size);
  }
}
