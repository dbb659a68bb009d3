package org.goconform.runner.expect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import org.goconform.runner.examine.Output;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.TextFile;
import org.goconform.spec.config.Section;
import org.goconform.spec.config.TomlFile;
import org.goconform.spec.rules.Catalogue;

/** One target's file of known failures: TOML with a reason and a reproducer for each. */
public final class Expectations {
  private static final long FORMAT = 1;
  private static final String KNOWN = "known";
  private static final String TRIES = "tries";
  private static final String LITERAL = "'''";

  private static final Pattern TABLE = Pattern.compile("(?im)^[ \\t]*\\[[ \\t]*known[ \\t]*\\.");

  private static final Pattern TRIES_TABLE =
      Pattern.compile("(?i)[ \\t]*\\[[ \\t]*tries[ \\t]*[.\\]]");

  /** A file with no entries yet. */
  public static final Expectations NONE =
      new Expectations(
          "expectations",
          """
          # Known failures of one target. Say why in each reason; your comments survive an update.
          format = 1
          """,
          List.of(),
          Map.of());

  private final String file;
  private final String text;
  private final List<Entry> entries;
  private final Map<String, SeenTries> tries;

  /** One known failure. */
  public record Entry(String name, String rule, String reason, String reproducer, Replay replay) {}

  private Expectations(
      String file, String text, List<Entry> entries, Map<String, SeenTries> tries) {
    this.tries = tries;
    this.file = file;
    this.text = text;
    this.entries = entries;
  }

  /** A name for the target's file, such as {@code sh4-libgodc.a.toml}. */
  public static String fileName(String target) {
    return target.strip().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}._]+", "-") + ".toml";
  }

  public static Expectations read(Path file) {
    return parse(file.toString(), TextFile.read(file));
  }

  /** Reads the text of {@code file}; a {@link CannotRun} gives the line of what is wrong. */
  public static Expectations parse(String file, String text) {
    if (text.isBlank()) {
      return NONE;
    }
    Section top = TomlFile.parse(file, text);
    if (top.integer("format", 0, Long.MAX_VALUE).orElse(0L) != FORMAT) {
      throw top.error("format", "this goconform reads expectations that say 'format = 1'");
    }
    top.allowOnly(List.of("format", KNOWN, TRIES));
    Map<String, SeenTries> tries = new TreeMap<>();
    Section seen = top.section(TRIES);
    seen.keys().forEach(rule -> tries.put(rule, SeenTries.read(seen.section(rule))));
    Section known = top.section(KNOWN);
    return new Expectations(
        file, text, known.keys().stream().map(name -> entry(file, known, name)).toList(), tries);
  }

  private static Entry entry(String file, Section known, String name) {
    Section entry = known.section(name);
    entry.allowOnly(List.of("reason", "reproducer", "file"));
    if (entry.has("reproducer") == entry.has("file")) {
      throw known.error(name, "'" + name + "' needs either a reproducer or a file");
    }
    String key = entry.has("file") ? "file" : "reproducer";
    String source =
        entry
            .text(
                key,
                value ->
                    entry.has("file") ? TextFile.read(Path.of(file).resolveSibling(value)) : value)
            .orElseThrow();
    Replay replay = entry.text(key, value -> Replay.of("its reproducer", source)).orElseThrow();
    String rule = replay.rule().orElseThrow(() -> entry.error(key, "its header names no rule"));
    if (Catalogue.bundled().find(rule).isEmpty()) {
      throw entry.error(key, "there is no rule '" + rule + "'");
    }
    return new Entry(name, rule, entry.text("reason").orElse(""), source, replay);
  }

  public List<Entry> entries() {
    return entries;
  }

  Optional<SeenTries> seenTries(String rule) {
    return Optional.ofNullable(tries.get(rule));
  }

  /** The file as it should be written. */
  public String text() {
    return text;
  }

  /**
   * Drops the entries that passed and adds one for each new cause. The rest of the text stays.
   *
   * @param results of this file's target, from a run with these expectations
   * @param strict whether deviations need entries too
   */
  public Expectations updated(List<Result> results, boolean strict) {
    Set<String> passed = new HashSet<>();
    Map<String, Finding> added = new TreeMap<>();
    for (Finding finding : results.stream().flatMap(each -> each.findings().stream()).toList()) {
      if (finding.verdict() == Verdict.UNEXPECTED_PASS) {
        passed.add(finding.reproducer());
      } else if (finding.verdict().isViolation(strict)) {
        added.merge(
            finding.cause(),
            finding,
            BinaryOperator.minBy(Comparator.comparingInt(each -> each.program().length())));
      }
    }
    List<String> parts = new ArrayList<>(List.of(without(passed).stripTrailing() + "\n"));
    added.values().stream()
        .sorted(Comparator.comparing(Finding::rule))
        .forEach(finding -> parts.add(table(finding)));
    Set<String> causes = new HashSet<>(added.keySet());
    entries.forEach(entry -> entry.replay().cause().ifPresent(causes::add));
    triesTable(results, causes).ifPresent(parts::add);
    return parse(file, String.join("\n", parts));
  }

  private Optional<String> triesTable(List<Result> results, Set<String> causes) {
    Map<String, SeenTries> latest = new TreeMap<>(tries);
    results.forEach(result -> latest.put(result.rule(), SeenTries.of(result, causes)));
    latest.values().removeIf(SeenTries::isEmpty);
    StringBuilder table = new StringBuilder("[" + TRIES + "]\n");
    latest.forEach((rule, seen) -> table.append(quoted(rule) + " = " + seen.text() + "\n"));
    return latest.isEmpty() ? Optional.empty() : Optional.of(table.toString());
  }

  /**
   * Drops those entries and the tries. No line of Go starts with {@code #}, so such a line is the
   * user's.
   */
  private String without(Set<String> reproducers) {
    if (!reproducers.isEmpty() && TABLE.matcher(text).results().count() != entries.size()) {
      throw new CannotRun(file + ": to be updated, each entry needs its own [known.NAME] line");
    }
    Iterator<Entry> next = entries.iterator();
    StringBuilder kept = new StringBuilder();
    boolean dropping = false;
    for (String line : text.lines().toList()) {
      if (TABLE.matcher(line).lookingAt() && next.hasNext()) {
        dropping = reproducers.contains(next.next().reproducer());
      }
      dropping |= TRIES_TABLE.matcher(line).lookingAt();
      if (!dropping || line.strip().startsWith("#")) {
        kept.append(line).append('\n');
      }
    }
    return kept.toString();
  }

  private static String table(Finding finding) {
    String source = finding.reproducer();
    return String.format(
        "[known.\"%s-%08x\"]\nreason = %s\nreproducer = %s\n",
        finding.rule(),
        source.hashCode(),
        quoted(Output.escape(finding.cause())),
        source.contains(LITERAL)
            ? "\"\"\"\n" + escaped(source) + "\"\"\""
            : LITERAL + "\n" + source + LITERAL);
  }

  private static String quoted(String line) {
    return '"' + escaped(line) + '"';
  }

  private static String escaped(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"");
  }
}
