package org.goconform.reference.judge;

import org.goconform.reference.Recorder;
import org.goconform.reference.eval.Arbiter;
import org.goconform.reference.eval.Budget;
import org.goconform.reference.eval.Evaluator;
import org.goconform.reference.runtime.Extent;
import org.goconform.reference.runtime.Heap;
import org.goconform.reference.runtime.JavaRuntime;
import org.goconform.reference.runtime.Keys;
import org.goconform.reference.runtime.MapStore;
import org.goconform.reference.runtime.Policy;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.runtime.MapImage;
import org.goconform.spec.runtime.Value;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.MapType;
import org.jspecify.annotations.Nullable;

/** One legal run of a program, held against a target's transcript. */
final class Attempt implements Policy, Arbiter {
  /** Without a profile, any allocation above this may be refused. */
  private static final long SURELY_ALLOCATABLE = 1 << 20;

  private static final int BYTES_PER_STEP = 256;

  final Mode mode;
  final Trail trail;
  final Console console;
  final Heap heap;

  /** Set when a choice was settled by a guess, so that the trail does not hold every other way. */
  boolean guessed;

  /**
   * Set while the last iteration of some range over a map has added an entry, which could then
   * come.
   */
  boolean mayBeEndless;

  /** Set when an allocation was so large that a target may refuse it. */
  boolean beyondLimits;

  /** Set when this run has the target refuse it. */
  boolean refused;

  /** An open choice that cannot be searched, if the run met one before it differed. */
  @Nullable String open;

  /** A custom that the run relied on before it differed. */
  @Nullable String custom;

  /** How the run ended; null if it was cut short where it differed. */
  Evaluator.@Nullable Result result;

  private final Budget budget = new Budget(Budget.USUAL);
  private final double mostEntries;
  private final TargetInfo target;
  private final Transcript transcript;

  Attempt(
      TargetInfo target,
      Transcript transcript,
      Mode mode,
      Trail trail,
      @Nullable Recorder recorder) {
    this.target = target;
    this.mostEntries =
        Math.scalb(
            MapImage.LOAD_FACTOR,
            target.profile().map(profile -> profile.limits().logBuckets()).orElse(Long.SIZE));
    this.transcript = transcript;
    this.mode = mode;
    this.trail = trail;
    this.console = new Console(transcript, this, recorder);
    this.heap =
        transcript.ending() == Ending.OUT_OF_MEMORY
            ? Heap.watched(
                target
                    .profile()
                    .map(profile -> profile.limits().neverFreedBytes())
                    .orElse(Long.MAX_VALUE))
            : new Heap();
  }

  Attempt run(CheckedProgram program) {
    Evaluator evaluator = new Evaluator(target.word(), target.language());
    try {
      result =
          evaluator.run(program, new JavaRuntime(target.word(), this, heap), console, this, budget);
    } catch (Console.Differs differs) {
      result = null;
    }
    return this;
  }

  /** Whether the run went beyond what the judge can follow. */
  boolean gaveUp() {
    return console.difference() == null
        && result != null
        && result.ending() != Ending.RETURNED
        && result.ending() != Ending.PANICKED;
  }

  /** A measure of how long the run takes anywhere: its steps, and what it allocates. */
  long work() {
    return budget.used() + heap.allocatedBytes() / BYTES_PER_STEP;
  }

  boolean accepts() {
    return console.difference() == null
        && !gaveUp()
        && result != null
        && result.ending() == transcript.ending()
        && console.rest().isEmpty();
  }

  @Override
  public int choose(int ways) {
    return trail.choose(ways);
  }

  @Override
  public boolean guessesOperandOrder() {
    guessed |= mode == Mode.GUESS;
    return mode == Mode.GUESS;
  }

  @Override
  public void leaveOpen(String what) {
    if (open == null && console.difference() == null) {
      open = what;
    }
  }

  @Override
  public void customary(String what) {
    if (console.difference() == null) {
      custom = what;
    }
  }

  @Override
  public long capacity(Value slice, int shownAt) {
    Extent extent = JavaRuntime.extent(slice);
    long skipped = JavaRuntime.skipped(slice);
    return (extent instanceof OpenExtent unknown ? unknown.show(skipped, shownAt) : extent.exact())
        - skipped;
  }

  @Override
  public boolean capacityAtLeast(Value slice, long count) {
    return JavaRuntime.holds(slice, count);
  }

  @Override
  public Extent grown(
      long length, long capacity, long needed, long elementSize, boolean hasPointers) {
    long guess =
        target.profile().isPresent()
            ? target
                .profile()
                .get()
                .growth()
                .capacity(length, capacity, needed, elementSize, hasPointers)
            : 2 * capacity;
    return new OpenExtent(this, needed, guess, target.word().maxInt());
  }

  @Override
  public Extent converted(long length) {
    return new OpenExtent(this, length, length, target.word().maxInt());
  }

  @Override
  public MapStore newMap(MapType type, long hint, Keys keys, Heap owner) {
    return new ModelMap(this, type, hint, keys, owner);
  }

  @Override
  public boolean zeroSizeVariablesCoincide() {
    return choose(2) == 0;
  }

  @Override
  public boolean refuses(long bytes) {
    if (bytes
        <= target
            .profile()
            .map(profile -> profile.limits().allocationBytes())
            .orElse(SURELY_ALLOCATABLE)) {
      return false;
    }
    return meetsLimit();
  }

  boolean isTooManyEntries(long entries) {
    return entries > mostEntries;
  }

  /** Notes that a stated limit is passed, and chooses whether the target panics there. */
  boolean meetsLimit() {
    beyondLimits = true;
    boolean refusing = choose(2) == 1;
    refused |= refusing;
    return refusing;
  }
}
