package org.goconform.cli;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.goconform.cli.report.Gaps;
import org.goconform.cli.report.JsonReport;
import org.goconform.cli.report.Run;
import org.goconform.cli.terminal.CoverageText;
import org.goconform.guest.inspect.Guest;
import org.goconform.guest.inspect.RuntimeCoverage;
import org.goconform.sh4.Coverage;
import org.goconform.spec.CannotRun;

/** What a check reaches of the runtimes in emulated machines. A companion counts for its target. */
final class Runtimes {
  private final OpenTargets targets;
  private final List<Guest> guests;
  private final boolean byFunction;

  /**
   * Starts to record.
   *
   * @param byFunction whether the user has asked for coverage
   */
  Runtimes(OpenTargets targets, boolean byFunction) {
    this.targets = targets;
    this.byFunction = byFunction;
    guests =
        targets.principals().stream()
            .filter(Guest.class::isInstance)
            .map(Guest.class::cast)
            .filter(guest -> byFunction || guest.isArchive())
            .toList();
    if (byFunction && guests.isEmpty()) {
      throw new CannotRun(
          "--coverage needs the target sh4 or sh4-gccgo, with or without an archive");
    }
    // Now, since no linker can be started once Ctrl-C has been pressed.
    guests.forEach(guest -> guest.cover().prepare());
  }

  /** Concludes a run with what it left out. */
  void conclude(Conclusion conclusion, Run run) {
    Map<String, Gaps> gaps = new HashMap<>();
    Map<String, List<Coverage.Reach>> reached = new LinkedHashMap<>();
    for (Guest guest : guests) {
      String name = guest.info().name();
      RuntimeCoverage coverage = guest.cover();
      if (targets.companion(guest).orElse(null) instanceof Guest companion) {
        coverage.addAll(companion.cover());
      }
      if (guest.isArchive()) {
        gaps.put(name, new Gaps(coverage.neverCalled(), targets.lonely().getOrDefault(name, "")));
      }
      if (byFunction) {
        reached.put(name, coverage.byFunction());
      }
    }
    conclusion.conclude(
        run.with(gaps),
        same -> JsonReport.of(same, reached),
        () -> reached.forEach(new CoverageText(conclusion.console())::print));
  }
}
