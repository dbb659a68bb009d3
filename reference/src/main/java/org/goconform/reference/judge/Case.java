package org.goconform.reference.judge;

import org.goconform.reference.eval.Executable;
import org.goconform.spec.Program;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.jspecify.annotations.Nullable;

/** One transcript of one program on one target, and what all runs against it share. */
final class Case {
  final CheckedProgram program;
  final int sourceLength;
  final TargetInfo target;
  final Transcript transcript;
  final boolean startsGoroutines;
  private @Nullable Executable doubting;

  Case(Program program, TargetInfo target, Transcript transcript) {
    this.program = program.checked(target.word());
    this.sourceLength = program.source().length();
    startsGoroutines = startsGoroutines(this.program);
    this.target = target;
    this.transcript = transcript;
  }

  /** Whether the run ended as no legal one does. */
  boolean died() {
    return !transcript.ending().isOrderly();
  }

  Executable doubting() {
    if (doubting == null) {
      doubting = Executable.doubting(program, target.word());
    }
    return doubting;
  }

  /** Its features tell only of the file itself, and the library may start some too. */
  private static boolean startsGoroutines(CheckedProgram program) {
    boolean[] found = {program.features().contains(Feature.GOROUTINES)};
    if (!found[0]
        && program.features().stream().anyMatch(feature -> feature.importPath().isPresent())) {
      IrWalk.walk(program, (node, line) -> found[0] |= node instanceof Stmt.Go);
    }
    return found[0];
  }
}
