package org.goconform.reference.runtime;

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

  static Value at(Value whole, Shape leaf, long offset) {
    Data.Aggregate aggregate = (Data.Aggregate) whole;
    Value value = offset < aggregate.cells.length ? aggregate.cells[(int) offset] : null;
    return value == null ? leaf.zero : value;
  }
}
