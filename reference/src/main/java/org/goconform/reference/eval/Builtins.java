package org.goconform.reference.eval;

import java.util.Arrays;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.analysis.Traits;
import org.goconform.reference.analysis.Words;
import org.goconform.reference.hooks.Arbiter;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Floats;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Values;
import org.goconform.spec.ir.BuiltinKind;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Relation;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles the built-in functions that give a value. */
final class Builtins {
  private Builtins() {}

  static Eval compile(Compiler c, Expr.Builtin e) {
    boolean ordered =
        Traits.CALLS.holdsOf(e) || (e.kind() == BuiltinKind.MAKE && c.sequence.hasCalls());
    return ordered ? c.sequence.lift(() -> call(c, e)) : call(c, e);
  }

  private static Eval call(Compiler c, Expr.Builtin e) {
    if (e.kind() == BuiltinKind.APPEND) {
      return append(c, e);
    }
    Eval[] in = c.values(e.arguments());
    return switch (e.kind()) {
      case LEN, CAP -> size(c, e, in[0]);
      case APPEND, APPEND_ALL -> {
        Type element = Exprs.element(e);
        yield Exprs.isString(e.arguments().get(1))
            ? f -> f.run.slices.appendString(Eval.value(in[0], f), Eval.value(in[1], f))
            : f -> f.run.slices.appendSlice(element, Eval.value(in[0], f), Eval.value(in[1], f));
      }
      case COPY -> {
        Type element = Exprs.element(e.arguments().get(0));
        yield Exprs.isString(e.arguments().get(1))
            ? f -> Values.of(f.run.slices.copyString(Eval.value(in[0], f), Eval.value(in[1], f)))
            : f ->
                Values.of(f.run.slices.copy(element, Eval.value(in[0], f), Eval.value(in[1], f)));
      }
      case MAKE -> make(e.type().underlying(), in);
      case MIN, MAX -> extreme(e, in);
      case RECOVER -> recover(c.iterators > 0);
      case ERROR_TEXT ->
          f -> {
            Value text = errorText(f.run, Eval.value(in[0], f));
            f.run.output.errorText(text);
            return text;
          };
      case UNSAFE_ADD -> f -> f.run.pointers.add(Eval.value(in[0], f), Eval.integer(in[1], f));
      case UNSAFE_SLICE -> {
        Type element = Exprs.element(e);
        yield f -> f.run.pointers.slice(element, Eval.value(in[0], f), Eval.integer(in[1], f));
      }
      case SLICE_DATA -> {
        Type element = Exprs.element(e.arguments().get(0));
        yield f -> f.run.pointers.sliceData(element, Eval.value(in[0], f));
      }
      case UNSAFE_STRING ->
          f -> f.run.pointers.string(Eval.value(in[0], f), Eval.integer(in[1], f));
      case STRING_DATA -> f -> f.run.pointers.stringData(Eval.value(in[0], f));
    };
  }

  /** To gc the body of a range over a function is a function, which no one has deferred. */
  private static Eval recover(boolean inIteratorBody) {
    return f ->
        f.recoverable == null
                || f.recoverable.isRecovered()
                || (inIteratorBody && f.run.choose(2) == 0)
            ? f.run.memory.zero(InterfaceType.ANY)
            : f.recoverable.recover(f.run);
  }

  private static Eval append(Compiler c, Expr.Builtin e) {
    Type element = Exprs.element(e);
    Eval slice = c.value(e.arguments().get(0));
    Eval[] values = new Eval[e.arguments().size() - 1];
    for (int i = 0; i < values.length; i++) {
      Eval value = c.valueOrDoubt(e.arguments().get(i + 1));
      values[i] = c.doubting == null ? value : c.doubting.storedIn(e, element, value);
    }
    return f ->
        f.run.slices.append(element, Eval.value(slice, f), Arrays.asList(Eval.all(values, f)));
  }

  static Value errorText(Run run, Value error) {
    if (run.memory.dynamicType(error) == null) {
      throw Values.nilDereference();
    }
    return run.memory.unbox(Named.RUNTIME_ERROR, error);
  }

  private static Eval size(Compiler c, Expr.Builtin e, Eval operand) {
    Type type = e.arguments().get(0).type().underlying();
    if (type instanceof SliceType slice) {
      Type element = slice.element();
      if (e.kind() == BuiltinKind.LEN) {
        return f -> Values.of(f.run.slices.length(element, Eval.value(operand, f)));
      }
      int shownAt = c.shownCapacities.getOrDefault(e, Words.NOT_SHOWN);
      return f -> {
        Value value = Eval.value(operand, f);
        Arbiter arbiter = f.run.arbiter;
        return Values.of(
            arbiter == null
                ? f.run.slices.capacity(element, value)
                : arbiter.capacity(value, shownAt));
      };
    }
    if (type instanceof ChanType) {
      return e.kind() == BuiltinKind.LEN
          ? f -> Values.of(f.run.communications().length(type, Eval.value(operand, f)))
          : f -> Values.of(f.run.channels.capacity(Eval.value(operand, f)));
    }
    if (type instanceof MapType map) {
      return f -> Values.of(f.run.maps.length(map, Eval.value(operand, f)));
    }
    if (type == Basic.STRING) {
      return f -> Values.of(f.run.strings.length(Eval.value(operand, f)));
    }
    Value length = Values.of(Exprs.array(type).length());
    return f -> {
      Eval.value(operand, f);
      return length;
    };
  }

  private static Eval make(Type type, Eval[] sizes) {
    if (type instanceof MapType map) {
      return f -> f.run.maps.make(map, sizes.length == 0 ? 0 : Eval.integer(sizes[0], f));
    }
    Type element = type.element();
    if (type instanceof ChanType) {
      return f -> f.run.channels.make(element, sizes.length == 0 ? 0 : Eval.integer(sizes[0], f));
    }
    return f -> {
      long length = Eval.integer(sizes[0], f);
      return f.run.slices.make(
          element, length, sizes.length == 1 ? length : Eval.integer(sizes[1], f));
    };
  }

  private static Eval extreme(Expr.Builtin e, Eval[] in) {
    boolean least = e.kind() == BuiltinKind.MIN;
    Comparisons.Test better = Comparisons.test(e.type(), least ? Relation.LT : Relation.GT);
    return f -> {
      Value best = Eval.value(in[0], f);
      for (int i = 1; i < in.length; i++) {
        Value next = Eval.value(in[i], f);
        if (best instanceof Value.Real a && next instanceof Value.Real b) {
          best = Floats.extreme(least, a, b);
        } else if (better.holds(f.run, next, best)) {
          best = next;
        }
      }
      return best;
    };
  }
}
