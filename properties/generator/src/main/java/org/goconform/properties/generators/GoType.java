package org.goconform.properties.generators;

import java.util.Arrays;
import java.util.List;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/**
 * A Go type with one value for each tag. Tag 0 is the zero value. Every part of a value depends on
 * its tag, and every part is shown, so a partial copy is seen. {@code toString} gives the name.
 */
public sealed interface GoType permits Scalar, Aggregate {
  /** How programs spell a type. */
  static String spelling(Type type) {
    return type.toString().replace("uint8", "byte");
  }

  /** What is known of the type apart from its tags: its spelling, size and comparability. */
  Type type();

  /** Its size in bytes on a 64-bit machine. */
  default long size() {
    return new Layout(WordSize.BITS_64).size(type());
  }

  /** The types and functions that its values need. */
  List<String> declarations();

  /** The tags from 0 to this one give different values; later ones may repeat them. */
  int distinctTags();

  /** The value of a tag, as an expression that is assignable to the type. */
  String literal(int tag);

  /** The value of a positive tag that an {@code int} expression gives at run time. */
  String computed(String tag);

  /** The arguments of a {@code println} that shows the value of an expression. */
  String show(String value);

  /** What that {@code println} prints for a tag. */
  String shown(int tag);

  /** The statement that prints the value of an expression on one line. */
  default String printing(String value) {
    return "println(" + show(value) + ")";
  }

  /** What is printed for each of these tags. */
  default List<String> lines(int... tags) {
    return Arrays.stream(tags).mapToObj(this::shown).toList();
  }

  /**
   * Statements that store the value of a positive tag in a variable. An array or struct is written
   * part by part, which shows an implementation that shares it with a supposed copy.
   */
  default String overwrite(String variable, int tag) {
    return variable + " = " + literal(tag);
  }

  /** The value of a tag, as an expression of just this type. */
  default String typed(int tag) {
    return literal(tag);
  }
}
