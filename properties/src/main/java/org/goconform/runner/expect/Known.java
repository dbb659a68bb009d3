package org.goconform.runner.expect;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Deadline;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.examine.Specimen;
import org.goconform.runner.expect.Expectations.Entry;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Verdict;
import org.jspecify.annotations.Nullable;

/** A target's expectations during a run. An entry counts only while its reproducer still fails. */
public final class Known {
  /** A fault that follows the order of a map must not pass by luck, so a pass is tried again. */
  private static final int RERUNS = 4;

  private static final int COPIES = 16;

  private final Expectations expectations;
  private final Lane lane;
  private final List<Replayed> entries;

  public Known(Expectations expectations, Lane lane) {
    this.expectations = expectations;
    this.lane = lane;
    entries = expectations.entries().stream().map(Replayed::new).toList();
  }

  /** Hands on the rule's saved reproducers that now fail in another way, which is news. */
  public void forEachChanged(String rule, BiConsumer<Trial, Examination> failure) {
    for (Replayed each : of(rule)) {
      if (each.seen().failed() && !each.stillFails()) {
        failure.accept(each.entry.replay().specimen().trial(), each.seen());
      }
    }
  }

  /**
   * The digests of the rule's known failing tries; none once a cause has lost its entry or is
   * mended.
   */
  public Set<Integer> excusedTries(String rule) {
    return expectations
        .seenTries(rule)
        .filter(seen -> behind(seen).size() == seen.causes().size() && !seen.isEmpty())
        .<Set<Integer>>map(SeenTries::digests)
        .orElse(Set.of());
  }

  private List<Replayed> behind(SeenTries seen) {
    return seen.causes().stream()
        .flatMap(
            cause ->
                entries.stream()
                    .filter(each -> each.cause.hashCode() == cause && each.stillFails())
                    .findFirst()
                    .stream())
        .toList();
  }

  /**
   * The rule's findings with the known ones marked, and one for each of its other entries.
   *
   * @param excused whether some failing try was not shrunk, so that its entries stand for it
   */
  public List<Finding> apply(String rule, List<Finding> findings, boolean excused) {
    List<Finding> marked = new ArrayList<>();
    findings.forEach(finding -> marked.add(mark(finding)));
    Set<Replayed> standing = new LinkedHashSet<>(of(rule));
    expectations
        .seenTries(rule)
        .filter(seen -> excused)
        .map(this::behind)
        .ifPresent(standing::addAll);
    for (Replayed each : standing) {
      if (each.seen().verdict() == Verdict.PASS) {
        marked.add(each.finding(rule, Verdict.UNEXPECTED_PASS, "the saved reproducer passes"));
      } else if (each.stillFails() && findings.stream().noneMatch(each::covers)) {
        marked.add(each.finding(rule, Verdict.EXPECTED_FAILURE, each.seen().explanation()));
      }
    }
    return marked;
  }

  /** The finding as an expected failure, if an entry covers it. */
  public Finding mark(Finding finding) {
    return mark(finding, entries.stream());
  }

  /** Like {@link #mark}, for a run that is being cancelled and can run nothing more. */
  public Finding markAsFarAsReplayed(Finding finding) {
    return mark(finding, entries.stream().filter(each -> each.seen != null));
  }

  private static Finding mark(Finding finding, Stream<Replayed> entries) {
    return entries
        .filter(each -> each.covers(finding))
        .findFirst()
        .map(each -> finding.as(Verdict.EXPECTED_FAILURE, each.entry.reason()))
        .orElse(finding);
  }

  private List<Replayed> of(String rule) {
    return entries.stream().filter(each -> each.entry.rule().equals(rule)).toList();
  }

  /** An entry, whose reproducer is run when it first matters. */
  private final class Replayed {
    private final Entry entry;
    private final String cause;
    private volatile @Nullable Examination seen;

    Replayed(Entry entry) {
      this.entry = entry;
      cause = entry.replay().cause().orElse("");
    }

    synchronized Examination seen() {
      if (seen == null) {
        seen = replay();
      }
      return seen;
    }

    private Examination replay() {
      Specimen specimen = entry.replay().specimen();
      long seed = entry.replay().seed();
      Lane.Account account = new Lane.Account(Deadline.NEVER, new LongAdder());
      Examination last = lane.alone(specimen, 1, seed, account).get(0);
      for (int run = 1; run <= RERUNS && !last.failed(); run++) {
        last =
            lane.alone(specimen, COPIES, seed + run, account).stream()
                .filter(Examination::failed)
                .findFirst()
                .orElse(last);
      }
      return last;
    }

    boolean stillFails() {
      String symptom = Cause.parse(cause).symptom();
      return seen().failed()
          && (symptom.isEmpty()
              || symptom.equals(seen().symptom())
              || (seen().brokeOnlyTheLaw() && symptom.startsWith(seen().symptom())));
    }

    boolean covers(Finding finding) {
      return cause.equals(finding.cause()) && sameBreaches(finding) && stillFails();
    }

    /** A broken law has no features. On the same tries it must break in the same ways. */
    private boolean sameBreaches(Finding finding) {
      Optional<String> saved = entry.replay().tally();
      if (saved.isEmpty() || entry.replay().seed() != lane.seed()) {
        return true;
      }
      String now = Replay.of(finding.rule(), finding.reproducer()).tally().orElse("");
      UnaryOperator<String> tries = tally -> tally.substring(tally.indexOf(' ') + 1);
      return now.equals(saved.get()) || !tries.apply(now).equals(tries.apply(saved.get()));
    }

    Finding finding(String rule, Verdict verdict, String explanation) {
      return new Finding(
          lane.info().name(),
          rule,
          verdict,
          cause.isEmpty() ? entry.name() : cause,
          entry.replay().specimen().program().source(),
          seen().line(),
          explanation,
          seen().actual().detail(),
          entry.reproducer(),
          entry.reason());
    }
  }
}
