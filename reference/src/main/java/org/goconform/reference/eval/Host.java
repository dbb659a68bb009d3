package org.goconform.reference.eval;

import org.goconform.reference.machine.Eval;
import org.goconform.reference.values.Values;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.values.Value;

/** Compiles the functions that the evaluator carries out for the library. */
final class Host {
  private Host() {}

  static Eval compile(Compiler c, Expr.Host e, Eval[] in) {
    return switch (e.function()) {
      case WRITE ->
          f -> {
            String bytes = f.run.strings.bytes(in[0].eval(f));
            f.run.output.write(bytes);
            return Values.of(bytes.length());
          };
      default -> throw new UnsupportedOperationException("PENDING");
      case EXIT ->
          f -> {
            f.run.exit((int) in[0].integer(f));
            return Value.Bool.TRUE;
          };
    };
  }
}
