package org.goconform.spec.types;

import java.util.List;
import java.util.stream.Collectors;

/** {@code struct{...}}. */
public record StructType(List<Field> fields) implements Type {
  /**
   * A field.
   *
   * @param name {@code _} for a blank one. One that a library package does not export is written
   *     {@code package.name}, so that no other package can spell it
   * @param tag one {@code char} for each byte
   */
  public record Field(String name, Type type, boolean embedded, String tag) {
    public Field(String name, Type type) {
      this(name, type, false, "");
    }

    public boolean isBlank() {
      return name.equals("_");
    }

    @Override
    public String toString() {
      return (embedded ? "" : name + " ") + type + (tag.isEmpty() ? "" : " `" + tag + "`");
    }
  }

  @Override
  public boolean comparable() {
    for (Field field : fields) {
      if (!field.type().comparable()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return fields.stream().map(Field::toString).collect(Collectors.joining("; ", "struct{", "}"));
  }
}
