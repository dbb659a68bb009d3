package org.goconform.reference.judge;

import java.util.Locale;
import java.util.stream.Collectors;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.reference.judge.Judgement.Kind;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;

/**
 * Says what is wrong with an output that no legal run gives.
 *
 * @param blamed the run that follows the transcript furthest, and may have doubts
 * @param shown the same among the runs without doubts
 */
record Mismatch(Transcript transcript, Attempt blamed, Attempt shown) {
  private static final int QUOTED = 100;

  Judgement judgement() {
    Console.Difference difference = blamed.console.difference();
    String rest = blamed.console.rest();
    if (difference == null) {
      return endsOtherwise(rest);
    }
    if (difference.inBuckets()) {
      return differing(Fault.BUCKETS, difference.line(), difference.wanted());
    }
    return printsOtherwise(
        difference, rest, transcript.line() != 0 ? transcript.line() : difference.line());
  }

  private Judgement printsOtherwise(Console.Difference difference, String rest, int endLine) {
    if (transcript.ending() == Ending.PANICKED && rest.isEmpty()) {
      return spuriousPanic(endLine);
    }
    if (transcript.ending() == Ending.DEADLOCKED && rest.isEmpty()) {
      return differing(
          Fault.WRONG_OUTPUT, endLine, "ended with a deadlock, want " + quote(difference.wanted()));
    }
    if (difference.anywhere()) {
      return differing(
          Fault.WRONG_OUTPUT, difference.line(), "did not print " + quote(difference.wanted()));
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
    Transcript legal = blamed.transcript();
    if (legal.ending() == Ending.PANICKED) {
      return differing(
          Fault.MISSING_PANIC,
          legal.line(),
          (rest.isEmpty() ? "went on" : more) + ", want a " + legal.detail());
    }
    if (rest.isEmpty() && transcript.ending() != Ending.PANICKED) {
      return differing(
          Fault.WRONG_OUTPUT,
          legal.line(),
          "ended with " + ending(transcript) + ", want " + ending(legal));
    }
    return rest.isEmpty()
        ? spuriousPanic(transcript.line())
        : differing(Fault.WRONG_OUTPUT, 0, more + ", want nothing more");
  }

  private static String ending(Transcript run) {
    return run.ending() == Ending.DEADLOCKED ? "a deadlock" : "exit status " + run.status();
  }

  private Judgement spuriousPanic(int line) {
    return differing(
        Fault.SPURIOUS_PANIC, line, withCause(transcript, "panicked") + ", want no panic");
  }

  private Judgement differing(Fault fault, int line, String explanation) {
    return new Judgement(Kind.VIOLATION, fault, line, explanation, shown.transcript());
  }

  /** How the run ended, with the first line of what the target said. */
  static String withCause(Transcript transcript, String how) {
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
