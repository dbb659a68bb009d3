package org.goconform.spec.types;

import java.util.List;
import java.util.stream.Collectors;

/** {@code struct{...}}. */
public record StructType(List<Field> fields) implements Type {
  /** A field; a blank one is named {@code _}. */
  public record Field(String name, Type type) {
    public boolean isBlank() {
      return name.equals("_");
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
    return fields.stream()
        .map(f -> f.name() + " " + f.type())
        .collect(Collectors.joining("; ", "struct{", "}"));
  }
}
