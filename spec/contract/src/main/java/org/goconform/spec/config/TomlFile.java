package org.goconform.spec.config;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.CannotRun;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** Reads TOML. The parser is slow to load, so no other class names it. */
public final class TomlFile {
  private TomlFile() {}

  /** The top-level table of {@code text}; {@code file} names it in errors. */
  public static Section parse(String file, String text) {
    try {
      TomlParseResult toml = Toml.parse(text);
      if (toml.hasErrors()) {
        TomlParseError error = toml.errors().get(0);
        throw new CannotRun(file + ":" + error.position().line() + ": " + error.getMessage());
      }
      return section(file, 1, toml);
    } catch (StackOverflowError e) {
      throw new CannotRun(file + ": nested too deeply", e);
    }
  }

  private static Section section(String file, int line, TomlTable table) {
    Map<String, Section.Entry> entries = new LinkedHashMap<>();
    for (Map.Entry<String, Object> pair : table.entrySet()) {
      String key = pair.getKey();
      int at = Objects.requireNonNull(table.inputPositionOf(List.of(key))).line();
      Section.Entry entry = new Section.Entry(key, at, plain(file, at, pair.getValue()));
      if (entries.put(Section.normal(key), entry) != null) {
        throw new CannotRun(file + ":" + at + ": '" + key + "' is given twice");
      }
    }
    return new Section(file, line, entries);
  }

  private static Object plain(String file, int line, Object value) {
    if (value instanceof TomlTable table) {
      return section(file, line, table);
    }
    return value instanceof TomlArray array ? array.toList() : value;
  }
}
