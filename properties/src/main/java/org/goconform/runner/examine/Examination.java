package org.goconform.runner.examine;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/**
 * The verdict on one run of one program.
 *
 * @param verdict {@code SKIPPED} if it says nothing, and so is not a try
 * @param fault {@code NONE} where only the law is broken
 * @param line where the run goes wrong, or 0
 * @param explanation what is wrong, or why it says nothing
 * @param wanted a run that would have passed; the actual one where that is unknown
 */
public record Examination(
    Verdict verdict,
    Fault fault,
    int line,
    String explanation,
    Transcript actual,
    Transcript wanted) {
  private static final Pattern PLACE = Pattern.compile("\\S*:\\d+(:\\d+)?:?");
  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Za-z_][A-Za-z_.'-]+[:,]?");
  private static final Pattern TYPE_NAME =
      Pattern.compile("(u?int|uintptr|byte|rune|bool|string|interface|struct|main\\..*)[:,]?");
  private static final int WORDS_OF_A_MESSAGE = 7;

  /** Starts what the host of an emulated machine has found out about a runtime. */
  private static final String DIAGNOSIS = "the runtime ";

  /** A run that was not made. */
  public static Examination notRun(String why) {
    return without(Verdict.SKIPPED, why, new Transcript("", Ending.NOT_RUN, why));
  }

  static Examination without(Verdict verdict, String explanation, Transcript actual) {
    return new Examination(verdict, Fault.NONE, 0, explanation, actual, actual);
  }

  public boolean failed() {
    return verdict.isViolation(true);
  }

  /** Whether Go allows the run and only the property's law does not. */
  public boolean brokeOnlyTheLaw() {
    return failed() && fault == Fault.NONE;
  }

  /** Whether the target's own message names the fault, so that the program adds nothing. */
  public boolean namesItsCause(TargetInfo target) {
    // Elsewhere a fatal error may be the late effect of any miscompiled statement.
    boolean runtimeAlone = !target.can(Capability.STATEMENTS);
    return actual.detail().startsWith(DIAGNOSIS)
        || actual.detail().startsWith("store queue ")
        || (runtimeAlone && fault == Fault.CRASH && actual.detail().startsWith("fatal error"));
  }

  /** How the run goes wrong, without the numbers and names that change as a program shrinks. */
  public String symptom() {
    String way =
        switch (fault) {
          case NONE -> "broken law";
          case WRONG_OUTPUT -> "wrong output";
          case MISSING_PANIC -> "missing panic";
          case SPURIOUS_PANIC -> "spurious panic" + message();
          case CRASH -> "crash" + message();
          case TIMEOUT -> "timeout";
          case OUT_OF_MEMORY -> "out of memory";
          case REJECTED -> "rejected" + message();
          case BUCKETS -> "wrong buckets";
        };
    return verdict == Verdict.DEVIATION ? Cause.DEVIATION + way : way;
  }

  private String message() {
    String first = actual.detail().lines().findFirst().orElse("");
    if (first.startsWith(DIAGNOSIS)) {
      return " (" + first + ")";
    }
    String words =
        Pattern.compile("[\\s+()]+")
            .splitAsStream(PLACE.matcher(first).replaceAll(""))
            .filter(PLAIN_WORD.asMatchPredicate().and(TYPE_NAME.asMatchPredicate().negate()))
            .limit(WORDS_OF_A_MESSAGE)
            .collect(Collectors.joining(" "));
    return words.isEmpty() ? "" : " (" + words + ")";
  }
}
