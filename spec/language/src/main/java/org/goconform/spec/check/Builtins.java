package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.check.Constant.Numeric;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Expr.Builtin;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** The built-in functions that give a value. */
final class Builtins {
  private static final int ANY_NUMBER = Integer.MAX_VALUE;

  private final Checker checker;
  private final Context context;
  private final Conversions conversions;

  Builtins(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
    conversions = checker.conversions;
  }

  Operand call(String name, Node node) {
    refuseSpread(name, node);
    Operand result =
        switch (name) {
          case "len" -> length(node, Builtin.Kind.LEN);
          case "cap" -> length(node, Builtin.Kind.CAP);
          case "append" -> Operand.of(node, append(node));
          case "copy" -> Operand.of(node, copy(node));
          case "make" -> Operand.of(node, make(node));
          case "new" -> Operand.of(node, allocate(node));
          case "min" -> extreme(node, Builtin.Kind.MIN);
          case "max" -> extreme(node, Builtin.Kind.MAX);
          case "complex" -> complex(node);
          case "real" -> part(node, Expr.Unary.Kind.REAL);
          case "imag" -> part(node, Expr.Unary.Kind.IMAG);
          case "recover" -> Operand.of(node, recover(node));
          case "close" -> throw context.error(node, SourceError.outside("a channel operation"));
          default -> throw context.error(node, "invalid operation: cannot call %s", name);
        };
    context.calls += result.isConstant() ? 0 : 1;
    return result;
  }

  void refuseSpread(String name, Node node) {
    if (Calls.isSpread(node) && !name.equals("append")) {
      throw context.error(node, "invalid operation: invalid use of ... with built-in %s", name);
    }
  }

  SourceError invalid(Operand argument, Node call) {
    return context.error(argument.node(), "invalid argument: %s for %s", argument, call.child(0));
  }

  private Operand length(Node node, Builtin.Kind kind) {
    int calls = context.calls;
    Operand x = checker.calls.arguments(node, 1, 1).get(0);
    Type type = x.type().underlying();
    ArrayType array = type.array();
    boolean lengthOnly = type == Basic.STRING || type instanceof MapType;
    if (array == null
        && !(type instanceof SliceType)
        && !(lengthOnly && kind == Builtin.Kind.LEN)) {
      throw invalid(x, node);
    }
    if (x.constant() instanceof Constant.Bytes bytes) {
      return Operand.constant(node, Basic.INT, false, Numeric.of(bytes.value().length()));
    }
    return array != null && calls == context.calls
        ? Operand.constant(node, Basic.INT, false, Numeric.of(array.length()))
        : Operand.of(node, new Builtin(Basic.INT, kind, List.of(conversions.value(x))));
  }

  private Expr append(Node node) {
    boolean spread = Calls.isSpread(node);
    List<Operand> operands = checker.calls.arguments(node, spread ? 2 : 1, spread ? 2 : ANY_NUMBER);
    Operand first = operands.get(0);
    if (!(first.type().underlying() instanceof SliceType slice)) {
      throw invalid(first, node);
    }
    List<Expr> arguments = new ArrayList<>(operands.size());
    arguments.add(conversions.value(first));
    for (Operand x : operands.subList(1, operands.size())) {
      arguments.add(
          spread && takesString(slice, x)
              ? conversions.value(x)
              : conversions.assign(x, spread ? slice : slice.element()));
    }
    return new Builtin(
        first.type(), spread ? Builtin.Kind.APPEND_ALL : Builtin.Kind.APPEND, arguments);
  }

  private static boolean takesString(SliceType slice, Operand source) {
    return slice.element() == Basic.UINT8 && source.type().isString();
  }

  private Expr copy(Node node) {
    List<Operand> operands = checker.calls.arguments(node, 2, 2);
    Operand to = operands.get(0);
    Operand from = operands.get(1);
    if (!(to.type().underlying() instanceof SliceType slice)) {
      throw invalid(to, node);
    }
    if (!slice.equals(from.type().underlying()) && !takesString(slice, from)) {
      throw invalid(from, node);
    }
    List<Expr> arguments = List.of(conversions.value(to), conversions.value(from));
    return new Builtin(Basic.INT, Builtin.Kind.COPY, arguments);
  }

  private Expr make(Node node) {
    checker.calls.count(node, node.children().size() - 1, 1, 3);
    Type type = checker.types.type(node.child(1));
    boolean slice = type.underlying() instanceof SliceType;
    if (!slice && !(type.underlying() instanceof MapType)) {
      throw context.error(node, "invalid argument: cannot make %s", type);
    }
    checker.calls.count(node, node.children().size() - 2, slice ? 1 : 0, slice ? 2 : 1);
    List<Expr> sizes = new ArrayList<>(2);
    for (Node size : node.from(2)) {
      sizes.add(checker.indexes.position(size, "size"));
    }
    long capacity = sizes.size() == 2 ? Indexes.known(sizes.get(1)) : Indexes.UNKNOWN;
    if (capacity != Indexes.UNKNOWN && Indexes.known(sizes.get(0)) > capacity) {
      throw context.error(node, "invalid argument: length and capacity swapped");
    }
    return new Builtin(type, Builtin.Kind.MAKE, sizes);
  }

  private Expr allocate(Node node) {
    checker.calls.count(node, node.children().size() - 1, 1, 1);
    Node argument = node.child(1);
    boolean zero = checker.types.denotesType(argument);
    if (!zero) {
      context.uses(Feature.NEW_FROM_VALUE);
    }
    Expr initial =
        zero ? new Expr.Zero(checker.types.type(argument)) : checker.expressions.value(argument);
    return new Expr.New(checker.expressions.pointerTo(initial.type(), node), initial);
  }

  private Expr recover(Node node) {
    checker.calls.arguments(node, 0, 0);
    context.recovers = true;
    return new Builtin(InterfaceType.ANY, Builtin.Kind.RECOVER, List.of());
  }

  private Operand extreme(Node node, Builtin.Kind kind) {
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
      List<Expr> arguments = operands.stream().map(x -> conversions.assign(x, type)).toList();
      return Operand.of(node, new Builtin(type, kind, arguments));
    }
    List<Constant> values = new ArrayList<>();
    for (Operand x : operands) {
      values.add((leader.untyped() ? x : checker.operators.as(x, type)).value());
    }
    values.sort(Constants::compare);
    Constant value = values.get(kind == Builtin.Kind.MIN ? 0 : values.size() - 1);
    return Operand.constant(node, type, leader.untyped(), value);
  }

  private Operand complex(Node node) {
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
    return Operand.of(
        node, new Expr.MakeComplex(type, conversions.value(real), conversions.value(imaginary)));
  }

  private Operand part(Node node, Expr.Unary.Kind kind) {
    Operand x = checker.calls.arguments(node, 1, 1).get(0);
    if (!x.type().isComplex() && !(x.untyped() && x.constant() instanceof Numeric)) {
      throw invalid(x, node);
    }
    Type type = x.type().underlying() == Basic.COMPLEX64 ? Basic.FLOAT32 : Basic.FLOAT64;
    if (x.constant() instanceof Numeric number) {
      Rational part = kind == Expr.Unary.Kind.REAL ? number.real() : number.imaginary();
      return Operand.constant(node, type, x.untyped(), Numeric.of(part));
    }
    return Operand.of(node, new Expr.Unary(type, kind, conversions.value(x)));
  }
}
