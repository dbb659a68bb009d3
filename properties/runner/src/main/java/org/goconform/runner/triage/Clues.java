package org.goconform.runner.triage;

import java.util.Set;
import java.util.SortedSet;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.types.WordSize;

/** What in a program a fault could lie in. */
interface Clues {
  static Clues in(Program program, TargetInfo target) {
    return in(program, target.word(), !target.can(Capability.STATEMENTS));
  }

  /** A target that borrows our evaluator can go wrong only in its runtime. */
  static Clues in(Program program, WordSize word, boolean runtimeAlone) {
    return runtimeAlone ? new RuntimeClues(program, word) : new Features(program, word);
  }

  /** Those on one line, or with 0 on any. */
  SortedSet<String> all(int onLine);

  /** Those among them that make the cause, once the program has been shrunk. */
  SortedSet<String> telling(int onLine);

  Set<Integer> linesOf(String clue);
}
