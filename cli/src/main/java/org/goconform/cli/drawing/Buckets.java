package org.goconform.cli.drawing;

import j2html.tags.DomContent;
import java.util.List;
import org.goconform.spec.targets.MapImage;

/** A map's buckets with their tophash bytes. */
final class Buckets {
  private static final int CELL = 28;
  private static final int ROW = 26;
  private static final int STEP = ROW + 6;
  private static final int LEFT = 36;
  private static final int BUCKET = MapImage.BUCKET_SLOTS * CELL;
  private static final int LINK = 26;

  private final Canvas canvas = new Canvas();
  private int width = 520;
  private int y = 10;

  private Buckets() {}

  static DomContent draw(MapImage map, String label) {
    Buckets drawing = new Buckets();
    drawing.title(
        "count %d   B %d   hash0 0x%08x".formatted(map.count(), map.logBuckets(), map.seed()));
    if (!map.oldBuckets().isEmpty()) {
      drawing.array("oldbuckets, nevacuate " + map.evacuated(), map.oldBuckets());
    }
    drawing.array("buckets", map.buckets());
    return drawing.canvas.toSvg(drawing.width, drawing.y, label);
  }

  private void title(String text) {
    canvas.text(LEFT, y, text, "name");
    y += ROW;
  }

  private void array(String name, List<MapImage.Chain> chains) {
    canvas.text(LEFT, y, name, "note");
    y += ROW / 2;
    for (int index = 0; index < chains.size(); index++) {
      canvas.text(LEFT - 10, y + ROW / 2, Integer.toString(index), "end note");
      chain(chains.get(index).slots());
      y += STEP;
    }
    y += ROW / 2;
  }

  private void chain(List<MapImage.Slot> slots) {
    int x = LEFT;
    for (int i = 0; i < slots.size(); i++) {
      if (i > 0 && i % MapImage.BUCKET_SLOTS == 0) {
        canvas.pointerRight(x, y + ROW / 2, x + LINK);
        x += LINK;
      }
      MapImage.Slot slot = slots.get(i);
      canvas.cell(x, y, CELL, ROW, "%02x".formatted(slot.tophash()), style(slot));
      x += CELL;
    }
    width = Math.max(width, Math.max(x, LEFT + BUCKET) + 4);
  }

  private static String style(MapImage.Slot slot) {
    return switch (slot.tophash()) {
      case MapImage.EMPTY_REST, MapImage.EVACUATED_EMPTY -> "empty";
      case MapImage.EMPTY_ONE -> "deleted";
      case MapImage.EVACUATED_LOW, MapImage.EVACUATED_HIGH -> "moved";
      default -> "element";
    };
  }
}
