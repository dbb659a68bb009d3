package org.goconform.spec.symbols;

import static org.goconform.spec.types.Basic.BOOL;
import static org.goconform.spec.types.Basic.FLOAT64;
import static org.goconform.spec.types.Basic.INT;
import static org.goconform.spec.types.Basic.INT32;
import static org.goconform.spec.types.Basic.STRING;
import static org.goconform.spec.types.Basic.UINT64;
import static org.goconform.spec.types.Basic.UINT8;
import static org.goconform.spec.types.InterfaceType.ANY;

import java.util.List;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/**
 * What the library cannot say in Go: the functions of its package {@code internal/host}, which the
 * evaluator carries out. Each has one result.
 */
public enum Intrinsic implements Symbol {
  /** Prints the string, and gives its length. */
  WRITE("Write", Effect.ACTS, INT, STRING),
  /** Ends the program with a status. */
  EXIT("Exit", Effect.ACTS, BOOL, INT),
  /** Ends the program with a fatal error. */
  FATAL("Fatal", Effect.ACTS, BOOL, STRING),
  /** Runs the collector. */
  COLLECT("Collect", Effect.ACTS, BOOL),
  /** Lets another goroutine run. */
  YIELD("Yield", Effect.ACTS, BOOL),
  /** Ends this goroutine, after its deferred calls. */
  GOEXIT("Goexit", Effect.ACTS, BOOL),
  /** Waits for the lock that a pointer stands for, and takes it. */
  LOCK("Lock", Effect.ACTS, BOOL, ANY),
  /** Takes a lock if it is free, and tells whether it was. */
  TRY_LOCK("TryLock", Effect.ACTS, BOOL, ANY),
  /** Frees a lock, and tells whether it was held. */
  UNLOCK("Unlock", Effect.ACTS, BOOL, ANY),
  /** Adds to the counter that a pointer stands for, and gives the sum. */
  COUNT("Count", Effect.ACTS, INT, ANY, INT),
  /** Waits until a counter is zero. */
  AWAIT("Await", Effect.ACTS, BOOL, ANY),
  /** Ends the run without a verdict, because the library lacks what the string names. */
  REFUSE("Refuse", Effect.NONE, BOOL, STRING),
  /** Has any output refused for this reason, until it is given "". Gives the reason before. */
  SILENCE("Silence", Effect.NONE, STRING, STRING),
  /** The minor number of the target's Go release. */
  RELEASE("Release", Effect.NONE, INT),
  /** One of so many legal ways, where 0 is the usual one. A judge tries each. */
  CHOOSE("Choose", Effect.NONE, INT, INT),
  /**
   * Gives the integer, which may as well be any other. A judge doubts whatever depends on it, and
   * the string names the reason.
   */
  UNKNOWN("Unknown", Effect.NONE, INT, STRING, INT),
  /**
   * Says that a comparison may be called any number of times, so that the outcome is open if it has
   * effects.
   */
  ANY_CALLS("AnyCalls", Effect.NONE, BOOL, new FuncType(List.of(INT, INT), List.of(BOOL), false)),
  /** The digits of a number in a base, with letters in lower case. */
  DIGITS("Digits", Effect.NONE, STRING, UINT64, INT),
  /** {@code strconv.FormatFloat}, and whether the caller prints the text without looking at it. */
  FLOAT_TEXT("FloatText", Effect.NONE, STRING, FLOAT64, UINT8, INT, INT, BOOL),
  /** The float of so many bits that is nearest to an unsigned decimal number. */
  FLOAT_OF_TEXT("FloatOfText", Effect.NONE, FLOAT64, STRING, INT),
  /** The bits of a {@code float32} or a {@code float64}. */
  FLOAT_BITS("FloatBits", Effect.NONE, UINT64, ANY),
  /** The {@code float32} or the {@code float64} with these bits, by their number. */
  FLOAT_OF_BITS("FloatOfBits", Effect.NONE, ANY, UINT64, INT),
  /** The function of package math that the string names. One of one operand ignores the second. */
  MATH("Math", Effect.NONE, FLOAT64, STRING, FLOAT64, FLOAT64),
  /** The general category of a code point in Unicode, such as "Lu". */
  CATEGORY("Category", Effect.NONE, STRING, INT32),
  /** A code point in upper case, or else in lower case. */
  CASE("Case", Effect.NONE, INT32, INT32, BOOL),
  /**
   * The kind of a dynamic type: "nil", "bool", "int", "uint", "float", "complex", "string",
   * "array", "slice", "map", "struct", "pointer", "chan", "func" or "unsafe".
   */
  KIND("Kind", Effect.NONE, STRING, ANY),
  /** A dynamic type, as {@code %T} spells it. */
  TYPE_NAME("TypeName", Effect.NONE, STRING, ANY),
  /** The nil pointer to the dynamic type. */
  NIL_POINTER("NilPointer", Effect.NONE, ANY, ANY),
  /** Whether two dynamic types are identical. */
  SAME_TYPE("SameType", Effect.NONE, BOOL, ANY, ANY),
  /** A boolean, number or string in a predeclared type, where any integer has 64 bits. */
  PLAIN("Plain", Effect.NONE, ANY, ANY),
  /** Whether the dynamic value is the nil of its type. */
  IS_NIL("IsNil", Effect.NONE, BOOL, ANY),
  /** Whether {@code ==} is defined on the dynamic type. */
  COMPARABLE("Comparable", Effect.NONE, BOOL, ANY),
  /** Where a pointer, slice, map, channel or function points, in hexadecimal after "0x". */
  ADDRESS("Address", Effect.NONE, STRING, ANY),
  /** The string of an array or a slice of bytes, and nil for one of other elements. */
  BYTES("Bytes", Effect.READS, ANY, ANY),
  /**
   * Copies of the elements, of the fields, of what a pointer points to, or of the keys and values
   * of a map by turns and in no particular order.
   */
  PARTS("Parts", Effect.READS, new SliceType(ANY), ANY),
  /**
   * The name of one of the {@link #PARTS} of a struct, after "+" if it is exported, "*" if it is
   * not but passes on exported fields by embedding, and otherwise "-".
   */
  PART_NAME("PartName", Effect.NONE, STRING, ANY, INT),
  /** The type of one of the {@link #PARTS} if that is an interface type, and otherwise "". */
  PART_INTERFACE("PartInterface", Effect.NONE, STRING, ANY, INT),
  /** Stores the second dynamic value where the first points, if it is assignable. */
  ASSIGN("Assign", Effect.WRITES, BOOL, ANY, ANY),
  /** Exchanges two elements of a slice. */
  SWAP("Swap", Effect.WRITES, BOOL, ANY, INT, INT);

  /**
   * All that a call may do besides giving its result, which may share memory with its arguments.
   */
  public enum Effect {
    /** It depends on its arguments alone. */
    NONE,
    /** It reads memory that its arguments lead to. */
    READS,
    /** It reads and writes what the slice or pointer in its first argument points to. */
    WRITES,
    /** It prints, ends the program, collects or lets another goroutine run. */
    ACTS
  }

  private final String spelling;
  private final Effect effect;

  @SuppressWarnings("ImmutableEnumChecker") // A type never changes.
  private final FuncType type;

  Intrinsic(String spelling, Effect effect, Type result, Type... parameters) {
    this.spelling = spelling;
    this.effect = effect;
    type = new FuncType(List.of(parameters), List.of(result), false);
  }

  public Effect effect() {
    return effect;
  }

  public FuncType type() {
    return type;
  }

  /** Its name in the package. */
  @Override
  public String toString() {
    return spelling;
  }
}
