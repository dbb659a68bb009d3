package org.goconform.guest.driver;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goconform.guest.driver.Shape.Property;
import org.goconform.guest.machine.Machine;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapImage;

/** Writes descriptors for types that are not on the menu, the same as gccgo would emit. */
final class Descriptors {
  private final Driver driver;
  private final Machine machine;
  private final Menu menu;
  private final Statics statics;
  private final Map<String, GuestType> composed = new HashMap<>();
  private int subjects;

  Descriptors(Driver driver, Statics statics) {
    this.driver = driver;
    this.machine = driver.machine();
    this.menu = driver.menu();
    this.statics = statics;
  }

  /** The menu's type of that shape, else one composed for this run. */
  GuestType of(Shape shape) {
    GuestType type = menu.elements().get(shape.signature());
    if (type == null) {
      type = composed.get(shape.signature());
    }
    if (type == null) {
      type = new GuestType(shape, compose(shape), menu.generic());
      composed.put(shape.signature(), type);
    }
    return type;
  }

  /** A descriptor that differs from all others by its address, hash and name. */
  int rename(int descriptor, String name) {
    int copy = statics.bytes(machine.read(descriptor, Abi.DESCRIPTOR_BYTES));
    identify(copy, name);
    machine.write32(copy + Abi.UNCOMMON, 0);
    machine.write32(copy + Abi.POINTER_TO_THIS, 0);
    return copy;
  }

  int compose(Shape shape) {
    int at = statics.reserve(Abi.DESCRIPTOR_BYTES);
    identify(at, shape.signature());
    machine.write32(at + Abi.SIZE, shape.size());
    machine.write8(at + Abi.FLAGS, shape.is(Property.REGULAR) ? Abi.REGULAR_MEMORY : 0);
    machine.write8(at + Abi.ALIGN, shape.align());
    machine.write8(at + Abi.FIELD_ALIGN, shape.align());
    int direct = shape.is(Property.DIRECT) ? Abi.DIRECT_INTERFACE : 0;
    int plain = shape.hasPointers() ? 0 : Abi.NO_POINTERS;
    machine.write8(at + Abi.KIND, shape.kind().number() | direct | plain);
    if (shape.hasPointers()) {
      machine.write32(at + Abi.POINTER_BYTES, shape.pointers().length() * Abi.WORD);
      machine.write32(at + Abi.POINTER_MASK, statics.bytes(shape.pointers().toByteArray()));
    }
    if (shape.is(Property.COMPARABLE)) {
      boolean aligned = shape.align() >= Math.min(shape.size(), wideAlign());
      machine.write32(
          at + Abi.EQUAL,
          shape.hasUsualSize() && aligned ? usual("memequal", shape) : pooled("Equals", at));
    }
    if (shape.kind() == Kind.ARRAY) {
      machine.write32(at + Abi.ELEMENT, of(shape.parts().get(0).shape()).descriptor());
      machine.write32(at + Abi.ARRAY_SLICE, menu.leaf(Kind.SLICE).descriptor());
      machine.write32(at + Abi.ARRAY_LENGTH, shape.length());
    } else {
      writeFields(at, shape.parts());
    }
    return at;
  }

  int composeMap(GuestType key, GuestType element) {
    int at = rename(menu.leaf(Kind.MAP).descriptor(), Menu.signature(key.shape(), element.shape()));
    Shape keySlot = inBucket(key);
    Shape elementSlot = inBucket(element);
    Shape bucket = bucket(keySlot, elementSlot);
    machine.write32(at + Abi.MAP_KEY, key.descriptor());
    machine.write32(at + Abi.MAP_ELEMENT, element.descriptor());
    machine.write32(at + Abi.MAP_BUCKET, of(bucket).descriptor());
    machine.write32(at + Abi.MAP_HASHER, hasher(key));
    machine.write32(
        at + Abi.MAP_KEY_SIZE, keySlot.size() | elementSlot.size() << 8 | bucket.size() << 16);
    machine.write32(
        at + Abi.MAP_FLAGS,
        (key.size() > Abi.INLINE_BYTES ? Abi.INDIRECT_KEY : 0)
            | (element.size() > Abi.INLINE_BYTES ? Abi.INDIRECT_ELEMENT : 0)
            | (key.shape().is(Property.REFLEXIVE) ? Abi.REFLEXIVE_KEY : 0)
            | (key.shape().is(Property.INTERCHANGEABLE) ? 0 : Abi.UPDATES_KEY)
            | (key.shape().is(Property.HASHABLE) ? 0 : Abi.HASH_MIGHT_PANIC));
    return at;
  }

  /** The compiler's own channel type, with another element. */
  int composeChannel(GuestType element) {
    int template = driver.uncounted(() -> driver.call(Op.CHANNEL_TYPE, 0, 0));
    int at = rename(template, "chan " + element.shape().signature());
    machine.write32(at + Abi.ELEMENT, element.descriptor());
    return at;
  }

  private void identify(int descriptor, String name) {
    machine.write32(descriptor + Abi.HASH, descriptor);
    machine.write32(descriptor + Abi.NAME, statics.string(name).address());
  }

  private void writeFields(int descriptor, List<Shape.Part> fields) {
    int table = statics.reserve(fields.size() * Abi.FIELD_BYTES);
    machine.write32(descriptor + Abi.FIELDS, table);
    machine.write32(descriptor + Abi.FIELD_COUNT, fields.size());
    machine.write32(descriptor + Abi.FIELD_CAPACITY, fields.size());
    for (int i = 0; i < fields.size(); i++) {
      Shape.Part field = fields.get(i);
      int at = table + i * Abi.FIELD_BYTES;
      machine.write32(at + Abi.FIELD_NAME, statics.string(field.blank() ? "_" : "f" + i).address());
      machine.write32(at + Abi.FIELD_TYPE, of(field.shape()).descriptor());
      machine.write32(at + Abi.FIELD_DOUBLED_OFFSET, 2 * field.offset());
    }
  }

  private Shape inBucket(GuestType type) {
    return (type.size() > Abi.INLINE_BYTES ? menu.leaf(Kind.POINTER) : type).shape();
  }

  private Shape bucket(Shape key, Shape element) {
    Shape word = menu.leaf(Kind.INT32).shape();
    List<Shape> fields = new ArrayList<>();
    for (Shape column : List.of(menu.leaf(Kind.INT8).shape(), key, element)) {
      fields.add(Shape.array(column, MapImage.BUCKET_SLOTS).uncomparable());
    }
    // The overflow pointer is the last word, so any padding comes before it.
    if (Math.max(key.align(), element.align()) > Abi.WORD) {
      fields.add(word);
    }
    fields.add(key.hasPointers() || element.hasPointers() ? menu.leaf(Kind.POINTER).shape() : word);
    return Shape.struct(fields.stream().map(field -> new Shape.Part(field, 0, false)).toList());
  }

  private int hasher(GuestType key) {
    Shape shape = key.shape();
    if (shape.kind().isAggregate() && !shape.hasUsualSize()) {
      return pooled("Hashes", key.descriptor());
    }
    return driver.symbol(Hashers.of(shape) + "..f");
  }

  private int usual(String function, Shape shape) {
    return driver.symbol("runtime." + function + 8 * shape.size() + "..f");
  }

  /** A function value from the driver's pool, which will work on {@code descriptor}. */
  private int pooled(String function, int descriptor) {
    if (subjects == DriverSource.POOL) {
      throw new Halt(
          Ending.NOT_RUN,
          "the driver has room for " + subjects + " types that are not on its menu");
    }
    machine.write32(driver.subjects() + subjects * Abi.WORD, descriptor);
    return driver.symbol("driver." + function + subjects++ + "..f");
  }

  private int wideAlign() {
    return menu.leaf(Kind.INT64).shape().align();
  }
}
