package org.goconform.reference.eval;

import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;

/** Finds out how the body of a range over a map depends on the order of the entries. */
final class OrderAnalysis {
  private OrderAnalysis() {}

  static MapLoop.Order of(Stmt.Range loop) {
    if (Footprint.ofBody(loop).commutes()) {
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
    if (!exact
        || !shown.isPure()
        || !shown.ignores(Footprint.ofStatements(loop, loop.body().subList(0, at)))) {
      return MapLoop.Order.UNKNOWN;
    }
    return shown.readsOnlyTheEntry() ? MapLoop.Order.SHOWN : MapLoop.Order.SHOWN_WITH_STATE;
  }

  static boolean isShown(MapLoop.Order order) {
    return order == MapLoop.Order.SHOWN || order == MapLoop.Order.SHOWN_WITH_STATE;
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
