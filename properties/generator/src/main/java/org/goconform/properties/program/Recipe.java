package org.goconform.properties.program;

/** The kinds of random program. {@link RandomPrograms} says what writes each. */
public enum Recipe {
  MIXED,
  CONTROL_FLOW,
  EVALUATION_ORDER,
  RECOVERED_PANICS,
  ARITHMETIC,
  COPIES,
  SLICES,
  STRINGS,
  MAPS,
  ARRAY_CONVERSIONS,
  NEWER_FEATURES,
  BOUNDS_WALK,
  SLICE_LIFE,
  RANGE_CHANGES,
  NAN_KEYS
}
