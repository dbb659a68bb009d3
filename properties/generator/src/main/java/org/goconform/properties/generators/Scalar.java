package org.goconform.properties.generators;

import java.util.List;
import java.util.function.IntFunction;
import org.goconform.properties.kit.Go;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;

/**
 * A type that is shown as one word.
 *
 * @param fromTag a template from a tag to its value
 * @param toWord a template from a value to what is printed
 */
record Scalar(
    String name,
    Type type,
    int distinctTags,
    String fromTag,
    IntFunction<?> literals,
    String toWord,
    IntFunction<?> words,
    List<String> declarations)
    implements GoType {

  Scalar(
      Type type,
      int distinctTags,
      String fromTag,
      IntFunction<?> literals,
      String toWord,
      IntFunction<?> words,
      List<String> declarations) {
    this(GoType.spelling(type), type, distinctTags, fromTag, literals, toWord, words, declarations);
  }

  /** An integer type whose values are multiples of {@code step}, which spreads a tag over them. */
  static Scalar integer(Basic type, int distinctTags, long step, IntFunction<?> value) {
    String fromTag = GoType.spelling(type) + (step == 1 ? "($1)" : "($1)*" + step);
    return new Scalar(type, distinctTags, fromTag, value, "$1", value, List.of());
  }

  @Override
  public String literal(int tag) {
    return literals.apply(tag).toString();
  }

  @Override
  public String typed(int tag) {
    String literal = literal(tag);
    boolean isDefault = type == Basic.INT || type == Basic.STRING || type == Basic.BOOL;
    return isDefault
        ? literal
        : Go.text(type instanceof PointerType ? "($1)($2)" : "$1($2)", name, literal);
  }

  @Override
  public String computed(String tag) {
    return Go.text(fromTag, tag);
  }

  @Override
  public String show(String value) {
    return Go.text(toWord, value.startsWith("*") ? "(" + value + ")" : value);
  }

  @Override
  public String shown(int tag) {
    return words.apply(tag).toString();
  }

  @Override
  public String toString() {
    return name;
  }
}
