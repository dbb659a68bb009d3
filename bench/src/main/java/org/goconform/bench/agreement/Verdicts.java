package org.goconform.bench.agreement;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.WordSize;

/** Holds the checker's verdicts against those of gc, and counts how that goes. */
final class Verdicts {
  static final String GC_FAILED = "internal compiler error";

  enum Outcome {
    BOTH_ACCEPT,
    BOTH_REJECT,
    /** The checker says nothing on whether it is valid. */
    OUTSIDE_THE_SUBSET,
    GC_FAILS,
    DISAGREE
  }

  private final Gc gc;
  private final WordSize word;
  private final Path kept;
  private final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);

  /** {@code kept} is the folder for the programs on which the two disagree. */
  Verdicts(Gc gc, WordSize word, Path kept) {
    this.gc = gc;
    this.word = word;
    this.kept = kept;
  }

  /**
   * gc has to accept a valid program also with {@code -lang} at the oldest release found for it.
   */
  void compare(String source) throws IOException {
    String ours = null;
    GoVersion release = GoVersion.LATEST;
    try {
      release = GoVersion.oldestWith(Program.parse("x.go", source).checked(word).features());
    } catch (CannotRun refusal) {
      ours = String.valueOf(refusal.getMessage());
    } catch (RuntimeException | StackOverflowError crash) {
      disagree(
          source, crash + " at " + Stream.of(crash.getStackTrace()).limit(3).toList(), "not asked");
      return;
    }
    if (ours != null && ours.contains(SourceError.outside(""))) {
      note(Outcome.OUTSIDE_THE_SUBSET);
      return;
    }
    Optional<String> theirs = gc.complaint(source, release);
    // The size of a frame depends on the optimiser, so it says nothing of the program.
    if (theirs
        .filter(it -> it.contains(GC_FAILED) || it.contains("stack frame too large"))
        .isPresent()) {
      note(Outcome.GC_FAILS);
    } else if (theirs.isPresent() == (ours != null)) {
      note(ours == null ? Outcome.BOTH_ACCEPT : Outcome.BOTH_REJECT);
    } else {
      disagree(source, ours == null ? "accepts" : ours, theirs.orElse("accepts"));
    }
  }

  private void disagree(String source, String ours, String theirs) throws IOException {
    note(Outcome.DISAGREE);
    Path file = Files.createDirectories(kept).resolve(count(Outcome.DISAGREE) + ".go");
    Files.writeString(file, source);
    System.out.printf("%s%n  checker: %s%n  gc:      %s%n", file, ours, theirs);
  }

  private void note(Outcome outcome) {
    counts.merge(outcome, 1, Integer::sum);
  }

  int count(Outcome outcome) {
    return counts.getOrDefault(outcome, 0);
  }

  int compared() {
    return count(Outcome.BOTH_ACCEPT) + count(Outcome.BOTH_REJECT) + count(Outcome.DISAGREE);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%,d programs: both accept %,d, both reject %,d, they disagree on %,d. Not counted: %,d outside the subset, %,d on which gc itself fails.",
        compared(),
        count(Outcome.BOTH_ACCEPT),
        count(Outcome.BOTH_REJECT),
        count(Outcome.DISAGREE),
        count(Outcome.OUTSIDE_THE_SUBSET),
        count(Outcome.GC_FAILS));
  }
}
