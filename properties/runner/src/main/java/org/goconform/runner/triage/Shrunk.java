package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.List;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.examine.Showing;
import org.goconform.runner.examine.Specimen;
import org.goconform.spec.Program;
import org.goconform.spec.rules.Tier;
import org.goconform.spec.types.WordSize;

/** A program, how it fails, and how surely. */
record Shrunk(Specimen specimen, Examination examination, Showing showing) {
  Shrunk(Specimen specimen, Examination examination) {
    this(specimen, examination, Showing.ALWAYS);
  }

  Program program() {
    return specimen.program();
  }

  /** Whether something other than the program's operations decides when the fault shows. */
  boolean isBeyondItsProgram(WordSize word) {
    return showing.batch() > 1 || (showing.isNowAndThen() && !specimen.leavesOrderOpen(word));
  }

  /** The programs that ran before it in its batch, and then itself. */
  List<Specimen> batch() {
    List<Specimen> batch = new ArrayList<>();
    for (String source : examination.company()) {
      batch.add(Specimen.judged(Program.parse("earlier.go", source), Tier.LANGUAGE));
    }
    batch.add(specimen);
    return batch;
  }
}
