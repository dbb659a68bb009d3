package org.goconform.spec.runtime;

import java.util.List;
import org.goconform.spec.values.Value;

/** Operations on strings. */
public interface Strings {
  /** A constant, which is not on the heap. */
  Value constant(String bytes);

  String bytes(Value string);

  long length(Value string);

  int byteAt(Value string, long index);

  Value slice(Value string, Bounds bounds);

  /** Joins two or more strings into a result that escapes. */
  Value concat(List<Value> parts);

  /** Negative, zero or positive, by byte order. */
  int compare(Value left, Value right);

  /** {@code string(n)} for an integer of any width. */
  Value fromInteger(long n);

  Value fromBytes(Value slice);

  Value fromRunes(Value slice);

  Value toBytes(Value string);

  Value toRunes(Value string);

  /** A range loop. The visitor runs the body, which may use the runtime and may throw. */
  void range(Value string, RuneVisitor visitor);

  /** The body of a range over a string. */
  interface RuneVisitor {
    /** Returns whether to go on. */
    boolean visit(long offset, int rune);
  }
}
