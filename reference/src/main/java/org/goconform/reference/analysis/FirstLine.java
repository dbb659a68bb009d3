package org.goconform.reference.analysis;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.Basic;

/**
 * The first line that an iteration of a range over a map prints, where it can be worked out ahead:
 * nothing but assignments to variables comes before it.
 *
 * @param before those assignments
 * @param print a {@link Stmt.Print} or a {@link Printout}
 */
public record FirstLine(List<Stmt> before, Stmt print) {
  public static Optional<FirstLine> of(Stmt.Range loop) {
    List<Stmt> before = loop.body().stream().takeWhile(s -> canBeUndone(loop, s)).toList();
    if (before.size() == loop.body().size()) {
      return Optional.empty();
    }
    Stmt first = loop.body().get(before.size());
    return isExactLine(first) && isPure(loop, printed(first))
        ? Optional.of(new FirstLine(before, first))
        : Optional.empty();
  }

  private static boolean isExactLine(Stmt s) {
    if (!(s instanceof Stmt.Print print)) {
      return Printout.of(s).filter(line -> line.endsLine() && line.isExact()).isPresent();
    }
    List<Expr> arguments = print.arguments();
    boolean endsLine =
        print.newline()
            || (!arguments.isEmpty()
                && arguments.get(arguments.size() - 1) instanceof Expr.Text last
                && last.bytes().endsWith("\n"));
    return endsLine && arguments.stream().allMatch(Words::isExact);
  }

  private static List<Expr> printed(Stmt s) {
    return s instanceof Stmt.Print print
        ? print.arguments()
        : Printout.of(s).orElseThrow().operands();
  }

  private static boolean canBeUndone(Stmt.Range loop, Stmt s) {
    return (s instanceof Stmt.Assign || s instanceof Stmt.Update)
        && targets(s).stream()
            .allMatch(
                target ->
                    target instanceof Expr.Blank
                        || (target instanceof Expr.Name name && !name.variable().isAddressed()))
        && isPure(loop, values(s));
  }

  private static boolean isPure(Stmt.Range loop, List<Expr> expressions) {
    return Footprint.ofExpressions(loop, expressions).isPure();
  }

  private static List<Expr> targets(Stmt s) {
    return s instanceof Stmt.Update update ? List.of(update.target()) : ((Stmt.Assign) s).targets();
  }

  private static List<Expr> values(Stmt s) {
    return s instanceof Stmt.Update x ? List.of(x.result()) : ((Stmt.Assign) s).values();
  }

  /** The variables from outside the body that a preview changes, and has to put back. */
  public Set<Variable> changed() {
    Set<Variable> changed = assigned();
    for (Stmt s : before) {
      if (s instanceof Stmt.Assign assign) {
        assign.declared().forEach(changed::remove);
      }
    }
    return changed;
  }

  private Set<Variable> assigned() {
    Set<Variable> assigned = new LinkedHashSet<>();
    for (Stmt s : before) {
      for (Expr target : targets(s)) {
        if (target instanceof Expr.Name name) {
          assigned.add(name.variable());
        }
      }
    }
    return assigned;
  }

  public EntryWords describe(Stmt.Range loop, Footprint body) {
    List<Expr> arguments = printed(print);
    Set<Variable> assigned = assigned();
    boolean panicsBefore = before.stream().anyMatch(s -> Traits.PANICS.occursIn(values(s)));
    int[] positions = Words.positions(arguments);
    if (!(print instanceof Stmt.Print plain && plain.newline())) {
      Arrays.fill(positions, Words.NOT_SHOWN);
    }
    int keyWord = Words.NOT_SHOWN;
    Set<Integer> stateWords = new HashSet<>();
    boolean separable = !panicsBefore;
    for (int i = 0; i < positions.length; i++) {
      Expr e = arguments.get(i);
      boolean computed =
          Exprs.any(
              List.of(e), x -> x instanceof Expr.Name name && assigned.contains(name.variable()));
      if (keyWord == Words.NOT_SHOWN
          && !computed
          && Exprs.isName(e, loop.key())
          && e.type().underlying() != Basic.BOOL) {
        keyWord = positions[i];
      }
      Footprint word = Footprint.ofExpressions(loop, List.of(e));
      word.formats(e.type());
      if (computed || (!word.readsOnlyTheEntry() && !word.ignores(body))) {
        stateWords.add(positions[i]);
        separable &=
            positions[i] != Words.NOT_SHOWN
                && !Exprs.isString(e)
                && !Traits.PANICS.occursIn(List.of(e));
      }
    }
    return new EntryWords(
        keyWord,
        separable ? Optional.of(stateWords) : Optional.empty(),
        panicsBefore || Traits.PANICS.occursIn(arguments));
  }
}
