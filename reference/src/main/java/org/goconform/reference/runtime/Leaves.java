package org.goconform.reference.runtime;

import java.util.function.ObjLongConsumer;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.values.Value;

/**
 * Walks the numbers, strings, pointers and interfaces in a value, in the order in which Go compares
 * them.
 */
final class Leaves {
  private Leaves() {}

  /** Takes one leaf, and says whether to go on. */
  interface Visitor {
    boolean visit(Shape leaf, long offset);
  }

  static boolean all(Shape shape, long offset, Visitor visitor) {
    if (shape.type instanceof ArrayType array) {
      Shape element = shape.parts[0];
      for (long i = 0; element.size > 0 && i < array.length(); i++) {
        if (!all(element, offset + i * element.size, visitor)) {
          return false;
        }
      }
      return true;
    }
    if (shape.type instanceof StructType struct) {
      for (int i = 0; i < shape.parts.length; i++) {
        if (!struct.fields().get(i).isBlank()
            && !all(shape.parts[i], offset + shape.offsets[i], visitor)) {
          return false;
        }
      }
      return true;
    }
    return visitor.visit(shape, offset);
  }

  /**
   * Visits every leaf, blank ones too, that has a byte in a range of a row of values, one of which
   * starts at {@code origin}.
   */
  static void within(Shape shape, long origin, long from, long to, ObjLongConsumer<Shape> visitor) {
    if (shape.size == 0 || from >= to) {
      return;
    }
    for (long at = from - Math.floorMod(from - origin, shape.size); at < to; at += shape.size) {
      if (!shape.isAggregate()) {
        visitor.accept(shape, at);
      }
      for (int i = 0; i < shape.parts.length; i++) {
        boolean isArray = shape.type instanceof ArrayType;
        long start = isArray ? at : at + shape.offsets[i];
        long end = start + (isArray ? shape.size : shape.parts[i].size);
        within(shape.parts[i], start, Math.max(from, start), Math.min(to, end), visitor);
      }
    }
  }

  static Value at(Value whole, Shape leaf, long offset) {
    Data.Aggregate aggregate = (Data.Aggregate) whole;
    Value value = offset < aggregate.cells.length ? aggregate.cells[(int) offset] : null;
    return value == null ? leaf.zero : value;
  }
}
