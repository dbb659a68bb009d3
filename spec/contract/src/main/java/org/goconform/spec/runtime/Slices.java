package org.goconform.spec.runtime;

import java.util.List;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Operations on slices. Each takes the element type first. */
public interface Slices {
  Value make(Type element, long length, long capacity);

  long length(Type element, Value slice);

  long capacity(Type element, Value slice);

  /** {@code slice[index]}; panics if the index is out of range. */
  Place element(Type element, Value slice, long index);

  Value slice(Type element, Value slice, Bounds bounds);

  /** Slices the array at a place that was reached through a pointer or a slice. */
  Value sliceArray(ArrayType type, Place array, Bounds bounds);

  /** {@code append(slice, values...)} with the values listed; there may be none. */
  Value append(Type element, Value slice, List<Value> values);

  Value appendSlice(Type element, Value slice, Value more);

  Value appendString(Value bytes, Value string);

  long copy(Type element, Value to, Value from);

  long copyString(Value bytes, Value string);

  /** {@code (*[N]T)(slice)}; panics if the slice is too short. */
  Value toArrayPointer(ArrayType type, Value slice);
}
