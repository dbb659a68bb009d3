package org.goconform.reference.runtime;

import org.goconform.reference.values.Values;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.TypeText;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Go's {@code ==}. */
final class Equality {
  private final Shape.Table shapes;
  private final Policy policy;

  Equality(Shape.Table shapes, Policy policy) {
    this.shapes = shapes;
    this.policy = policy;
  }

  boolean equal(Shape shape, Value left, Value right) {
    if (shape.isAggregate() && shape.hasInterface) {
      return equalInOrder(shape, left, right);
    }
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
        throw new RuntimePanic(
            "runtime error: comparing uncomparable type " + TypeText.of(a.type()));
      }
      return equal(shapes.of(a.type()), a.value(), b.value());
    }
    if (left instanceof Data.Pointer a && right instanceof Data.Pointer b) {
      a.block().use();
      b.block().use();
      if (shapes.isZeroSizeVariable(shape, a) && shapes.isZeroSizeVariable(shape, b)) {
        return sameZeroSizeVariable(a, b);
      }
      if (a.block().isEmpty() || b.block().isEmpty()) {
        policy.leaveOpen("the address of something of size zero");
      } else if (a.block().owner().element == null && b.block().owner().element == null) {
        policy.leaveOpen("which strings share their bytes");
      }
    }
    if (shape.mayHaveFloat && !(settles(left) && settles(right))) {
      policy.leaveOpen("how a float was rounded");
    }
    return left instanceof Data ? left.equals(right) : Values.scalarsEqual(left, right);
  }

  /** Where one part differs and another panics, the first of the two decides. */
  private boolean equalInOrder(Shape shape, Value left, Value right) {
    InOrder parts = new InOrder();
    Leaves.all(
        shape,
        0,
        (leaf, at) -> parts.compare(leaf, Leaves.at(left, leaf, at), Leaves.at(right, leaf, at)));
    RuntimePanic panic = parts.panic;
    if (panic != null
        && parts.differsFirst == (parts.differs && policy.departsFrom(Custom.STOPS_EARLY))) {
      throw panic;
    }
    return !parts.differs;
  }

  private final class InOrder {
    @Nullable RuntimePanic panic;
    boolean differs;
    boolean differsFirst;

    /** Says whether a later part could still add something. */
    boolean compare(Shape leaf, Value left, Value right) {
      try {
        if ((!differs || leaf.hasInterface) && !equal(leaf, left, right)) {
          differs = true;
          differsFirst = panic == null;
        }
      } catch (RuntimePanic thrown) {
        panic = panic == null ? thrown : panic;
      }
      return !differs || panic == null;
    }
  }

  private static boolean settles(Value value) {
    if (value instanceof Value.Complex z) {
      return settles(z.realPart()) && settles(z.imaginaryPart());
    }
    return !(value instanceof Value.Real real) || real.spread() == null || real.spread().settles();
  }

  /** Each pointer that is made has an identity, so a copy of one is known to equal it. */
  @SuppressWarnings("ReferenceEquality")
  private boolean sameZeroSizeVariable(Data.Pointer a, Data.Pointer b) {
    return a == b || policy.zeroSizeVariablesCoincide();
  }
}
