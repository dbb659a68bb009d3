package org.goconform.guest.driver;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/**
 * All that a runtime can tell about a type: its layout, its pointers and how it is compared. Names,
 * signs and what a pointer, slice, map or function refers to are left out.
 *
 * @param signature equal for equal shapes
 * @param pointers a bit for each word that holds a pointer; never changed
 * @param parts the fields of a struct, or the first element of an array
 * @param length of an array
 */
record Shape(
    Kind kind,
    String signature,
    int size,
    int align,
    BitSet pointers,
    List<Part> parts,
    int length,
    Set<Property> properties) {
  /** No machine has room for a value above this size. */
  static final int LARGEST = 16 << 20;

  private static final int LONGEST_SIGNATURE = 200;

  /** A field or an element. */
  record Part(Shape shape, int offset, boolean blank) {}

  /** Each holds for an aggregate only if it holds for all its parts. */
  enum Property {
    COMPARABLE,
    /** Equality is that of the bytes. */
    REGULAR,
    /** Every value equals itself. */
    REFLEXIVE,
    /** Equal keys are alike, so a map need not overwrite one with the other. */
    INTERCHANGEABLE,
    /** Hashing cannot panic. */
    HASHABLE,
    /** An interface holds the value itself, not a pointer to it. */
    DIRECT
  }

  static Shape leaf(Kind kind, int size, int align) {
    boolean reference = kind == Kind.FUNC || kind == Kind.MAP;
    boolean open = kind == Kind.INTERFACE || kind == Kind.TABLED;
    Set<Property> properties = EnumSet.allOf(Property.class);
    require(properties, Property.COMPARABLE, !reference && kind != Kind.SLICE);
    require(properties, Property.REGULAR, kind.isInteger() || kind == Kind.POINTER);
    require(properties, Property.REFLEXIVE, !kind.isFloating() && !open);
    require(properties, Property.INTERCHANGEABLE, properties.contains(Property.REGULAR));
    require(properties, Property.HASHABLE, !open);
    require(properties, Property.DIRECT, reference || kind == Kind.POINTER);
    BitSet pointers = new BitSet();
    pointers.set(0, open ? 2 : kind.isInteger() || kind.isFloating() ? 0 : 1);
    String name = kind.name().toLowerCase(Locale.ROOT);
    return new Shape(kind, name, size, align, pointers, List.of(), 0, properties);
  }

  /** The caller has seen to it that the array is not above {@link #LARGEST}. */
  static Shape array(Shape element, int length) {
    BitSet pointers = new BitSet();
    for (int i = 0; element.hasPointers() && i < length; i++) {
      element.markPointers(pointers, i * element.size);
    }
    Set<Property> properties = EnumSet.noneOf(Property.class);
    properties.addAll(element.properties);
    require(properties, Property.DIRECT, length == 1);
    return new Shape(
        Kind.ARRAY,
        bounded("[" + length + "]" + element.signature),
        element.size * length,
        element.align,
        pointers,
        List.of(new Part(element, 0, false)),
        length,
        properties);
  }

  /** Lays out fields, whatever offsets they come with. */
  static Shape struct(List<Part> fields) {
    List<Part> parts = new ArrayList<>();
    StringJoiner signature = new StringJoiner("; ", "struct{", "}");
    BitSet pointers = new BitSet();
    Set<Property> properties = EnumSet.allOf(Property.class);
    int end = 0;
    int used = 0;
    int align = 1;
    for (Part field : fields) {
      Shape shape = field.shape;
      int offset = roundUp(end, shape.align);
      parts.add(new Part(shape, offset, field.blank));
      signature.add(field.blank ? "_ " + shape.signature : shape.signature);
      shape.markPointers(pointers, offset);
      properties.retainAll(shape.properties);
      require(properties, Property.REGULAR, !field.blank);
      end = offset + shape.size;
      used += shape.size;
      align = Math.max(align, shape.align);
    }
    // The address of a last field of size zero must not point into the next object.
    boolean padded = end > 0 && fields.get(fields.size() - 1).shape.size == 0;
    int size = roundUp(padded ? end + 1 : end, align);
    require(properties, Property.REGULAR, used == size);
    require(properties, Property.DIRECT, fields.size() == 1);
    return new Shape(
        Kind.STRUCT, bounded(signature.toString()), size, align, pointers, parts, 0, properties);
  }

  /** The same storage without equality, as gccgo makes the parts of a bucket. */
  Shape uncomparable() {
    Set<Property> rest = EnumSet.noneOf(Property.class);
    rest.addAll(properties);
    rest.remove(Property.COMPARABLE);
    return new Shape(kind, "raw " + signature, size, align, pointers, parts, length, rest);
  }

  boolean is(Property property) {
    return properties.contains(property);
  }

  boolean hasPointers() {
    return !pointers.isEmpty();
  }

  /** Whether the runtime has functions of its own for plain bytes of this size. */
  boolean hasUsualSize() {
    return is(Property.REGULAR) && size <= 16 && Integer.bitCount(size) <= 1;
  }

  static int roundUp(int size, int align) {
    return (size + align - 1) & -align;
  }

  private void markPointers(BitSet words, int offset) {
    for (int i = pointers.nextSetBit(0); i >= 0; i = pointers.nextSetBit(i + 1)) {
      words.set(offset / Abi.WORD + i);
    }
  }

  private static void require(Set<Property> properties, Property property, boolean holds) {
    if (!holds) {
      properties.remove(property);
    }
  }

  /** Nested types can double the text at each level, so a long one gives way to its digest. */
  private static String bounded(String signature) {
    return signature.length() <= LONGEST_SIGNATURE
        ? signature
        : java.util.UUID.nameUUIDFromBytes(signature.getBytes(StandardCharsets.UTF_8)).toString();
  }
}
