package org.goconform.cli.drawing;

import j2html.tags.DomContent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.goconform.cli.drawing.MapSample.Entry;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.spec.GoVersion;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;

/** A Swiss map: the groups of one table before and after it doubles, and a directory of three. */
final class SwissTables {
  private static final String TARGET = "reference:gc-" + GoVersion.LATEST;

  /** The entries of the drawn bucket map, so that the two can be compared. */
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
      for i := 1; i <= 28; i++ {
      \tm[i*i] = i
      }
      """;
  private static final String SPLIT =
      """
      m := map[int]int{}
      for i := 0; i < 1793; i++ {
      \tm[i] = i
      }
      """;

  /** The bits of a hash that {@code hash(m, k)} gives in their places. */
  private static final long LOW_BITS = 0xFF_FFFF;

  private static final int ENTRY_WIDTH = 44;
  private static final int ENTRY_HEIGHT = 50;
  private static final int TABLE_LEFT = 90;

  private final Map<Long, Entry> entries = new HashMap<>();

  private SwissTables() {}

  static List<Drawing> drawings() {
    try (Target reference = Targets.discover(Config.NONE).open(TARGET)) {
      MapSample<SwissImage> sample =
          MapSample.take(
              reference, SwissImage.class, FILL, OVERFILL, (before, after) -> isTelling(before));
      SwissTables map = new SwissTables();
      sample.entries().forEach(entry -> map.entries.put(entry.hash() & LOW_BITS, entry));
      return List.of(
          drawing(
              "The bucket map's entries in a Swiss table",
              "A slot with an entry holds the low seven bits of its key's hash. There are no"
                  + " overflow buckets: a key whose first group was full lies in a later one. The"
                  + " deletion from a full group left a tombstone, fe, and the other an empty slot, 80.",
              FILL,
              label -> map.table(sample.before(), label)),
          drawing(
              "The same table after it has doubled",
              "Four groups hold 28 entries. The 29th makes a table of eight groups and moves every"
                  + " entry at once. A key keeps its control byte, and no tombstone is left.",
              OVERFILL,
              label -> map.table(sample.after(), label)),
          drawing(
              "Three tables under a directory of four",
              "The top two bits of a hash select an entry. The map's first table split at 897"
                  + " entries, and one of its halves has split again. The other still serves both"
                  + " entries that start with its one bit.",
              SPLIT,
              label -> directory(image(Probe.run(reference, SPLIT + MapSample.LOOK)), label)));
    }
  }

  private static SwissImage image(Transcript run) {
    return (SwissImage) run.maps().get(0);
  }

  private static boolean isTelling(SwissImage map) {
    SwissImage.Table table = map.tables().get(0);
    return map.tombstones() == 1
        && IntStream.range(0, table.groups()).anyMatch(group -> !displaced(table, group).isEmpty());
  }

  /** The slots of a group whose keys' searches start elsewhere. */
  private static List<SwissImage.Slot> displaced(SwissImage.Table table, int group) {
    return table.group(group).stream()
        .filter(slot -> slot.isFull() && SwissImage.probe(slot.hash(), 0, table.groups()) != group)
        .toList();
  }

  private static Drawing drawing(
      String title, String caption, String code, Function<String, DomContent> svg) {
    return new Drawing(
        "map.swiss",
        title,
        caption + " Read from a run on " + TARGET + ".",
        code,
        svg.apply(title));
  }

  private DomContent table(SwissImage map, String label) {
    SwissImage.Table table = map.tables().get(0);
    Slots slots = new Slots();
    slots.title(
        "used %d   capacity %d   growthLeft %d"
            .formatted(table.used(), table.capacity(), table.growthLeft()));
    for (int group = 0; group < table.groups(); group++) {
      slots.block(
          "group " + group, "control", table.group(group).stream().map(this::slot).toList());
      for (SwissImage.Slot slot : displaced(table, group)) {
        int first = SwissImage.probe(slot.hash(), 0, table.groups());
        slots.note("the search for " + entry(slot).key() + " starts at group " + first);
      }
    }
    return slots.draw(label);
  }

  private Entry entry(SwissImage.Slot slot) {
    return Objects.requireNonNull(entries.get(slot.hash() & LOW_BITS));
  }

  private Slots.Slot slot(SwissImage.Slot slot) {
    if (!slot.isFull()) {
      return new Slots.Slot(
          slot.control(), "", "", slot.control() == SwissImage.EMPTY ? "empty" : "deleted");
    }
    Entry entry = entry(slot);
    return new Slots.Slot(
        slot.control(), Long.toString(entry.key()), Long.toString(entry.element()), "element");
  }

  private static DomContent directory(SwissImage map, String label) {
    Canvas canvas = new Canvas();
    canvas.text(0, 12, "used " + map.count() + "   depth " + map.depth(), "name");
    int top = 30;
    int size = map.directory().size();
    for (int index = 0; index < size; index++) {
      int y = top + index * ENTRY_HEIGHT;
      String bits = Integer.toBinaryString(size + index).substring(1);
      canvas.cell(1, y, ENTRY_WIDTH, ENTRY_HEIGHT, bits, "field");
      canvas.pointerRight(1 + ENTRY_WIDTH, y + ENTRY_HEIGHT / 2, TABLE_LEFT);
    }
    for (SwissImage.Table table : map.tables()) {
      int y = top + (int) table.index() * ENTRY_HEIGHT;
      int height = ENTRY_HEIGHT << (map.depth() - table.depth());
      int middle = y + height / 2;
      canvas.box(TABLE_LEFT, y + 3, Canvas.WIDTH - TABLE_LEFT - 1, height - 6, "element");
      canvas.text(TABLE_LEFT + 10, middle - 9, "table of depth " + table.depth(), "element");
      canvas.text(
          TABLE_LEFT + 10,
          middle + 9,
          table.used() + " of " + table.capacity() + " slots used",
          "element");
    }
    return canvas.toSvg(Canvas.WIDTH, top + size * ENTRY_HEIGHT + 2, label);
  }
}
