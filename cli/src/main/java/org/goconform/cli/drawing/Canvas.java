package org.goconform.cli.drawing;

import static j2html.TagCreator.tag;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An SVG image under construction. Colours and fonts come from the site's style sheet. */
final class Canvas {
  /** The most that a phone shows at full size. A drawing grows downwards. */
  static final int WIDTH = 340;

  private final List<DomContent> shapes = new ArrayList<>();

  void box(int x, int y, int width, int height, String style) {
    shapes.add(
        shape("rect", style).attr("x", x).attr("y", y).attr("width", width).attr("height", height));
  }

  /** Text whose middle is at height {@code y}; the style says how it lies to {@code x}. */
  void text(int x, int y, String text, String style) {
    shapes.add(shape("text", style).attr("x", x).attr("y", y).withText(text));
  }

  /** A box with text in its middle. */
  void cell(int x, int y, int width, int height, String text, String style) {
    box(x, y, width, height, style);
    text(x + width / 2, y + height / 2, text, "middle " + style);
  }

  /** A line along SVG path commands, such as {@code "M", 0, 0, "H", 10}. */
  void path(String style, Object... commands) {
    String data = Stream.of(commands).map(String::valueOf).collect(Collectors.joining(" "));
    shapes.add(shape("path", style).attr("d", data));
  }

  /** A pointer that goes down from ({@code x}, {@code y}) to its tip. */
  void pointerDown(int x, int y, int tipY) {
    pointerDown(x, y, x, y, x, tipY);
  }

  /** A pointer that goes sideways to {@code laneX}, down to {@code laneY}, and on to its tip. */
  void pointerDown(int x, int y, int laneX, int laneY, int tipX, int tipY) {
    shapes.add(shape("circle", "tip").attr("cx", x).attr("cy", y).attr("r", 3));
    path("pointer", "M", x, y, "H", laneX, "V", laneY, "H", tipX, "V", tipY - 6);
    path("tip", "M", tipX, tipY, "l -4 -9 h 8 z");
  }

  /** A pointer that goes right from ({@code x}, {@code y}) to its tip. */
  void pointerRight(int x, int y, int tipX) {
    path("pointer", "M", x, y, "H", tipX - 6);
    path("tip", "M", tipX, y, "l -9 -4 v 8 z");
  }

  DomContent toSvg(int width, int height, String label) {
    return tag("svg")
        .attr("viewBox", "0 0 " + width + " " + height)
        .attr("role", "img")
        .attr("aria-label", label)
        .with(shapes);
  }

  private static ContainerTag<?> shape(String name, String style) {
    ContainerTag<?> shape = tag(name);
    shape.withClass(style);
    return shape;
  }
}
