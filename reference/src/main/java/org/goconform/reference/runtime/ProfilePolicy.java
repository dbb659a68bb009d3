package org.goconform.reference.runtime;

import java.util.SplittableRandom;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Trait;
import org.goconform.spec.types.MapType;

/** The choices that a profile documents, with a seed for the random ones. */
public record ProfilePolicy(Profile profile, SplittableRandom random) implements Policy {
  @Override
  public Extent grown(
      long length, long capacity, long needed, long elementSize, boolean hasPointers) {
    long wanted = profile.growth().capacity(length, capacity, needed, elementSize, hasPointers);
    return new Extent.Exact(Math.min(wanted, profile.word().maxInt()));
  }

  @Override
  public Extent converted(long length) {
    return new Extent.Exact(length);
  }

  @Override
  public MapStore newMap(MapType type, long hint, Keys keys, Heap heap) {
    if (profile.has(Trait.SWISS_MAPS)) {
      return new SwissMap(
          new SwissLayout(keys.layout(), type),
          keys,
          SwissMap.widened(keys),
          heap,
          random,
          hint,
          profile.has(Trait.TOMBSTONE_PRUNING));
    }
    return new BucketMap(
        new MapLayout(keys.layout(), type),
        keys,
        keys::hash,
        heap,
        random,
        hint,
        profile.limits().logBuckets());
  }

  @Override
  public boolean zeroSizeVariablesCoincide() {
    return true;
  }

  @Override
  public boolean refuses(long bytes) {
    return false;
  }
}
