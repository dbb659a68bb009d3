package org.goconform.guest.driver;

import static org.goconform.guest.driver.Values.at;

import java.util.ArrayDeque;
import java.util.Deque;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Variables, pointers and interfaces in the guest. */
final class GuestMemory implements Memory {
  private final Values values;
  private final Driver driver;
  private final Types types;
  private final Area variables;

  /** Freed variables, which are zero and still described to the collector as their type. */
  private final ByIdentity<GuestType, Deque<Integer>> free = new ByIdentity<>();

  GuestMemory(Values values) {
    this.values = values;
    this.driver = values.driver();
    this.types = values.types();
    this.variables = new Area(driver, values.statics(), 1);
  }

  @Override
  public int mark() {
    return values.temporaries().top();
  }

  @Override
  public void release(int mark) {
    values.temporaries().popTo(mark);
  }

  @Override
  public Place declare(Type type) {
    GuestType guest = sized(type);
    Deque<Integer> slots = free.get(guest);
    int slot = slots == null || slots.isEmpty() ? variables.push(guest) : slots.pop();
    return new GuestPlace(values, type, guest, GuestPlace.IN_SLOT, slot);
  }

  @Override
  public void free(Place variable) {
    GuestPlace place = (GuestPlace) variable;
    variables.clear(place.offset(), place.guest().size());
    Deque<Integer> slots = free.get(place.guest());
    if (slots == null) {
      slots = new ArrayDeque<>();
      free.add(place.guest(), slots);
    }
    slots.push(place.offset());
  }

  @Override
  public Place temporary(Type type) {
    GuestType guest = sized(type);
    return new GuestPlace(
        values, type, guest, GuestPlace.IN_SLOT, values.temporaries().push(guest));
  }

  @Override
  public Value zero(Type type) {
    GuestType guest = sized(type);
    boolean small = guest.size() <= Types.LARGEST_IN_MAP;
    return values.adopt(
        type, guest, small ? driver.regions().zeros() : values.temporaries().push(guest));
  }

  @Override
  public Value allocate(Type type) {
    return values.result(Kind.POINTER, Op.NEW, types.of(type), 0, 0, 0);
  }

  @Override
  public Place deref(Type base, Value pointer) {
    driver.call(Op.CHECK_NIL, at(pointer), 0);
    return new GuestPlace(values, base, types.of(base), at(pointer), 0);
  }

  @Override
  public boolean isNil(Type type, Value value) {
    return isTrue(driver.call(Op.IS_NIL, at(value), 0));
  }

  @Override
  public boolean equal(Type type, Value left, Value right) {
    return isTrue(driver.call(Op.EQUAL, types.of(type), at(left), at(right), 0, 0));
  }

  @Override
  public Value box(Type type, Value value) {
    GuestType guest = types.of(type);
    int descriptor = types.dynamic().descriptor(type);
    Value boxed =
        values.result(Kind.INTERFACE, Op.BOX, guest, values.operand(guest, value, 0), 0, 0);
    driver.machine().write32(at(boxed), descriptor);
    return boxed;
  }

  @Override
  public @Nullable Type dynamicType(Value iface) {
    int word = driver.machine().read32(at(iface));
    return word == 0 ? null : types.dynamic().heldBy(word);
  }

  @Override
  public Value unbox(Type type, Value iface) {
    GuestType guest = types.of(type);
    int data = at(iface) + Abi.WORD;
    boolean direct = guest.shape().is(Shape.Property.DIRECT);
    return values.load(type, guest, direct ? data : driver.machine().read32(data));
  }

  /** Only the low byte of the register that returns a bool is defined. */
  static boolean isTrue(int result) {
    return (byte) result != 0;
  }

  private GuestType sized(Type type) {
    GuestType guest = types.of(type);
    if (guest.size() > Area.BYTES) {
      throw Types.unmatched(type, "a variable may take 1 MB");
    }
    return guest;
  }
}
