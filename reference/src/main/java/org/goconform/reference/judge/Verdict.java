package org.goconform.reference.judge;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.jspecify.annotations.Nullable;

/**
 * Says what is wrong with a transcript that no legal run was found for.
 *
 * @param length that of the program's text, which an interpreter reads within its time to run
 * @param closest the legal run that follows the transcript furthest
 * @param open why the search may have missed a run, if it may
 */
record Verdict(
    TargetInfo target,
    Transcript transcript,
    int length,
    Attempt closest,
    Transcript legal,
    Optional<String> open) {
  private static final int QUOTED = 100;

  /** Work that no target needs its whole time or instruction budget for. */
  private static final long SURELY_IN_TIME = 200_000;

  /** How much more memory than the live data a collector may need. */
  private static final int HEADROOM = 3;

  Judgement judgement() {
    Console.Difference difference = closest.console.difference();
    String rest = closest.console.rest();
    if (difference != null && difference.inBuckets()) {
      return differing(Fault.BUCKETS, difference.line(), difference.wanted());
    }
    int line =
        transcript.line() != 0 ? transcript.line() : difference != null ? difference.line() : 0;
    return switch (transcript.ending()) {
      case REJECTED -> ended(Fault.REJECTED, 0, "did not build", null);
      case CRASHED ->
          ended(
              Fault.CRASH,
              line,
              "crashed",
              closest.beyondLimits ? "an allocation beyond the target's limit" : null);
      case OUT_OF_MEMORY ->
          ended(
              Fault.OUT_OF_MEMORY,
              line,
              "ran out of memory",
              mayExhaustMemory() ? "more memory than the target has" : null);
      case TIMED_OUT ->
          ended(
              Fault.TIMEOUT,
              line,
              "did not end",
              closest.mayBeEndless || closest.work() + length > SURELY_IN_TIME
                  ? "more time than the target is given"
                  : null);
      default -> difference == null ? endsOtherwise(rest) : printsOtherwise(difference, rest, line);
    };
  }

  private Judgement printsOtherwise(Console.Difference difference, String rest, int endLine) {
    if (transcript.ending() == Ending.PANICKED && rest.isEmpty()) {
      return spuriousPanic(endLine);
    }
    long lines = Math.max(1, difference.wanted().chars().filter(c -> c == '\n').count());
    String got = rest.isEmpty() ? "nothing more" : quote(firstLines(rest, lines));
    return differing(
        Fault.WRONG_OUTPUT,
        difference.line(),
        "printed " + got + ", want " + quote(difference.wanted()));
  }

  private Judgement endsOtherwise(String rest) {
    String more = "printed " + quote(firstLines(rest, 1));
    if (legal.ending() == Ending.PANICKED) {
      return differing(
          Fault.MISSING_PANIC,
          legal.line(),
          (rest.isEmpty() ? "went on" : more) + ", want a " + legal.detail());
    }
    return rest.isEmpty()
        ? spuriousPanic(transcript.line())
        : differing(Fault.WRONG_OUTPUT, 0, more + ", want nothing more");
  }

  private Judgement spuriousPanic(int line) {
    return differing(Fault.SPURIOUS_PANIC, line, withCause("panicked") + ", want no panic");
  }

  private Judgement differing(Fault fault, int line, String explanation) {
    if (open.isPresent()) {
      return undecided(open.get());
    }
    return closest.custom == null
        ? new Judgement(Kind.VIOLATION, fault, line, explanation, legal)
        : new Judgement(
            Kind.DEVIATION,
            fault,
            line,
            explanation + " (by custom, " + closest.custom + ")",
            legal);
  }

  private Judgement ended(Fault fault, int line, String how, @Nullable String excuse) {
    if (fault != Fault.REJECTED && (excuse != null || closest.gaveUp())) {
      return undecided(excuse != null ? excuse : open.orElseThrow());
    }
    // Only custom says that an impossible allocation is a panic rather than the end of the program.
    boolean custom =
        closest.custom != null
            && (fault == Fault.OUT_OF_MEMORY
                || (fault == Fault.CRASH && legal.ending() == Ending.PANICKED));
    return new Judgement(
        custom ? Kind.DEVIATION : Kind.VIOLATION, fault, line, withCause(how), legal);
  }

  private Judgement undecided(String cause) {
    return new Judgement(Kind.UNDECIDED, Fault.NONE, 0, "the outcome depends on " + cause, legal);
  }

  private boolean mayExhaustMemory() {
    long heapBytes = target.profile().map(profile -> profile.limits().heapBytes()).orElse(0L);
    return closest.beyondLimits
        || HEADROOM * (closest.heap.peakBytes() + closest.heap.largeBytes()) >= heapBytes;
  }

  private String withCause(String how) {
    return transcript.detail().lines().findFirst().map(cause -> how + ": " + cause).orElse(how);
  }

  private static String firstLines(String text, long count) {
    return text.lines().limit(count).collect(Collectors.joining("\n"));
  }

  /** Bytes as a Go string literal in ASCII, without the final newline. */
  private static String quote(String bytes) {
    int length = bytes.length() - (bytes.endsWith("\n") ? 1 : 0);
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < Math.min(length, QUOTED); i++) {
      char c = bytes.charAt(i);
      quoted.append(
          c == '\n'
              ? "\\n"
              : c == '"' || c == '\\'
                  ? "\\" + c
                  : c >= ' ' && c <= '~'
                      ? String.valueOf(c)
                      : String.format(Locale.ROOT, "\\x%02x", (int) c));
    }
    return quoted.append(length > QUOTED ? "\"..." : "\"").toString();
  }
}
