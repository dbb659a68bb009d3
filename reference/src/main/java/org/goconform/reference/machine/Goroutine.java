package org.goconform.reference.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.goconform.reference.hooks.Strand;
import org.goconform.spec.runtime.Place;
import org.jspecify.annotations.Nullable;

/** A goroutine, and what the run holds for it while another one runs. */
final class Goroutine {
  final Strand strand;
  final Runnable body;

  /** Null until it first runs. */
  @Nullable Carrier carrier;

  /** What it waits for in the target's transcript, if anything. */
  @Nullable BooleanSupplier gate;

  /** Whether it has only to end the program. */
  boolean ending;

  private int line;
  private int depth;
  private int iterators;
  private boolean peeking;
  private boolean ignoresOrder;
  private List<Place> scoped = new ArrayList<>(0);
  private Output.@Nullable Draft draft;
  private String silence = "";

  Goroutine(Strand strand, Runnable body, int line) {
    this.strand = strand;
    this.body = body;
    this.line = line;
  }

  int line() {
    return line;
  }

  void save(Run run) {
    line = run.line;
    depth = run.depth;
    iterators = run.iterators;
    peeking = run.peeking;
    ignoresOrder = run.ignoresOrder;
    scoped = run.scoped;
    draft = run.output.draft;
    silence = run.output.silence("");
  }

  void restore(Run run) {
    run.line = line;
    run.depth = depth;
    run.iterators = iterators;
    run.peeking = peeking;
    run.ignoresOrder = ignoresOrder;
    run.scoped = scoped;
    run.output.draft = draft;
    run.output.silence(silence);
  }
}
