package org.goconform.properties.generators;

import static org.goconform.properties.generators.GoTypes.BYTE;
import static org.goconform.properties.generators.GoTypes.BYTES_132;
import static org.goconform.properties.generators.GoTypes.BYTES_260;
import static org.goconform.properties.generators.GoTypes.EMPTY;
import static org.goconform.properties.generators.GoTypes.FLOAT32;
import static org.goconform.properties.generators.GoTypes.FLOAT64;
import static org.goconform.properties.generators.GoTypes.INT;
import static org.goconform.properties.generators.GoTypes.INT32;
import static org.goconform.properties.generators.GoTypes.INT64;
import static org.goconform.properties.generators.GoTypes.INT8;
import static org.goconform.properties.generators.GoTypes.INTERFACE;
import static org.goconform.properties.generators.GoTypes.NO_INTS;
import static org.goconform.properties.generators.GoTypes.POINT;
import static org.goconform.properties.generators.GoTypes.POINTER;
import static org.goconform.properties.generators.GoTypes.SLICE;
import static org.goconform.properties.generators.GoTypes.STRING;
import static org.goconform.properties.generators.GoTypes.THREE_BYTES;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Type;

/** Types with a name of their own, which can have methods and be told from their look-alikes. */
public final class DefinedTypes {
  /**
   * Compilers pass these in integer registers, in floating-point registers or in memory, and an
   * interface holds those that are just one pointer in place of a pointer to them.
   */
  static final List<GoType> RECEIVERS =
      List.of(
          over("T", INT),
          over("T", BYTE),
          over("T", INT64),
          over("T", FLOAT64),
          over("T", STRING),
          over("T", SLICE),
          Aggregate.struct("T", EMPTY),
          over("T", THREE_BYTES),
          over("T", Aggregate.array(1, INT)),
          over("T", Aggregate.array(1, POINTER)),
          over("T", Aggregate.array(2, STRING)),
          over("T", BYTES_260),
          Aggregate.struct("T", INT),
          Aggregate.struct("T", POINTER),
          Aggregate.struct("T", INTERFACE),
          Aggregate.struct("T", NO_INTS, POINTER),
          Aggregate.struct("T", INT8, INT32),
          Aggregate.struct("T", STRING, INT),
          Aggregate.struct("T", INT, POINTER),
          Aggregate.struct("T", FLOAT32, FLOAT64, BYTE),
          Aggregate.struct("T", INT, INT, INT, INT, INT),
          Aggregate.struct("T", SLICE, STRING, INTERFACE, INT64),
          Aggregate.struct("T", POINT, BYTES_132));

  private DefinedTypes() {}

  /** The type that {@code type name base} declares. */
  public static GoType over(String name, GoType base) {
    Type type = new Named(name).define(base.type().underlying());
    List<String> declarations =
        Stream.concat(base.declarations().stream(), Stream.of("type " + name + " " + base))
            .toList();
    if (base instanceof Scalar scalar) {
      return new Scalar(
          name,
          type,
          scalar.distinctTags(),
          name + "(" + scalar.fromTag() + ")",
          scalar.literals(),
          scalar.toWord(),
          scalar.words(),
          declarations);
    }
    return new Aggregate(name, type, ((Aggregate) base).parts(), declarations);
  }
}
