package org.goconform.toolchains.offline;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.config.Section;
import org.goconform.spec.config.TomlFile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.rules.Edition;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.text.TextFile;
import org.goconform.toolchains.Features;
import org.tomlj.Toml;

/**
 * What was exported.
 *
 * @param rules their ids
 */
public record Manifest(long seed, int tries, List<String> rules, Board board) {
  static final String FILE_NAME = "export.toml";

  static final String FILES = "files";
  static final String PROGRAMS = "programs";
  private static final long FORMAT = 2;

  /**
   * This manifest as TOML, with the labels of the programs in each file and of each rule's tries.
   */
  String toToml(Map<String, List<String>> files, Map<String, List<String>> programs) {
    StringBuilder text = new StringBuilder("# 'goconform judge' reads this file with the log.\n");
    text.append("format = " + FORMAT + "\nedition = " + Edition.CURRENT + "\n");
    text.append("seed = ").append(seed).append("\ntries = ").append(tries);

    text.append("\nlanguage = \"").append(board.language());
    text.append("\"\nword-size = ").append(board.word().bits());
    board.profile().ifPresent(profile -> text.append("\nprofile = ").append(quote(profile.name())));
    text.append(features("has", board.has())).append(features("lacks", board.lacks()));
    text.append("\nrecover = ").append(board.recovers()).append("\n\n[files]\n");
    files.forEach(
        (file, labels) -> text.append(quote(file)).append(" = ").append(list(labels)).append('\n'));
    text.append("\n[" + PROGRAMS + "]\n");
    rules.forEach(
        rule ->
            text.append(quote(rule))
                .append(" = ")
                .append(list(programs.getOrDefault(rule, List.of())))
                .append('\n'));
    return text.toString();
  }

  static Section read(Path folder) {
    Path file = folder.resolve(FILE_NAME);
    Section toml = TomlFile.parse(file.toString(), TextFile.read(file));
    if (toml.integer("format", 0, Long.MAX_VALUE).filter(format -> format != FORMAT).isPresent()) {
      throw toml.error("format", "this export is from a newer goconform; judge it with that one");
    }
    List<String> required =
        List.of(
            "seed",
            "tries",
            isUnnumbered(toml) ? "rules" : PROGRAMS,
            "language",
            "word-size",
            "recover",
            FILES);
    toml.allowOnly(
        Stream.concat(required.stream(), Stream.of("profile", "format", "edition", "has", "lacks"))
            .toList());
    for (String key : required) {
      if (!toml.has(key)) {
        throw toml.error(key, "'" + key + "' is missing; export again");
      }
    }
    return toml;
  }

  static boolean isUnnumbered(Section toml) {
    return !toml.has("format");
  }

  /** The lists of labels in one of its tables. */
  static Map<String, List<String>> labels(Section toml, String table) {
    Section section = toml.section(table);
    Map<String, List<String>> labels = new LinkedHashMap<>();
    section.keys().forEach(key -> labels.put(key, section.texts(key).orElseThrow()));
    return labels;
  }

  static Manifest of(Section toml, Profiles profiles) {
    return new Manifest(
        toml.integer("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElseThrow(),
        toml.integer("tries", 1, Integer.MAX_VALUE).orElseThrow().intValue(),
        isUnnumbered(toml)
            ? UnnumberedExport.rules(toml.texts("rules").orElseThrow())
            : toml.section(PROGRAMS).keys(),
        new Board(
            toml.language().orElseThrow(),
            toml.word().orElseThrow(),
            toml.text("profile", profiles::named),
            toml.flag("recover").orElseThrow(),
            Features.in(toml, "has"),
            Features.in(toml, "lacks")));
  }

  private static String features(String key, Set<Feature> features) {
    return features.isEmpty()
        ? ""
        : "\n" + key + " = " + list(features.stream().sorted().map(Feature::toString).toList());
  }

  private static String list(List<String> texts) {
    return texts.stream().map(Manifest::quote).collect(Collectors.joining(", ", "[", "]"));
  }

  private static String quote(String text) {
    return "\"" + Toml.tomlEscape(text) + "\"";
  }
}
