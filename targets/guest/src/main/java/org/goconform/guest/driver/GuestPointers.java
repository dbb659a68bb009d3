package org.goconform.guest.driver;

import static org.goconform.guest.driver.Values.at;

import org.goconform.spec.runtime.Pointers;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Package unsafe in the guest, where a pointer is an address and nothing else. */
final class GuestPointers implements Pointers {
  private final Values values;
  private final Driver driver;

  GuestPointers(Values values) {
    this.values = values;
    this.driver = values.driver();
  }

  @Override
  public Value erase(Value pointer) {
    return pointer;
  }

  @Override
  public Value cast(Type base, Value pointer) {
    return pointer;
  }

  @Override
  public long toInteger(Value pointer) {
    return Integer.toUnsignedLong(driver.machine().read32(at(pointer)));
  }

  @Override
  public Value fromInteger(long address) {
    int pointer = values.fresh(Kind.POINTER);
    driver.machine().write32(pointer, (int) address);
    return new Slot(pointer);
  }

  @Override
  public Value add(Value pointer, long bytes) {
    return values.result(Kind.POINTER, Op.ADVANCE, at(pointer), (int) bytes, 0);
  }

  @Override
  public Value slice(Type element, Value pointer, long length) {
    driver.descriptor(values.types().of(element).descriptor());
    if (!Driver.fitsInt(length)) {
      driver.operands(length, 0, 0);
      throw driver.expectPanic(Op.WIDE_SLICE_AT, at(pointer), 0);
    }
    return values.result(Kind.SLICE, Op.SLICE_AT, at(pointer), (int) length, 0);
  }

  @Override
  public Value sliceData(Type element, Value slice) {
    return values.result(Kind.POINTER, Op.DATA_OF, at(slice), 0, 0);
  }

  @Override
  public Value string(Value pointer, long length) {
    return values.result(Kind.STRING, Op.STRING_OF, at(slice(Basic.UINT8, pointer, length)), 0, 0);
  }

  @Override
  public Value stringData(Value string) {
    return sliceData(Basic.UINT8, string);
  }
}
