package org.goconform.properties.kit;

import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.AbstractAssert;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;

/**
 * The laws that a reproducer can carry as text. Each names the whole output or the ending, so a
 * saved failure replays without its property.
 */
public final class OutcomeAssert extends AbstractAssert<OutcomeAssert, Outcome> {
  public OutcomeAssert(Outcome outcome) {
    super(outcome, OutcomeAssert.class);
  }

  /** The output is exactly these lines, each as {@link String#valueOf} gives it. */
  public OutcomeAssert printed(Object... lines) {
    return printed(Arrays.asList(lines));
  }

  /** The output is exactly these lines. */
  public OutcomeAssert printed(List<?> lines) {
    StringBuilder wanted = new StringBuilder();
    for (Object line : lines) {
      wanted.append(line).append('\n');
    }
    return require(wanted.toString(), actual.transcript().ending());
  }

  /** The output is this one line, with a space between the values, as {@code println} has it. */
  public OutcomeAssert printedLine(Object... values) {
    return printed(Go.line(values));
  }

  /** Something was printed, and every word of it is {@code true}. */
  public OutcomeAssert printedOnlyTrue() {
    String output = actual.transcript().output();
    String wanted = output.isBlank() ? "true\n" : output.replaceAll("\\S+", "true");
    return require(wanted, actual.transcript().ending());
  }

  /** The program ended in a panic that it did not recover. */
  public OutcomeAssert panicked() {
    return require(actual.transcript().output(), Ending.PANICKED);
  }

  /** {@code main} returned. */
  public OutcomeAssert returned() {
    return require(actual.transcript().output(), Ending.RETURNED);
  }

  /** The program panicked if {@code expected}, and returned if not. */
  public OutcomeAssert panickedIf(boolean expected) {
    return expected ? panicked() : returned();
  }

  private OutcomeAssert require(String output, Ending ending) {
    Transcript seen = actual.transcript();
    if (!seen.output().equals(output) || seen.ending() != ending) {
      throw new BrokenLaw(new Transcript(output, ending, ""));
    }
    return this;
  }
}
