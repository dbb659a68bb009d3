package org.goconform.runner.expect;

import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Output;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.Section;

/**
 * The failing tries of one rule at the last update, and the causes that they shrank to, all as
 * digests. A try that fails just as it did then is not shrunk again. That keeps a gated run quick,
 * and steady on a target whose own randomness would lead the reducer another way each time.
 */
public record SeenTries(SortedSet<Integer> causes, SortedSet<Integer> digests) {
  /** A digest of the program and of how it failed. */
  public static int digest(String source, Examination failure) {
    boolean orderVaries = source.contains("map[") && source.contains("range ");
    return List.of(source, failure.symptom(), orderVaries ? "" : failure.actual().output())
        .hashCode();
  }

  /** Whether such a failure is recorded. Laws do not shrink, and deviations need no entry. */
  public static boolean records(Examination failure) {
    return failure.verdict().isViolation(false) && !failure.brokeOnlyTheLaw();
  }

  static SeenTries of(Result result, Set<String> knownCauses) {
    SortedSet<Integer> causes = new TreeSet<>();
    for (Finding finding : result.findings()) {
      if (finding.verdict() != Verdict.UNEXPECTED_PASS && knownCauses.contains(finding.cause())) {
        causes.add(finding.cause().hashCode());
      }
    }
    return new SeenTries(causes, new TreeSet<>(result.failingTries()));
  }

  static SeenTries read(Section table) {
    table.allowOnly(List.of("causes", "digests"));
    return new SeenTries(
        table.text("causes", SeenTries::numbers).orElseGet(TreeSet::new),
        table.text("digests", SeenTries::numbers).orElseGet(TreeSet::new));
  }

  boolean isEmpty() {
    return causes.isEmpty() || digests.isEmpty();
  }

  /** As a TOML inline table. */
  String text() {
    return "{ causes = \"" + words(causes) + "\", digests = \"" + words(digests) + "\" }";
  }

  private static String words(Set<Integer> numbers) {
    return numbers.stream()
        .map(n -> HexFormat.of().toHexDigits(n.intValue()))
        .collect(Collectors.joining(" "));
  }

  private static SortedSet<Integer> numbers(String words) {
    SortedSet<Integer> numbers = new TreeSet<>();
    for (String word : words.strip().split("\\s+", -1)) {
      if (!word.matches("\\p{XDigit}{8}")) {
        throw new CannotRun("'" + Output.escape(word) + "' is not a digest; delete this line");
      }
      numbers.add(HexFormat.fromHexDigits(word));
    }
    return numbers;
  }
}
