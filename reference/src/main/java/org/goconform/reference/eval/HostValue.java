package org.goconform.reference.eval;

import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongFunction;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeText;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** The value in an {@code any} that is not nil, as fmt looks into it. */
final class HostValue {
  /** The library's structs whose fields are the same in every implementation. */
  private static final Set<String> OPEN_STRUCTS =
      Set.of("errorString", "wrapError", "wrapErrors", "NumError");

  private final Run run;
  private final Type type;
  private final Type shape;
  private final Value boxed;

  HostValue(Run run, Value boxed) {
    this.run = run;
    this.boxed = boxed;
    type = Objects.requireNonNull(run.memory.dynamicType(boxed));
    shape = type.underlying();
  }

  Value value() {
    return run.memory.unbox(type, boxed);
  }

  static String kind(@Nullable Type type) {
    if (type == null) {
      return "nil";
    }
    if (type.underlying() instanceof Basic basic) {
      if (basic.isInteger()) {
        return basic.isSigned() ? "int" : "uint";
      }
      return basic.isFloat() ? "float" : basic.isComplex() ? "complex" : basic.toString();
    }
    if (type.isArray() || type.isSlice()) {
      return type.isArray() ? "array" : "slice";
    }
    if (type.isMap() || type.isPointer()) {
      return type.isMap() ? "map" : "pointer";
    }
    if (type.isChannel() || type.isFunction()) {
      return type.isChannel() ? "chan" : "func";
    }
    return type.underlying() instanceof StructType ? "struct" : "unsafe";
  }

  String typeName() {
    return text(type);
  }

  Value plain() {
    Type widest = !type.isInteger() ? shape : type.isSigned() ? Basic.INT64 : Basic.UINT64;
    return run.memory.box(widest, value());
  }

  boolean isNil() {
    return type.isFunction()
        ? value() == Value.Func.NIL
        : type.hasNil() && run.memory.isNil(type, value());
  }

  Value nilPointer() {
    Type pointer = new PointerType(type);
    return run.memory.box(pointer, run.memory.zero(pointer));
  }

  boolean isComparable() {
    return type.comparable();
  }

  String address() {
    return run.output.address(type, value());
  }

  Value bytes() {
    if (shape.element().underlying() != Basic.UINT8) {
      return run.memory.zero(InterfaceType.ANY);
    }
    Value value = value();
    if (shape instanceof ArrayType array) {
      Place whole = run.memory.deref(type, run.memory.allocate(type));
      whole.store(value);
      value =
          run.slices.sliceArray(
              array, whole, new Bounds(0, OptionalLong.empty(), OptionalLong.empty()));
    }
    return run.memory.box(Basic.STRING, run.strings.fromBytes(value));
  }

  /** Stores another value where this one points, if its type allows. */
  boolean assign(HostValue source) {
    Type base = ((PointerType) shape).base();
    if (!source.type.isAssignableTo(base)) {
      return false;
    }
    Value stored =
        base.underlying() instanceof InterfaceType iface
            ? run.interfaces.convert(source.type, iface, source.value())
            : source.value();
    run.memory.deref(base, value()).store(stored);
    return true;
  }

  Value parts() {
    Value value = value();
    if (shape instanceof MapType map) {
      return entries(map, value);
    }
    if (shape instanceof SliceType slice) {
      Type element = slice.element();
      return gather(run.slices.length(element, value), i -> run.slices.element(element, value, i));
    }
    if (shape instanceof PointerType pointer) {
      return gather(1, i -> run.memory.deref(pointer.base(), value));
    }
    Place whole = run.memory.temporary(type);
    whole.store(value);
    return shape instanceof ArrayType array
        ? gather(array.length(), whole::element)
        : gather(((StructType) shape).fields().size(), i -> whole.field((int) i));
  }

  private Value gather(long count, LongFunction<Place> part) {
    Value parts = run.slices.make(InterfaceType.ANY, count, count);
    for (int i = 0; i < count; i++) {
      run.step(true);
      int mark = run.memory.mark();
      put(parts, i, part.apply(i).load());
      run.memory.release(mark);
    }
    return parts;
  }

  private void put(Value parts, int position, Value part) {
    if (part instanceof Doubt doubt) {
      throw doubt;
    }
    run.slices
        .element(InterfaceType.ANY, parts, position)
        .store(run.interfaces.convert(partType(position), InterfaceType.ANY, part));
  }

  private Type partType(int position) {
    if (shape instanceof MapType map) {
      return position % 2 == 0 ? map.key() : map.element();
    }
    if (shape instanceof StructType struct) {
      return struct.fields().get(position).type();
    }
    return shape instanceof PointerType pointer ? pointer.base() : shape.element();
  }

  private Value entries(MapType map, Value value) {
    long count = 2 * run.maps.length(map, value);
    Value parts = run.slices.make(InterfaceType.ANY, count, count);
    int[] given = {0};
    run.maps.range(
        map,
        value,
        (key, element) -> {
          run.step(true);
          if (given[0] < count) {
            put(parts, given[0], key);
            put(parts, given[0] + 1, element);
          }
          given[0] += 2;
          return given[0] <= count;
        });
    if (given[0] != count) {
      throw new Halt(
          Ending.CRASHED, "a range over a map does not give as many entries as its length");
    }
    return parts;
  }

  String partName(int position) {
    if (type instanceof Named named
        && !named.packageName().equals("main")
        && !OPEN_STRUCTS.contains(named.name())) {
      throw Host.refusal("printing the fields of a " + typeName());
    }
    StructType.Field field = ((StructType) shape).fields().get(position);
    String name = TypeText.unqualified(field.name());
    return (TypeText.isExported(name) ? "+" : field.embedded() ? "*" : "-") + TypeText.utf8(name);
  }

  String partInterface(int position) {
    Type part = partType(position);
    return part.isInterface() ? text(part) : "";
  }

  void swap(long i, long j) {
    Value slice = value();
    Place first = run.slices.element(shape.element(), slice, i);
    Place second = run.slices.element(shape.element(), slice, j);
    Value kept = first.load();
    first.store(second.load());
    second.store(kept);
  }

  private static String text(Type type) {
    return TypeText.of(
        type,
        what -> {
          throw Host.refusal(what);
        });
  }
}
