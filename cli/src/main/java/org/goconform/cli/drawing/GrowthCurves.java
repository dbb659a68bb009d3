package org.goconform.cli.drawing;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.targets.Target;

/** Capacity against length for one append after another, with a curve for each way of growing. */
final class GrowthCurves {
  static final int LENGTH = 2000;
  static final String CODE =
      """
      var s []int64
      for len(s) < %d {
      \ts = append(s, 0)
      \tif len(s) == cap(s) || len(s) == %1$d {
      \t\tprintln(cap(s))
      \t}
      }
      """
          .formatted(LENGTH);

  private static final int LEFT = 48;
  private static final int TOP = 28;
  private static final int WIDTH = Canvas.WIDTH - LEFT - 18;
  private static final int HEIGHT = 260;
  private static final int TICK = 500;
  private static final int COLOURS = 6;

  /** As many characters of the legend as fit on a line, up to a space where there is one. */
  private static final Pattern LINE = Pattern.compile("\\S.{0,36}(?= |$)|\\S{1,37}");

  /** The profiles that gave each sequence of capacities. */
  private final Map<List<Long>, List<String>> curves = new LinkedHashMap<>();

  void add(String profile, Target target) {
    List<Long> capacities =
        Probe.numbers(Probe.run(target, CODE)).stream().map(line -> line[0]).toList();
    curves.computeIfAbsent(capacities, key -> new ArrayList<>()).add(profile);
  }

  DomContent draw(String label) {
    long largest = curves.keySet().stream().map(Collections::max).max(Long::compare).orElseThrow();
    long top = (largest + TICK - 1) / TICK * TICK;
    Canvas canvas = new Canvas();
    drawAxes(canvas, top);
    int index = 0;
    int legend = TOP + HEIGHT + 54;
    for (Map.Entry<List<Long>, List<String>> curve : curves.entrySet()) {
      String style = "curve series" + index++ % COLOURS;
      List<Object> steps = new ArrayList<>(List.of("M", x(0), y(0, top)));
      for (long capacity : curve.getKey()) {
        steps.addAll(List.of("V", y(capacity, top), "H", x(Math.min(capacity, LENGTH))));
      }
      canvas.path(style, steps.toArray());
      legend += 6;
      canvas.path(style, "M", 0, legend, "h 24");
      for (Matcher line = LINE.matcher(describe(curve.getValue(), curve.getKey()));
          line.find();
          legend += 17) {
        canvas.text(34, legend, line.group(), "legend");
      }
    }
    return canvas.toSvg(Canvas.WIDTH, legend, label);
  }

  private static String describe(List<String> profiles, List<Long> capacities) {
    // Releases of gc that agree follow one another, and each has a twin for 32 bits.
    List<String> releases = profiles.stream().filter(name -> name.matches("gc-1\\.\\d+")).toList();
    List<String> named = new ArrayList<>(profiles);
    if (releases.size() > 2) {
      releases.forEach(release -> named.removeAll(List.of(release, release + "-32")));
      named.add(0, releases.get(0) + " to " + releases.get(releases.size() - 1));
    }
    String names = String.join(", ", named);
    long last = capacities.get(capacities.size() - 1);
    return "%s: %d arrays, the last of capacity %d".formatted(names, capacities.size(), last);
  }

  private static void drawAxes(Canvas canvas, long top) {
    for (long capacity = 0; capacity <= top; capacity += TICK) {
      canvas.path("grid", "M", LEFT, y(capacity, top), "h", WIDTH);
      canvas.text(LEFT - 8, y(capacity, top), Long.toString(capacity), "end note");
    }
    for (long length = 0; length <= LENGTH; length += TICK) {
      canvas.text(x(length), TOP + HEIGHT + 14, Long.toString(length), "middle note");
    }
    canvas.text(0, 8, "cap(s)", "note");
    canvas.text(LEFT + WIDTH / 2, TOP + HEIGHT + 34, "len(s)", "middle note");
  }

  private static int x(long length) {
    return LEFT + (int) (length * WIDTH / LENGTH);
  }

  private static int y(long capacity, long top) {
    return TOP + HEIGHT - (int) (capacity * HEIGHT / top);
  }
}
