package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import org.goconform.reference.analysis.Contracts;
import org.goconform.reference.analysis.EntryWords;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.analysis.FirstLine;
import org.goconform.reference.analysis.Footprint;
import org.goconform.reference.hooks.MapLoop;
import org.goconform.reference.hooks.Piece;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Communications;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Exec;
import org.goconform.reference.machine.Flow;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Panic;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Doubt;
import org.goconform.reference.values.Values;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** A compiled {@code for range} statement. */
final class RangeLoop implements Exec {
  private final Stmt.Range statement;
  private final Type type;
  private final Eval operand;
  private final @Nullable Cell key;
  private final @Nullable Cell value;
  private final List<Cell> variables = new ArrayList<>(2);
  private final Exec body;

  /** Throws if the elements are in doubt. */
  private final Action reading;

  private final boolean commutes;
  private final boolean prints;
  private final boolean library;
  private final @Nullable Preview preview;

  /**
   * Works out an iteration's first line ahead.
   *
   * @param changed the variables to put back afterwards
   */
  private record Preview(
      EntryWords line, List<Cell> changed, List<Exec> before, Printing.Line printed) {}

  private RangeLoop(Compiler c, Stmt.Range s) {
    statement = s;
    type = s.operand().type().underlying();
    operand = s.evaluated() ? Sequence.of(c, s.operand()) : Expressions.constant(Value.Bool.FALSE);
    key = declare(c, s.key());
    value = declare(c, s.value());
    body = c.loopBody(s.label(), s.body());
    boolean points = !(type instanceof Basic) && !(type instanceof ArrayType);
    reading = c.doubting != null && points ? c.doubting.readingThrough(s.operand()) : f -> {};
    Footprint footprint =
        type instanceof MapType ? Footprint.ofBody(s, c.executable.reinterprets) : null;
    library = c.library;
    commutes = footprint != null && (footprint.commutes() || c.sortedLoops.contains(s.label()));
    prints = footprint != null && footprint.prints();
    preview =
        footprint == null
            ? null
            : FirstLine.of(s).map(first -> preview(c, first, footprint)).orElse(null);
  }

  private Preview preview(Compiler c, FirstLine first, Footprint footprint) {
    List<Cell> changed = new ArrayList<>(variables);
    first.changed().forEach(variable -> changed.add(c.cell(variable)));
    return new Preview(
        first.describe(statement, footprint),
        changed,
        first.before().stream().map(s -> s.accept(c.statements)).toList(),
        Printing.line(c, first.print()));
  }

  static Exec compile(Compiler c, Stmt.Range s) {
    if (s.operand().type().isFunction()) {
      return Contracts.asRangeOverMap(s)
          .<Exec>map(direct -> new RangeLoop(c, direct))
          .orElseGet(() -> new IteratorLoop(c, s));
    }
    return deletesEveryKey(s)
        ? Statements.compile(c, new Stmt.Clear(s.line(), s.operand()))
        : new RangeLoop(c, s);
  }

  /**
   * gc and gccgo compile this idiom to one call of the runtime, so a driven runtime gets that call
   * too.
   */
  private static boolean deletesEveryKey(Stmt.Range s) {
    return s.value() == null
        && s.body().size() == 1
        && s.body().get(0) instanceof Stmt.Delete delete
        && s.operand() instanceof Expr.Name map
        && s.operand().type().underlying() instanceof MapType type
        && Exprs.isName(delete.map(), map.variable())
        && Exprs.isName(delete.key(), s.key())
        && isReflexive(type.key());
  }

  private static boolean isReflexive(Type key) {
    Type type = key.underlying();
    if (type instanceof StructType struct) {
      return struct.fields().stream().allMatch(field -> isReflexive(field.type()));
    }
    if (type instanceof Basic basic) {
      return !basic.isFloat() && !basic.isComplex();
    }
    return type instanceof ArrayType array
        ? isReflexive(array.element())
        : type instanceof PointerType || type instanceof ChanType;
  }

  private @Nullable Cell declare(Compiler c, @Nullable Variable variable) {
    if (variable == null) {
      return null;
    }
    Cell cell = c.declare(variable);
    variables.add(cell);
    return cell;
  }

  @Override
  public Flow exec(Frame frame) {
    Run run = frame.run;
    run.at(statement.line());
    int mark = run.memory.mark();
    int scope = run.enter();
    Value ranged = operand.eval(frame);
    for (Cell variable : variables) {
      variable.declare(frame);
    }
    Pass pass = new Pass(frame);
    if (type instanceof MapType map) {
      reading.run(frame);
      run.maps.range(map, ranged, pass);
    } else if (type == Basic.STRING && statement.evaluated()) {
      run.strings.range(ranged, (offset, rune) -> pass.visit(Values.of(offset), Values.of(rune)));
    } else if (type instanceof ChanType channel) {
      drain(run, channel.element(), ranged, pass);
    } else {
      counted(run, ranged, pass);
    }
    run.leave(scope);
    run.memory.release(mark);
    return pass.flow.repeats(statement.label()) ? Flow.NEXT : pass.flow.leaving(statement.label());
  }

  private void drain(Run run, Type element, Value channel, Pass pass) {
    for (boolean going = true; going; ) {
      reading.run(pass.frame);
      int mark = run.memory.mark();
      Communications.Outcome got = Channeling.receive(run, element, channel);
      going = got.wasSent() && pass.visit(got.value(), got.value());
      run.memory.release(mark);
    }
  }

  private void counted(Run run, Value ranged, Pass pass) {
    long length;
    LongFunction<Place> element;
    if (type instanceof SliceType slice) {
      length = run.slices.length(slice.element(), ranged);
      element = i -> run.slices.element(slice.element(), ranged, i);
    } else if (type instanceof Basic integer) {
      long n = ((Value.Int) ranged).value();
      length = n < 0 && !integer.isSigned() ? Long.MAX_VALUE : n;
      element = null;
    } else {
      ArrayType array = Exprs.array(type);
      length = array.length();
      element =
          type instanceof PointerType
              ? i -> run.memory.deref(array, ranged).element(i)
              : value == null ? null : Places.holding(run, array, ranged)::element;
    }
    boolean going = true;
    for (long i = 0; going && i < length; i++) {
      int mark = run.memory.mark();
      Value index = Values.of(i);
      going =
          pass.visit(
              index, value == null || element == null ? index : read(pass.frame, element.apply(i)));
      run.memory.release(mark);
    }
  }

  private Value read(Frame frame, Place element) {
    try {
      reading.run(frame);
      return element.load();
    } catch (Doubt doubt) {
      return doubt;
    }
  }

  /** One run of the loop. */
  private final class Pass implements MapLoop {
    private final Frame frame;
    private Flow flow = Flow.NEXT;
    private boolean renews;

    Pass(Frame frame) {
      this.frame = frame;
    }

    @Override
    public boolean visit(Value k, Value v) {
      Run run = frame.run;
      run.step(library);
      bind(k, v);
      flow = body.exec(frame);
      run.at(statement.line());
      if (type instanceof MapType) {
        reading.run(frame);
      }
      if (renews) {
        int mark = run.memory.mark();
        for (Cell variable : variables) {
          if (variable.hasIdentity()) {
            variable.renew(frame);
          }
        }
        run.memory.release(mark);
      }
      return flow.repeats(statement.label());
    }

    private void bind(Value k, Value v) {
      Run run = frame.run;
      int mark = run.memory.mark();
      if (key != null) {
        key.store(frame, k);
      }
      if (value != null) {
        value.store(frame, v);
      }
      run.memory.release(mark);
      renews = library || run.target.has(Feature.LOOP_VARIABLES);
    }

    @Override
    public Stmt.Label label() {
      return statement.label();
    }

    @Override
    public boolean commutes() {
      return commutes || (library && frame.run.ignoresOrder);
    }

    @Override
    public boolean prints() {
      return prints;
    }

    @Override
    public void print(int line, List<Piece> pieces) {
      frame.run.output.print(line, pieces);
    }

    @Override
    public Optional<EntryWords> line() {
      return Optional.ofNullable(preview).map(Preview::line);
    }

    @Override
    public boolean usesKey() {
      return key != null;
    }

    @Override
    public boolean usesValue() {
      return value != null;
    }

    @Override
    public @Nullable String preview(Value k, Value v) {
      Preview ahead = Objects.requireNonNull(preview);
      Value[] saved = new Value[ahead.changed().size()];
      for (int i = 0; i < saved.length; i++) {
        saved[i] = ahead.changed().get(i).valueOrDoubt(frame);
      }
      int scope = frame.run.enter();
      bind(k, v);
      try {
        frame.run.charge(1);
        for (Exec assignment : ahead.before()) {
          assignment.exec(frame);
        }
        StringBuilder text = new StringBuilder();
        for (Piece piece : ahead.printed().pieces(frame)) {
          if (piece.value() instanceof Doubt) {
            throw Doubt.ANY;
          }
          text.append(piece.text());
        }
        return text.toString();
      } catch (RuntimePanic | Panic panic) {
        return null;
      } finally {
        frame.run.leave(scope);
        for (int i = 0; i < saved.length; i++) {
          ahead.changed().get(i).store(frame, saved[i]);
        }
      }
    }
  }
}
