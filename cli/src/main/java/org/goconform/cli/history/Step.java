package org.goconform.cli.history;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.runner.results.Result;

/** Two successive runs of one target. */
public record Step(Snapshot before, Snapshot after) {
  /** The rules whose verdict or faults differ, by the kind of change. */
  public Map<Change.Kind, List<Change>> changes() {
    Map<Change.Kind, List<Change>> changes = new EnumMap<>(Change.Kind.class);
    Stream.concat(after.results().stream(), before.results().stream())
        .map(Result::rule)
        .distinct()
        .map(rule -> new Change(rule, before.of(rule), after.of(rule)))
        .filter(Change::differs)
        .forEach(
            change ->
                changes.computeIfAbsent(change.kind(), first -> new ArrayList<>()).add(change));
    return changes;
  }

  /** Whether some rule may have run other programs, so that a change need not be the target's. */
  public boolean triesDiffer() {
    return before.foreign()
        || after.foreign()
        || before.target().seed() != after.target().seed()
        || after.results().stream()
            .anyMatch(now -> before.of(now.rule()).filter(was -> differ(was, now)).isPresent());
  }

  private static boolean differ(Result was, Result now) {
    return was.tries() > 0 && now.tries() > 0 && was.tries() != now.tries();
  }

  /** Such as {@code 2 newly failing, 1 now passing}. */
  @Override
  public String toString() {
    Map<Change.Kind, List<Change>> changes = changes();
    return changes.isEmpty()
        ? "no change"
        : changes.entrySet().stream()
            .map(each -> each.getValue().size() + " " + each.getKey())
            .collect(Collectors.joining(", "));
  }
}
