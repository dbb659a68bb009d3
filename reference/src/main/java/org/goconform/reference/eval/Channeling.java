package org.goconform.reference.eval;

import java.util.List;
import java.util.Objects;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Communications.Offer;
import org.goconform.reference.machine.Communications.Outcome;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Exec;
import org.goconform.reference.machine.Flow;
import org.goconform.reference.machine.Run;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles the statements on channels. */
final class Channeling {
  private Channeling() {}

  /** A channel whose contents are about to be used, and so must not be in doubt. */
  static Eval channel(Compiler c, Expr e) {
    Eval channel = c.value(e);
    if (c.doubting == null) {
      return channel;
    }
    Action check = c.doubting.readingThrough(e);
    return f -> {
      check.run(f);
      return channel.eval(f);
    };
  }

  static Outcome receive(Run run, Type element, Value channel) {
    return run.communications().exchange(new Offer(element, channel, null));
  }

  static Action send(Compiler c, Stmt.Send s) {
    Type element = s.channel().type().element();
    return Sequence.of(
        c,
        s.operands(),
        () -> {
          Eval channel = channel(c, s.channel());
          Eval value = c.value(s.value());
          return f ->
              f.run.communications().exchange(new Offer(element, channel.eval(f), value.eval(f)));
        });
  }

  static Action close(Compiler c, Stmt.Close s) {
    Type type = s.channel().type();
    return Sequence.of(
        c,
        s.operands(),
        () -> {
          Eval channel = channel(c, s.channel());
          return f -> f.run.communications().close(type, channel.eval(f));
        });
  }

  static Exec select(Compiler c, Stmt.Select s) {
    List<Stmt.Select.Case> cases = s.cases();
    int first = c.temporaries(2 * cases.size());
    Action[] operands = new Action[cases.size()];
    Type[] elements = new Type[cases.size()];
    Cell[][] received = new Cell[cases.size()][];
    Exec[] bodies = new Exec[cases.size()];
    for (int i = 0; i < bodies.length; i++) {
      operands[i] = operands(c, cases.get(i), first + 2 * i);
      elements[i] = cases.get(i).channel().type().element();
      received[i] = c.declare(cases.get(i).received());
      bodies[i] = Statements.block(c, cases.get(i).body());
    }
    List<Stmt> fallback = s.otherwise();
    Exec otherwise = fallback == null ? null : Statements.block(c, fallback);
    return f -> {
      Run run = f.run;
      run.at(s.line());
      int scope = run.enter();
      int mark = run.memory.mark();
      Offer[] offers = new Offer[bodies.length];
      for (int i = 0; i < offers.length; i++) {
        operands[i].run(f);
        offers[i] =
            new Offer(elements[i], f.temporaries[first + 2 * i], f.temporaries[first + 2 * i + 1]);
      }
      Outcome outcome = run.communications().select(offers, otherwise == null);
      int taken = outcome.offer();
      for (int i = 0; taken >= 0 && i < received[taken].length; i++) {
        received[taken][i].declare(f);
        received[taken][i].store(f, i == 0 ? outcome.value() : Value.Bool.of(outcome.wasSent()));
      }
      run.memory.release(mark);
      Flow flow = (taken < 0 ? Objects.requireNonNull(otherwise) : bodies[taken]).exec(f);
      run.leave(scope);
      return flow.leaving(s.label());
    };
  }

  /** The operands of each case are evaluated in source order, and so before any later call. */
  private static Action operands(Compiler c, Stmt.Select.Case clause, int slot) {
    Action channel =
        Sequence.of(c, List.of(clause.channel()), () -> saving(channel(c, clause.channel()), slot));
    Expr sent = clause.sent();
    if (sent == null) {
      return channel;
    }
    Action value = saving(Sequence.of(c, sent), slot + 1);
    return f -> {
      channel.run(f);
      value.run(f);
    };
  }

  private static Action saving(Eval value, int slot) {
    return f -> f.temporaries[slot] = value.eval(f);
  }
}
