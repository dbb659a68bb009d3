package org.goconform.runner.examine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.goconform.reference.judge.Judgement.Fault;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.Program;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;

/**
 * Tells the faults of a target's compiler from those of its runtime; see {@link Target#control}.
 */
public final class Control {
  /** Why a try that failed says nothing of the runtime. */
  public static final String THE_COMPILERS =
      "the compiler's fault, which the bundled runtime shows too";

  /** A fault of the compiler may need an order of a map that the control's first run lacks. */
  private static final int RUNS_FOR_ORDERS = 12;

  private final TargetInfo info;
  private final Target control;

  private Control(TargetInfo info, Target control) {
    this.info = info;
    this.control = control;
  }

  public static Optional<Control> of(Target target) {
    return target.control().map(control -> new Control(target.info(), control));
  }

  /** The same runs, in which each failure that is the compiler's has lost its verdict. */
  List<Examination> excuse(List<Specimen> specimens, List<Examination> runs, long seed) {
    List<Integer> failed =
        IntStream.range(0, runs.size()).filter(i -> runs.get(i).failed()).boxed().toList();
    List<List<Examination>> its = run(failed.stream().map(specimens::get).toList(), seed);
    List<Examination> excused = new ArrayList<>(runs);
    for (int i = 0; i < failed.size(); i++) {
      int at = failed.get(i);
      excused.set(at, excuse(specimens.get(at), runs.get(at), its.get(i)));
    }
    return excused;
  }

  /** The same for several runs of each program of one batch, which the control runs whole. */
  List<List<Examination>> excuseTogether(
      List<Specimen> specimens, List<List<Examination>> runs, long seed) {
    if (runs.stream().flatMap(List::stream).noneMatch(Examination::failed)) {
      return runs;
    }
    List<List<Examination>> its = run(specimens, seed);
    return IntStream.range(0, runs.size())
        .mapToObj(
            i ->
                runs.get(i).stream().map(own -> excuse(specimens.get(i), own, its.get(i))).toList())
        .toList();
  }

  /** Whether a run fails by the compiler's fault. */
  public boolean excuses(Specimen specimen, Examination run, long seed) {
    return run.failed() && !excuse(List.of(specimen), List.of(run), seed).get(0).failed();
  }

  private Examination excuse(Specimen specimen, Examination own, List<Examination> its) {
    // A profile is no promise of the control's, unless it is the control's own.
    boolean byProfile = own.brokeOnlyTheLaw() || own.fault() == Fault.BUCKETS;
    if (!own.failed() || (byProfile && !info.profile().equals(control.info().profile()))) {
      return own;
    }
    // A message about the control's runtime, such as a missing entry point, blames no compiler.
    // What goes wrong before the compiler's fault shows is still the runtime's.
    boolean ordered = !specimen.leavesOrderOpen(info.word());
    boolean shared =
        its.stream()
            .filter(other -> other.failed() && !other.namesItsCause(false))
            .anyMatch(other -> !(ordered && rightLines(own) < rightLines(other)));
    return shared ? Examination.without(Verdict.SKIPPED, THE_COMPILERS, own.actual()) : own;
  }

  private static long rightLines(Examination failure) {
    return failure
        .actual()
        .output()
        .chars()
        .limit(failure.wrongAt())
        .filter(c -> c == '\n')
        .count();
  }

  /** The control's runs of each program. */
  private List<List<Examination>> run(List<Specimen> specimens, long seed) {
    if (specimens.isEmpty()) {
      return List.of();
    }
    boolean open = specimens.stream().anyMatch(each -> each.leavesOrderOpen(info.word()));
    List<Program> programs = specimens.stream().map(Specimen::program).toList();
    List<List<Transcript>> runs = control.repeat(programs, open ? RUNS_FOR_ORDERS : 1, seed);
    return IntStream.range(0, specimens.size())
        .mapToObj(
            i ->
                runs.stream()
                    .map(run -> run.get(i))
                    .distinct()
                    .map(transcript -> specimens.get(i).examine(control.info(), transcript))
                    .toList())
        .toList();
  }
}
