package org.goconform.spec.lower;

import java.util.EnumSet;
import java.util.Set;
import org.goconform.spec.ir.Demands;
import org.goconform.spec.syntax.Measurement;

/** Gathers what the program's own code asks of a target. */
final class DemandsNote {
  final Set<Measurement> measured = EnumSet.noneOf(Measurement.class);
  boolean recovers;
  boolean collects;
  boolean readsBuckets;

  Demands demands() {
    return new Demands(recovers, collects, readsBuckets, measured);
  }
}
