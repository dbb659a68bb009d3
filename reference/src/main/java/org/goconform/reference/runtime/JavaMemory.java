package org.goconform.reference.runtime;

import org.goconform.reference.values.Values;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Variables, pointers and interfaces. */
final class JavaMemory implements Memory {
  private final Shape.Table shapes;
  private final Heap heap;
  private final Policy policy;
  private final Equality equality;

  JavaMemory(Shape.Table shapes, Heap heap, Policy policy, Equality equality) {
    this.shapes = shapes;
    this.heap = heap;
    this.policy = policy;
    this.equality = equality;
  }

  @Override
  public int mark() {
    return 0;
  }

  @Override
  public void release(int mark) {
    // Java's collector drops the temporaries.
  }

  @Override
  public Place declare(Type type) {
    Place variable = temporary(type);
    heap.addRoot(((Location) variable).block());
    return variable;
  }

  @Override
  public void free(Place variable) {
    heap.removeRoot(((Location) variable).block());
  }

  @Override
  public Place temporary(Type type) {
    Shape shape = shapes.of(type);
    return new Location(heap.outside(shape.size).holding(shape), 0, shape, policy);
  }

  @Override
  public Value zero(Type type) {
    return shapes.of(type).zero;
  }

  @Override
  public Value allocate(Type type) {
    Shape shape = shapes.of(type);
    return new Data.Pointer(heap.allocate(shape.size, null).holding(shape), 0);
  }

  @Override
  public Place deref(Type base, Value pointer) {
    if (!(pointer instanceof Data.Pointer to)) {
      throw Values.nilDereference();
    }
    return new Location(to.block(), to.offset(), shapes.of(base), policy);
  }

  @Override
  public boolean isNil(Type type, Value value) {
    return value instanceof Data.Slice slice ? slice.isNil(policy) : value == Data.Nil.NIL;
  }

  @Override
  public boolean equal(Type type, Value left, Value right) {
    return equality.equal(shapes.of(type), left, right);
  }

  @Override
  public Value box(Type type, Value value) {
    heap.grow(shapes.of(type).size);
    return new Data.Boxed(type, value);
  }

  @Override
  public @Nullable Type dynamicType(Value iface) {
    return iface instanceof Data.Boxed boxed ? boxed.type() : null;
  }

  @Override
  public Value unbox(Type type, Value iface) {
    return ((Data.Boxed) iface).value();
  }
}
