package org.goconform.cli.drawing;

import j2html.tags.DomContent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.goconform.cli.drawing.MapSample.Entry;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.targets.Target;

/** A bucket map before and during growth: tophash bytes, keys, elements and overflow pointers. */
final class Buckets {
  /** Four buckets hold 26 entries at a load factor of 6.5. */
  private static final String FILL =
      """
      m := map[int]int{}
      for i := 0; i < 26; i++ {
      \tm[i*i] = i
      }
      delete(m, 1)
      delete(m, 4)
      """;

  private static final String OVERFILL =
      """
      m[1] = 1
      m[4] = 2
      m[676] = 26
      """;

  private final Map<Integer, Entry> entries = new HashMap<>();

  private Buckets() {}

  static List<Drawing> drawings(Target machine) {
    MapSample<MapImage> sample =
        MapSample.take(machine, MapImage.class, FILL, OVERFILL, Buckets::isTelling);
    Buckets map = new Buckets();
    sample.entries().forEach(entry -> map.entries.put((int) entry.hash(), entry));
    return List.of(
        map.drawing(
            "Four buckets, one with an overflow bucket",
            "A slot with an entry holds the top byte of its key's hash. A ninth entry for one"
                + " bucket goes to an overflow bucket. 01 marks a deleted entry, and 00 says that"
                + " this slot and the rest of its chain are empty.",
            FILL,
            sample.before()),
        map.drawing(
            "The same map, three writes later",
            "The first two writes put the deleted entries back. The third adds a 27th entry, so"
                + " the map makes eight new buckets and moves two old ones into them. The other"
                + " two wait for later writes. In a moved bucket, 02 marks an entry that went to"
                + " the new bucket of the same number, 03 one that went four further, and 04 a"
                + " slot that was empty.",
            OVERFILL,
            sample.after()));
  }

  private static boolean isTelling(MapImage before, MapImage after) {
    List<Integer> moved =
        List.of(MapImage.EVACUATED_LOW, MapImage.EVACUATED_HIGH, MapImage.EVACUATED_EMPTY);
    return markers(before.buckets()).size() == 5 * MapImage.BUCKET_SLOTS
        && markers(before.buckets()).contains(MapImage.EMPTY_ONE)
        && markers(after.oldBuckets()).containsAll(moved)
        && after.oldBuckets().stream().filter(MapImage.Chain::isEvacuated).count() == 2;
  }

  private static List<Integer> markers(List<MapImage.Chain> chains) {
    Stream<MapImage.Slot> slots = chains.stream().flatMap(chain -> chain.slots().stream());
    return slots.map(MapImage.Slot::tophash).toList();
  }

  private Drawing drawing(String title, String caption, String code, MapImage map) {
    return new Drawing(
        "map.tophash", title, caption + " Read from a run on sh4.", code, draw(map, title));
  }

  private DomContent draw(MapImage map, String label) {
    Slots slots = new Slots();
    slots.title(
        "count %d   B %d   hash0 0x%08x".formatted(map.count(), map.logBuckets(), map.seed()));
    if (!map.oldBuckets().isEmpty()) {
      slots.title("oldbuckets, nevacuate " + map.evacuated());
      array(slots, "old bucket ", map.oldBuckets());
      slots.title("buckets");
    }
    array(slots, "bucket ", map.buckets());
    return slots.draw(label);
  }

  private void array(Slots slots, String name, List<MapImage.Chain> chains) {
    for (int index = 0; index < chains.size(); index++) {
      List<Slots.Slot> chain = chains.get(index).slots().stream().map(this::slot).toList();
      for (int from = 0; from < chain.size(); from += MapImage.BUCKET_SLOTS) {
        int to = from + MapImage.BUCKET_SLOTS;
        slots.block(from == 0 ? name + index : "", "tophash", chain.subList(from, to));
        slots.pointer("overflow", to < chain.size());
      }
    }
  }

  private Slots.Slot slot(MapImage.Slot slot) {
    if (slot.isLive()) {
      Entry entry = Objects.requireNonNull(entries.get(slot.hash()));
      return new Slots.Slot(
          slot.tophash(), Long.toString(entry.key()), Long.toString(entry.element()), "element");
    }
    String style =
        switch (slot.tophash()) {
          case MapImage.EMPTY_ONE -> "deleted";
          case MapImage.EVACUATED_LOW, MapImage.EVACUATED_HIGH -> "moved";
          default -> "empty";
        };
    return new Slots.Slot(slot.tophash(), "", "", style);
  }
}
