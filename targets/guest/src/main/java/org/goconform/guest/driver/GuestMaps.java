package org.goconform.guest.driver;

import static org.goconform.guest.driver.Values.at;

import org.goconform.spec.runtime.Maps;
import org.goconform.spec.types.MapType;
import org.goconform.spec.values.Value;

/** Maps in the guest. */
final class GuestMaps implements Maps {
  private final Values values;
  private final Driver driver;
  private final Types types;

  /** In any map. Each may give a range that is under way one more entry. */
  private long stores;

  GuestMaps(Values values) {
    this.values = values;
    this.driver = values.driver();
    this.types = values.types();
  }

  @Override
  public Value make(MapType type, long hint) {
    if (hint == 0) {
      return values.result(Kind.MAP, Op.MAKE_SMALL_MAP, 0, 0, 0);
    }
    driver.descriptor(types.map(type).descriptor());
    driver.operands(hint, 0, 0);
    Op make = Driver.fitsInt(hint) ? Op.MAKE_MAP : Op.WIDE_MAKE_MAP;
    return values.result(Kind.MAP, make, (int) hint, 0, 0);
  }

  @Override
  public long length(MapType type, Value map) {
    return driver.call(Op.MAP_LEN, at(map), 0);
  }

  @Override
  public Value get(MapType type, Value map, Value key) {
    GuestMap guest = types.map(type);
    int element = values.destination(guest.element(), 1);
    driver.call(Op.GET, guest, at(map), values.operand(guest.key(), key, 0), element);
    return values.adopt(type.element(), guest.element(), element);
  }

  @Override
  public Found lookup(MapType type, Value map, Value key) {
    GuestMap guest = types.map(type);
    int element = values.destination(guest.element(), 1);
    int present =
        driver.call(Op.LOOKUP, guest, at(map), values.operand(guest.key(), key, 0), element);
    return new Found(
        values.adopt(type.element(), guest.element(), element), GuestMemory.isTrue(present));
  }

  @Override
  public void put(MapType type, Value map, Value key, Value value) {
    GuestMap guest = types.map(type);
    if (driver.machine().read32(at(map)) != 0) {
      guest.requireHashers();
    }
    stores++;
    int element = values.operand(guest.element(), value, 1);
    driver.call(Op.PUT, guest, at(map), values.operand(guest.key(), key, 0), element);
  }

  @Override
  public void delete(MapType type, Value map, Value key) {
    GuestMap guest = types.map(type);
    driver.call(Op.DELETE, guest, at(map), values.operand(guest.key(), key, 0), 0);
  }

  @Override
  public void clear(MapType type, Value map) {
    driver.descriptor(types.map(type).descriptor());
    driver.call(Op.CLEAR, at(map), 0);
  }

  @Override
  public void range(MapType type, Value map, EntryVisitor visitor) {
    GuestMap guest = types.map(type);
    int key = values.destination(guest.key(), 0);
    int element = values.destination(guest.element(), 1);
    long surplus = length(type, map) - stores;
    int copied = guest.code().isGeneric() ? 0 : 2 * (guest.key().size() + guest.element().size());
    driver
        .ranges()
        .run(
            "map",
            () -> surplus + stores,
            copied,
            () -> driver.call(Op.RANGE, guest, at(map), key, element),
            (a, b) ->
                visitor.visit(
                    values.adopt(type.key(), guest.key(), key),
                    values.adopt(type.element(), guest.element(), element)));
  }
}
