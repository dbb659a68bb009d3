package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.constants.Constant.Numeric;
import org.goconform.spec.constants.Constants;
import org.goconform.spec.constants.Rational;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** The built-in functions. */
final class Builtins {
  private static final int ANY_NUMBER = Integer.MAX_VALUE;
  static final Type BYTES = new SliceType(Basic.UINT8);

  private final Checker checker;
  private final Context context;
  private final Conversions conversions;
  private final UnsafeFunctions unsafe;

  Builtins(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
    conversions = checker.conversions;
    unsafe = new UnsafeFunctions(checker, context);
  }

  /** Whether a call of it may be a statement. */
  static boolean mayStandAlone(Predeclared builtin) {
    return switch (builtin) {
      case CLEAR, CLOSE, COPY, DELETE, PANIC, PRINT, PRINTLN, RECOVER -> true;
      case SIZEOF, ALIGNOF, OFFSETOF, ADD, SLICE, SLICE_DATA, STRING, STRING_DATA -> false;
      case APPEND, CAP, COMPLEX, IMAG, LEN, MAKE, MAX, MIN, NEW, REAL, NIL, IOTA -> false;
    };
  }

  /** The result, if it has one. */
  List<Operand> call(Predeclared builtin, Call node) {
    if (node.spread() && builtin != Predeclared.APPEND) {
      throw context.error(node, "invalid operation: invalid use of ... with built-in %s", builtin);
    }
    List<Operand> results =
        switch (builtin) {
          case LEN, CAP -> List.of(length(node, builtin));
          case APPEND -> List.of(Operand.of(node, append(node)));
          case COPY -> List.of(Operand.of(node, copy(node)));
          case MAKE -> List.of(Operand.of(node, make(node)));
          case NEW -> List.of(Operand.of(node, allocate(node)));
          case MIN, MAX -> List.of(extreme(node, builtin));
          case COMPLEX -> List.of(complex(node));
          case REAL, IMAG -> List.of(part(node, builtin));
          case RECOVER -> List.of(Operand.of(node, recover(node)));
          case PRINT, PRINTLN -> print(node);
          case DELETE -> delete(node);
          case CLEAR -> clear(node);
          case PANIC -> panic(node);
          case CLOSE -> close(node);
          case SIZEOF, ALIGNOF -> List.of(unsafe.measure(node, builtin));
          case OFFSETOF -> List.of(unsafe.offset(node));
          case ADD -> List.of(Operand.of(node, unsafe.add(node)));
          case SLICE -> List.of(Operand.of(node, unsafe.slice(node)));
          case SLICE_DATA -> List.of(Operand.of(node, unsafe.sliceData(node)));
          case STRING -> List.of(Operand.of(node, unsafe.string(node)));
          case STRING_DATA -> List.of(Operand.of(node, unsafe.stringData(node)));
          case NIL, IOTA -> throw context.error(node, "invalid operation: cannot call %s", builtin);
        };
    context.calls += results.size() == 1 && results.get(0).isConstant() ? 0 : 1;
    return results;
  }

  private SourceError invalid(Operand argument, Call call) {
    return context.error(argument.node(), "invalid argument: %s for %s", argument, call.function());
  }

  private Operand length(Call node, Predeclared kind) {
    int calls = context.calls;
    Operand x = checker.calls.arguments(node, 1, 1).get(0);
    ArrayType array = x.type().array();
    if (!x.type()
        .all(
            it ->
                it.array() != null
                    || it.isSlice()
                    || it.isChannel()
                    || (kind == Predeclared.LEN && (it.isString() || it.isMap())))) {
      throw invalid(x, node);
    }
    if (x.constant() instanceof Constant.Bytes bytes) {
      return Operand.constant(node, Basic.INT, false, Numeric.of(bytes.value().length()));
    }
    return array != null && calls == context.calls
        ? Operand.constant(node, Basic.INT, false, Numeric.of(array.length()))
        : Operand.of(node, Basic.INT);
  }

  private Type append(Call node) {
    boolean spread = node.spread();
    List<Operand> operands = checker.calls.arguments(node, spread ? 2 : 1, spread ? 2 : ANY_NUMBER);
    Operand first = operands.get(0);
    if (!(first.type().core() instanceof SliceType slice)) {
      throw invalid(first, node);
    }
    for (Operand x : operands.subList(1, operands.size())) {
      if (spread && takesString(first.type(), x)) {
        conversions.value(x);
      } else {
        conversions.assign(x, spread ? slice : slice.element());
      }
    }
    return first.type();
  }

  private static boolean takesString(Type to, Operand source) {
    return to.all(it -> it.underlying().equals(BYTES))
        && source.type().all(it -> it.isString() || it.underlying().equals(BYTES));
  }

  private Type copy(Call node) {
    List<Operand> operands = checker.calls.arguments(node, 2, 2);
    Operand to = operands.get(0);
    Operand from = operands.get(1);
    if (!(to.type().core() instanceof SliceType slice)) {
      throw invalid(to, node);
    }
    if (!slice.equals(from.type().core()) && !takesString(slice, from)) {
      throw invalid(from, node);
    }
    conversions.value(from);
    return Basic.INT;
  }

  private Type make(Call node) {
    checker.calls.count(node, node.arguments().size(), 1, 3);
    Type type = checker.types.type(node.arguments().get(0));
    boolean slice = type.core().isSlice();
    if (!slice && !type.core().isMap() && !type.core().isChannel()) {
      throw context.error(node, "invalid argument: cannot make %s", type);
    }
    checker.calls.count(node, node.arguments().size() - 1, slice ? 1 : 0, slice ? 2 : 1);
    long[] sizes = {Indexes.UNKNOWN, Indexes.UNKNOWN};
    for (int i = 1; i < node.arguments().size(); i++) {
      sizes[i - 1] = checker.indexes.position(node.arguments().get(i), "size");
    }
    if (sizes[1] != Indexes.UNKNOWN && sizes[0] > sizes[1]) {
      throw context.error(node, "invalid argument: length and capacity swapped");
    }
    return type;
  }

  private Type allocate(Call node) {
    checker.calls.count(node, node.arguments().size(), 1, 1);
    Expression argument = node.arguments().get(0);
    boolean zero = checker.types.denotesType(argument);
    if (!zero) {
      context.uses(Feature.NEW_FROM_VALUE);
    }
    Type base = zero ? checker.types.type(argument) : checker.expressions.value(argument).type();
    return checker.expressions.pointerTo(base, node);
  }

  private Type recover(Call node) {
    checker.calls.arguments(node, 0, 0);
    return InterfaceType.ANY;
  }

  private List<Operand> print(Call node) {
    for (Operand x : checker.calls.arguments(node, 0, ANY_NUMBER)) {
      if (x.type().isArray() || x.type().underlying() instanceof StructType) {
        throw invalid(x, node);
      }
      conversions.value(x);
    }
    return List.of();
  }

  private List<Operand> delete(Call node) {
    List<Operand> operands = checker.calls.arguments(node, 2, 2);
    Type key =
        Indexes.shared(
            operands.get(0).type(),
            it -> it.underlying() instanceof MapType map ? map.key() : null);
    if (key == null) {
      throw invalid(operands.get(0), node);
    }
    conversions.assign(operands.get(1), key);
    return List.of();
  }

  private List<Operand> clear(Call node) {
    context.uses(Feature.CLEAR);
    Operand x = checker.calls.arguments(node, 1, 1).get(0);
    if (!x.type().all(it -> it.isMap() || it.isSlice())) {
      throw invalid(x, node);
    }
    return List.of();
  }

  private List<Operand> close(Call node) {
    Operand x = checker.calls.arguments(node, 1, 1).get(0);
    if (!x.type().all(it -> Channels.goes(it, ChanType.Direction.SEND))) {
      throw invalid(x, node);
    }
    return List.of();
  }

  private List<Operand> panic(Call node) {
    conversions.assign(checker.calls.arguments(node, 1, 1).get(0), InterfaceType.ANY);
    return List.of();
  }

  private Operand extreme(Call node, Predeclared kind) {
    context.uses(Feature.MIN_MAX);
    List<Operand> operands = checker.calls.arguments(node, 1, ANY_NUMBER);
    Operand leader = operands.get(0);
    boolean constant = true;
    for (Operand x : operands) {
      if (!x.type().isOrdered()) {
        throw invalid(x, node);
      }
      Type common = checker.operators.common(node, leader, x);
      leader = x.type().equals(common) && (leader.untyped() || !x.untyped()) ? x : leader;
      constant &= x.isConstant();
    }
    Type type = leader.type();
    if (!constant) {
      operands.forEach(x -> conversions.assign(x, type));
      return Operand.of(node, type);
    }
    List<Constant> values = new ArrayList<>();
    for (Operand x : operands) {
      values.add((leader.untyped() ? x : checker.operators.as(x, type)).value());
    }
    values.sort(Constants::compare);
    Constant value = values.get(kind == Predeclared.MIN ? 0 : values.size() - 1);
    return Operand.constant(node, type, leader.untyped(), value);
  }

  private Operand complex(Call node) {
    List<Operand> operands = checker.calls.arguments(node, 2, 2);
    Operand x = operands.get(0);
    Operand y = operands.get(1);
    boolean untyped = x.untyped() && y.untyped();
    if (untyped && x.constant() instanceof Numeric a && y.constant() instanceof Numeric b) {
      if (!a.isReal() || !b.isReal()) {
        throw invalid(a.isReal() ? y : x, node);
      }
      return Operand.constant(node, Basic.COMPLEX128, true, new Numeric(a.real(), b.real()));
    }
    Type parts = untyped ? Basic.FLOAT64 : checker.operators.common(node, x, y);
    if (!(parts.underlying() instanceof Basic basic) || !basic.isFloat()) {
      throw invalid(x.untyped() ? y : x, node);
    }
    Type type = basic == Basic.FLOAT32 ? Basic.COMPLEX64 : Basic.COMPLEX128;
    Operand real = checker.operators.as(x, parts);
    Operand imaginary = checker.operators.as(y, parts);
    if (real.constant() instanceof Numeric a && imaginary.constant() instanceof Numeric b) {
      return Operand.constant(node, type, false, new Numeric(a.real(), b.real()));
    }
    return Operand.of(node, type);
  }

  private Operand part(Call node, Predeclared kind) {
    Operand x = checker.calls.arguments(node, 1, 1).get(0);
    boolean complex = x.type().isComplex() && !(x.type() instanceof TypeParameter);
    if (!complex && !(x.untyped() && x.constant() instanceof Numeric)) {
      throw invalid(x, node);
    }
    Type type = x.type().underlying() == Basic.COMPLEX64 ? Basic.FLOAT32 : Basic.FLOAT64;
    if (x.constant() instanceof Numeric number) {
      Rational part = kind == Predeclared.REAL ? number.real() : number.imaginary();
      return Operand.constant(node, type, x.untyped(), Numeric.of(part));
    }
    return Operand.of(node, type);
  }
}
