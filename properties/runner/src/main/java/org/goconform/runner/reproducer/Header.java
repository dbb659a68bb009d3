package org.goconform.runner.reproducer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.CannotRun;

/** The comments above {@code package main}: lines of {@code // key: value}. A key may repeat. */
final class Header {
  private static final int FORMAT = 1;
  private static final Pattern TITLE =
      Pattern.compile("(?im)^\\s*//\\s*goconform reproducer, format (\\d{1,9})\\s*$");
  private static final Pattern FIELD = Pattern.compile("\\s*//\\s*(\\w+):\\s*(?:\\| ?)?(.*)");

  private final Map<String, List<String>> fields = new LinkedHashMap<>();

  /** The fields after the title line; none if there is no title. */
  static Header read(String file, String comments) {
    Header header = new Header();
    Matcher title = TITLE.matcher(comments);
    if (title.find()) {
      if (Integer.parseInt(title.group(1)) != FORMAT) {
        throw new CannotRun(
            file + ": this goconform reads reproducers of format 1, not " + title.group(1));
      }
      for (String line : comments.substring(title.end()).lines().toList()) {
        Matcher field = FIELD.matcher(line.stripTrailing());
        if (field.matches()) {
          header.add(field.group(1).toLowerCase(Locale.ROOT), field.group(2));
        }
      }
    }
    return header;
  }

  Header add(String key, String value) {
    fields.computeIfAbsent(key, absent -> new ArrayList<>()).add(value.replaceAll("\\R", " "));
    return this;
  }

  /** Adds lines of output, behind a bar that keeps their leading spaces. */
  Header addOutput(String key, List<String> lines) {
    lines.forEach(line -> add(key, "| " + line));
    return this;
  }

  List<String> all(String key) {
    return fields.getOrDefault(key, List.of());
  }

  Optional<String> one(String key) {
    return all(key).stream().findFirst();
  }

  String text() {
    StringBuilder text = new StringBuilder("// goconform reproducer, format " + FORMAT + "\n");
    fields.forEach(
        (key, values) -> {
          for (String value : values) {
            text.append(String.format("// %-9s%s", key + ":", value).stripTrailing()).append('\n');
          }
        });
    return text.append('\n').toString();
  }
}
