package org.goconform.cli.report;

import java.util.List;

/**
 * What a check left out of a runtime's archive.
 *
 * @param neverCalled its entry points that no program reached
 * @param notCompiled why no compiled program ran on it, or empty
 */
public record Gaps(List<String> neverCalled, String notCompiled) {
  /** What two runs both left out. */
  Gaps and(Gaps other) {
    return new Gaps(
        neverCalled.stream().filter(other.neverCalled::contains).toList(),
        other.notCompiled.isEmpty() ? "" : notCompiled);
  }

  /** A sentence for each kind of gap. */
  public List<String> sentences() {
    String calls =
        neverCalled.isEmpty()
            ? "every entry point was called"
            : Text.count(neverCalled.size(), "entry point")
                + " never called: "
                + String.join(" ", neverCalled);
    return notCompiled.isEmpty()
        ? List.of(calls)
        : List.of("no compiled programs ran: " + notCompiled, calls);
  }
}
