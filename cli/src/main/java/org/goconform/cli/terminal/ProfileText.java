package org.goconform.cli.terminal;

import java.io.PrintStream;
import java.util.Locale;
import java.util.Map;
import org.goconform.cli.report.Text;
import org.goconform.guest.program.CycleProfile;
import org.goconform.sh4.timing.Timing;
import org.goconform.sh4.timing.Usage;

/** The profile of a timed run. */
public final class ProfileText {
  private static final int SHOWN = 15;
  private static final String ROW = "%15s %6s %15s %12s %12s %12s  %s%n";

  private ProfileText() {}

  /** The total, and the costliest functions. */
  public static void print(CycleProfile profile, PrintStream out) {
    Usage total = profile.total();
    out.printf(
        Locale.ROOT,
        "%nOn a Dreamcast: %,.3f ms%s, at %.2f cycles an instruction%n%n",
        milliseconds(total.cycles()),
        profile.sleptCycles() == 0
            ? ""
            : String.format(
                Locale.ROOT, " of work and %,.3f ms of sleep", milliseconds(profile.sleptCycles())),
        (double) total.cycles() / Math.max(1, total.instructions()));
    out.printf(
        ROW,
        "cycles",
        "share",
        "instructions",
        "code misses",
        "data misses",
        "write-backs",
        "function");
    profile.functions().stream()
        .limit(SHOWN)
        .forEach(function -> row(out, function.getKey(), function.getValue(), total));
    int others = profile.functions().size() - SHOWN;
    if (others > 0) {
      row(
          out,
          "(" + Text.count(others, "other") + "; --profile FILE lists all)",
          profile.functions().stream()
              .skip(SHOWN)
              .map(Map.Entry::getValue)
              .reduce(Usage.NONE, Usage::plus),
          total);
    }
    row(out, "(total)", total, total);
  }

  private static double milliseconds(long cycles) {
    return 1000.0 * cycles / Timing.CYCLES_PER_SECOND;
  }

  private static void row(PrintStream out, String name, Usage usage, Usage total) {
    out.printf(
        ROW,
        Text.number(usage.cycles()),
        String.format(Locale.ROOT, "%.1f%%", 100.0 * usage.cycles() / Math.max(1, total.cycles())),
        Text.number(usage.instructions()),
        Text.number(usage.instructionMisses()),
        Text.number(usage.operandMisses()),
        Text.number(usage.writeBacks()),
        Text.line(name));
  }

  /** Every function, with tabs between the columns. */
  public static String tabSeparated(CycleProfile profile) {
    var text =
        new StringBuilder(
            "function\tcycles\tinstructions\tcode_misses\tdata_misses\twrite_backs\n");
    for (Map.Entry<String, Usage> function : profile.functions()) {
      Usage usage = function.getValue();
      text.append(
          String.format(
              Locale.ROOT,
              "%s\t%d\t%d\t%d\t%d\t%d\n",
              Text.line(function.getKey()),
              usage.cycles(),
              usage.instructions(),
              usage.instructionMisses(),
              usage.operandMisses(),
              usage.writeBacks()));
    }
    return text.toString();
  }
}
