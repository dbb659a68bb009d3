package org.goconform.reference.judge;

import java.util.List;
import java.util.Optional;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.targets.MapImage.Chain;
import org.goconform.spec.targets.MapImage.Slot;

/** What must hold of a bucket map in memory, at any moment between two operations. */
public enum BucketLaw {
  /** Every live slot's tophash is the top byte of its key's hash, moved above the markers. */
  TOPHASH_MATCHES_HASH("has a tophash that is not that of its key's hash"),

  /** Every live slot is in the chain that the low bits of its key's hash select. */
  BUCKET_MATCHES_HASH("holds a key whose hash selects another bucket"),

  /** Nothing lives behind the marker at which a search stops. */
  EMPTY_MARKERS_HIDE_NOTHING("has an entry behind the marker for the end of its chain"),

  /**
   * An old chain has moved whole or not at all, each one below {@code nevacuate} has, and no
   * current one has.
   */
  EVACUATION_IS_WHOLE("has evacuation marks that are out of step with the growth"),

  /** While an old chain waits, searches look only there, so its new buckets are empty. */
  WAITING_BUCKETS_ARE_EMPTY("has an entry although its old bucket has not moved");

  private final String breach;

  BucketLaw(String breach) {
    this.breach = breach;
  }

  /** Says where an image breaks this law, if it does. */
  public Optional<String> breach(MapImage image) {
    return breach(image, false).or(() -> breach(image, true));
  }

  /** The live slots in both arrays. */
  public static long entries(MapImage image) {
    long count = 0;
    for (List<Chain> array : List.of(image.buckets(), image.oldBuckets())) {
      for (Chain chain : array) {
        for (Slot slot : chain.slots()) {
          count += slot.isLive() ? 1 : 0;
        }
      }
    }
    return count;
  }

  static Optional<String> firstBreach(MapImage image, long length) {
    for (BucketLaw law : values()) {
      Optional<String> breach = law.breach(image);
      if (breach.isPresent()) {
        return breach;
      }
    }
    long live = entries(image);
    return live == length && image.count() == length
        ? Optional.empty()
        : Optional.of(
            "a map of "
                + length
                + " entries has "
                + live
                + " live slots and a count of "
                + image.count());
  }

  private Optional<String> breach(MapImage image, boolean old) {
    List<Chain> array = old ? image.oldBuckets() : image.buckets();
    for (int index = 0; index < array.size(); index++) {
      if (!holds(image, old, array, index)) {
        return Optional.of((old ? "old bucket " : "bucket ") + index + " " + breach);
      }
    }
    return Optional.empty();
  }

  private boolean holds(MapImage image, boolean old, List<Chain> array, int index) {
    List<Chain> before = image.oldBuckets();
    boolean moved = old && (index < image.evacuated() || array.get(index).isEvacuated());
    boolean waits = !old && !before.isEmpty() && !before.get(index % before.size()).isEvacuated();
    boolean ended = false;
    for (Slot slot : array.get(index).slots()) {
      boolean hashed = slot.isLive() && slot.reflexive();
      boolean broken =
          switch (this) {
            case TOPHASH_MATCHES_HASH -> hashed && slot.tophash() != MapImage.tophash(slot.hash());
            case BUCKET_MATCHES_HASH -> hashed && (slot.hash() & (array.size() - 1)) != index;
            case EMPTY_MARKERS_HIDE_NOTHING -> ended && slot.isLive();
            case EVACUATION_IS_WHOLE ->
                moved ? slot.isLive() : !slot.isLive() && slot.tophash() > MapImage.EMPTY_ONE;
            case WAITING_BUCKETS_ARE_EMPTY -> waits && slot.isLive();
          };
      if (broken) {
        return false;
      }
      ended |= slot.tophash() == MapImage.EMPTY_REST;
    }
    return true;
  }
}
