package org.goconform.spec.profile;

/**
 * A documented behaviour that a profile may claim. Each profile rule names the one that it checks.
 */
public enum Trait {
  /** Capacities follow the profile's {@link Growth}. */
  EXACT_GROWTH,
  /** Strings are two words and slices three, and fields lie in order at their natural alignment. */
  HEADERS,
  /** A concatenation of at most 32 bytes that does not escape uses a buffer on the stack. */
  CONCAT_BUFFER,
  /** So does a conversion between a string and at most 32 bytes or runes. */
  CONVERSION_BUFFER,
  /** The first 32 bytes that are appended to a slice that does not escape stay on the stack. */
  APPEND_BUFFER,
  /** Maps are buckets of eight with tophash bytes, a load factor of 6.5 and incremental growth. */
  BUCKET_MAPS,
  /** A bucket map's header has eight more bytes, which count how often it was cleared. */
  CLEAR_COUNTER,
  /** A small map has no buckets until its first entry. */
  LAZY_BUCKETS,
  /** Maps are Swiss tables of at most 1024 slots under a directory, with a load of up to 7/8. */
  SWISS_MAPS,
  /** A Swiss table that runs out of room first frees the tombstones that no search passes. */
  TOMBSTONE_PRUNING,
  /** String keys are hashed in the three steps of libgodc's book. */
  DOCUMENTED_HASH,
  /** The order of a range over a map varies. */
  RANDOM_ORDER,
  /** Operations have their usual costs: constant slicing, amortised append, flat lookup. */
  USUAL_COSTS
}
