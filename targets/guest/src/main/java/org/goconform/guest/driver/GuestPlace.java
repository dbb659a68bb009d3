package org.goconform.guest.driver;

import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/**
 * A place in the guest. It keeps no heap address, but follows its anchor anew for each access.
 *
 * @param anchor a slot that holds a pointer, or {@link #IN_SLOT}
 * @param offset from where the anchor points, or else the address itself
 */
record GuestPlace(Values values, Type type, GuestType guest, int anchor, int offset)
    implements Place {
  static final int IN_SLOT = 0;

  /** Good until the next allocation. */
  int location() {
    return anchor == IN_SLOT ? offset : values.driver().machine().read32(anchor) + offset;
  }

  @Override
  public Value load() {
    return values.load(type, guest, location());
  }

  @Override
  public void store(Value value) {
    if (anchor == IN_SLOT) {
      values.store(guest, offset, value);
    } else {
      values.storeInHeap(guest, location(), value);
    }
  }

  @Override
  public Place field(int position) {
    Type field = ((StructType) type.underlying()).fields().get(position).type();
    int within = guest.shape().parts().get(position).offset();
    return new GuestPlace(values, field, values.types().of(field), anchor, offset + within);
  }

  @Override
  public Place element(long index) {
    int length = guest.shape().length();
    if (!Driver.fitsInt(index)) {
      throw wideIndex(values.driver(), index, length);
    }
    values.driver().call(Op.CHECK_INDEX, length, (int) index);
    Type element = ((ArrayType) type.underlying()).element();
    GuestType each = values.types().of(element);
    return new GuestPlace(values, element, each, anchor, offset + (int) index * each.size());
  }

  @Override
  public Value address() {
    int pointer = values.fresh(Kind.POINTER);
    values.driver().machine().write32(pointer, location());
    return new Slot(pointer);
  }

  static Halt wideIndex(Driver driver, long index, long length) {
    driver.operands(index, 0, 0);
    return driver.expectPanic(Op.WIDE_INDEX, (int) length, 0);
  }
}
