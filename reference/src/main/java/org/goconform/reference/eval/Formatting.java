package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.goconform.reference.analysis.Contracts;
import org.goconform.reference.analysis.Printout;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.machine.Routine;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Doubt;
import org.goconform.reference.values.FreeText;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/**
 * A compiled {@link Printout}. The library makes the text of each operand apart, so that one which
 * is in doubt or free in form leaves the rest of the line exact.
 */
final class Formatting {
  private final Printout printout;
  private final Routine printer;
  private final boolean[] capacities;
  private final boolean[] plain;

  /** For each operand, throws if what it leads to is in doubt. */
  private final List<Consumer<Run>> checks = new ArrayList<>();

  private Formatting(Compiler c, Printout printout) {
    this.printout = printout;
    printer = c.executable.routine(printout.printer());
    List<Expr> operands = printout.operands();
    capacities = new boolean[operands.size()];
    plain = new boolean[operands.size()];
    for (int i = 0; i < capacities.length; i++) {
      plain[i] = printout.isPlain(i);
      capacities[i] = printout.isDecimal(i) && Printing.isLateCapacity(c, operands, i);
      if (plain[i]) {
        Printing.notePrintedAsItIs(c, operands.get(i));
      }
      checks.add(c.doubting == null ? run -> {} : c.doubting.readingAllOf(operands.get(i)));
    }
  }

  static Printing.Line compile(Compiler c, Printout printout) {
    Formatting line = new Formatting(c, printout);
    return Printing.withOperands(c, printout.operands(), i -> line.capacities[i], line::pieces);
  }

  private List<Piece> pieces(Run run, Value[] values) {
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      Expr operand = printout.operands().get(i);
      pieces.add(Piece.exact(printout.texts().get(i)));
      Value value = capacities[i] ? Printing.capacity(run, operand, values[i], pieces) : values[i];
      int depth = run.depth;
      try {
        if (value instanceof Doubt doubt) {
          throw doubt;
        }
        checks.get(i).accept(run);
        pieces.addAll(format(run, i, value));
      } catch (Doubt doubt) {
        if (!Contracts.isInert(operand.type())) {
          throw Doubt.ANY;
        }
        run.depth = depth;
        pieces.add(new Piece("?", form(i), doubt));
      }
    }
    pieces.add(Piece.exact(printout.texts().get(values.length)));
    return pieces;
  }

  private List<Piece> format(Run run, int i, Value value) {
    Type type = printout.operands().get(i).type();
    if (plain[i]) {
      return List.of(
          value instanceof FreeText text
              ? Printing.free(run, text)
              : Piece.exact(Printing.text(run, type, value)));
    }
    Value list = run.slices.make(InterfaceType.ANY, 1, 1);
    run.slices
        .element(InterfaceType.ANY, list, 0)
        .store(run.interfaces.convert(type, InterfaceType.ANY, value));
    Value[] arguments =
        printer.parameters.length == 1
            ? new Value[] {list}
            : new Value[] {run.strings.constant(printout.verbs().get(i)), list};
    List<Piece> pieces = new ArrayList<>(1);
    run.output.drafting(pieces, () -> printer.call(run, Routine.NO_VARIABLES, arguments, null));
    if (printout.addsNewline()) {
      String last = pieces.remove(pieces.size() - 1).text();
      pieces.add(Piece.exact(last.substring(0, last.length() - 1)));
    }
    return pieces;
  }

  private Piece.Form form(int i) {
    Type type = printout.operands().get(i).type();
    if (plain[i] && !type.isString()) {
      return type.isBoolean() ? Piece.Form.BOOLEAN : Piece.Form.INTEGER;
    }
    return printout.mayBreakLine(i) ? Piece.Form.ANYTHING : Piece.Form.WORDS;
  }
}
