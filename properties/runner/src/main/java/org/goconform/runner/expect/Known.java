package org.goconform.runner.expect;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.goconform.properties.kit.Trial;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Lane;
import org.goconform.runner.results.Finding;

/** A target's expectations during a run. An entry counts only while its reproducer still fails. */
public final class Known {
  private final Expectations expectations;
  private final Lane lane;
  private final List<Replayed> entries;

  public Known(Expectations expectations, Lane lane) {
    this.expectations = expectations;
    this.lane = lane;
    entries = expectations.entries().stream().map(entry -> new Replayed(entry, lane)).toList();
  }

  Expectations expectations() {
    return expectations;
  }

  Lane lane() {
    return lane;
  }

  /** Hands on the rule's saved reproducers that now fail in another way, which is news. */
  public void forEachChanged(String rule, BiConsumer<Trial, Examination> failure) {
    for (Replayed each : of(rule)) {
      if (each.seen().failed() && !each.stillFails()) {
        failure.accept(each.entry().replay().specimen().trial(), each.seen());
      }
    }
  }

  /** The entries with these digests; none if one of them is gone or mended. */
  List<Replayed> standing(Set<Integer> digests) {
    List<Replayed> found =
        digests.stream()
            .flatMap(
                digest ->
                    entries.stream()
                        .filter(each -> each.digest() == digest && each.stillFails())
                        .findFirst()
                        .stream())
            .toList();
    return found.size() == digests.size() ? found : List.of();
  }

  /** The entries that go wrong as this failure does. */
  Stream<Replayed> withSymptomOf(Examination failure) {
    return entries.stream().filter(each -> each.mayHave(failure.symptom()) && each.stillFails());
  }

  Optional<Replayed> covering(Finding finding) {
    return entries.stream().filter(each -> each.covers(finding)).findFirst();
  }

  /** Like {@link #covering}, for a run that is being cancelled and can run nothing more. */
  Optional<Replayed> coveringAsFarAsReplayed(Finding finding) {
    return entries.stream().filter(each -> each.hasRun() && each.covers(finding)).findFirst();
  }

  List<Replayed> of(String rule) {
    return entries.stream().filter(each -> each.entry().rule().equals(rule)).toList();
  }
}
