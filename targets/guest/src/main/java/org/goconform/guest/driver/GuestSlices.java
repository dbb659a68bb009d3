package org.goconform.guest.driver;

import static org.goconform.guest.driver.Values.at;

import java.util.List;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.Slices;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Slices in the guest. */
final class GuestSlices implements Slices {
  private final Values values;
  private final Driver driver;
  private final Types types;

  GuestSlices(Values values) {
    this.values = values;
    this.driver = values.driver();
    this.types = values.types();
  }

  @Override
  public Value make(Type element, long length, long capacity) {
    GuestType type = types.of(element);
    if (Driver.fitsInt(length) && Driver.fitsInt(capacity)) {
      return values.result(Kind.SLICE, Op.MAKE, type, (int) length, (int) capacity, 0);
    }
    driver.descriptor(type.descriptor());
    driver.operands(0, length, capacity);
    return values.result(Kind.SLICE, Op.WIDE_MAKE, 0, 0, 0);
  }

  @Override
  public long length(Type element, Value slice) {
    return driver.call(Op.LEN, at(slice), 0);
  }

  @Override
  public long capacity(Type element, Value slice) {
    return driver.call(Op.CAP, at(slice), 0);
  }

  @Override
  public Place element(Type element, Value slice, long index) {
    if (!Driver.fitsInt(index)) {
      throw GuestPlace.wideIndex(driver, index, length(element, slice));
    }
    GuestType type = types.of(element);
    int address = driver.call(Op.INDEX, type, at(slice), (int) index, 0, 0);
    int offset = address - driver.machine().read32(at(slice));
    return new GuestPlace(values, element, type, at(slice), offset);
  }

  @Override
  public Value slice(Type element, Value slice, Bounds bounds) {
    return slice(types.of(element), values.fresh(Kind.SLICE), at(slice), bounds);
  }

  @Override
  public Value sliceArray(ArrayType type, Place array, Bounds bounds) {
    // The result replaces the view of the whole array, so that no extra root is left.
    int result = values.fresh(Kind.SLICE);
    driver.call(Op.VIEW, result, ((GuestPlace) array).location(), (int) type.length(), 0);
    return slice(types.of(type.element()), result, result, bounds);
  }

  @Override
  public Value append(Type element, Value slice, List<Value> more) {
    GuestType type = types.of(element);
    if (more.size() == 1) {
      int value = values.operand(type, more.get(0), 0);
      return values.result(Kind.SLICE, Op.APPEND, type, at(slice), value, 0);
    }
    Value listed = values.result(Kind.SLICE, Op.VIEW, values.array(type, more), more.size(), 0);
    return appendSlice(element, slice, listed);
  }

  @Override
  public Value appendSlice(Type element, Value slice, Value more) {
    return values.result(Kind.SLICE, Op.APPEND_ALL, types.of(element), at(slice), at(more), 0);
  }

  @Override
  public Value appendString(Value bytes, Value string) {
    return values.result(Kind.SLICE, Op.APPEND_STRING, at(bytes), at(string), 0);
  }

  @Override
  public long copy(Type element, Value to, Value from) {
    return driver.call(Op.COPY, types.of(element), at(to), at(from), 0, 0);
  }

  @Override
  public long copyString(Value bytes, Value string) {
    return driver.call(Op.COPY_STRING, at(bytes), at(string));
  }

  @Override
  public Value toArrayPointer(ArrayType type, Value slice) {
    return values.result(Kind.POINTER, Op.TO_ARRAY_POINTER, at(slice), (int) type.length(), 0);
  }

  private Value slice(GuestType element, int result, int slice, Bounds bounds) {
    boolean full = bounds.max().isPresent();
    long low = bounds.low();
    long high =
        bounds.high().isPresent() ? bounds.high().getAsLong() : driver.call(Op.LEN, slice, 0);
    long max = bounds.max().orElse(0);
    boolean wide = !Driver.fitsInt(low) || !Driver.fitsInt(high) || !Driver.fitsInt(max);
    if (full || wide) {
      driver.operands(low, high, max);
    }
    if (wide) {
      throw driver.expectPanic(full ? Op.WIDE_SLICE3 : Op.WIDE_SLICE, result, slice);
    }
    driver.call(full ? Op.FULL_SLICE : Op.SLICE, element, result, slice, (int) low, (int) high);
    return new Slot(result);
  }
}
