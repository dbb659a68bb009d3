package org.goconform.guest.driver;

/** Where gccgo's type descriptors keep each thing, on a 32-bit CPU. */
final class Abi {
  static final int WORD = 4;

  static final int SIZE = 0;
  static final int POINTER_BYTES = 4;
  static final int HASH = 8;
  static final int FLAGS = 12;
  static final int ALIGN = 13;
  static final int FIELD_ALIGN = 14;
  static final int KIND = 15;
  static final int EQUAL = 16;
  static final int POINTER_MASK = 20;
  static final int NAME = 24;
  static final int UNCOMMON = 28;
  static final int POINTER_TO_THIS = 32;

  /** The size of the largest descriptor, which is that of a function type. */
  static final int DESCRIPTOR_BYTES = 64;

  /** Of a pointer, slice, array or channel. */
  static final int ELEMENT = 36;

  static final int ARRAY_SLICE = 40;
  static final int ARRAY_LENGTH = 44;

  static final int FIELDS = 36;
  static final int FIELD_COUNT = 40;
  static final int FIELD_CAPACITY = 44;
  static final int FIELD_BYTES = 20;
  static final int FIELD_NAME = 0;
  static final int FIELD_TYPE = 8;

  /** The lowest bit marks an embedded field. */
  static final int FIELD_DOUBLED_OFFSET = 16;

  /** A slice of a name, a package and a signature for each method. */
  static final int INTERFACE_METHODS = 36;

  static final int MAP_KEY = 36;
  static final int MAP_ELEMENT = 40;
  static final int MAP_BUCKET = 44;
  static final int MAP_HASHER = 48;
  static final int MAP_KEY_SIZE = 52;
  static final int MAP_ELEMENT_SIZE = 53;
  static final int MAP_BUCKET_SIZE = 54;
  static final int MAP_FLAGS = 56;

  static final int INDIRECT_KEY = 1;
  static final int INDIRECT_ELEMENT = 2;
  static final int REFLEXIVE_KEY = 4;
  static final int UPDATES_KEY = 8;
  static final int HASH_MIGHT_PANIC = 16;

  /** A bucket holds a pointer in place of a larger key or element. */
  static final int INLINE_BYTES = 128;

  static final int REGULAR_MEMORY = 8;
  static final int KIND_MASK = 31;
  static final int DIRECT_INTERFACE = 32;
  static final int NO_POINTERS = 128;

  private Abi() {}
}
