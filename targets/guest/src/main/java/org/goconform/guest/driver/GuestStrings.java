package org.goconform.guest.driver;

import static org.goconform.guest.driver.Values.at;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.runtime.Strings;
import org.goconform.spec.values.Value;

/** Strings in the guest. */
final class GuestStrings implements Strings {
  private final Values values;
  private final Driver driver;

  GuestStrings(Values values) {
    this.values = values;
    this.driver = values.driver();
  }

  @Override
  public Value constant(String bytes) {
    return values.statics().string(bytes);
  }

  @Override
  public String bytes(Value string) {
    return Statics.stringAt(driver.machine(), at(string));
  }

  @Override
  public long length(Value string) {
    return driver.call(Op.STRING_LEN, at(string), 0);
  }

  @Override
  public int byteAt(Value string, long index) {
    if (!Driver.fitsInt(index)) {
      throw GuestPlace.wideIndex(driver, index, length(string));
    }
    return driver.call(Op.BYTE_AT, at(string), (int) index);
  }

  @Override
  public Value slice(Value string, Bounds bounds) {
    long low = bounds.low();
    long high = bounds.high().isPresent() ? bounds.high().getAsLong() : length(string);
    if (!Driver.fitsInt(low) || !Driver.fitsInt(high)) {
      driver.operands(low, high, 0);
      throw driver.expectPanic(Op.WIDE_SUBSTRING, values.fresh(Kind.STRING), at(string));
    }
    return values.result(Kind.STRING, Op.SUBSTRING, at(string), (int) low, (int) high);
  }

  @Override
  public Value concat(List<Value> parts) {
    if (parts.size() == 2) {
      return values.result(Kind.STRING, Op.CONCAT, at(parts.get(0)), at(parts.get(1)), 0);
    }
    // Free slots are empty strings, which would hide a runtime that reads a part too many.
    List<Value> guarded = new ArrayList<>(parts);
    guarded.add(constant("?"));
    int array = values.array(values.types().leaf(Kind.STRING), guarded);
    return values.result(Kind.STRING, Op.CONCAT_ALL, array, parts.size(), 0);
  }

  @Override
  public int compare(Value left, Value right) {
    return driver.call(Op.COMPARE_STRINGS, at(left), at(right));
  }

  @Override
  public Value fromInteger(long n) {
    driver.operands(n, 0, 0);
    return values.result(Kind.STRING, Op.FROM_INTEGER, 0, 0, 0);
  }

  @Override
  public Value fromBytes(Value slice) {
    return values.result(Kind.STRING, Op.FROM_BYTES, at(slice), 0, 0);
  }

  @Override
  public Value fromRunes(Value slice) {
    return values.result(Kind.STRING, Op.FROM_RUNES, at(slice), 0, 0);
  }

  @Override
  public Value toBytes(Value string) {
    return values.result(Kind.SLICE, Op.TO_BYTES, at(string), 0, 0);
  }

  @Override
  public Value toRunes(Value string) {
    return values.result(Kind.SLICE, Op.TO_RUNES, at(string), 0, 0);
  }

  @Override
  public void range(Value string, RuneVisitor visitor) {
    long length = length(string);
    driver
        .ranges()
        .run(
            "string",
            () -> length,
            0,
            () -> driver.call(Op.RANGE_STRING, at(string), 0),
            visitor::visit);
  }
}
