package org.goconform.properties.general;

import java.util.Optional;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Guide;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.print.Printer;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;

/**
 * A program of one {@link Variety}, as a {@code @ForAll} parameter. It is written when it is first
 * asked for, since jqwik draws on one thread at a time and properties run on many.
 */
public final class GeneralProgram {

  private static final int LONGEST_SOURCE = 24_000;
  private static final int LONGEST_OUTPUT = 20_000;

  private final Variety variety;
  private final long seed;

  GeneralProgram(Variety variety, long seed) {
    this.variety = variety;
    this.seed = seed;
  }

  /** The first draft that the reference finds worth running. */
  public String source() {
    Dice dice = new Dice(seed);
    while (true) {
      String draft = draft(variety, dice);
      if (objection(draft).isEmpty()) {
        return draft;
      }
    }
  }

  static String draft(Variety variety, Dice dice) {
    return Printer.print(new Plan(dice, variety).write());
  }

  /** Why the draft is of no use, if it is not. */
  static Optional<String> objection(String draft) {
    if (draft.length() > LONGEST_SOURCE) {
      return Optional.of("too long");
    }
    Transcript run;
    try {
      Program program = Program.parse("draft.go", draft);
      program.types(WordSize.BITS_32);
      run = Guide.run(program);
    } catch (CannotRun invalid) {
      return Optional.of("invalid: " + invalid.getMessage());
    }
    if (run.ending() != Ending.RETURNED || run.output().length() > LONGEST_OUTPUT) {
      return Optional.of("does not end soon: " + run.ending());
    }
    return run.output().isEmpty() ? Optional.of("silent") : Optional.empty();
  }

  @Override
  public String toString() {
    return source();
  }
}
