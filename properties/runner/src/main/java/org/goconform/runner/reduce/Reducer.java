package org.goconform.runner.reduce;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.WordSize;

/**
 * Shrinks one failing program. A sweep lists every edit of the program and tries them a window at a
 * time, each on top of those that have worked; then it tries the window's successes together. So a
 * compiler is called twice for a whole window, and a window of one is plain greedy search.
 */
public final class Reducer {
  private static final int SWEEPS = 12;

  /** Bounds the work on a huge program: the characters of all the candidates that are printed. */
  private static final long TEXT_BUDGET = 12_000_000;

  /** Tells which programs still have the fault. */
  public interface Oracle {
    /** The indexes of those that do, in order. */
    List<Integer> failing(List<Program> candidates);

    /** The search goes on from this one. */
    void adopted(Program program);

    /** Whether no more candidates should be run. */
    boolean exhausted();
  }

  /**
   * How to search.
   *
   * @param window how many candidates to run at once
   * @param keepVariables whether values must stay in variables, so that they can be made to escape
   */
  public record Settings(WordSize word, int window, boolean keepVariables) {}

  private record Candidate(Edit edit, Edit whole, Program program, double weight) {}

  private final Settings settings;
  private final Oracle oracle;
  private final Set<String> refuted = new HashSet<>();
  private Program best;
  private double weight;
  private long printed;

  public Reducer(Program failing, Settings settings, Oracle oracle) {
    this.settings = settings;
    this.oracle = oracle;
    best = failing;
    weight = weigh(failing);
  }

  /** The program without the statements that start on these lines, if the rest is valid Go. */
  public static Optional<Program> without(Program program, Set<Integer> lines, WordSize word) {
    SourceFile file = program.syntax();
    Edit edit = new Edit();
    for (Node scope : Trees.scopes(file)) {
      scope.parts().stream().filter(each -> lines.contains(each.line())).forEach(edit::remove);
    }
    return valid(
        program.name(), new Tidy(file, program.types(word)).mend(edit.applyTo(file)), word);
  }

  static Optional<Program> valid(String name, SourceFile file, WordSize word) {
    try {
      Program program = Program.of(name, file);
      program.checked(word);
      return Optional.of(program);
    } catch (CannotRun invalid) {
      return Optional.empty();
    }
  }

  /** The smallest failing program that the search reaches. */
  public Program reduce() {
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      double before = weight;
      new Sweep(best.syntax(), best.types(settings.word())).run();
      if (weight == before) {
        break;
      }
    }
    return best;
  }

  private double weigh(Program program) {
    return new Weights(program.types(settings.word())).of(program.syntax());
  }

  private final class Sweep {
    private final SourceFile file;
    private final Tidy tidy;
    private final Deque<Edit> edits = new ArrayDeque<>();
    private final Set<Node> present = Collections.newSetFromMap(new IdentityHashMap<>());
    private Edit taken = new Edit();

    Sweep(SourceFile file, TypeInfo types) {
      this.file = file;
      tidy = new Tidy(file, types);
      file.visit(present::add);
      StatementEdits statements = new StatementEdits(file, types);
      VariableEdits variables = new VariableEdits(file, types);
      edits.addAll(statements.removals());
      edits.addAll(statements.unwrappings());
      edits.addAll(MapEdits.of(file, types));
      edits.addAll(TypeEdits.of(file, types));
      edits.addAll(Shortenings.of(file, types));
      new Simplifications(types).of(file).forEach(edits::add);
      edits.addAll(variables.mergers());
      edits.addAll(variables.substitutions(settings.keepVariables()));
      edits.addAll(LiteralEdits.of(file, types));
    }

    void run() {
      while (!edits.isEmpty() && printed < TEXT_BUDGET && !oracle.exhausted()) {
        Map<String, Candidate> window = new LinkedHashMap<>();
        while (!edits.isEmpty() && printed < TEXT_BUDGET && window.size() < settings.window()) {
          Edit edit = edits.remove();
          if (edit.touchesAny(present)) {
            candidate(edit, taken.and(edit))
                .ifPresent(each -> window.putIfAbsent(each.program().source(), each));
          }
        }
        List<Candidate> failing = failing(List.copyOf(window.values()));
        if (!failing.isEmpty()) {
          takeAsManyAsPossible(failing);
        }
      }
    }

    private void takeAsManyAsPossible(List<Candidate> failing) {
      List<Candidate> steps = new ArrayList<>();
      Candidate last = failing.get(0);
      for (Candidate next : failing.subList(1, failing.size())) {
        Optional<Candidate> step = candidate(next.edit(), last.whole().and(next.edit()));
        if (step.isPresent() && step.get().weight() < last.weight()) {
          last = step.get();
          steps.add(last);
        }
      }
      Candidate chosen =
          Stream.concat(failing.stream(), failing(steps).stream())
              .min(Comparator.comparingDouble(Candidate::weight))
              .orElseThrow();
      taken = chosen.whole();
      best = chosen.program();
      weight = chosen.weight();
      oracle.adopted(best);
      present.clear();
      taken.applyTo(file, present::add);
    }

    private Optional<Candidate> candidate(Edit edit, Edit whole) {
      printed += best.source().length();
      return valid(best.name(), tidy.mend(whole.applyTo(file)), settings.word())
          .filter(program -> !refuted.contains(program.source()))
          .map(program -> new Candidate(edit, whole, program, weigh(program)))
          .filter(candidate -> candidate.weight() < weight);
    }

    private List<Candidate> failing(List<Candidate> candidates) {
      if (candidates.isEmpty()) {
        return List.of();
      }
      List<Integer> indexes = oracle.failing(candidates.stream().map(Candidate::program).toList());
      IntStream.range(0, candidates.size())
          .filter(index -> !indexes.contains(index))
          .forEach(index -> refuted.add(candidates.get(index).program().source()));
      return indexes.stream().map(candidates::get).toList();
    }
  }
}
