package org.goconform.reference.eval;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.goconform.reference.analysis.Access;
import org.goconform.reference.analysis.Aliases;
import org.goconform.reference.analysis.Effects;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.analysis.Region;
import org.goconform.reference.analysis.Traits;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Doubts;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Exec;
import org.goconform.reference.machine.Flow;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/**
 * Compiles a program to run on although some values are a {@link Doubt}, for one thread. A
 * statement that needs such a value is not run. Whatever it may write is in doubt from then on,
 * whatever it may print is any text, and the rest of the program runs as usual.
 */
final class Doubting {
  final Aliases aliases;
  private final IdentityHashMap<Stmt, Effects> effects = new IdentityHashMap<>();

  Doubting(CheckedProgram program) {
    aliases = new Aliases(program);
  }

  /** Makes an expression throw the doubt about what it reads. */
  Eval guard(Compiler c, Expr e, Eval eval) {
    Action check = reading(c, e);
    boolean keepsBounds =
        e instanceof Expr.Name || e instanceof Expr.Pick || Exprs.isSliceCapacity(e);
    return f -> {
      Value value;
      try {
        check.run(f);
        value = eval.eval(f);
      } catch (Doubt doubt) {
        value = doubt;
      }
      if (value instanceof Doubt doubt) {
        throw keepsBounds ? doubt : doubt.computed();
      }
      return value;
    };
  }

  /** Throws the doubt about what an expression reads apart from its operands. */
  Action reading(Compiler c, Expr e) {
    Access access = Access.to(e);
    Variable variable = access.variable();
    if (variable != null) {
      Cell cell = c.cell(variable);
      return f -> {
        if (cell.valueOrDoubt(f) instanceof Doubt doubt) {
          throw doubt;
        }
      };
    }
    if (e instanceof Expr.Host host && Traits.READS_MEMORY.holdsOf(e)) {
      Consumer<Run> check = readingAllOf(host.arguments().get(0));
      return f -> check.accept(f.run);
    }
    Expr whole = access.whole();
    return Traits.READS_MEMORY.holdsOf(whole) ? readingThrough(whole.operands().get(0)) : f -> {};
  }

  /** Throws if what a pointer, slice or map points to is in doubt. */
  Action readingThrough(Expr pointer) {
    Region region = aliases.target(pointer);
    return f -> {
      if (f.run.doubts().has(region)) {
        throw Doubt.ANY;
      }
    };
  }

  /** Throws if any memory that a value leads to is in doubt. */
  Consumer<Run> readingAllOf(Expr value) {
    Set<Region> regions = aliases.reached(value);
    return run -> {
      if (regions.stream().anyMatch(run.doubts()::has)) {
        throw Doubt.ANY;
      }
    };
  }

  /** Makes an expression give its doubt as a value. */
  static Eval orDoubt(Expr e, Eval eval) {
    boolean mayPanic =
        Exprs.any(List.of(e), x -> Traits.PANICS.holdsOf(x) && !(x instanceof Expr.Pick));
    return f -> {
      try {
        return eval.eval(f);
      } catch (Doubt doubt) {
        if (mayPanic || doubt.mayPanic) {
          f.run.mayPanicInDoubt();
        }
        return doubt.mayPanic ? Doubt.ANY : doubt;
      }
    };
  }

  /** A value for an element of a slice. A zero stands in for a doubt, which the array takes on. */
  Eval storedIn(Expr slice, Type element, Eval value) {
    Region region = aliases.target(slice);
    Eval zero = Expressions.zero(element);
    return f -> {
      Value stored = value.eval(f);
      if (stored instanceof Doubt) {
        f.run.doubts().add(region);
        return zero.eval(f);
      }
      return stored;
    };
  }

  /** Puts in doubt the variable or the memory of which the target is a part. */
  Action spoiling(Compiler c, Expr target) {
    Variable variable = Access.to(target).variable();
    if (variable != null) {
      Cell cell = c.cell(variable);
      return f -> cell.store(f, Doubt.ANY);
    }
    Region region = aliases.place(target);
    return f -> f.run.doubts().add(region);
  }

  /** Makes a statement give way to a doubt, or to a jump that may have been taken before it. */
  Exec guard(Compiler c, Stmt s, Exec exec) {
    Optional<Effects.Exit> ownBreak =
        s instanceof Stmt.Labelled labelled
            ? Optional.of(new Effects.Exit(labelled.label(), false))
            : Optional.empty();
    return f -> {
      Flow flow = Flow.NEXT;
      if (f.possibleExits.isEmpty()) {
        int depth = f.run.depth;
        try {
          flow = exec.exec(f);
        } catch (Doubt doubt) {
          // It may come from deep in the library.
          f.run.depth = depth;
          pass(c, s, f, doubt);
        }
      } else {
        pass(c, s, f, Doubt.ANY);
      }
      if (!f.possibleExits.isEmpty()) {
        ownBreak.ifPresent(f.possibleExits::remove);
      }
      return flow;
    };
  }

  /** Makes the body of a loop throw once it is not known whether another iteration follows. */
  static Exec iteration(Stmt.Label loop, Exec body) {
    Effects.Exit ownContinue = new Effects.Exit(loop, true);
    return f -> {
      Flow flow = body.exec(f);
      if (!f.possibleExits.isEmpty()) {
        f.possibleExits.remove(ownContinue);
      }
      if (!f.possibleExits.isEmpty()) {
        throw Doubt.ANY;
      }
      return flow;
    };
  }

  private void pass(Compiler c, Stmt s, Frame f, Doubt doubt) {
    Effects may = effects.computeIfAbsent(s, first -> new Effects(s, aliases));
    Run run = f.run;
    run.at(s.line());
    if (may.measures()) {
      throw new Halt(Ending.NOT_RUN, "it is not known which directives ran");
    }
    if (may.synchronizes() || run.hasOtherGoroutines()) {
      throw new Halt(Ending.NOT_RUN, "it is not known what the goroutines do");
    }
    if (may.yields() && run.iterators > 0) {
      throw new IteratorLoop.Abandoned();
    }
    if (s instanceof Stmt.Assign assign) {
      assign.declared().forEach(variable -> c.cell(variable).declare(f));
    }
    spoil(c, f, may);
    if (may.prints()) {
      Piece.Form form = may.printsWholeLines() ? Piece.Form.LINES : Piece.Form.ANYTHING;
      run.output.print(run.line, List.of(new Piece("", form, Doubt.ANY)));
    }
    if (!may.exits.isEmpty()) {
      f.possibleExits = new HashSet<>(f.possibleExits);
      f.possibleExits.addAll(may.exits);
    }
    if (may.recovers()
        && f.recoverable != null
        && !f.recoverable.isRecovered()
        && run.branchesInDoubt()) {
      f.recoverable.recover(run);
    }
    run.mayEndInDoubt(may.endings);
    if (may.mayPanic() || doubt.mayPanic) {
      run.mayPanicInDoubt();
    }
  }

  private void spoil(Compiler c, Frame f, Effects may) {
    Doubts doubts = f.run.doubts();
    may.regions.forEach(doubts::add);
    may.own.forEach(variable -> c.cell(variable).doubt(f));
    for (Variable variable : may.ofCallees) {
      Cell global = c.executable.global(variable);
      if (global != null) {
        global.doubt(f);
      } else if (variable.isCaptured()) {
        doubts.add(variable);
      }
    }
    if (may.exits.contains(Effects.Exit.RETURN)) {
      c.results.forEach(result -> c.cell(result).doubt(f));
    }
  }
}
