package org.goconform.reference.runtime;

import org.goconform.reference.eval.Values;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.runtime.Value;
import org.goconform.spec.types.PointerType;

/** Go's {@code ==}. */
final class Equality {
  private final Shape.Table shapes;
  private final Policy policy;

  Equality(Shape.Table shapes, Policy policy) {
    this.shapes = shapes;
    this.policy = policy;
  }

  boolean equal(Shape shape, Value left, Value right) {
    if (shape.isAggregate()) {
      return Leaves.all(
          shape,
          0,
          (leaf, at) -> equal(leaf, Leaves.at(left, leaf, at), Leaves.at(right, leaf, at)));
    }
    if (left instanceof Data.Boxed a && right instanceof Data.Boxed b) {
      if (!a.type().equals(b.type())) {
        return false;
      }
      if (!a.type().comparable()) {
        throw new RuntimePanic("runtime error: comparing uncomparable type " + a.type());
      }
      return equal(shapes.of(a.type()), a.value(), b.value());
    }
    if (left instanceof Data.Pointer a && right instanceof Data.Pointer b) {
      a.block().use();
      b.block().use();
      if (shapes.of(((PointerType) shape.type).base()).size == 0) {
        return sameZeroSizeVariable(a, b);
      }
    }
    return left instanceof Data ? left.equals(right) : Values.scalarsEqual(left, right);
  }

  /** Each pointer that is made has an identity, so a copy of one is known to equal it. */
  @SuppressWarnings("ReferenceEquality")
  private boolean sameZeroSizeVariable(Data.Pointer a, Data.Pointer b) {
    return a == b || policy.zeroSizeVariablesCoincide();
  }
}
