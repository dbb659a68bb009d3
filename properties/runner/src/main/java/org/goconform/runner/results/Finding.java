package org.goconform.runner.results;

/**
 * One fault that one rule found on one target.
 *
 * @param verdict fail, crash, timeout or deviation; or what an expectation made of it
 * @param cause one line that is the same for the same fault, whichever rule meets it
 * @param program the shrunk program alone
 * @param line where in {@code program} the run goes wrong, or 0
 * @param explanation one line, such as {@code printed "3 2 3", want "3 2 1"}
 * @param detail the target's own message or backtrace, or empty
 * @param reproducer the whole Go file to save
 * @param reason what the expectations file says of it, or empty
 */
public record Finding(
    String target,
    String rule,
    Verdict verdict,
    String cause,
    String program,
    int line,
    String explanation,
    String detail,
    String reproducer,
    String reason) {

  /** This finding as an expectation sees it. */
  public Finding as(Verdict other, String why) {
    return new Finding(
        target, rule, other, cause, program, line, explanation, detail, reproducer, why);
  }

  public Contrast contrast() {
    return Contrast.of(reproducer);
  }
}
