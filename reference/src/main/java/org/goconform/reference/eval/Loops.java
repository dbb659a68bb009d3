package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Exec;
import org.goconform.reference.machine.Flow;
import org.goconform.reference.machine.Run;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Compiles {@code for} statements with a condition. */
final class Loops {
  private Loops() {}

  static Exec compile(Compiler c, Stmt.For s) {
    Exec init = optional(c, s.init());
    Expr test = s.condition();
    Eval condition =
        test == null
            ? Expressions.constant(Value.Bool.TRUE)
            : Statements.condition(c, s.line(), test);
    Exec post = optional(c, s.post());
    Exec body = c.loopBody(s.label(), s.body());
    List<Cell> renewed = new ArrayList<>(0);
    if (s.init() instanceof Stmt.Assign assign) {
      Collections.addAll(renewed, c.declare(assign.declared()));
      renewed.removeIf(cell -> !cell.hasIdentity());
    }
    Stmt.Label label = s.label();
    boolean library = c.library;
    return f -> {
      Run run = f.run;
      int scope = run.enter();
      boolean renews = !renewed.isEmpty() && (library || run.target.has(Feature.LOOP_VARIABLES));
      Flow result = Flow.NEXT;
      for (init.exec(f); Eval.holds(condition, f); post.exec(f)) {
        run.step(library);
        Flow flow = body.exec(f);
        if (!flow.repeats(label)) {
          result = flow.leaving(label);
          break;
        }
        if (renews) {
          int mark = run.memory.mark();
          renewed.forEach(cell -> cell.renew(f));
          run.memory.release(mark);
        }
      }
      run.leave(scope);
      return result;
    };
  }

  private static Exec optional(Compiler c, @Nullable Stmt s) {
    return s == null ? Statements.NOTHING : Statements.compile(c, s);
  }
}
