package org.goconform.cli.drawing;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.goconform.spec.targets.Target;

/** String and slice headers that point into arrays, as a target's own addresses place them. */
final class Headers {
  private static final int ROW = 26;
  private static final int BAR = 18;
  private static final int LANE = 8;
  private static final int LEFT = 30;
  private static final int POINTER = 112;
  private static final int FIELD = 62;
  private static final int CELL = 34;

  private final boolean strings;
  private final long elementSize;
  private final List<Header> headers = new ArrayList<>();
  private final NavigableMap<Long, Long> memory = new TreeMap<>();

  /** A variable; a string's capacity is its length. */
  record Header(String name, long address, long length, long capacity) {}

  private Headers(boolean strings, long elementSize) {
    this.strings = strings;
    this.elementSize = elementSize;
  }

  /** The {@code []int} variables called {@code names}, after {@code code} has run. */
  static Headers ofSlices(Target target, String code, String... names) {
    return new Headers(false, target.info().word().bytes()).read(target, code, names);
  }

  /** The ASCII string variables called {@code names}, after {@code code} has run. */
  static Headers ofStrings(Target target, String code, String... names) {
    return new Headers(true, 1).read(target, code, names);
  }

  private Headers read(Target target, String code, String[] names) {
    StringBuilder probe = new StringBuilder(code).append("var address uint64\n");
    for (String name : names) {
      String look =
          """
          //goconform:measure address = address(NAME)
          println(address, len(NAME), LIMIT(NAME))
          for i := 0; i < LIMIT(NAME); i++ { println(NAME[:LIMIT(NAME)][i]) }
          """;
      probe.append(look.replace("NAME", name).replace("LIMIT", strings ? "len" : "cap"));
    }
    Iterator<long[]> lines = Probe.numbers(Probe.run(target, probe.toString())).iterator();
    for (String name : names) {
      long[] fields = lines.next();
      Header header = new Header(name, fields[0], fields[1], fields[2]);
      headers.add(header);
      for (long i = 0; i < header.capacity(); i++) {
        memory.put(header.address() + i * elementSize, lines.next()[0]);
      }
    }
    return this;
  }

  /** The headers, grouped by the array that they share. */
  List<List<Header>> arrays() {
    List<List<Header>> arrays = new ArrayList<>();
    long end = Long.MIN_VALUE;
    for (Header header : headers.stream().sorted(Comparator.comparing(Header::address)).toList()) {
      if (header.address() >= end) {
        arrays.add(new ArrayList<>());
      }
      arrays.get(arrays.size() - 1).add(header);
      end = Math.max(end, end(header));
    }
    return arrays;
  }

  private long end(Header header) {
    return header.address() + header.capacity() * elementSize;
  }

  DomContent draw(String label) {
    Canvas canvas = new Canvas();
    int y = 2;
    for (List<Header> sharing : arrays()) {
      y = drawArray(canvas, sharing, y) + ROW;
    }
    return canvas.toSvg(Canvas.WIDTH, y - ROW, label);
  }

  /** The headers, the array below them, and a bar for what each covers. Returns the bottom. */
  private int drawArray(Canvas canvas, List<Header> sharing, int top) {
    long start = sharing.get(0).address();
    long end = sharing.stream().mapToLong(this::end).max().orElseThrow();
    int count = sharing.size();
    int arrayTop = top + count * (ROW + 4 + LANE) + 14;
    for (Map.Entry<Long, Long> cell : memory.subMap(start, end).entrySet()) {
      long value = cell.getValue();
      String text = strings ? Character.toString((int) value) : Long.toString(value);
      canvas.cell(column(cell.getKey() - start), arrayTop, CELL, ROW, text, "element");
    }
    int bar = arrayTop + ROW + 6;
    for (int i = 0; i < count; i++, bar += BAR) {
      Header header = sharing.get(i);
      int y = top + i * (ROW + 4);
      int left = column(header.address() - start);
      drawHeader(canvas, header, y);
      // In the order of their addresses, each pointer runs inside the last, so that none cross.
      int inward = i * LANE;
      canvas.pointerDown(
          LEFT + 8, y + ROW / 2, 4 + inward, arrayTop - 16 - inward, left + 9 + inward, arrayTop);
      canvas.text(left - 6, bar + 6, header.name(), "end name");
      canvas.box(left, bar, (int) header.capacity() * CELL, 12, "spare");
      canvas.box(left, bar, (int) header.length() * CELL, 12, "visible");
    }
    canvas.text(LEFT, bar + 8, "the array at " + hex(start), "note");
    return bar + BAR;
  }

  private void drawHeader(Canvas canvas, Header header, int y) {
    canvas.cell(LEFT, y, POINTER, ROW, " " + hex(header.address()), "field");
    int x = LEFT + POINTER;
    canvas.cell(x, y, FIELD, ROW, "len " + header.length(), "field");
    if (!strings) {
      x += FIELD;
      canvas.cell(x, y, FIELD, ROW, "cap " + header.capacity(), "field");
    }
    canvas.text(x + FIELD + 10, y + ROW / 2, header.name(), "name");
  }

  private int column(long offset) {
    return LEFT + (int) (offset / elementSize) * CELL;
  }

  private static String hex(long address) {
    return "0x%08x".formatted(address);
  }
}
