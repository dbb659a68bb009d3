package org.goconform.runner.triage;

import java.util.HashSet;
import java.util.Set;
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
  private static final long MOST_STEPS = 80_000_000;

  private final DrivenTarget reference;
  private final long steps;
  private final boolean exact;
  private final Set<Type> printedBefore;
  private final Ending endingBefore;

  /** For programs made by editing {@code original}. */
  Vetting(Program original, WordSize word) {
    this(original, word, false);
  }

  /** If {@code exact}, an edit may bring no new panic or exit status. */
  Vetting(Program original, WordSize word, boolean exact) {
    this.exact = exact;
    reference = reference(word);
    long limit = FEW_STEPS;
    Ending ending = reference.run(original, 0, limit).ending();
    while (ending == Ending.TIMED_OUT && limit < MOST_STEPS) {
      limit *= MANY_STEPS / FEW_STEPS;
      ending = reference.run(original, 0, limit).ending();
    }
    steps = ending == Ending.TIMED_OUT ? MANY_STEPS : limit;
    endingBefore = ending;
    printedBefore = printed(original);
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
    if (!printed(edited).stream()
        .allMatch(type -> isPrintedAlike(type) || printedBefore.contains(type))) {
      return false;
    }
    // A new deadlock is a hang on a target that cannot detect it.
    Ending ending = reference.run(edited, 0, steps).ending();
    boolean plain = ending == Ending.RETURNED || (!exact && ending != Ending.DEADLOCKED);
    return ending.isOrderly() && (plain || ending == endingBefore);
  }

  private static boolean isPrintedAlike(Type type) {
    return type instanceof Basic basic && !basic.isFloat() && !basic.isComplex();
  }

  private Set<Type> printed(Program program) {
    Set<Type> printed = new HashSet<>();
    IrWalk.walk(
        program.checked(reference.info().word()),
        (node, line) -> {
          if (node instanceof Stmt.Print print) {
            print.arguments().forEach(argument -> printed.add(argument.type().underlying()));
          }
        });
    return printed;
  }
}
