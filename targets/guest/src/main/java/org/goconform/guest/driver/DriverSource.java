package org.goconform.guest.driver;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Writes the Go driver from its templates and its menu of types. It needs only the JDK, so that the
 * image build can launch it as a source file.
 */
public final class DriverSource {
  /** How many composed types of one program can have functions for equality and hashing. */
  static final int POOL = 256;

  private static final List<String> FIXED =
      List.of(
          "common.go",
          "strings.go",
          "descriptors.go",
          "composed.go",
          "composedmap.go",
          "interfaces.go",
          "channels.go",
          "pointers.go");

  private final Templates templates;
  private final StringBuilder out = new StringBuilder("package driver\n\nimport \"unsafe\"\n");
  private final Map<String, String> names = new HashMap<>();
  private int elements;
  private int maps;

  private interface Templates {
    InputStream open(String name) throws IOException;
  }

  private DriverSource(Templates templates) {
    this.templates = templates;
  }

  /** Takes the folder of the templates and the file to write. */
  public static void main(String[] arguments) throws IOException {
    Templates folder = name -> Files.newInputStream(Path.of(arguments[0], name));
    Files.writeString(Path.of(arguments[1]), new DriverSource(folder).write());
  }

  /** The whole of package {@code driver}, as one file. */
  public static String generate() {
    return bundled().write();
  }

  /** The lines of a bundled table that are neither blank nor comments. */
  static List<String> table(String name) {
    return bundled().rows(name);
  }

  private static DriverSource bundled() {
    return new DriverSource(
        name -> Objects.requireNonNull(DriverSource.class.getResourceAsStream(name), name));
  }

  private List<String> rows(String name) {
    return text(name).lines().filter(line -> !line.isBlank() && !line.startsWith("#")).toList();
  }

  private String write() {
    FIXED.forEach(name -> out.append(declarations(name).replace("POOL", Integer.toString(POOL))));
    String functions = declarations("functions.go");
    for (int i = 0; i < POOL; i++) {
      out.append(numbered(functions, i));
    }
    rows("menu.txt").forEach(this::addMenuLine);
    return out.toString();
  }

  private void addMenuLine(String line) {
    String[] entry = line.split(" ", 2);
    switch (entry[0]) {
      case "element" -> addElement(entry[1], "element.go", "comparable.go");
      case "uncomparable" -> addElement(entry[1], "element.go");
      case "map" -> addMaps(entry[1].split(" -> "));
      default -> throw new IllegalArgumentException("not a line of the menu: " + line);
    }
  }

  private void addElement(String type, String... files) {
    String name = name(type);
    for (String file : files) {
      out.append(numbered(declarations(file), elements).replace("ELEMENT", name));
    }
    elements++;
  }

  private void addMaps(String[] keyAndElements) {
    String key = name(keyAndElements[0]);
    for (String element : keyAndElements[1].split(", ", -1)) {
      String name = name(element);
      out.append(
          numbered(declarations("map.go"), maps++).replace("KEY", key).replace("ELEMENT", name));
    }
  }

  /**
   * Each struct and array is declared once, to keep the templates short. No other type is, because
   * gccgo 12 forgets that hashing an interface may panic once the interface has a name.
   */
  private String name(String type) {
    if (!type.matches("struct.*|\\[\\d.*")) {
      return type;
    }
    return names.computeIfAbsent(
        type,
        key -> {
          String name = "T" + names.size();
          out.append("\ntype " + name + " " + type + "\n");
          return name;
        });
  }

  private static String numbered(String template, int number) {
    return template.replace("ID", Integer.toString(number));
  }

  private String declarations(String name) {
    return text(name).replaceFirst("(?s).*?package driver\n(\nimport \"unsafe\"\n)?", "");
  }

  private String text(String name) {
    try (InputStream in = templates.open(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
