package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.analysis.Printout;
import org.goconform.reference.analysis.Traits;
import org.goconform.reference.analysis.Words;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Floats;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Doubt;
import org.goconform.reference.values.FreeText;
import org.goconform.reference.values.Values;
import org.goconform.spec.ir.BuiltinKind;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles {@code print} and {@code println}, which write what Go 1.26 writes. */
final class Printing {

  private Printing() {}

  /** The operands of a statement that prints, evaluated and made into text. */
  interface Line {
    List<Piece> pieces(Frame frame);
  }

  /** Compiles a {@link Stmt.Print}, or a call that is a {@link Printout}. */
  static Action compile(Compiler c, Stmt s) {
    Line line = line(c, s);
    return f -> {
      List<Piece> pieces = line.pieces(f);
      f.run.output.print(f.run.line, pieces);
    };
  }

  static Line line(Compiler c, Stmt s) {
    if (!(s instanceof Stmt.Print print)) {
      return Formatting.compile(c, Printout.of(s).orElseThrow());
    }
    List<Expr> operands = new ArrayList<>(print.arguments());
    operands.replaceAll(e -> Exprs.is(e, BuiltinKind.ERROR_TEXT) ? e.operands().get(0) : e);
    operands.forEach(e -> notePrintedAsItIs(c, e));
    Shown[] shown = new Shown[operands.size()];
    for (int i = 0; i < shown.length; i++) {
      Expr e = print.arguments().get(i);
      shown[i] =
          new Shown(e, e.type().underlying(), Words.isExact(e), isLateCapacity(c, operands, i));
    }
    return withOperands(
        c,
        operands,
        i -> shown[i].isLate(),
        (run, values) -> pieces(run, shown, print.newline(), values));
  }

  /**
   * Whether an operand is a capacity that is best asked for when the text before it is known, so
   * that a judge can read it from the output.
   */
  static boolean isLateCapacity(Compiler c, List<Expr> operands, int i) {
    return Exprs.isSliceCapacity(operands.get(i))
        && !c.library
        && !c.shownCapacities.containsKey(operands.get(i))
        && !Traits.CALLS.occursIn(operands);
  }

  /** Lets an operand that calls {@code Error} give a {@link FreeText}. */
  static void notePrintedAsItIs(Compiler c, Expr operand) {
    if (operand instanceof Expr.Pick pick
        && pick.tuple() instanceof Tuple.Call call
        && call.function() instanceof Expr.Method method
        && method.name().equals("Error")
        && call.arguments().isEmpty()
        && call.size() == 1) {
      c.printedErrors.add(call);
    }
  }

  static Piece free(Run run, FreeText text) {
    return new Piece(run.strings.bytes(text.string()), Piece.Form.WORDS, null);
  }

  /** Evaluates operands for a line. For a late capacity its slice stands in. */
  static Line withOperands(
      Compiler c,
      List<Expr> operands,
      IntPredicate isLate,
      BiFunction<Run, Value[], List<Piece>> text) {
    List<Expr> evaluated = new ArrayList<>(operands);
    for (int i = 0; i < operands.size(); i++) {
      if (isLate.test(i)) {
        evaluated.set(i, operands.get(i).operands().get(0));
      }
    }
    Eval[] values = new Eval[evaluated.size()];
    Action calls =
        Sequence.of(
            c,
            evaluated,
            () -> {
              System.arraycopy(c.valuesOrDoubts(evaluated), 0, values, 0, values.length);
              return f -> {};
            });
    return f -> {
      calls.run(f);
      return text.apply(f.run, Eval.all(values, f));
    };
  }

  /** A late capacity, or the doubt about it. */
  static Value capacity(Run run, Expr e, Value slice, List<Piece> before) {
    if (slice instanceof Doubt) {
      return Doubt.ANY;
    }
    try {
      return Values.of(
          run.arbiter == null
              ? run.slices.capacity(Exprs.element(e.operands().get(0)), slice)
              : run.arbiter.capacity(slice, before));
    } catch (Doubt doubt) {
      return doubt;
    }
  }

  /** An operand of {@code print}, with what is known of it before it runs. */
  private record Shown(Expr operand, Type type, boolean isExact, boolean isLate) {}

  private static List<Piece> pieces(Run run, Shown[] operands, boolean newline, Value[] values) {
    List<Piece> pieces = new ArrayList<>(1);
    StringBuilder exact = new StringBuilder();
    for (int i = 0; i < values.length; i++) {
      Shown shown = operands[i];
      if (i > 0 && newline) {
        exact.append(' ');
      }
      if (shown.isLate()) {
        pieces.add(Piece.exact(exact.toString()));
        exact.setLength(0);
        values[i] = capacity(run, shown.operand(), values[i], pieces);
      }
      if (shown.isExact() && !(values[i] instanceof Doubt) && !(values[i] instanceof FreeText)) {
        exact.append(text(run, shown.type(), values[i]));
      } else {
        pieces.add(Piece.exact(exact.toString()));
        pieces.add(loose(run, shown.operand(), values[i]));
        exact.setLength(0);
      }
    }
    pieces.add(Piece.exact(exact.append(newline ? "\n" : "").toString()));
    return pieces;
  }

  private static Piece loose(Run run, Expr e, Value value) {
    if (value instanceof FreeText text) {
      return free(run, text);
    }
    Type type = e.type().underlying();
    boolean error = Exprs.is(e, BuiltinKind.ERROR_TEXT);
    if (value instanceof Doubt) {
      if (error) {
        run.mayPanicInDoubt();
      }
      Piece.Form form =
          type == Basic.STRING
              ? Piece.Form.ANYTHING
              : type == Basic.BOOL
                  ? Piece.Form.BOOLEAN
                  : Words.isExact(e) ? Piece.Form.INTEGER : Piece.Form.WORDS;
      return new Piece("?", form, value);
    }
    if (value instanceof Value.Real real) {
      Floats.show(run, type, real);
    } else if (value instanceof Value.Complex z) {
      Floats.show(run, type, z.realPart());
      Floats.show(run, type, z.imaginaryPart());
    } else {
      return new Piece(
          text(run, type, error ? Builtins.errorText(run, value) : value), Piece.Form.WORDS, null);
    }
    return new Piece(
        text(run, type, value),
        Floats.isSingle(type) ? Piece.Form.SINGLE : Piece.Form.DOUBLE,
        value);
  }

  static String text(Run run, Type type, Value value) {
    Type t = type.underlying();
    if (value instanceof Value.Int n) {
      return ((Basic) t).isSigned() ? Long.toString(n.value()) : Long.toUnsignedString(n.value());
    }
    if (value instanceof Value.Bool) {
      return value == Value.Bool.TRUE ? "true" : "false";
    }
    if (t == Basic.STRING) {
      return run.strings.bytes(value);
    }
    if (value instanceof Value.Real real) {
      return shortest(real.value(), t == Basic.FLOAT32);
    }
    if (value instanceof Value.Complex z) {
      String imaginary = shortest(z.imaginary(), t == Basic.COMPLEX64);
      String sign = imaginary.startsWith("-") || imaginary.startsWith("+") ? "" : "+";
      return "(" + shortest(z.real(), t == Basic.COMPLEX64) + sign + imaginary + "i)";
    }
    boolean nil = t instanceof FuncType ? value == Value.Func.NIL : run.memory.isNil(type, value);
    // An address means nothing across implementations, so only whether there is one is shown.
    String address = nil ? "0x0" : "0x1";
    if (t instanceof SliceType slice) {
      return "["
          + run.slices.length(slice.element(), value)
          + "/"
          + capacity(run, slice, value)
          + "]"
          + address;
    }
    return t instanceof InterfaceType ? "(" + address + "," + address + ")" : address;
  }

  /** The form of a printed slice is open, so a judge learns nothing of its capacity from it. */
  private static long capacity(Run run, SliceType type, Value slice) {
    return run.arbiter == null
        ? run.slices.capacity(type.element(), slice)
        : run.arbiter.likelyCapacity(slice);
  }

  private static String shortest(double value, boolean single) {
    return new FloatText('g', -1, single).of(value);
  }
}
