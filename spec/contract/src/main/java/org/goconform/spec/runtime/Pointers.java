package org.goconform.spec.runtime;

import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/**
 * Package unsafe. Where Go does not define what happens, here or in a later use of the result, a
 * runtime that can tell throws a {@link Halt} that says that the program is not run.
 */
public interface Pointers {
  /** {@code unsafe.Pointer(pointer)}. */
  Value erase(Value pointer);

  /** {@code (*base)(pointer)} for an {@code unsafe.Pointer}. */
  Value cast(Type base, Value pointer);

  /** {@code uintptr(pointer)}. Only its distance from another in the same variable is portable. */
  long toInteger(Value pointer);

  /** {@code unsafe.Pointer(address)}. */
  Value fromInteger(long address);

  /** {@code unsafe.Add(pointer, bytes)}. */
  Value add(Value pointer, long bytes);

  /** {@code unsafe.Slice(pointer, length)} for a {@code *element}. */
  Value slice(Type element, Value pointer, long length);

  /** {@code unsafe.SliceData(slice)}. */
  Value sliceData(Type element, Value slice);

  /** {@code unsafe.String(pointer, length)}. */
  Value string(Value pointer, long length);

  /** {@code unsafe.StringData(string)}. */
  Value stringData(Value string);
}
