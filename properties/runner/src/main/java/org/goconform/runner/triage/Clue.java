package org.goconform.runner.triage;

import java.util.Locale;

/**
 * An operation of the runtime, a kind of operand, or work for the collector. The rarer ones come
 * first.
 */
enum Clue {
  SELECT,
  CLOSE,
  RECEIVE,
  SEND,
  MAKE_CHANNEL,
  ASSERTION_TO_INTERFACE,
  METHOD_TABLE,
  UNSAFE_SLICE,
  UNSAFE_STRING,
  RANGE_STRING,
  INTEGER_TO_STRING,
  STRING_TO_RUNES,
  RUNES_TO_STRING,
  STORE_DURING_RANGE,
  RANGE_MAP,
  COMPARE_INTERFACE,
  DELETE,
  MAP_READ,
  MAP_STORE,
  STRING_TO_BYTES,
  BYTES_TO_STRING,
  CONCATENATION,
  COMPARE_STRING,
  COPY,
  APPEND,
  FULL_SLICE,
  SLICE,
  MAKE_MAP,
  MAKE_SLICE,
  INDEX,

  LARGE_KEY,
  LARGE_ELEMENT,
  POINTER_IN_INTERFACE,
  STRUCT_IN_INTERFACE,
  POINTER_KEY,
  INTERFACE_KEY,
  FLOAT_KEY,
  STRING_KEY,
  EMPTY_ELEMENT,

  COLLECTION,
  INTERIOR_POINTER,
  LARGE_OBJECT,
  MEASURED_ADDRESS;

  String words() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
