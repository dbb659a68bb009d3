package org.goconform.guest.driver;

import java.util.List;
import org.goconform.guest.machine.Machine;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** One program's values: where they lie in the guest, and how they get there and back. */
final class Values {
  private static final int LARGEST_SCALAR = 16;

  private final Driver driver;
  private final Machine machine;
  private final Statics statics;
  private final Types types;
  private final Scalars scalars;
  private final Area temporaries;
  private final int scratch;

  Values(Driver driver) {
    this.driver = driver;
    machine = driver.machine();
    statics = new Statics(machine, driver.regions().statics());
    scratch = statics.reserve(2 * LARGEST_SCALAR);
    types = new Types(driver, statics);
    scalars = new Scalars(driver);
    temporaries = new Area(driver, statics, 0);
  }

  Driver driver() {
    return driver;
  }

  Statics statics() {
    return statics;
  }

  Types types() {
    return types;
  }

  Area temporaries() {
    return temporaries;
  }

  /** The slot of a value that is not a scalar. */
  static int at(Value value) {
    return ((Slot) value).address();
  }

  /** A slot for a string, slice, map, pointer or interface. */
  int fresh(Kind kind) {
    return temporaries.push(types.leaf(kind));
  }

  /** Calls an operation that puts its result in the slot that it is given first. */
  Value result(Kind kind, Op op, int a, int b, int c) {
    int result = fresh(kind);
    driver.call(op, result, a, b, c);
    return new Slot(result);
  }

  /** Likewise, for an operation that depends on an element type. */
  Value result(Kind kind, Op op, GuestType element, int a, int b, int c) {
    int result = fresh(kind);
    driver.call(op, element, result, a, b, c);
    return new Slot(result);
  }

  /** Where the next call can read a value. A call has up to two scalar operands, 0 and 1. */
  int operand(GuestType type, Value value, int position) {
    if (value instanceof Slot slot) {
      return slot.address();
    }
    int at = scratch + position * LARGEST_SCALAR;
    scalars.write(type.size(), at, value);
    return at;
  }

  /** Where the next call can leave a value, for {@link #adopt}. */
  int destination(GuestType type, int position) {
    return type.kind().isScalar() ? scratch + position * LARGEST_SCALAR : temporaries.push(type);
  }

  Value adopt(Type type, GuestType guest, int destination) {
    return guest.kind().isScalar() ? scalars.read(type, destination) : new Slot(destination);
  }

  /** Puts values side by side in slots, and gives the address of the first. */
  int array(GuestType type, List<Value> elements) {
    int array = temporaries.push(type, elements.size());
    for (int i = 0; i < elements.size(); i++) {
      store(type, array + i * type.size(), elements.get(i));
    }
    return array;
  }

  /** A copy of what lies at an address. Making the slot for it starts no collection. */
  Value load(Type type, GuestType guest, int address) {
    if (guest.kind().isScalar()) {
      return scalars.read(type, address);
    }
    int slot = temporaries.push(guest);
    copy(guest, slot, address);
    return new Slot(slot);
  }

  /** Stores in a slot. */
  void store(GuestType type, int slot, Value value) {
    if (value instanceof Slot from) {
      copy(type, slot, from.address());
    } else {
      scalars.write(type.size(), slot, value);
    }
  }

  /** Stores where a pointer leads, with the write barriers that the compiler puts there. */
  void storeInHeap(GuestType type, int address, Value value) {
    if (value instanceof Slot from) {
      driver.call(Op.ASSIGN, type, address, from.address(), 0, 0);
    } else {
      scalars.write(type.size(), address, value);
    }
  }

  private void copy(GuestType type, int to, int from) {
    if (type.kind().isAggregate()) {
      driver.call(Op.ASSIGN, type, to, from, 0, 0);
      return;
    }
    // Compiled code would hold these few words in registers.
    for (int i = 0; i < type.size(); i += Abi.WORD) {
      machine.write32(to + i, machine.read32(from + i));
    }
  }
}
