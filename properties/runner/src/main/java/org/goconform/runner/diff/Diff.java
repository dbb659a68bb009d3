package org.goconform.runner.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.goconform.runner.Check;
import org.goconform.runner.Listener;
import org.goconform.runner.Options;
import org.goconform.runner.diff.Difference.Kind;
import org.goconform.runner.diff.Difference.Side;
import org.goconform.runner.examine.Examination;
import org.goconform.runner.reproducer.Replay;
import org.goconform.runner.results.Finding;
import org.goconform.runner.results.Group;
import org.goconform.runner.results.Report;
import org.goconform.runner.results.Result;
import org.goconform.runner.results.Verdict;
import org.goconform.spec.CannotRun;
import org.goconform.spec.rules.SpecRule;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Target;

/** A check of two targets that also sets their runs of each program side by side. */
public final class Diff {
  private final Target a;
  private final Target b;
  private final Options options;
  private final Check check;

  /** The shortest differing try of each rule and kind, with how many there were. */
  private final Map<Key, Difference> differences = new ConcurrentHashMap<>();

  private record Key(String rule, Kind kind) {}

  public Diff(Target a, Target b, Options options, Listener listener) {
    if (a.info().name().equals(b.info().name())) {
      throw new CannotRun("a diff needs two different targets, and both are " + a.info().name());
    }
    this.a = a;
    this.b = b;
    this.options = options;
    int tries = options.tries().orElse(Math.min(a.info().defaultTries(), b.info().defaultTries()));
    check = new Check(List.of(a, b), options.withTries(tries), Map.of(), new Comparing(listener));
  }

  /** Runs both targets, and then each one's reproducers on both. */
  public DiffReport run() {
    Report report = check.run();
    List<Difference> shrunk = new ArrayList<>();
    for (Group group : report.interrupted() ? List.<Group>of() : Group.of(report.findings())) {
      Difference each = replayed(group.first());
      if (shrunk.stream().noneMatch(other -> other.program().equals(each.program()))) {
        shrunk.add(each);
      }
    }
    return report(report, shrunk);
  }

  /** Ends the run at once, with the differences so far, unshrunk. */
  public DiffReport cancel() {
    return report(check.cancel(), List.of());
  }

  private DiffReport report(Report report, List<Difference> shrunk) {
    List<Difference> all = new ArrayList<>(shrunk);
    differences.values().stream()
        .filter(each -> report.interrupted() || each.kind().compareTo(Kind.LEGAL_CHOICE) >= 0)
        .forEach(all::add);
    List<String> book = options.rules().stream().map(SpecRule::id).toList();
    all.sort(
        Comparator.<Difference>comparingInt(each -> book.indexOf(each.rule()))
            .thenComparing(Difference::kind));
    return new DiffReport(report, List.copyOf(all));
  }

  private Difference replayed(Finding finding) {
    Replay replay = Replay.of(finding.rule() + ".go", finding.reproducer());
    Side first = side(a, replay, finding);
    Side second = side(b, replay, finding);
    Kind kind = kind(first.verdict(), second.verdict());
    Difference counted = differences.get(new Key(finding.rule(), kind));
    long programs = counted == null ? 1 : counted.programs();
    return new Difference(finding.rule(), kind, programs, finding.program(), first, second);
  }

  private static Side side(Target target, Replay replay, Finding finding) {
    String name = target.info().name();
    try {
      Replay.Run run = replay.on(target);
      // A fault that follows the order of a map may not show on this one run.
      return name.equals(finding.target())
          ? new Side(name, run.transcript(), finding.verdict(), finding.explanation())
          : new Side(name, run.transcript(), run.verdict(), run.explanation());
    } catch (CannotRun e) {
      return side(target, Examination.notRun(String.valueOf(e.getMessage())));
    }
  }

  private static Side side(Target target, Examination seen) {
    return new Side(target.info().name(), seen.actual(), seen.verdict(), seen.explanation());
  }

  static Kind kind(Verdict first, Verdict second) {
    if (first.isViolation(false)) {
      return second.isViolation(false) ? Kind.VIOLATION_BY_BOTH : Kind.VIOLATION_BY_A;
    }
    if (second.isViolation(false)) {
      return Kind.VIOLATION_BY_B;
    }
    if (first == Verdict.DEVIATION || second == Verdict.DEVIATION) {
      return Kind.DEVIATION;
    }
    return first == Verdict.PASS && second == Verdict.PASS ? Kind.LEGAL_CHOICE : Kind.UNDECIDED;
  }

  private final class Comparing implements Listener {
    private final Listener listener;

    Comparing(Listener listener) {
      this.listener = listener;
    }

    @Override
    public void compared(String rule, String source, List<Examination> byTarget) {
      Examination first = byTarget.get(0);
      Examination second = byTarget.get(1);
      boolean bothRan =
          byTarget.stream().noneMatch(each -> each.actual().ending() == Ending.NOT_RUN);
      boolean alike =
          first.actual().output().equals(second.actual().output())
              && first.actual().ending() == second.actual().ending();
      if (bothRan && (!alike || first.failed() || second.failed())) {
        Kind kind = kind(first.verdict(), second.verdict());
        Difference one = new Difference(rule, kind, 1, source, side(a, first), side(b, second));
        differences.merge(new Key(rule, kind), one, Diff::together);
      }
    }

    @Override
    public void progress(Progress progress) {
      listener.progress(progress);
    }

    @Override
    public void found(Finding finding) {
      listener.found(finding);
    }

    @Override
    public void finished(Result result) {
      listener.finished(result);
    }
  }

  private static Difference together(Difference earlier, Difference later) {
    Difference shown = later.program().length() < earlier.program().length() ? later : earlier;
    long programs = earlier.programs() + later.programs();
    return new Difference(
        shown.rule(), shown.kind(), programs, shown.program(), shown.a(), shown.b());
  }
}
