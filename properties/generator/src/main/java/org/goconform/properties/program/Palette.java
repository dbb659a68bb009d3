package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Script;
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
final class Palette {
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

  static final List<Type> INTEGERS =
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
          Basic.UINTPTR);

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
  private final Script script;
  private final List<Type> types = new ArrayList<>();
  private final List<Type> boxed = new ArrayList<>();

  Palette(Dice dice, Script script) {
    this.dice = dice;
    this.script = script;
  }

  Type add(Type type) {
    Type own = type != Basic.BOOL && dice.oneIn(7) ? named(type) : type;
    types.add(own);
    return own;
  }

  Type add(Shape shape) {
    Type part = part();
    return add(
        switch (shape) {
          case ARRAY -> new ArrayType(size(part, 0) > 3 ? 1 : dice.pick(2, 2, 3), part);
          case SLICE -> new SliceType(part);
          case STRUCT -> struct(part, dice.oneIn(5) ? null : types.get(0));
          case POINTER -> new PointerType(Types.isZeroSize(part) ? Basic.INT : part);
          case MAP -> new MapType(dice.oneIn(3) ? key(part()) : key(types.get(0)), part);
          case ANY -> InterfaceType.ANY;
          case FUNC -> new FuncType(List.of(), List.of(types.get(0)), false);
          case ZERO_SIZE -> dice.flip() ? new StructType(List.of()) : new ArrayType(0, part);
          case RECURSIVE -> recursive();
        });
  }

  /** Adds a map from the latest type, or from the first if that cannot be a key. */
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
      if (!boxed.contains(own)
          && !Types.reaches(own, t -> Types.isInterface(t) || Types.isFunc(t))) {
        boxed.add(own);
      }
    }
    return boxed;
  }

  Type named(Type type) {
    Named named = new Named(script.name("T")).define(type);
    script.declare("type $1 $2", named, type);
    return named;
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
    List<StructType.Field> fields = new ArrayList<>();
    for (Type part : parts) {
      fields.add(new StructType.Field(fields.isEmpty() ? "a" : "b", part));
    }
    Type struct = new StructType(fields);
    return dice.oneIn(6) ? struct : named(struct);
  }

  private Type recursive() {
    Named node = new Named(script.name("T"));
    Type link = dice.oneIn(3) ? new SliceType(node) : new PointerType(node);
    node.define(
        new StructType(
            List.of(new StructType.Field("a", types.get(0)), new StructType.Field("b", link))));
    script.declare("type $1 $2", node, node.underlying());
    return node;
  }

  private static int size(Type type, int depth) {
    int size = Types.isIndirect(type) ? 1 : 0;
    for (Type part : depth < Types.DEEPEST ? Types.parts(type) : List.<Type>of()) {
      size += size(part, depth + 1);
    }
    return Math.max(1, type.underlying() instanceof ArrayType a ? (int) a.length() * size : size);
  }
}
