package org.goconform.guest.driver;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The driver's functions. One that depends on a type also exists with a menu number added. */
enum Op {
  NEW,
  ASSIGN,
  EQUAL,
  BOX,
  MAKE,
  INDEX,
  SLICE,
  FULL_SLICE,
  APPEND,
  APPEND_ALL,
  COPY,

  GET,
  LOOKUP,
  PUT,
  DELETE,
  RANGE,

  REGISTER,
  COLLECT,
  CHECK_NIL,
  IS_NIL,
  LEN,
  CAP,
  VIEW,
  CHECK_INDEX,
  TO_ARRAY_POINTER,
  WIDE_INDEX,
  WIDE_SLICE,
  WIDE_SLICE3,
  WIDE_SUBSTRING,
  WIDE_MAKE,
  MAP_LEN,
  MAKE_SMALL_MAP,
  MAKE_MAP,
  WIDE_MAKE_MAP,
  CLEAR,
  STRING_LEN,
  BYTE_AT,
  SUBSTRING,
  CONCAT,
  CONCAT_ALL,
  CONCAT_LOCAL,
  COMPARE_STRINGS,
  FROM_INTEGER,
  FROM_BYTES,
  FROM_RUNES,
  TO_BYTES,
  TO_RUNES,
  APPEND_STRING,
  COPY_STRING,
  RANGE_STRING,

  DROP_TABLE,
  REQUIRE_TABLE,
  ASSERT_TABLE,
  IMPLEMENTS,
  EMPTY_TO_EMPTY,
  TABLED_TO_EMPTY,
  EMPTY_TO_TABLED,
  TABLED_TO_TABLED,
  EMPTY_TO_POINTER,
  TABLED_TO_POINTER,
  EMPTY_TO_VALUE,
  TABLED_TO_VALUE,
  METHOD_AT,

  CHANNEL_TYPE,
  MAKE_CHANNEL,
  WIDE_MAKE_CHANNEL,
  CHANNEL_LEN,
  CHANNEL_CAP,
  CLOSE,
  SEND,
  TRY_SEND,
  RECEIVE,
  TRY_RECEIVE,

  ADVANCE,
  DATA_OF,
  SLICE_AT,
  WIDE_SLICE_AT,
  STRING_OF;

  static final Set<Op> ON_ELEMENTS = EnumSet.range(NEW, COPY);
  static final Set<Op> ON_MAPS = EnumSet.range(GET, RANGE);

  private final String symbol = symbol(name());

  String symbol() {
    return symbol;
  }

  private static String symbol(String constant) {
    StringBuilder name = new StringBuilder("driver.");
    for (String word : constant.split("_", -1)) {
      name.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
    }
    return name.toString();
  }
}
