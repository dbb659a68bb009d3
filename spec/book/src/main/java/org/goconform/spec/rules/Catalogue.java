package org.goconform.spec.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.text.Nearest;

/** Every rule, in the order of the book. */
public final class Catalogue {
  private final List<Chapter> chapters;
  private final Map<String, SpecRule> rules = new LinkedHashMap<>();

  public Catalogue(List<Chapter> chapters) {
    this.chapters = List.copyOf(chapters);
    for (Chapter chapter : chapters) {
      for (SpecRule rule : chapter.rules()) {
        if (rules.put(rule.id(), rule) != null) {
          throw new CannotRun(chapter.file() + ": there is already a rule " + rule.id());
        }
      }
    }
  }

  /** The chapters that ship with goconform, read on first use. */
  public static Catalogue bundled() {
    return Bundled.CATALOGUE;
  }

  private static final class Bundled {
    static final Catalogue CATALOGUE =
        new Catalogue(ChapterFiles.read(Catalogue.class.getClassLoader()));
  }

  public List<Chapter> chapters() {
    return chapters;
  }

  public List<SpecRule> rules() {
    return List.copyOf(rules.values());
  }

  public Optional<SpecRule> find(String id) {
    return Optional.ofNullable(rules.get(id));
  }

  /** The rule with this id; a {@link CannotRun} names the nearest one if there is none. */
  public SpecRule get(String id) {
    return find(id).orElseThrow(() -> unknown(id));
  }

  /**
   * The rules that match any of the globs, or all rules if none is given. {@code *} stands for any
   * text and {@code ?} for one character, letter case is ignored, and a family's name stands for
   * its rules. A glob that matches nothing is a {@link CannotRun} that names the nearest valid one.
   */
  public List<SpecRule> select(List<String> globs) {
    Set<String> chosen = new HashSet<>();
    for (String glob : globs) {
      List<String> ids = rules.keySet().stream().filter(pattern(glob).asMatchPredicate()).toList();
      if (ids.isEmpty()) {
        throw unknown(glob);
      }
      chosen.addAll(ids);
    }
    return rules().stream().filter(rule -> globs.isEmpty() || chosen.contains(rule.id())).toList();
  }

  /** The rules that {@link #select} gives for the first globs and not for the second. */
  public List<SpecRule> select(List<String> globs, List<String> skipped) {
    List<SpecRule> chosen = new ArrayList<>(select(globs));
    if (!skipped.isEmpty()) {
      chosen.removeAll(select(skipped));
    }
    if (chosen.isEmpty()) {
      throw new CannotRun("every chosen rule is skipped");
    }
    return chosen;
  }

  private static Pattern pattern(String glob) {
    String quoted = Pattern.quote(glob.strip().replaceAll("\\*+", "*"));
    return Pattern.compile(
        quoted.replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q") + "(\\..*)?",
        Pattern.CASE_INSENSITIVE);
  }

  private CannotRun unknown(String glob) {
    List<String> valid =
        rules.values().stream()
            .flatMap(
                rule ->
                    Stream.of(
                        rule.id(), rule.family() + ".*", rule.id().replaceFirst("\\..*", ".*")))
            .toList();
    return new CannotRun(Nearest.unknown("rule", glob, valid));
  }
}
