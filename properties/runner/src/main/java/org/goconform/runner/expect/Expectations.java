package org.goconform.runner.expect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.goconform.runner.examine.Output;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.TryRecord;
import org.goconform.runner.results.Verdict;
import org.goconform.runner.triage.Causes;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.Section;
import org.goconform.spec.config.TomlFile;
import org.goconform.spec.rules.Catalogue;
import org.goconform.spec.text.TextFile;

/** One target's file of known failures: TOML with a reason and a reproducer for each. */
public final class Expectations {
  private static final long FORMAT = 2;

  /** Its entries are those of today, and its tries name programs that are no longer generated. */
  private static final long FIRST_FORMAT = 1;

  private static final Pattern FORMAT_LINE =
      Pattern.compile("(?im)^([ \\t]*[\"']?format[\"']?[ \\t]*=[ \\t]*)[^\\s#]+");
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
          format = 2
          """,
          List.of(),
          Map.of(),
          false);

  private final String file;
  private final String text;
  private final List<Entry> entries;
  private final Map<String, TryRecord> tries;
  private final boolean outdated;

  /**
   * One known failure.
   *
   * @param file where its reproducer is, unless the entry holds it
   */
  public record Entry(
      String name,
      String rule,
      String reason,
      String reproducer,
      Replay replay,
      Optional<Path> file) {
    /** Of its program, so that neither its name nor its header matters. */
    int digest() {
      return Expectations.digest(replay.specimen().program().source());
    }
  }

  private Expectations(
      String file,
      String text,
      List<Entry> entries,
      Map<String, TryRecord> tries,
      boolean outdated) {
    this.tries = tries;
    this.outdated = outdated;
    this.file = file;
    this.text = text;
    this.entries = entries;
  }

  /** A name for the target's file, such as {@code sh4-libgodc.a.toml}. */
  public static String fileName(String target) {
    return target.strip().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}._]+", "-") + ".toml";
  }

  /** What a file that does not exist yet holds. */
  public static Expectations none(Path file) {
    return parse(file.toString(), NONE.text);
  }

  public static Expectations read(Path file) {
    return parse(file.toString(), TextFile.read(file));
  }

  /** Reads the text of {@code file}; a {@link CannotRun} gives the line of what is wrong. */
  public static Expectations parse(String file, String text) {
    if (text.isBlank()) {
      return parse(file, NONE.text);
    }
    Section top = TomlFile.parse(file, text);
    long format = top.integer("format", 0, Long.MAX_VALUE).orElse(0L);
    if (format != FORMAT && format != FIRST_FORMAT) {
      throw top.error(
          "format",
          "this goconform reads expectations that say 'format = 1' or 'format = 2'"
              + (format > FORMAT ? "; these are from a newer one" : ""));
    }
    top.allowOnly(List.of("format", KNOWN, TRIES));
    Map<String, TryRecord> tries = new TreeMap<>();
    Section recorded = format == FORMAT ? top.section(TRIES) : Section.EMPTY;
    recorded
        .keys()
        .forEach(
            rule ->
                tries.put(rule.toLowerCase(Locale.ROOT), TriesLine.read(recorded.section(rule))));
    Section known = top.section(KNOWN);
    return new Expectations(
        file,
        text,
        known.keys().stream().map(name -> entry(file, known, name)).toList(),
        tries,
        format != FORMAT);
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
    return new Entry(
        name,
        rule,
        entry.text("reason").orElse(""),
        source,
        replay,
        entry.text("file", Path.of(file)::resolveSibling));
  }

  public List<Entry> entries() {
    return entries;
  }

  Optional<TryRecord> recorded(String rule) {
    return Optional.ofNullable(tries.get(rule));
  }

  /** Whether it is in a format whose tries this goconform cannot use. */
  boolean isOutdated() {
    return outdated;
  }

  String file() {
    return file;
  }

  private static int digest(String program) {
    return program.replaceAll("\\s+", "").hashCode();
  }

  /** The file as it should be written. */
  public String text() {
    return text;
  }

  /**
   * Drops the entries that passed and adds one for each new cause. The rest of the text stays.
   *
   * @param results of this file's target, from a run with these expectations or an earlier state of
   *     them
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
    String rest = FORMAT_LINE.matcher(without(passed)).replaceFirst("$1" + FORMAT);
    List<String> parts = new ArrayList<>(List.of(rest.stripTrailing() + "\n"));
    Set<Integer> present =
        entries.stream()
            .filter(entry -> !passed.contains(entry.reproducer()))
            .map(Entry::digest)
            .collect(Collectors.toCollection(HashSet::new));
    Set<String> names =
        entries.stream().map(Entry::name).collect(Collectors.toCollection(HashSet::new));
    Map<String, Integer> byCause = new HashMap<>();
    for (Finding finding :
        added.values().stream().sorted(Comparator.comparing(Finding::rule)).toList()) {
      byCause.put(finding.cause(), digest(finding.program()));
      // Another run may have added it meanwhile.
      if (names.add(name(finding))
          && (present.add(digest(finding.program())) || failsOtherwiseNow(finding))) {
        parts.add(table(finding));
      }
    }

    Map<String, TryRecord> latest = new TreeMap<>(tries);
    for (Result result : results) {
      result.recorded().ifPresent(run -> latest.put(result.rule(), record(result, run, byCause)));
    }
    StringBuilder table = new StringBuilder("[" + TRIES + "]\n");
    latest.forEach(
        (rule, recorded) -> table.append(quoted(rule) + " = " + TriesLine.text(recorded) + "\n"));
    if (!latest.isEmpty()) {
      parts.add(table.toString());
    }
    return parse(file, String.join("\n", parts));
  }

  private boolean failsOtherwiseNow(Finding finding) {
    return entries.stream()
        .noneMatch(
            entry ->
                entry.digest() == digest(finding.program())
                    && Causes.of(entry.replay()).toString().equals(finding.cause()));
  }

  /** Ties a rule's failing tries to the entries that stand for them. */
  private static TryRecord record(Result result, TryRecord run, Map<String, Integer> added) {
    SortedSet<Integer> standing = new TreeSet<>(run.entries());
    boolean deviationsAreKnown = true;
    for (Finding finding : result.findings()) {
      Integer entry = added.get(finding.cause());
      if (entry != null && finding.verdict() != Verdict.UNEXPECTED_PASS) {
        standing.add(entry);
      }
      deviationsAreKnown &= entry != null || finding.verdict() != Verdict.DEVIATION;
    }
    SortedMap<Long, String> outcomes = new TreeMap<>(run.outcomes());
    if (!deviationsAreKnown) {
      outcomes.values().removeIf(outcome -> outcome.startsWith(TryRecord.DEVIATION));
    }
    return new TryRecord(run.seed(), run.tries(), run.programs(), outcomes, standing);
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

  private static String name(Finding finding) {
    return String.format("%s-%08x", finding.rule(), finding.reproducer().hashCode());
  }

  private static String table(Finding finding) {
    String source = finding.reproducer();
    return String.format(
        "[known.\"%s\"]\nreason = %s\nreproducer = %s\n",
        name(finding),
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
