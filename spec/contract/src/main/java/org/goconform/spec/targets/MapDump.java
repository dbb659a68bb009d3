package org.goconform.spec.targets;

/** A map as it lies in memory, in a layout that a profile can claim or in another. */
public sealed interface MapDump permits MapImage, SwissImage, ForeignMap {

  /** The hash seed, or the low 32 bits of a wider one. */
  int seed();
}
