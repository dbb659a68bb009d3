package org.goconform.guest.driver;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.guest.machine.Machine;

/** The types that an image was compiled for, read from the compiler's own descriptors. */
final class Menu {
  private final Code generic;
  private final Map<Kind, GuestType> leaves = new EnumMap<>(Kind.class);
  private final Map<String, GuestType> elements = new LinkedHashMap<>();
  private final Map<String, Compiled> maps = new LinkedHashMap<>();

  /** A map type of the menu. */
  record Compiled(Shape key, Shape element, int descriptor, Code code) {}

  Menu(Machine machine) {
    generic = new Code(machine, EnumSet.allOf(Op.class), "");
    List<Integer> pointers = descriptors(machine, "driver.ElementType");
    for (int i = 0; i < pointers.size(); i++) {
      int descriptor = machine.read32(pointers.get(i) + Abi.ELEMENT);
      Code code = new Code(machine, Op.ON_ELEMENTS, Integer.toString(i));
      GuestType type = new GuestType(shape(machine, descriptor), descriptor, code);
      elements.put(type.shape().signature(), type);
      if (!type.kind().isAggregate()) {
        leaves.put(type.kind(), type);
      }
    }
    List<Integer> mapTypes = descriptors(machine, "driver.MapType");
    for (int i = 0; i < mapTypes.size(); i++) {
      int descriptor = mapTypes.get(i);
      Shape key = shape(machine, machine.read32(descriptor + Abi.MAP_KEY));
      Shape element = shape(machine, machine.read32(descriptor + Abi.MAP_ELEMENT));
      Code code = new Code(machine, Op.ON_MAPS, Integer.toString(i));
      maps.put(signature(key, element), new Compiled(key, element, descriptor, code));
    }
  }

  Code generic() {
    return generic;
  }

  GuestType leaf(Kind kind) {
    return Objects.requireNonNull(leaves.get(kind));
  }

  /** By the signature of the shape. */
  Map<String, GuestType> elements() {
    return elements;
  }

  /** By {@link #signature}. */
  Map<String, Compiled> maps() {
    return maps;
  }

  static String signature(Shape key, Shape element) {
    return "map[".concat(key.signature()).concat("]").concat(element.signature());
  }

  static Shape shape(Machine machine, int descriptor) {
    Kind kind = Kind.ofNumber(machine.read8(descriptor + Abi.KIND) & Abi.KIND_MASK);
    if (kind == Kind.INTERFACE
        && machine.read32(descriptor + Abi.INTERFACE_METHODS + Abi.WORD) > 0) {
      kind = Kind.TABLED;
    }
    if (kind == Kind.ARRAY) {
      Shape element = shape(machine, machine.read32(descriptor + Abi.ELEMENT));
      return Shape.array(element, machine.read32(descriptor + Abi.ARRAY_LENGTH));
    }
    if (kind != Kind.STRUCT) {
      int size = machine.read32(descriptor + Abi.SIZE);
      return Shape.leaf(kind, size, machine.read8(descriptor + Abi.FIELD_ALIGN));
    }
    List<Shape.Part> fields = new ArrayList<>();
    for (int i = 0; i < machine.read32(descriptor + Abi.FIELD_COUNT); i++) {
      int field = machine.read32(descriptor + Abi.FIELDS) + i * Abi.FIELD_BYTES;
      String name = Statics.stringAt(machine, machine.read32(field + Abi.FIELD_NAME));
      Shape shape = shape(machine, machine.read32(field + Abi.FIELD_TYPE));
      fields.add(new Shape.Part(shape, 0, name.equals("_")));
    }
    return Shape.struct(fields);
  }

  private static List<Integer> descriptors(Machine machine, String prefix) {
    List<Integer> descriptors = new ArrayList<>();
    while (true) {
      var function = machine.address(prefix.concat(Integer.toString(descriptors.size())));
      if (function.isEmpty()) {
        return descriptors;
      }
      descriptors.add(machine.call(function.getAsInt(), 0, 0, 0, 0));
    }
  }
}
