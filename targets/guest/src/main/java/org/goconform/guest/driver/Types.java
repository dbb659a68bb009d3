package org.goconform.guest.driver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goconform.guest.machine.Crash;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** Matches one program's types with the guest's. */
final class Types {
  /** The driver's zero value for a missing map element is this long. */
  static final int LARGEST_IN_MAP = 64 << 10;

  private final Driver driver;
  private final Menu menu;
  private final Descriptors descriptors;
  private final ByIdentity<Type, GuestType> aggregates = new ByIdentity<>();
  private final ByIdentity<MapType, GuestMap> maps = new ByIdentity<>();
  private final Map<String, GuestMap> mapsByShape = new HashMap<>();
  private final Map<GuestType, Integer> channels = new HashMap<>();
  private final DynamicTypes dynamic;

  Types(Driver driver, Statics statics) {
    this.driver = driver;
    this.menu = driver.menu();
    this.descriptors = new Descriptors(driver, statics);
    this.dynamic = new DynamicTypes(driver.machine(), statics, this, descriptors);
  }

  GuestType leaf(Kind kind) {
    return menu.leaf(kind);
  }

  GuestType of(Type type) {
    Kind kind = Kind.of(type);
    if (!kind.isAggregate()) {
      return menu.leaf(kind == Kind.TABLED && !driver.hasTables() ? Kind.INTERFACE : kind);
    }
    GuestType match = aggregates.get(type);
    if (match == null) {
      match = descriptors.of(shape(type));
      aggregates.add(type, match);
    }
    return match;
  }

  GuestMap map(MapType type) {
    GuestMap match = maps.get(type);
    if (match == null) {
      GuestType key = of(type.key());
      GuestType element = of(type.element());
      if (Math.max(key.size(), element.size()) > LARGEST_IN_MAP) {
        throw unmatched(type, "a map's key and element may take 64 KB each");
      }
      String signature = Menu.signature(key.shape(), element.shape());
      match = mapsByShape.get(signature);
      if (match == null) {
        match = match(signature, key, element);
        mapsByShape.put(signature, match);
      }
      maps.add(type, match);
    }
    return match;
  }

  int channel(Type element) {
    return channels.computeIfAbsent(of(element), descriptors::composeChannel);
  }

  DynamicTypes dynamic() {
    return dynamic;
  }

  static Halt unmatched(Type type, String why) {
    return new Halt(Ending.NOT_RUN, "the driver cannot match the type " + type + ": " + why);
  }

  private GuestMap match(String signature, GuestType key, GuestType element) {
    List<String> missing = new ArrayList<>();
    for (String function : Hashers.calledFor(key.shape())) {
      if (Crash.isMissing(driver.symbol(function))) {
        missing.add(function);
      }
    }
    Menu.Compiled compiled = menu.maps().get(signature);
    return compiled == null
        ? new GuestMap(key, element, descriptors.composeMap(key, element), menu.generic(), missing)
        : new GuestMap(key, element, compiled.descriptor(), compiled.code(), missing);
  }

  private Shape shape(Type type) {
    if (type.underlying() instanceof ArrayType array) {
      Shape element = of(array.element()).shape();
      checkSize(type, element.size() * Math.min(array.length(), Integer.MAX_VALUE));
      return Shape.array(element, (int) array.length());
    }
    List<Shape.Part> fields = new ArrayList<>();
    long size = 0;
    for (StructType.Field field : ((StructType) type.underlying()).fields()) {
      Shape shape = of(field.type()).shape();
      fields.add(new Shape.Part(shape, 0, field.isBlank()));
      size += shape.size();
    }
    checkSize(type, size);
    return Shape.struct(fields);
  }

  private static void checkSize(Type type, long size) {
    if (size > Shape.LARGEST) {
      throw unmatched(type, "it is larger than the machine's 16 MB");
    }
  }
}
