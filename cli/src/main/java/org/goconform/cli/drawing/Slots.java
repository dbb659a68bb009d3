package org.goconform.cli.drawing;

import j2html.tags.DomContent;
import java.util.List;
import java.util.function.Function;

/** Blocks of eight slots, one below another: the buckets of a map, or its groups. */
final class Slots {
  private static final int CELL = 34;
  private static final int ROW = 20;
  private static final int LEFT = Canvas.WIDTH - 8 * CELL - 1;

  private final Canvas canvas = new Canvas();
  private int y = 2;

  /**
   * One slot.
   *
   * @param marker the byte that says what the slot holds
   * @param key empty if the slot has no entry, and so is {@code element}
   * @param style {@code element}, {@code empty}, {@code deleted} or {@code moved}
   */
  record Slot(int marker, String key, String element, String style) {}

  void title(String text) {
    line(text, "name");
  }

  void note(String text) {
    line(text, "note");
  }

  private void line(String text, String style) {
    y += 6;
    canvas.text(0, y + ROW / 2, text, style);
    y += ROW;
  }

  /** A block under its name, if it has one. A block without entries shows its markers alone. */
  void block(String name, String markerName, List<Slot> slots) {
    if (!name.isEmpty()) {
      note(name);
    }
    row(markerName, slots, slot -> "%02x".formatted(slot.marker()));
    if (slots.stream().anyMatch(slot -> !slot.key().isEmpty())) {
      row("key", slots, Slot::key);
      row("element", slots, Slot::element);
    }
  }

  private void row(String name, List<Slot> slots, Function<Slot, String> text) {
    canvas.text(LEFT - 6, y + ROW / 2, name, "end note");
    for (int i = 0; i < slots.size(); i++) {
      canvas.cell(LEFT + i * CELL, y, CELL, ROW, text.apply(slots.get(i)), slots.get(i).style());
    }
    y += ROW;
  }

  /** A pointer at the end of the last block, which is nil or {@code leads} to the next block. */
  void pointer(String name, boolean leads) {
    canvas.text(LEFT - 6, y + ROW / 2, name, "end note");
    canvas.cell(LEFT, y, 2 * CELL, ROW, leads ? "" : "nil", "field");
    if (leads) {
      canvas.pointerDown(LEFT + CELL, y + ROW / 2, y + 2 * ROW);
      y += ROW;
    }
    y += ROW;
  }

  DomContent draw(String label) {
    return canvas.toSvg(Canvas.WIDTH, y + 2, label);
  }
}
