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
  private static final int ROW = 30;
  private static final int GAP = 18;
  private static final int NAME = 34;
  private static final int POINTER = 112;
  private static final int FIELD = 58;
  private static final int CELL = 42;
  private static final int ARRAY_LEFT = NAME + POINTER + 2 * FIELD + 30;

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
    int y = 4;
    int width = 0;
    for (List<Header> sharing : arrays()) {
      long start = sharing.get(0).address();
      long end = sharing.stream().mapToLong(this::end).max().orElseThrow();
      canvas.text(ARRAY_LEFT - 10, y + ROW / 2, "array at " + hex(start), "end note");
      for (Map.Entry<Long, Long> cell : memory.subMap(start, end).entrySet()) {
        long value = cell.getValue();
        String text = strings ? Character.toString((int) value) : Long.toString(value);
        canvas.cell(column(cell.getKey() - start), y, CELL, ROW, text, "element");
      }
      int arrayBottom = y + ROW;
      for (Header header : sharing) {
        y += ROW + GAP;
        drawHeader(canvas, header, y, column(header.address() - start), arrayBottom);
      }
      y += ROW + 2 * GAP;
      width = Math.max(width, column(end - start) + 4);
    }
    return canvas.toSvg(width, y - GAP, label);
  }

  private void drawHeader(Canvas canvas, Header header, int y, int left, int arrayBottom) {
    int middle = y + ROW / 2;
    canvas.text(NAME - 10, middle, header.name(), "end name");
    canvas.cell(NAME, y, POINTER, ROW, hex(header.address()), "field");
    canvas.cell(NAME + POINTER, y, FIELD, ROW, "len " + header.length(), "field");
    if (!strings) {
      canvas.cell(NAME + POINTER + FIELD, y, FIELD, ROW, "cap " + header.capacity(), "field");
    }
    int visible = (int) header.length() * CELL;
    canvas.box(left, middle - 7, (int) header.capacity() * CELL, 14, "spare");
    canvas.box(left, middle - 7, visible, 14, "visible");
    canvas.pointerUp(NAME + POINTER / 2, y + ROW, left + CELL / 2, arrayBottom);
  }

  private int column(long offset) {
    return ARRAY_LEFT + (int) (offset / elementSize) * CELL;
  }

  private static String hex(long address) {
    return "0x%08x".formatted(address);
  }
}
