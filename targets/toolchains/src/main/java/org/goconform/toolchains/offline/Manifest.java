package org.goconform.toolchains.offline;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.config.Section;
import org.goconform.spec.profile.Profiles;
import org.tomlj.Toml;

/**
 * What was exported: enough to make the same programs again.
 *
 * @param rules the globs that chose the rules
 */
public record Manifest(long seed, int tries, List<String> rules, Board board) {
  static final String FILE_NAME = "export.toml";

  /** This manifest and the labels of the programs in each file, as TOML. */
  String toToml(Map<String, List<String>> files) {
    StringBuilder text = new StringBuilder("# 'goconform judge' reads this file with the log.\n");
    text.append("seed = ").append(seed).append("\ntries = ").append(tries);
    text.append("\nrules = ").append(list(rules));
    text.append("\nlanguage = \"").append(board.language());
    text.append("\"\nword-size = ").append(board.word().bits());
    board.profile().ifPresent(profile -> text.append("\nprofile = ").append(quote(profile.name())));
    text.append("\nrecover = ").append(board.recovers()).append("\n\n[files]\n");
    files.forEach(
        (file, labels) -> text.append(quote(file)).append(" = ").append(list(labels)).append('\n'));
    return text.toString();
  }

  static Manifest of(Section toml, Profiles profiles) {
    List<String> required =
        List.of("seed", "tries", "rules", "language", "word-size", "recover", "files");
    toml.allowOnly(Stream.concat(required.stream(), Stream.of("profile")).toList());
    for (String key : required) {
      if (!toml.has(key)) {
        throw toml.error(key, "'" + key + "' is missing; export again");
      }
    }
    return new Manifest(
        toml.integer("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElseThrow(),
        toml.integer("tries", 1, Integer.MAX_VALUE).orElseThrow().intValue(),
        toml.texts("rules").orElseThrow(),
        new Board(
            toml.language().orElseThrow(),
            toml.word().orElseThrow(),
            toml.text("profile", profiles::named),
            toml.flag("recover").orElseThrow()));
  }

  private static String list(List<String> texts) {
    return texts.stream().map(Manifest::quote).collect(Collectors.joining(", ", "[", "]"));
  }

  private static String quote(String text) {
    return "\"" + Toml.tomlEscape(text) + "\"";
  }
}
