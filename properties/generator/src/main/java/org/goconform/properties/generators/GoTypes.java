package org.goconform.properties.generators;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.goconform.properties.kit.Go;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** The types that properties range over: of no size, odd sizes, with pointers, and very large. */
public final class GoTypes {
  private static final int MANY = 30_000;
  private static final String LETTERS =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  private static final Type INT_POINTER = new PointerType(Basic.INT);

  public static final GoType INT = tagged(Basic.INT, MANY, "$1", "$1");
  public static final GoType BYTE = Scalar.integer(Basic.UINT8, 255, 1, n -> n & 0xff);
  public static final GoType INT8 = Scalar.integer(Basic.INT8, 255, 1, n -> (byte) n);
  public static final GoType INT16 = Scalar.integer(Basic.INT16, MANY, 257, n -> (short) (n * 257));
  public static final GoType INT32 = Scalar.integer(Basic.INT32, MANY, 100_001, n -> n * 100_001);
  public static final GoType INT64 =
      Scalar.integer(Basic.INT64, MANY, 10_000_000_001L, n -> n * 10_000_000_001L);
  public static final GoType FLOAT32 = tagged(Basic.FLOAT32, MANY, "float32($1)", "int($1)");
  public static final GoType FLOAT64 = tagged(Basic.FLOAT64, MANY, "float64($1)", "int($1)");
  public static final GoType BOOL =
      new Scalar(Basic.BOOL, 1, "($1)%3 != 0", n -> n % 3 != 0, "$1", n -> n % 3 != 0, List.of());

  /** A computed string never has the address of the equal literal. */
  public static final GoType STRING =
      new Scalar(
          Basic.STRING,
          839,
          "word($1)",
          n -> '"' + word(n) + '"',
          "$1",
          GoTypes::word,
          List.of("func word(n int) string { return \"" + LETTERS + "\"[n/20%42:][:1+n%20] }"));

  public static final GoType POINTER =
      tagged(
          INT_POINTER,
          MANY,
          "box($1)",
          "unbox($1)",
          "func box(n int) *int { return &n }",
          "func unbox(p *int) int {\nif p == nil {\nreturn 0\n}\nreturn *p\n}");
  public static final GoType INTERFACE =
      tagged(
          InterfaceType.ANY,
          MANY,
          "$1",
          "number($1)",
          "func number(x interface{}) int {\nn, _ := x.(int)\nreturn n\n}");
  public static final GoType SLICE =
      tagged(
          new SliceType(Basic.INT),
          MANY,
          "[]int{$1}",
          "only($1)",
          "func only(s []int) int {\nif s == nil {\nreturn 0\n}\nreturn s[cap(s)-1] * len(s)\n}");

  public static final GoType EMPTY = sizeless(new StructType(List.of()));
  public static final GoType NO_INTS = sizeless(new ArrayType(0, Basic.INT));
  public static final GoType THREE_BYTES = Aggregate.array(3, BYTE);
  public static final GoType PADDED = Aggregate.struct("Padded", INT8, INT32);
  public static final GoType POINT = Aggregate.struct("Point", INT, INT);
  public static final GoType ITEM = Aggregate.struct("Item", STRING, INT);
  public static final GoType LINK = Aggregate.struct("Link", INT, POINTER);

  /** The largest key or element that a bucket map keeps inline. */
  public static final GoType BYTES_128 = Aggregate.array(32, INT32);

  public static final GoType BYTES_132 = Aggregate.array(33, INT32);
  public static final GoType BYTES_260 = Aggregate.array(65, INT32);

  /** Larger than the block of zeros that runtimes keep for a missing map element. */
  public static final GoType BYTES_1028 = Aggregate.array(257, INT32);

  /** Pointers that are equal when their tags are. The zero value cannot be shown. */
  private static final GoType POINTER_KEY =
      tagged(
          INT_POINTER,
          127,
          "cell($1)",
          "*$1",
          "var cells [128]int",
          "func cell(n int) *int {\ncells[n] = n\nreturn &cells[n]\n}");

  private static final GoType INTERFACE_KEY = tagged(InterfaceType.ANY, MANY, "$1", "$1.(int)");

  /** Comparable with {@code ==}, equal just when the tags are, and shown without a call. */
  public static final List<GoType> PLAIN =
      List.of(
          INT,
          INT,
          INT,
          BYTE,
          INT16,
          INT32,
          INT64,
          FLOAT32,
          FLOAT64,
          STRING,
          STRING,
          THREE_BYTES,
          Aggregate.array(2, INT32),
          Aggregate.array(2, STRING),
          PADDED,
          POINT,
          ITEM,
          BYTES_128,
          BYTES_132);

  /** Map keys. Only those with a positive tag can be shown, and that takes no call. */
  public static final List<GoType> KEYS = with(PLAIN, POINTER_KEY, INTERFACE_KEY);

  /** Types whose values take up memory. A type that is listed twice is picked twice as often. */
  public static final List<GoType> SIZED =
      with(
          PLAIN,
          INT,
          INT,
          BYTE,
          BYTE,
          BOOL,
          POINTER,
          INTERFACE,
          SLICE,
          LINK,
          Aggregate.array(5, BYTE),
          BYTES_260,
          Aggregate.array(33, POINTER));

  /** Elements of arrays, slices and maps. */
  public static final List<GoType> ELEMENTS = with(SIZED, EMPTY, NO_INTS);

  private GoTypes() {}

  /** {@code [length]element}, with its first and last elements set from the tag. */
  public static GoType arrayOf(int length, GoType element) {
    return Aggregate.array(length, element);
  }

  /** A named struct with the fields A, B and so on. */
  public static GoType structOf(String name, GoType... fields) {
    return Aggregate.struct(name, fields);
  }

  private static String word(int tag) {
    int start = tag / 20 % 42;
    return tag == 0 ? "" : LETTERS.substring(start, start + 1 + tag % 20);
  }

  /** A type whose values are shown as their tags. */
  private static GoType tagged(
      Type type, int tags, String fromTag, String toTag, String... declarations) {
    IntFunction<?> literals = type.hasNil() ? n -> n == 0 ? "nil" : Go.text(fromTag, n) : n -> n;
    return new Scalar(type, tags, fromTag, literals, toTag, n -> n, List.of(declarations));
  }

  private static GoType sizeless(Type type) {
    String only = GoType.spelling(type) + "{}";
    // The value is picked out of an array, so that the tag's variable is used.
    String fromTag = "[1]" + only + "[($1)&0]";
    return new Scalar(type, 0, fromTag, n -> only, "$1 == " + only, n -> true, List.of());
  }

  private static List<GoType> with(List<GoType> types, GoType... more) {
    return Stream.concat(types.stream(), Stream.of(more)).toList();
  }
}
