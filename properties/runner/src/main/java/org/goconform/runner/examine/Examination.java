package org.goconform.runner.examine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.results.Cause;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.text.Bytes;

/**
 * The verdict on one run of one program.
 *
 * @param verdict {@code SKIPPED} if it says nothing, and so is not a try
 * @param fault {@code NONE} where only the law is broken
 * @param line where the run goes wrong, or 0
 * @param explanation what is wrong, or why it says nothing
 * @param wanted a run that would have passed; the actual one where that is unknown
 * @param company for a failure, the programs before it in its batch
 */
public record Examination(
    Verdict verdict,
    Fault fault,
    int line,
    String explanation,
    Transcript actual,
    Transcript wanted,
    List<String> company) {

  public Examination(
      Verdict verdict,
      Fault fault,
      int line,
      String explanation,
      Transcript actual,
      Transcript wanted) {
    this(verdict, fault, line, explanation, actual, wanted, List.of());
  }

  /** A run that was not made. */
  public static Examination notRun(String why) {
    return without(Verdict.SKIPPED, why, new Transcript("", Ending.NOT_RUN, why));
  }

  static Examination without(Verdict verdict, String explanation, Transcript actual) {
    return new Examination(verdict, Fault.NONE, 0, explanation, actual, actual);
  }

  Examination after(List<String> earlier) {
    return new Examination(verdict, fault, line, explanation, actual, wanted, earlier);
  }

  public Examination explained(String other) {
    return new Examination(verdict, fault, line, other, actual, wanted, company);
  }

  /**
   * Where a target died with nothing but a status, takes for its message what it printed that the
   * program does not.
   */
  Examination withLastWords() {
    if (fault != Fault.CRASH || !Message.ONLY_A_STATUS.matcher(actual.detail()).matches()) {
      return this;
    }
    String printed = actual.output();
    int equal = Arrays.mismatch(printed.toCharArray(), wanted.output().toCharArray());
    int start = equal < 0 ? printed.length() : printed.lastIndexOf('\n', equal - 1) + 1;
    List<String> words =
        Bytes.decode(printed.substring(start))
            .lines()
            .filter(text -> !text.isBlank())
            .limit(Output.MESSAGE_LINES)
            .toList();
    if (words.isEmpty()) {
      return this;
    }
    Transcript died =
        new Transcript(
            printed.substring(0, start),
            actual.ending(),
            String.join("\n", words) + "\n" + actual.detail());
    return new Examination(
        verdict,
        fault,
        line,
        explanation.replace(actual.detail(), words.get(0)),
        died,
        wanted,
        company);
  }

  /** Where the output first differs from the wanted one; its length if it never does. */
  int wrongAt() {
    int at = Arrays.mismatch(actual.output().toCharArray(), wanted.output().toCharArray());
    return at < 0 ? actual.output().length() : at;
  }

  /**
   * This run with the calls into the runtime that led to it, if it went wrong without a backtrace
   * to show for it and the target can tell them.
   */
  public Examination withCalls(Target target, Program program, long seed) {
    boolean silent =
        fault == Fault.WRONG_OUTPUT
            || fault == Fault.MISSING_PANIC
            || (fault == Fault.SPURIOUS_PANIC && actual.detail().lines().count() == 1)
            || (brokeOnlyTheLaw() && actual.detail().isEmpty());
    List<String> calls =
        silent ? target.callsBehind(program, seed, actual.output(), wrongAt()) : List.of();
    if (calls.isEmpty()) {
      return this;
    }
    // The first line of a message is its cause, and stays.
    String detail =
        Stream.of(
                actual.detail().lines().limit(1),
                Stream.of("after these calls into the runtime:"),
                calls.stream().map("  "::concat))
            .flatMap(lines -> lines)
            .collect(Collectors.joining("\n"));
    Transcript told =
        new Transcript(
            actual.output(),
            actual.ending(),
            detail,
            actual.measurements(),
            actual.maps(),
            actual.line());
    return new Examination(verdict, fault, line, explanation, told, wanted, company);
  }

  /** Whether the target crashed, ran out of memory or did not end, be that a fault or not. */
  public boolean died() {
    return actual.ending() == Ending.CRASHED
        || actual.ending() == Ending.OUT_OF_MEMORY
        || actual.ending() == Ending.TIMED_OUT;
  }

  public boolean ran() {
    return actual.ending() != Ending.NOT_RUN;
  }

  /** How the run went wrong and what it printed, which is equal for runs that fail alike. */
  public List<String> outcome() {
    return List.of(symptom(), actual.output());
  }

  public boolean failed() {
    return verdict.isViolation(true);
  }

  /** Whether Go allows the run and only the property's law does not. */
  public boolean brokeOnlyTheLaw() {
    return failed() && fault == Fault.NONE;
  }

  /** Whether the target's own message names the fault, so that the program adds nothing. */
  public boolean namesItsCause(boolean runtimeAlone) {
    // Elsewhere a fatal error may be the late effect of any miscompiled statement.
    return actual.detail().startsWith(Message.DIAGNOSIS)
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
    String gist = new Message(actual.detail()).gist();
    return gist.isEmpty() ? "" : " (" + gist + ")";
  }

  /** The function of the implementation itself in which it gave up, if its message tells. */
  public Optional<String> site() {
    return message().isEmpty() || !(fault == Fault.CRASH || fault == Fault.SPURIOUS_PANIC)
        ? Optional.empty()
        : new Message(actual.detail()).site();
  }

  /** Whether the target gave up on the text, which stops every program in the same file. */
  public boolean failsToBuild() {
    return fault == Fault.REJECTED || (actual.output().isEmpty() && site().isPresent());
  }
}
