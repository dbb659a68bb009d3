package org.goconform.reference.eval;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.analysis.Traits;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Locate;
import org.goconform.reference.values.Values;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.ExprVisitor;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Compiles expressions, handing each kind to the class that knows it. */
final class Expressions implements ExprVisitor<Eval> {
  private final Compiler c;

  Expressions(Compiler c) {
    this.c = c;
  }

  static Eval compile(Compiler c, Expr e) {
    Eval eval = e.accept(c.expressions);
    return c.doubting == null ? eval : c.doubting.guard(c, e, eval);
  }

  @Override
  public Eval visit(Expr.Constant e) {
    return constant(e.value());
  }

  @Override
  public Eval visit(Expr.Text e) {
    return f -> f.run.strings.constant(e.bytes());
  }

  @Override
  public Eval visit(Expr.Zero e) {
    return zero(e.type());
  }

  @Override
  public Eval visit(Expr.Name e) {
    return c.cell(e.variable());
  }

  @Override
  public Eval visit(Expr.Blank e) {
    throw new IllegalStateException("a blank has no value");
  }

  @Override
  public Eval visit(Expr.Func e) {
    return c.function(e);
  }

  @Override
  public Eval visit(Expr.Unary e) {
    return Arithmetic.unary(c, e);
  }

  @Override
  public Eval visit(Expr.Binary e) {
    return Arithmetic.binary(c, e);
  }

  @Override
  public Eval visit(Expr.MakeComplex e) {
    return Arithmetic.complex(c, e);
  }

  @Override
  public Eval visit(Expr.Concat e) {
    Eval[] parts = c.values(e.parts());
    return f -> f.run.strings.concat(Arrays.asList(Eval.all(parts, f)));
  }

  @Override
  public Eval visit(Expr.Compare e) {
    return Comparisons.compile(c, e);
  }

  @Override
  public Eval visit(Expr.IsNil e) {
    return Comparisons.isNil(c, e);
  }

  @Override
  public Eval visit(Expr.Logical e) {
    return c.sequence.hasCalls() ? c.sequence.lift(() -> logical(c, e)) : logical(c, e);
  }

  @Override
  public Eval visit(Expr.Index e) {
    if (!Exprs.isString(e.operand())) {
      return load(e);
    }
    Eval string = c.value(e.operand());
    Eval index = c.value(e.index());
    return f -> Values.of(f.run.strings.byteAt(Eval.value(string, f), Eval.integer(index, f)));
  }

  @Override
  public Eval visit(Expr.MapIndex e) {
    MapType type = Exprs.mapType(e.map());
    Eval map = c.value(e.map());
    Eval key = c.value(e.key());
    return f -> f.run.maps.get(type, Eval.value(map, f), Eval.value(key, f));
  }

  @Override
  public Eval visit(Expr.Select e) {
    return load(e);
  }

  @Override
  public Eval visit(Expr.Deref e) {
    return load(e);
  }

  @Override
  public Eval visit(Expr.AddressOf e) {
    Locate place = Places.compile(c, e.operand());
    return f -> place.locate(f).address();
  }

  @Override
  public Eval visit(Expr.New e) {
    return Literals.pointer(c, e);
  }

  @Override
  public Eval visit(Expr.Slice e) {
    return slice(c, e);
  }

  @Override
  public Eval visit(Expr.Composite e) {
    return Literals.composite(c, e);
  }

  @Override
  public Eval visit(Expr.MapLiteral e) {
    return Literals.map(c, e);
  }

  @Override
  public Eval visit(Expr.Convert e) {
    return Conversions.compile(c, e);
  }

  @Override
  public Eval visit(Expr.Assert e) {
    return Tuples.assertion(c, e);
  }

  @Override
  public Eval visit(Expr.Pick e) {
    return Tuples.pick(c, e);
  }

  @Override
  public Eval visit(Expr.Builtin e) {
    return Builtins.compile(c, e);
  }

  private Eval load(Expr e) {
    Locate place = Places.compile(c, e);
    return f -> place.locate(f).load();
  }

  static Eval constant(Value value) {
    return new Eval.Known(value);
  }

  static Eval zero(Type type) {
    Value scalar = Values.scalarZero(type);
    return scalar != null ? constant(scalar) : f -> f.run.memory.zero(type);
  }

  private static Eval logical(Compiler c, Expr.Logical e) {
    Eval left = c.value(e.left());
    Eval right = Sequence.of(c, e.right());
    boolean and = e.and();
    return f -> Eval.holds(left, f) == and ? Eval.value(right, f) : Value.Bool.of(!and);
  }

  private static Eval slice(Compiler c, Expr.Slice e) {
    Type type = e.operand().type().underlying();
    if (type instanceof ArrayType array) {
      Locate place = Places.compile(c, e.operand());
      Indexes indexes = new Indexes(c, e);
      return f -> {
        Bounds bounds = indexes.bounds(f);
        return f.run.slices.sliceArray(array, place.locate(f), bounds);
      };
    }
    Eval operand = c.value(e.operand());
    Indexes indexes = new Indexes(c, e);
    if (type instanceof SliceType slice) {
      return f -> f.run.slices.slice(slice.element(), Eval.value(operand, f), indexes.bounds(f));
    }
    return f -> f.run.strings.slice(Eval.value(operand, f), indexes.bounds(f));
  }

  private record Indexes(@Nullable Eval low, @Nullable Eval high, @Nullable Eval max) {
    Indexes(Compiler c, Expr.Slice e) {
      this(optional(c, e.low()), optional(c, e.high()), optional(c, e.max()));
    }

    Bounds bounds(Frame f) {
      return new Bounds(low == null ? 0 : Eval.integer(low, f), index(high, f), index(max, f));
    }

    private static @Nullable Eval optional(Compiler c, @Nullable Expr e) {
      return e == null ? null : c.value(e);
    }

    private static OptionalLong index(@Nullable Eval eval, Frame f) {
      return eval == null ? OptionalLong.empty() : OptionalLong.of(Eval.integer(eval, f));
    }
  }

  @Override
  public Eval visit(Expr.Host e) {
    Supplier<Eval> call = () -> Host.compile(c, e, c.values(e.arguments()));
    return Traits.CALLS.holdsOf(e) ? c.sequence.lift(call) : call.get();
  }

  @Override
  public Eval visit(Expr.Bound e) {
    return Calls.bound(c, e);
  }

  @Override
  public Eval visit(Expr.Method e) {
    return Calls.method(c, e);
  }
}
