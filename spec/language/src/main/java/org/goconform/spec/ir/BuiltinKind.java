package org.goconform.spec.ir;

/** The built-in functions that give a value. */
public enum BuiltinKind {
  /** Of a string, slice, map, channel, array or array pointer. */
  LEN,
  CAP,
  /** A slice, then any number of elements. */
  APPEND,
  /** A slice, then a slice or a string to spread. */
  APPEND_ALL,
  COPY,
  /** The sizes as written, of any integer type. */
  MAKE,
  MIN,
  MAX,
  RECOVER,
  /** {@code err.Error()}, where the interface is nil or holds a run-time error. */
  ERROR_TEXT,
  /** Those of package unsafe. An offset or a length has any integer type. */
  UNSAFE_ADD,
  UNSAFE_SLICE,
  SLICE_DATA,
  UNSAFE_STRING,
  STRING_DATA
}
