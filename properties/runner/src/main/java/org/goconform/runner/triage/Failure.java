package org.goconform.runner.triage;

import java.util.Comparator;
import org.goconform.properties.kit.Trial;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.results.Cause;
import org.goconform.spec.Program;
import org.goconform.spec.targets.TargetInfo;

/**
 * A failing try, kept as text so that thousands take little room.
 *
 * @param suspects its symptom, with every feature that the fault could lie in
 */
record Failure(Trial trial, Examination examination, Cause suspects) {
  static final Comparator<Failure> SHORTEST_FIRST =
      Comparator.<Failure>comparingInt(failure -> failure.source().length())
          .thenComparing(Failure::source);

  static Failure of(Program program, Trial trial, Examination seen, TargetInfo target) {
    Cause suspects =
        new Cause(
            seen.symptom(), seen.site().orElse(""), Clues.in(program, target).all(site(seen)));
    return new Failure(trial, seen, suspects);
  }

  /** The line that is at fault, where the judge can tell: only a missing panic shows at once. */
  static int site(Examination seen) {
    return seen.fault() == Fault.MISSING_PANIC ? seen.line() : 0;
  }

  String source() {
    return trial.source();
  }
}
