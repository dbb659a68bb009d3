package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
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
 * Shrinks one failing program. A {@link Sweep} lists the edits of the best program so far and tries
 * them a window at a time; then it tries the window's successes together. So a compiler is called
 * twice for a whole window, and a window of one is plain greedy search.
 */
public final class Reducer {
  /** The search ends after so many sweeps that gained less than a node, as by lowering a number. */
  private static final int SLIGHT_SWEEPS = 6;

  /** Bounds the work of a check on a huge program. */
  public static final long TEXT_BUDGET = 12_000_000;

  /** The characters of one window, which keeps a build of large candidates short. */
  private static final int WINDOW_TEXT = 200_000;

  /** Tells which programs still have the fault. */
  public interface Oracle {
    /** The indexes of those that do, in order. */
    List<Integer> failing(List<Program> candidates);

    /** The search goes on from this one. */
    void adopted(Program program);

    /** Whether no more candidates should be run. */
    boolean exhausted();

    /** How many candidates it wants next, if fewer than the settings allow. */
    default int appetite() {
      return Integer.MAX_VALUE;
    }

    /** Whether the fault shows before the program starts, so that what it does is of no matter. */
    default boolean needsNoRun() {
      return false;
    }
  }

  /**
   * How to search.
   *
   * @param window how many candidates to run at once
   * @param keepVariables whether values must stay in variables, so that they can be made to escape
   * @param textBudget the characters of all the candidates that may be printed
   */
  public record Settings(WordSize word, int window, boolean keepVariables, long textBudget) {
    public Settings(WordSize word, int window, boolean keepVariables) {
      this(word, window, keepVariables, TEXT_BUDGET);
    }
  }

  private record Candidate(
      Edit edit, Edit whole, SourceFile tree, Program program, double weight) {}

  private final Settings settings;
  private final Oracle oracle;
  private final Set<String> refuted = new HashSet<>();

  /** The fingerprints of the edits that were of no use, which later sweeps try last. */
  private final Set<Long> futile = new HashSet<>();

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
    TypeInfo types = program.types(word);
    Edit edit = new Edit();
    for (Node scope : Trees.scopes(file)) {
      scope.parts().stream().filter(each -> lines.contains(each.line())).forEach(edit::remove);
    }
    SourceFile rest = new Tidy(file, types).mend(edit.applyTo(file));
    return valid(program.name(), new Pruning(types).withoutUnusedImports(rest), word);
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
    // A compiler's own crash may lie in code that never runs, so the last sweeps keep such code.
    boolean prunes = new Sweep(true).dropsUnreachable();
    for (int slight = 0; slight < SLIGHT_SWEEPS && goesOn(); ) {
      double before = weight;
      new Sweep(prunes).run();
      if (weight == before && !prunes) {
        break;
      }
      prunes &= weight < before;
      slight += weight < before && before - weight < Weights.NODE ? 1 : 0;
    }
    return best;
  }

  private boolean goesOn() {
    return printed < settings.textBudget() && !oracle.exhausted();
  }

  private double weigh(Program program) {
    return new Weights(program.types(settings.word())).of(program.syntax());
  }

  private final class Sweep {
    private final SourceFile file = best.syntax();
    private final TypeInfo types = best.types(settings.word());
    private final Tidy tidy = new Tidy(file, types);
    private final boolean prunes;
    private Edit taken = new Edit();
    private BitSet present = sites(file);

    Sweep(boolean prunes) {
      this.prunes = prunes;
    }

    /** Whether the program fails without what it never reaches. */
    boolean dropsUnreachable() {
      List<Candidate> pruned = candidate(taken, taken).stream().toList();
      List<Candidate> failing = goesOn() ? failing(pruned) : List.of();
      failing.forEach(this::adopt);
      return failing.size() == pruned.size();
    }

    /** Ends when it is worth listing the edits again, or when none is left. */
    void run() {
      Agenda agenda =
          new Agenda(file, types, settings.keepVariables(), oracle.needsNoRun(), futile);
      // Where runs are cheap, listing is the larger cost.
      double enough = settings.window() > 1 && !oracle.needsNoRun() ? weight : weight * 2 / 3;
      while (agenda.hasNext() && goesOn() && weight >= enough) {
        Map<String, Candidate> window = new LinkedHashMap<>();
        int text = 0;
        while (window.size() < Math.min(settings.window(), oracle.appetite())
            && text < WINDOW_TEXT
            && agenda.hasNext()
            && printed < settings.textBudget()) {
          Edit edit = agenda.next();
          futile.add(edit.fingerprint());
          Candidate one =
              edit.touchesAny(present) ? candidate(edit, taken.and(edit)).orElse(null) : null;
          if (one != null && window.putIfAbsent(one.program().source(), one) == null) {
            text += one.program().source().length();
          }
        }
        List<Candidate> failing = failing(List.copyOf(window.values()));
        failing.forEach(each -> futile.remove(each.edit().fingerprint()));
        if (!failing.isEmpty()) {
          takeAsManyAsPossible(failing);
        }
      }
    }

    /** Piles the edits up, the best first, and also tries the pile without each one. */
    private void takeAsManyAsPossible(List<Candidate> failing) {
      List<Candidate> lightestFirst =
          failing.stream().sorted(Comparator.comparingDouble(Candidate::weight)).toList();
      List<Candidate> pile = pile(lightestFirst);
      List<Candidate> steps = new ArrayList<>(pile.subList(1, pile.size()));
      for (int out = 0; out < pile.size() - 1 && steps.size() < settings.window(); out++) {
        Edit rest = taken;
        for (int i = 0; i < pile.size(); i++) {
          rest = i == out ? rest : rest.and(pile.get(i).edit());
        }
        candidate(rest, rest)
            .filter(it -> it.weight() < pile.get(0).weight())
            .ifPresent(steps::add);
      }
      steps.sort(Comparator.comparingDouble(Candidate::weight));
      List<Candidate> offered = steps.subList(0, Math.min(steps.size(), oracle.appetite()));
      adopt(
          Stream.concat(Stream.of(pile.get(0)), failing(offered).stream())
              .min(Comparator.comparingDouble(Candidate::weight))
              .orElseThrow());
    }

    private List<Candidate> pile(List<Candidate> singles) {
      List<Candidate> pile = new ArrayList<>(List.of(singles.get(0)));
      for (Candidate next : singles.subList(1, singles.size())) {
        Candidate last = pile.get(pile.size() - 1);
        if (next.edit().touchesAny(sites(last.tree()))) {
          candidate(next.edit(), last.whole().and(next.edit()))
              .filter(step -> step.weight() < last.weight())
              .ifPresent(pile::add);
        }
      }
      return pile;
    }

    private void adopt(Candidate chosen) {
      taken = chosen.whole();
      best = chosen.program();
      weight = chosen.weight();
      present = sites(chosen.tree());
      oracle.adopted(best);
    }

    private Optional<Candidate> candidate(Edit edit, Edit whole) {
      printed += best.source().length();
      Pruning pruning = new Pruning(types);
      SourceFile mended = tidy.mend(whole.applyTo(file));
      SourceFile tree = pruning.withoutUnusedImports(prunes ? pruning.reachable(mended) : mended);
      return valid(best.name(), tree, settings.word())
          .filter(program -> !refuted.contains(program.source()))
          .map(program -> new Candidate(edit, whole, tree, program, weigh(program)))
          .filter(candidate -> candidate.weight() < weight);
    }

    private static BitSet sites(SourceFile tree) {
      BitSet sites = new BitSet();
      tree.visit(node -> sites.set(node.site().id()));
      return sites;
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
