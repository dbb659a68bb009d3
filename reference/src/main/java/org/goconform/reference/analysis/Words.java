package org.goconform.reference.analysis;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import org.goconform.spec.ir.BuiltinKind;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.Basic;

/** Which word of a printed line shows which value, so that a judge can read it from the output. */
public final class Words {
  /** The position of a value that the next line of output does not surely show. */
  public static final int NOT_SHOWN = -1;

  private Words() {}

  /** Whether Go fixes the text that is printed for an expression. */
  public static boolean isExact(Expr e) {
    return e.type().underlying() instanceof Basic basic
        && !basic.isFloat()
        && !basic.isComplex()
        && !Exprs.is(e, BuiltinKind.ERROR_TEXT);
  }

  /**
   * Gives the position of each capacity that a {@code println} of this block shows, directly or
   * through a variable.
   */
  public static void findShownCapacities(List<Stmt> block, ObjIntConsumer<Expr> shown) {
    if (!takesACapacity(block)) {
      return;
    }
    Map<Variable, Expr> held = new HashMap<>();
    for (Stmt s : block) {
      if (s instanceof Stmt.Print print
          && print.newline()
          && !Traits.RUNS_CODE.occursIn(print.arguments())) {
        noteShown(print, held, shown);
        held.clear();
      } else if (s instanceof Stmt.Assign assign && isSilent(assign)) {
        if (Traits.PANICS.occursIn(assign.values())) {
          held.clear();
        }
        for (int i = 0; i < assign.targets().size(); i++) {
          held.put(((Expr.Name) assign.targets().get(i)).variable(), assign.values().get(i));
        }
      } else {
        held.clear();
      }
    }
  }

  /** Most blocks neither print nor assign a capacity, and are spared the search. */
  private static boolean takesACapacity(List<Stmt> block) {
    for (Stmt s : block) {
      List<Expr> values =
          s instanceof Stmt.Print print
              ? print.arguments()
              : s instanceof Stmt.Assign assign ? assign.values() : List.of();
      for (int i = 0; i < values.size(); i++) {
        if (Exprs.isSliceCapacity(values.get(i))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isSilent(Stmt.Assign s) {
    for (Expr target : s.targets()) {
      if (!(target instanceof Expr.Name)) {
        return false;
      }
    }
    return !Traits.RUNS_CODE.occursIn(s.values());
  }

  private static void noteShown(
      Stmt.Print print, Map<Variable, Expr> held, ObjIntConsumer<Expr> shown) {
    int[] positions = positions(print.arguments());
    for (int i = 0; i < positions.length && positions[i] != NOT_SHOWN; i++) {
      Expr argument = print.arguments().get(i);
      Expr e =
          argument instanceof Expr.Name name
              ? held.getOrDefault(name.variable(), argument)
              : argument;
      if (Exprs.isSliceCapacity(e)) {
        shown.accept(e, positions[i]);
      }
    }
  }

  /** The word of the line at which {@code println} starts each argument, as far as that is sure. */
  static int[] positions(List<Expr> arguments) {
    int[] positions = new int[arguments.size()];
    Arrays.fill(positions, NOT_SHOWN);
    int word = 0;
    for (int i = 0; i < positions.length; i++) {
      Expr argument = arguments.get(i);
      positions[i] = word;
      if (argument instanceof Expr.Text text && text.bytes().indexOf('\n') < 0) {
        word += text.bytes().split(" ", -1).length;
      } else if (isExact(argument) && !Exprs.isString(argument)) {
        word++;
      } else {
        break;
      }
    }
    return positions;
  }
}
