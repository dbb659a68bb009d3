package org.goconform.toolchains.offline;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.rules.Tier;

/**
 * Finds the rule of each program in an export that names none. Its programs are in the order of the
 * book, and each rule starts with its example.
 */
final class UnnumberedExport {
  /** By the label of the example. */
  private static final Map<String, String> RULES = read();

  private UnnumberedExport() {}

  private static Map<String, String> read() {
    Map<String, String> rules = new LinkedHashMap<>();
    try (InputStream table =
        Objects.requireNonNull(
            UnnumberedExport.class.getResourceAsStream("unnumbered-examples.txt"))) {
      new String(table.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> line.split(" ", 2))
          .forEach(words -> rules.put(words[0], words[1]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rules;
  }

  /** The rules that these globs chose then. */
  static List<String> rules(List<String> globs) {
    Set<String> chosen =
        Catalogue.bundled().select(globs).stream().map(SpecRule::id).collect(Collectors.toSet());
    return RULES.values().stream().filter(chosen::contains).toList();
  }

  /**
   * The labels of each rule's programs.
   *
   * @param panics whether a program was set apart to end its file
   */
  static Map<String, List<String>> programs(
      Manifest manifest, Collection<List<String>> files, Predicate<String> panics) {
    Map<Boolean, List<String>> byPanic =
        files.stream()
            .flatMap(List::stream)
            .collect(
                Collectors.partitioningBy(
                    label -> !manifest.board().recovers() && panics.test(label)));
    List<String> calm = byPanic.getOrDefault(false, List.of());
    Set<String> begun =
        calm.stream().map(RULES::get).filter(Objects::nonNull).collect(Collectors.toSet());
    // A rule with a law of its own has to get its own programs alone, and always has its example.
    List<String> rules =
        manifest.rules().stream()
            .filter(rule -> begun.contains(rule) || takesAny(rule, manifest.board()))
            .toList();
    Map<String, List<String>> programs = new LinkedHashMap<>();
    int at = 0;
    for (String label : calm) {
      if (rules.contains(RULES.getOrDefault(label, ""))) {
        at = rules.indexOf(RULES.get(label));
      } else if (programs.getOrDefault(rules.get(at), List.of()).size() >= manifest.tries()
          && at + 1 < rules.size()
          && !begun.contains(rules.get(at + 1))) {
        at++;
      }
      programs.computeIfAbsent(rules.get(at), first -> new ArrayList<>()).add(label);
    }
    String rule =
        rules.stream().filter(each -> takesAny(each, manifest.board())).findFirst().orElse("");
    for (String label : byPanic.getOrDefault(true, List.of())) {
      rule = RULES.getOrDefault(label, rule);
      // Each of these is from a later rule than the one before it.
      int next = rules.indexOf(rule);
      while (!RULES.containsKey(label)
          && next + 1 < rules.size()
          && (!takesAny(rule, manifest.board())
              || programs.getOrDefault(rule, List.of()).size() >= manifest.tries())) {
        rule = rules.get(++next);
      }
      programs.computeIfAbsent(rule, first -> new ArrayList<>()).add(label);
    }
    return programs;
  }

  private static boolean takesAny(String id, Board board) {
    SpecRule rule = Catalogue.bundled().get(id);
    return rule.tier() != Tier.PROFILE && rule.skipReason(board.info()).isEmpty();
  }
}
