package org.goconform.spec.types;

/** Sizes, alignments and field offsets in bytes, by the rules that gc and gccgo share. */
public record Layout(WordSize word) {
  /** Sizes stop growing here, so that arithmetic on them cannot overflow. */
  public static final long HUGE = 1L << 60;

  public long size(Type type) {
    Type t = type.underlying();
    if (t instanceof Basic basic) {
      return basic.size(word);
    }
    if (t instanceof ArrayType array) {
      return size(array.element(), array.length());
    }
    if (t instanceof StructType struct) {
      return structSize(struct);
    }
    int words = t instanceof SliceType ? 3 : t instanceof InterfaceType ? 2 : 1;
    return (long) words * word.bytes();
  }

  /** The size of {@code count} elements. */
  public long size(Type element, long count) {
    long each = size(element);
    return each != 0 && count > HUGE / each ? HUGE : each * count;
  }

  public int alignment(Type type) {
    Type t = type.underlying();
    if (t instanceof Basic basic) {
      return Math.min(basic.size(word) / (basic.isComplex() ? 2 : 1), word.bytes());
    }
    if (t instanceof ArrayType array) {
      return alignment(array.element());
    }
    if (t instanceof StructType struct) {
      int most = 1;
      for (StructType.Field field : struct.fields()) {
        most = Math.max(most, alignment(field.type()));
      }
      return most;
    }
    return word.bytes();
  }

  /** Where each field starts, and then where the last one ends. */
  public long[] offsets(StructType struct) {
    int count = struct.fields().size();
    long[] offsets = new long[count + 1];
    for (int i = 0; i < count; i++) {
      Type type = struct.fields().get(i).type();
      offsets[i] = roundUp(offsets[i], alignment(type));
      offsets[i + 1] = Math.min(HUGE, offsets[i] + size(type));
    }
    return offsets;
  }

  public long offset(StructType struct, int field) {
    return offsets(struct)[field];
  }

  /** Whether a collector has to look inside a value of the type. */
  public static boolean hasPointers(Type type) {
    Type t = type.underlying();
    if (t instanceof ArrayType array) {
      return array.length() > 0 && hasPointers(array.element());
    }
    if (t instanceof StructType struct) {
      return struct.fields().stream().anyMatch(f -> hasPointers(f.type()));
    }
    return !(t instanceof Basic) || t == Basic.STRING;
  }

  private long structSize(StructType struct) {
    int count = struct.fields().size();
    long[] offsets = offsets(struct);
    long end = offsets[count];
    // The address of a last field of size zero must not point into the next object.
    boolean padded = end > 0 && offsets[count - 1] == end;
    return roundUp(padded ? end + 1 : end, alignment(struct));
  }

  private static long roundUp(long size, int alignment) {
    return (size + alignment - 1) & -alignment;
  }
}
