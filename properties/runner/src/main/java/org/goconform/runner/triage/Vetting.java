package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.List;
import org.goconform.reference.DrivenTarget;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.GoVersion;
import org.goconform.spec.Program;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/**
 * Keeps from a target the edited programs that are no fair test. One that has become endless would
 * use the target's whole budget, where the reference notices in a moment. One that now prints a
 * float or an address would show a difference that Go allows.
 */
final class Vetting {
  private static final long FEW_STEPS = 50_000;
  private static final long MANY_STEPS = 2_000_000;

  private final DrivenTarget reference;
  private final long steps;

  /** For programs made by editing {@code original}. */
  Vetting(Program original, WordSize word) {
    reference = reference(word);
    steps = endsWithin(original, FEW_STEPS) ? FEW_STEPS : MANY_STEPS;
  }

  private static DrivenTarget reference(WordSize word) {
    return ReferenceTarget.of(
        "reference", Profiles.BUILT_IN.named(Profiles.gcName(GoVersion.LATEST, word)));
  }

  /** The line at which the program ends early on the reference, or 0. */
  static int lineOfPanic(Program program, WordSize word) {
    return reference(word).run(program, 0, MANY_STEPS).line();
  }

  boolean allows(Program edited) {
    List<Type> printed = new ArrayList<>();
    IrWalk.walk(
        edited.checked(reference.info().word()),
        (node, line) -> {
          if (node instanceof Stmt.Print print) {
            print.arguments().forEach(argument -> printed.add(argument.type().underlying()));
          }
        });
    return printed.stream()
            .allMatch(type -> type instanceof Basic basic && !basic.isFloat() && !basic.isComplex())
        && endsWithin(edited, steps);
  }

  private boolean endsWithin(Program program, long limit) {
    Ending ending = reference.run(program, 0, limit).ending();
    return ending == Ending.RETURNED || ending == Ending.PANICKED;
  }
}
