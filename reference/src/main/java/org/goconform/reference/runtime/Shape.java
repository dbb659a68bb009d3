package org.goconform.reference.runtime;

import java.util.IdentityHashMap;
import org.goconform.reference.values.Values;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** A type with its layout worked out once. */
final class Shape {
  final Type type;
  final long size;
  final Value zero;

  /** Whether there is an interface in it, and whether there may be a float. */
  final boolean hasInterface;

  final boolean mayHaveFloat;

  /** An array's element, or a struct's fields; empty for any other type. */
  final Shape[] parts;

  final long[] offsets;

  private Shape(Type type, Table table) {
    this.type = type;
    this.size = table.layout.size(type);
    Value scalar = Values.scalarZero(type);
    if (type instanceof ArrayType array) {
      parts = new Shape[] {table.of(array.element())};
    } else if (type instanceof StructType struct) {
      parts = struct.fields().stream().map(field -> table.of(field.type())).toArray(Shape[]::new);
    } else {
      parts = new Shape[0];
    }
    boolean boxes = type instanceof InterfaceType;
    boolean floats = type instanceof Basic basic && (basic.isFloat() || basic.isComplex());
    for (Shape part : parts) {
      boxes |= part.hasInterface;
      floats |= part.mayHaveFloat;
    }
    hasInterface = boxes;
    mayHaveFloat = floats || boxes;
    offsets = type instanceof StructType struct ? table.layout.offsets(struct) : new long[0];
    zero =
        scalar != null
            ? scalar
            : isAggregate()
                ? Data.Aggregate.ZERO
                : type == Basic.STRING
                    ? Data.Text.EMPTY
                    : type instanceof SliceType ? Data.Slice.NIL : Data.Nil.NIL;
  }

  boolean isAggregate() {
    return type instanceof ArrayType || type instanceof StructType;
  }

  /** The shapes of one run. */
  static final class Table {
    final Layout layout;
    private final IdentityHashMap<Type, Shape> known = new IdentityHashMap<>(8);

    private @Nullable Type lastType;
    private @Nullable Shape lastShape;

    Table(Layout layout) {
      this.layout = layout;
    }

    Shape of(Type type) {
      // A loop asks for the same few types again and again.
      if (type == lastType && lastShape != null) {
        return lastShape;
      }
      Shape shape = find(type);
      lastType = type;
      lastShape = shape;
      return shape;
    }

    /** Whether a pointer of this shape leads to something that takes up no memory. */
    boolean isZeroSizeVariable(Shape shape, Data.Pointer pointer) {
      return shape.type instanceof PointerType typed
          ? of(typed.base()).size == 0
          : pointer.block().isEmpty();
    }

    private Shape find(Type type) {
      Type underlying = type.underlying();

      Shape shape = known.get(underlying);
      if (shape == null) {
        shape = new Shape(underlying, this);
        known.put(underlying, shape);
      }
      return shape;
    }
  }
}
