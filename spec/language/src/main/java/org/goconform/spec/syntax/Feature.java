package org.goconform.spec.syntax;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A part of the language or the library that an old or a young implementation may lack. */
public enum Feature {
  FLOATS(0),
  COMPLEX(0),
  /** Function literals. */
  CLOSURES(0),
  DEFER(0),
  /** Values of an interface type. */
  INTERFACES(0),
  MAPS(0),
  /** Declared methods, and interfaces that list some. */
  METHODS(0),
  /** Embedded fields. */
  EMBEDDING(0),
  GOTO(0),
  /** Channels and {@code select}. */
  CHANNELS(0),
  GOROUTINES(0),
  UNSAFE(0, "unsafe"),
  BYTES(0, "bytes"),
  ERRORS(0, "errors"),
  FMT(0, "fmt"),
  IO(0, "io"),
  LOG(0, "log"),
  MATH(0, "math"),
  OS(0, "os"),
  REFLECT(0, "reflect"),
  RUNTIME(0, "runtime"),
  RUNTIME_DEBUG(0, "runtime/debug"),
  SORT(0, "sort"),
  STRCONV(0, "strconv"),
  STRINGS(0, "strings"),
  SYNC(0, "sync"),
  SYNC_ATOMIC(0, "sync/atomic"),

  UNICODE(0, "unicode"),
  UNICODE_UTF8(0, "unicode/utf8"),
  /** {@code s[low:high:max]}. */
  FULL_SLICES(2),
  /** A conversion between structs whose tags differ. */
  TAG_CONVERSIONS(8),
  ALIASES(9),
  MATH_BITS(9, "math/bits"),
  /** Binary, {@code 0o} and hexadecimal floating-point literals, and digit separators. */
  NUMBER_LITERALS(13),
  SIGNED_SHIFTS(13),
  /** An interface that gets one method from two of its elements. */
  OVERLAPPING_INTERFACES(14),
  /** {@code unsafe.Slice} and {@code unsafe.Add}. */
  UNSAFE_SLICE(17),
  SLICE_TO_ARRAY_POINTER(17),
  ANY(18),
  GENERICS(18),
  SLICE_TO_ARRAY(20),
  /** {@code unsafe.String}, {@code unsafe.StringData} and {@code unsafe.SliceData}. */
  UNSAFE_STRING(20),
  /** A type whose comparison may panic satisfies {@code comparable}. */
  COMPARABLE_INTERFACES(20),
  /** A type declared in a generic function, or a generic type declared in any function. */
  GENERIC_LOCAL_TYPES(20),
  /** Inference from methods, mixed untyped constants, or the place of a generic function. */
  FULL_INFERENCE(21),
  CMP(21, "cmp"),
  MAPS_PACKAGE(21, "maps"),
  SLICES(21, "slices"),
  CLEAR(21),
  MIN_MAX(21),
  /** {@code panic(nil)} is a run-time error, which {@code recover} gives. */
  PANIC_NIL_ERROR(21),
  RANGE_OVER_INT(22),
  /** Each iteration of a loop has its own variables. */
  LOOP_VARIABLES(22),
  RANGE_OVER_FUNCTION(23),
  ITER(23, "iter"),
  GENERIC_ALIASES(24),
  /** {@code new} with a value in place of a type. */
  NEW_FROM_VALUE(26),
  /** A generic type that its own constraints mention. */
  RECURSIVE_CONSTRAINTS(26),
  /** From here on: a member of a package that is younger than the package, by its release. */
  LIBRARY_1_10(10),
  LIBRARY_1_11(11),
  LIBRARY_1_12(12),
  LIBRARY_1_13(13),
  LIBRARY_1_14(14),
  LIBRARY_1_15(15),
  LIBRARY_1_16(16),
  LIBRARY_1_17(17),
  LIBRARY_1_18(18),
  LIBRARY_1_19(19),
  LIBRARY_1_20(20),
  LIBRARY_1_21(21),
  LIBRARY_1_22(22),
  LIBRARY_1_23(23),
  LIBRARY_1_24(24),
  LIBRARY_1_25(25),
  LIBRARY_1_26(26);

  private final int minor;
  private final String importPath;

  Feature(int minor) {
    this(minor, "");
  }

  Feature(int minor, String importPath) {
    this.minor = minor;
    this.importPath = importPath;
  }

  /** That of importing the package, if a program may. */
  public static Optional<Feature> ofPackage(String path) {
    return Stream.of(values())
        .filter(it -> !path.isEmpty() && it.importPath.equals(path))
        .findFirst();
  }

  /** That of using what a release added to a package. All before 1.10 counts as 1.10. */
  public static Feature ofLibrary(int minor) {
    return valueOf("LIBRARY_1_" + Math.max(minor, LIBRARY_1_10.minor));
  }

  /** The package that it stands for, if it does. */
  public Optional<String> importPath() {
    return importPath.isEmpty() ? Optional.empty() : Optional.of(importPath);
  }

  /** The release that brought it is 1.{@code minor}. */
  public int minor() {
    return minor;
  }

  /** As a user writes it, such as {@code min-max}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
