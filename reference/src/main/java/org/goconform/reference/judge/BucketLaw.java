package org.goconform.reference.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.runtime.MapImage;

/** What must hold of a bucket map in memory, at any moment between two operations. */
public enum BucketLaw {
  /** Every live slot's tophash is the top byte of its key's hash, moved above the markers. */
  TOPHASH_MATCHES_HASH(
      (image, chain) ->
          live(chain).allMatch(slot -> slot.tophash() == MapImage.tophash(slot.hash())),
      "has a tophash that is not that of its key's hash"),

  /** Every live slot is in the chain that the low bits of its key's hash select. */
  BUCKET_MATCHES_HASH(
      (image, chain) -> live(chain).allMatch(slot -> (slot.hash() & (chain.of - 1)) == chain.index),
      "holds a key whose hash selects another bucket"),

  /** Nothing lives behind the marker at which a search stops. */
  EMPTY_MARKERS_HIDE_NOTHING(
      (image, chain) ->
          chain
              .slots()
              .dropWhile(slot -> slot.tophash() != MapImage.EMPTY_REST)
              .noneMatch(MapImage.Slot::isLive),
      "has an entry behind the marker for the end of its chain"),

  /**
   * An old chain has moved whole or not at all, each one below {@code nevacuate} has, and no
   * current one has.
   */
  EVACUATION_IS_WHOLE(
      BucketLaw::isEvacuatedWholly, "has evacuation marks that are out of step with the growth"),

  /** While an old chain waits, searches look only there, so its new buckets are empty. */
  WAITING_BUCKETS_ARE_EMPTY(
      (image, chain) ->
          chain.old
              || image.oldBuckets().isEmpty()
              || image.oldBuckets().get(chain.index % image.oldBuckets().size()).isEvacuated()
              || chain.slots().noneMatch(MapImage.Slot::isLive),
      "has an entry although its old bucket has not moved");

  private interface Check {
    boolean holds(MapImage image, Position chain);
  }

  /** A chain, and where it stands in an array of so many. */
  private record Position(MapImage.Chain chain, int index, int of, boolean old) {
    Stream<MapImage.Slot> slots() {
      return chain.slots().stream();
    }
  }

  @SuppressWarnings("ImmutableEnumChecker") // Each check is a function with no state.
  private final Check check;

  private final String breach;

  BucketLaw(Check check, String breach) {
    this.check = check;
    this.breach = breach;
  }

  /** Says where an image breaks this law, if it does. */
  public Optional<String> breach(MapImage image) {
    for (boolean old : List.of(false, true)) {
      List<MapImage.Chain> array = old ? image.oldBuckets() : image.buckets();
      for (int i = 0; i < array.size(); i++) {
        if (!check.holds(image, new Position(array.get(i), i, array.size(), old))) {
          return Optional.of((old ? "old bucket " : "bucket ") + i + " " + breach);
        }
      }
    }
    return Optional.empty();
  }

  /** The live slots in both arrays. */
  public static long entries(MapImage image) {
    long count = 0;
    for (List<MapImage.Chain> array : List.of(image.buckets(), image.oldBuckets())) {
      for (MapImage.Chain chain : array) {
        for (MapImage.Slot slot : chain.slots()) {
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

  private static Stream<MapImage.Slot> live(Position chain) {
    return chain.slots().filter(slot -> slot.isLive() && slot.reflexive());
  }

  private static boolean isEvacuatedWholly(MapImage image, Position chain) {
    if (chain.old && chain.chain.isEvacuated()) {
      return chain.slots().noneMatch(MapImage.Slot::isLive);
    }
    return !(chain.old && chain.index < image.evacuated())
        && chain.slots().allMatch(slot -> slot.isLive() || slot.tophash() <= MapImage.EMPTY_ONE);
  }
}
