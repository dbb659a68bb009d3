package org.goconform.reference.judge;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.goconform.reference.Recorder;
import org.goconform.reference.analysis.Words;
import org.goconform.reference.eval.Evaluator;
import org.goconform.reference.eval.Executable;
import org.goconform.reference.hooks.Arbiter;
import org.goconform.reference.hooks.Budget;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.hooks.Referee;
import org.goconform.reference.runtime.Custom;
import org.goconform.reference.runtime.Extent;
import org.goconform.reference.runtime.Heap;
import org.goconform.reference.runtime.JavaRuntime;
import org.goconform.reference.runtime.Keys;
import org.goconform.reference.runtime.MapStore;
import org.goconform.reference.runtime.Policy;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.GoVersion;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.MapType;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** One legal run of a program, held against a target's transcript. */
final class Attempt implements Policy, Arbiter {
  /** Without a profile, any allocation above this may be refused. */
  private static final long SURELY_ALLOCATABLE = 1 << 20;

  private static final int BYTES_PER_STEP = 256;
  private static final int PRINTED_BYTES_PER_STEP = 16;
  private static final GoVersion HINT_MAY_BE_NEGATIVE = new GoVersion(19);

  private static final String TOO_LARGE = "a run too long or too large for the judge to follow";

  final Plan plan;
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
  @Nullable Custom custom;

  /** The same, where a target that lacks the custom may die. */
  @Nullable Custom fatalCustom;

  /** How the run ended; null if it was cut short where it differed. */
  Evaluator.@Nullable Result result;

  /** Null for a program without goroutines. */
  final @Nullable Schedule schedule;

  final Budget budget = new Budget(Budget.USUAL);
  private final Case subject;
  private final @Nullable Recorder recorder;
  private final double mostEntries;
  private final TargetInfo target;
  private final Transcript transcript;

  Attempt(Case subject, Plan plan, Trail trail, @Nullable Recorder recorder) {
    this.subject = subject;
    this.recorder = recorder;
    this.target = subject.target;
    this.mostEntries =
        Math.scalb(
            MapImage.LOAD_FACTOR,
            target.profile().map(profile -> profile.limits().logBuckets()).orElse(Long.SIZE));
    this.transcript = subject.transcript;
    this.plan = plan;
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
    Schedule turns = subject.startsGoroutines ? new Schedule(this) : null;
    schedule = turns;
    if (turns != null) {
      heap.watch(() -> new Shadow(turns));
    }
  }

  /** Repeats a run, and goes on to its end although it differs. */
  static Attempt whole(Case subject, Plan plan, Trail trail) {
    try {
      return new Attempt(subject, plan, trail.rewound(), new Recorder()).run();
    } catch (Plan.Revised revised) {
      // Choices about capacities are the same with copies, and those about orders are not.
      return whole(
          subject,
          revised.plan,
          revised.plan.ordered().equals(plan.ordered()) ? trail : new Trail());
    }
  }

  Attempt run() {
    try {
      result =
          new Evaluator(target)
              .run(
                  plan.doubts()
                      ? subject.doubting()
                      : Executable.of(subject.program, target.word()),
                  new JavaRuntime(target.word(), this, heap),
                  console,
                  this,
                  budget);
    } catch (Console.Differs differs) {
      result = null;
    }
    return this;
  }

  /** What a {@link #whole} run printed. */
  Transcript transcript() {
    return Objects.requireNonNull(recorder).transcript(Objects.requireNonNull(result));
  }

  /** Whether the run went beyond what the judge can follow. */
  boolean gaveUp() {
    return console.difference() == null && result != null && !result.ending().isOrderly();
  }

  /** What the outcome depends on, for a run that {@link #gaveUp}. */
  String obstacle() {
    return result == null || result.ending() == Ending.TIMED_OUT
        ? TOO_LARGE
        : "a run that the judge cannot follow: " + result.detail();
  }

  /** A measure of how long the run takes anywhere: its steps, and what it allocates. */
  long work() {
    return budget.used()
        + heap.allocatedBytes() / BYTES_PER_STEP
        + console.printedBytes() / PRINTED_BYTES_PER_STEP;
  }

  /** The same for how long it takes the judge. */
  long effort() {
    return work() + budget.librarySteps() + (schedule == null ? 0 : schedule.effort());
  }

  /**
   * Whether it gives the transcript; or, for a target that died, all that was printed until then.
   */
  boolean accepts() {
    if (subject.died()) {
      Console.Difference difference = console.difference();
      return Death.mayHaveCome(subject, this)
          || (difference == null ? gaveUp() || console.isAtEnd() : difference.brokeOff());
    }
    return console.difference() == null
        && result != null
        && endsAsTheTarget(result.ending(), result.detail());
  }

  /** Whether the transcript has nothing left but this ending. */
  boolean endsAsTheTarget(Ending ending, String detail) {
    return console.isAtEnd()
        && ending == transcript.ending()
        && !subject.died()
        && (ending != Ending.EXITED
            || new Transcript("", ending, detail).status() == transcript.status());
  }

  @Override
  public @Nullable Referee referee() {
    return schedule;
  }

  @Override
  public void mayEndInDoubt(Set<Ending> endings) {
    if (endings.contains(transcript.ending()) && console.isAtEnd() && branchesInDoubt()) {
      throw new Halt(transcript.ending(), transcript.detail());
    }
  }

  @Override
  public int choose(int ways) {
    if (ways > 1 && plan.leniency() == Plan.Leniency.ALL_CHOICES) {
      throw Doubt.OR_PANIC;
    }
    return trail.choose(ways);
  }

  @Override
  public boolean guessesOperandOrder() {
    guessed |= isGuess();
    return isGuess();
  }

  boolean isGuess() {
    return plan.mode() == Mode.GUESS;
  }

  /** Whether a choice with too many ways is a doubt. */
  boolean isLenient() {
    return plan.leniency() != Plan.Leniency.NONE;
  }

  @Override
  public void leaveOpen(String what) {
    if (isLenient()) {
      throw Doubt.ANY;
    }
    markOpen(what);
  }

  /** Notes an open choice that no doubt could stand for. */
  void markOpen(String what) {
    if (open == null && console.difference() == null) {
      open = what;
    }
  }

  @Override
  public boolean doubts(Custom relied) {
    if (relied.isSpecifiedBy(target.language())) {
      return false;
    }
    if (console.difference() == null) {
      custom = relied;
      fatalCustom = relied.excusesDeath() ? relied : fatalCustom;
    }
    return plan.withoutCustoms();
  }

  @Override
  public boolean departsFrom(Custom relied) {
    return doubts(relied) && choose(2) == 1;
  }

  @Override
  public boolean refusesNegativeHint() {
    return !target.language().atLeast(HINT_MAY_BE_NEGATIVE) && choose(2) == 1;
  }

  @Override
  public boolean branchesInDoubt() {
    return trail.choose(2) == 1;
  }

  @Override
  public boolean panicsInDoubt() {
    boolean couldShow =
        transcript.ending() != Ending.RETURNED
            || Capability.neededBy(subject.program).contains(Capability.RECOVER);
    return couldShow && branchesInDoubt();
  }

  @Override
  public long likelyCapacity(Value slice) {
    return JavaRuntime.extent(slice).estimate() - JavaRuntime.skipped(slice);
  }

  @Override
  public long capacity(Value slice, int shownAt) {
    return capacity(slice, shownAt == Words.NOT_SHOWN ? null : () -> console.numbersAhead(shownAt));
  }

  @Override
  public long capacity(Value slice, List<Piece> before) {
    return capacity(slice, () -> console.numbersAfter(before));
  }

  private long capacity(Value slice, @Nullable Supplier<List<Long>> shown) {
    Extent extent = JavaRuntime.extent(slice);
    long skipped = JavaRuntime.skipped(slice);
    return (extent instanceof OpenExtent unknown ? unknown.show(skipped, shown) : extent.exact())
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
