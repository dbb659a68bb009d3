package org.goconform.properties.generators;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** An array or struct type. Its parts take the value's tag, the next one, and so on. */
record Aggregate(String name, Type type, List<Part> parts, List<String> declarations)
    implements GoType {

  private Aggregate(Type type, List<Part> parts, List<String> declarations) {
    this(GoType.spelling(type), type, parts, declarations);
  }

  /**
   * A field or an element.
   *
   * @param key what stands before it in a literal
   * @param selector what follows a value to reach it
   */
  record Part(String key, String selector, GoType type) {}

  /** A long array has its first and last element set, and the others zero. */
  static Aggregate array(int length, GoType element) {
    boolean sparse = length > 3;
    List<Part> parts =
        (sparse ? IntStream.of(0, length - 1) : IntStream.range(0, length))
            .mapToObj(i -> new Part(sparse ? i + ": " : "", "[" + i + "]", element))
            .toList();
    Type type = new ArrayType(length, element.type());
    return new Aggregate(type, parts, element.declarations());
  }

  /** A named struct with the fields A, B and so on. */
  static Aggregate struct(String name, GoType... types) {
    List<String> declarations = new ArrayList<>();
    List<StructType.Field> fields = new ArrayList<>();
    List<Part> parts = new ArrayList<>();
    StringJoiner declaration = new StringJoiner("\n", "type " + name + " struct {\n", "\n}");
    for (GoType type : types) {
      String field = Character.toString('A' + fields.size());
      declarations.addAll(type.declarations());
      declaration.add(field + " " + type);
      fields.add(new StructType.Field(field, type.type()));
      parts.add(new Part("", "." + field, type));
    }
    declarations.add(declaration.toString());
    return new Aggregate(
        new Named(name).define(new StructType(fields)),
        List.copyOf(parts),
        List.copyOf(declarations));
  }

  @Override
  public int distinctTags() {
    return parts.stream().mapToInt(part -> part.type.distinctTags()).max().orElse(0) - parts.size();
  }

  @Override
  public String literal(int tag) {
    return tag == 0 ? name + "{}" : composite(i -> parts.get(i).type.literal(tag + i));
  }

  @Override
  public String computed(String tag) {
    return composite(i -> parts.get(i).type.computed(i == 0 ? tag : tag + "+" + i));
  }

  @Override
  public String overwrite(String variable, int tag) {
    return join("\n", i -> parts.get(i).type.overwrite(variable + parts.get(i).selector, tag + i));
  }

  private String composite(IntFunction<String> value) {
    return name + "{" + join(", ", i -> parts.get(i).key + value.apply(i)) + "}";
  }

  @Override
  public String show(String value) {
    String operand = value.startsWith("*") ? "(" + value + ")" : value;
    return join(", ", i -> parts.get(i).type.show(operand + parts.get(i).selector));
  }

  @Override
  public String shown(int tag) {
    return join(" ", i -> parts.get(i).type.shown(tag == 0 ? 0 : tag + i));
  }

  private String join(String separator, IntFunction<String> text) {
    StringJoiner joined = new StringJoiner(separator);
    for (int i = 0; i < parts.size(); i++) {
      joined.add(text.apply(i));
    }
    return joined.toString();
  }

  @Override
  public String toString() {
    return name;
  }
}
