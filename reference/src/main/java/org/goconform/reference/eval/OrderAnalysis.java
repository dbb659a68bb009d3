package org.goconform.reference.eval;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.types.Basic;

/** Finds out how the body of a range over a map depends on the order of the entries. */
final class OrderAnalysis {
  private OrderAnalysis() {}

  static MapLoop.Order of(Stmt.Range loop, Footprint body) {
    if (body.commutes()) {
      return MapLoop.Order.IRRELEVANT;
    }
    int at = firstPrintAt(loop);
    if (at < 0) {
      return MapLoop.Order.UNKNOWN;
    }
    Stmt.Print print = firstPrint(loop);
    Footprint shown = Footprint.ofExpressions(loop, print.arguments());
    boolean exact =
        print.newline()
            && print.arguments().stream().allMatch(Printing::isExact)
            && !Exprs.any(print.arguments(), Exprs::isSliceCapacity);
    return exact
            && shown.isPure()
            && shown.ignores(Footprint.ofStatements(loop, loop.body().subList(0, at)))
        ? MapLoop.Order.SHOWN
        : MapLoop.Order.UNKNOWN;
  }

  /** Describes the first line of a loop whose order is shown. */
  static MapLoop.Line line(Stmt.Range loop, Footprint body) {
    List<Expr> arguments = firstPrint(loop).arguments();
    int[] positions = Printing.wordPositions(arguments);
    int keyWord = Arbiter.NOT_SHOWN;
    Set<Integer> stateWords = new HashSet<>();
    boolean separable = true;
    for (int i = 0; i < positions.length; i++) {
      Expr e = arguments.get(i);
      if (keyWord == Arbiter.NOT_SHOWN
          && Exprs.isName(e, loop.key())
          && e.type().underlying() != Basic.BOOL) {
        keyWord = positions[i];
      }
      Footprint word = Footprint.ofExpressions(loop, List.of(e));
      if (!word.readsOnlyTheEntry() && !word.ignores(body)) {
        stateWords.add(positions[i]);
        separable &=
            positions[i] != Arbiter.NOT_SHOWN && !Exprs.isString(e) && !Exprs.mayPanic(List.of(e));
      }
    }
    return new MapLoop.Line(
        keyWord, separable ? Optional.of(stateWords) : Optional.empty(), Exprs.mayPanic(arguments));
  }

  static Stmt.Print firstPrint(Stmt.Range loop) {
    return (Stmt.Print) loop.body().get(firstPrintAt(loop));
  }

  /** The position of a print that only counting comes before, or -1. */
  private static int firstPrintAt(Stmt.Range loop) {
    List<Stmt> body = loop.body();
    int at = 0;
    while (at < body.size()
        && body.get(at) instanceof Stmt.Update update
        && update.target() instanceof Expr.Name
        && update.value() instanceof Expr.Constant) {
      at++;
    }
    return at < body.size() && body.get(at) instanceof Stmt.Print ? at : -1;
  }
}
