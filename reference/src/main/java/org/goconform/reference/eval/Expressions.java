package org.goconform.reference.eval;

import java.util.Arrays;
import java.util.OptionalLong;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Compiles expressions, handing each kind to the class that knows it. */
final class Expressions {
  private Expressions() {}

  static Eval compile(Compiler c, Expr e) {
    return c.doubting == null ? unguarded(c, e) : c.doubting.guard(c, e, unguarded(c, e));
  }

  private static Eval unguarded(Compiler c, Expr e) {
    if (e instanceof Expr.Name x) {
      return c.cell(x.variable())::load;
    }
    if (e instanceof Expr.Constant x) {
      return constant(x.value());
    }
    if (e instanceof Expr.Builtin x) {
      return Builtins.compile(c, x);
    }
    if (e instanceof Expr.Index x && Exprs.isString(x.operand())) {
      Eval string = c.value(x.operand());
      Eval index = c.value(x.index());
      return f -> Values.of(f.run.strings.byteAt(string.eval(f), index.integer(f)));
    }
    if (e instanceof Expr.Index || e instanceof Expr.Select || e instanceof Expr.Deref) {
      Locate place = Places.compile(c, e);
      return f -> place.locate(f).load();
    }
    if (e instanceof Expr.MapIndex x) {
      MapType type = Exprs.mapType(x.map());
      Eval map = c.value(x.map());
      Eval key = c.value(x.key());
      return f -> f.run.maps.get(type, map.eval(f), key.eval(f));
    }
    if (e instanceof Expr.Binary x) {
      return Arithmetic.binary(c, x);
    }
    if (e instanceof Expr.Compare x) {
      return Comparisons.compile(c, x);
    }
    if (e instanceof Expr.Text x) {
      return f -> f.run.strings.constant(x.bytes());
    }
    if (e instanceof Expr.Convert x) {
      return Conversions.compile(c, x);
    }
    if (e instanceof Expr.Pick x) {
      return Tuples.pick(c, x);
    }
    if (e instanceof Expr.Slice x) {
      return slice(c, x);
    }
    if (e instanceof Expr.Composite x) {
      return Literals.composite(c, x);
    }
    if (e instanceof Expr.MapLiteral x) {
      return Literals.map(c, x);
    }
    if (e instanceof Expr.New x) {
      return Literals.pointer(c, x);
    }
    if (e instanceof Expr.IsNil x) {
      return Comparisons.isNil(c, x);
    }
    if (e instanceof Expr.Logical x) {
      return c.sequence.hasCalls() ? c.sequence.lift(() -> logical(c, x)) : logical(c, x);
    }
    if (e instanceof Expr.Unary x) {
      return Arithmetic.unary(c, x);
    }
    if (e instanceof Expr.MakeComplex x) {
      return Arithmetic.complex(c, x);
    }
    if (e instanceof Expr.Func x) {
      return c.function(x);
    }
    if (e instanceof Expr.Assert x) {
      return Tuples.assertion(c, x);
    }
    if (e instanceof Expr.Concat x) {
      Eval[] parts = c.values(x.parts());
      return f -> f.run.strings.concat(Arrays.asList(Eval.all(parts, f)));
    }
    if (e instanceof Expr.AddressOf x) {
      Locate place = Places.compile(c, x.operand());
      return f -> place.locate(f).address();
    }
    return zero(((Expr.Zero) e).type());
  }

  static Eval constant(Value value) {
    return f -> value;
  }

  static Eval zero(Type type) {
    Value scalar = Values.scalarZero(type);
    return scalar != null ? constant(scalar) : f -> f.run.memory.zero(type);
  }

  private static Eval logical(Compiler c, Expr.Logical e) {
    Eval left = c.value(e.left());
    Eval right = Sequence.of(c, e.right());
    boolean and = e.and();
    return f -> left.holds(f) == and ? right.eval(f) : Value.Bool.of(!and);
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
      return f -> f.run.slices.slice(slice.element(), operand.eval(f), indexes.bounds(f));
    }
    return f -> f.run.strings.slice(operand.eval(f), indexes.bounds(f));
  }

  private record Indexes(@Nullable Eval low, @Nullable Eval high, @Nullable Eval max) {
    Indexes(Compiler c, Expr.Slice e) {
      this(optional(c, e.low()), optional(c, e.high()), optional(c, e.max()));
    }

    Bounds bounds(Frame f) {
      return new Bounds(low == null ? 0 : low.integer(f), index(high, f), index(max, f));
    }

    private static @Nullable Eval optional(Compiler c, @Nullable Expr e) {
      return e == null ? null : c.value(e);
    }

    private static OptionalLong index(@Nullable Eval eval, Frame f) {
      return eval == null ? OptionalLong.empty() : OptionalLong.of(eval.integer(f));
    }
  }
}
