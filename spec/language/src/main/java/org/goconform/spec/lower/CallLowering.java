package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.BuiltinKind;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Expr.Builtin;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Intrinsic;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Lowers calls of functions and built-ins, and conversions. */
final class CallLowering {

  private final Lowering lowering;
  private final TypeInfo info;

  CallLowering(Lowering lowering) {
    this.lowering = lowering;
    info = lowering.info;
  }

  Expr value(Call node) {
    Type type = lowering.type(node);
    if (info.isType(node.function())) {
      return conversion(type, node.arguments().get(0));
    }
    Predeclared builtin = info.predeclared(node.function());
    if (builtin == Predeclared.SIZEOF
        || builtin == Predeclared.ALIGNOF
        || builtin == Predeclared.OFFSETOF) {
      return new Expr.Constant(type, new Value.Int(measure(builtin, node.arguments().get(0))));
    }
    if (builtin != null) {
      return builtin(builtin, type, node.spread(), arguments(builtin, node));
    }
    if (lowering.symbol(node.function()) instanceof Intrinsic function) {
      return new Expr.Host(type, function, arguments(function.type(), node));
    }
    Tuple.Call call = call(node);
    return lowering.linker.isPlain() && call.function() instanceof Expr.Method error
        ? new Builtin(type, BuiltinKind.ERROR_TEXT, List.of(error.receiver()))
        : new Expr.Pick(type, call, 0);
  }

  private Expr conversion(Type type, Expression operand) {
    return lowering.expressions.isNil(operand)
        ? new Expr.Zero(type)
        : new Expr.Convert(type, lowering.expressions.value(operand));
  }

  /** What is no constant to the checker, since it depends on a type parameter. */
  private long measure(Predeclared builtin, Expression operand) {
    Layout layout = lowering.linker.layout;
    if (builtin != Predeclared.OFFSETOF) {
      Type type = lowering.type(operand);
      return builtin == Predeclared.SIZEOF ? layout.size(type) : layout.alignment(type);
    }
    Selector field = (Selector) operand.bare();
    Type holder = lowering.type(field.operand());
    holder = holder.underlying() instanceof PointerType pointer ? pointer.base() : holder;
    long offset = 0;
    for (int position : lowering.expressions.path(holder, field.name())) {
      offset += layout.offset((StructType) holder.underlying(), position);
      holder = holder.parts().get(position);
    }
    return offset;
  }

  Stmt statement(int line, Expression expression) {
    if (!(expression instanceof Call node)
        || lowering.symbol(node.function()) instanceof Intrinsic) {
      return dropping(line, lowering.expressions.value(expression));
    }
    Predeclared builtin = info.predeclared(node.function());
    if (builtin == null
        && !node.spread()
        && lowering.symbol(node.function()) instanceof Symbol.Func func
        && lowering.linker.home(func).equals("fmt")) {
      List<Expr> operands = lowering.expressions.values(node.arguments());
      Stmt print = PlainPrints.of(line, func.name().text(), operands);
      if (print != null) {
        return print;
      }
      Expr function = lowering.expressions.value(node.function());
      return new Stmt.Call(
          line, Dispatch.call(function, passed((FuncType) function.type(), false, operands)));
    }
    return builtin == null
        ? new Stmt.Call(line, call(node))
        : effect(line, builtin, node, arguments(builtin, node));
  }

  private static Stmt dropping(int line, Expr value) {
    return new Stmt.Assign(line, List.of(), List.of(new Expr.Blank(value.type())), List.of(value));
  }

  /**
   * The call after {@code defer} or {@code go}. A built-in becomes a literal that takes the
   * built-in's arguments.
   */
  Tuple.Call later(int line, Call node) {
    Predeclared builtin = info.predeclared(node.function());
    if (builtin == null) {
      return call(node);
    }
    List<Expr> arguments = arguments(builtin, node);
    List<Type> types = arguments.stream().map(Expr::type).toList();
    List<Variable> parameters = types.stream().map(Variables::temporary).toList();
    Function function = new Function(new FuncType(types, List.of(), false), parameters, List.of());
    List<Expr> passed = parameters.stream().<Expr>map(Expr.Name::new).toList();
    function.define(List.of(effect(line, builtin, node, passed)));
    if (builtin == Predeclared.RECOVER) {
      function.markWrapper();
    }
    return new Tuple.Call(new Expr.Func(function, true), arguments);
  }

  Tuple.Call call(Call node) {
    Expr function = lowering.expressions.value(node.function());
    return Dispatch.call(function, arguments((FuncType) function.type().underlying(), node));
  }

  private List<Expr> arguments(FuncType type, Call node) {
    return passed(type, node.spread(), lowering.expressions.values(node.arguments()));
  }

  private static List<Expr> passed(FuncType type, boolean spread, List<Expr> values) {
    boolean packs = type.variadic() && !spread;
    int fixed = type.parameters().size() - (packs ? 1 : 0);
    List<Expr> arguments = new ArrayList<>(type.parameters().size());
    for (int i = 0; i < fixed; i++) {
      arguments.add(Operations.assigned(values.get(i), type.parameters().get(i)));
    }
    if (packs) {
      arguments.add(
          pack(values.subList(fixed, values.size()), (SliceType) type.parameters().get(fixed)));
    }
    return arguments;
  }

  private static Expr pack(List<Expr> values, SliceType slice) {
    List<Expr.Composite.Element> elements = new ArrayList<>(values.size());
    for (Expr value : values) {
      elements.add(
          new Expr.Composite.Element(elements.size(), Operations.assigned(value, slice.element())));
    }
    return elements.isEmpty() ? new Expr.Zero(slice) : new Expr.Composite(slice, elements);
  }

  /** The values that a built-in takes, each converted as it is passed. */
  private List<Expr> arguments(Predeclared builtin, Call node) {
    List<Expression> written = node.arguments();

    if (builtin == Predeclared.NEW && info.isType(written.get(0))) {
      return List.of(new Expr.Zero(lowering.type(written.get(0))));
    }
    List<Expr> values =
        lowering.expressions.values(
            builtin == Predeclared.MAKE ? written.subList(1, written.size()) : written);
    if (builtin == Predeclared.PANIC) {
      convert(values, 0, InterfaceType.ANY);
    } else if (builtin == Predeclared.DELETE) {
      convert(values, 1, ((MapType) values.get(0).type().underlying()).key());
    } else if (builtin == Predeclared.APPEND && !node.spread()) {
      convert(values, 1, ((SliceType) values.get(0).type().underlying()).element());
    }
    return values;
  }

  private static void convert(List<Expr> values, int first, Type to) {
    for (int i = first; i < values.size(); i++) {
      values.set(i, Operations.assigned(values.get(i), to));
    }
  }

  private Expr builtin(Predeclared builtin, Type type, boolean spread, List<Expr> arguments) {
    lowering.demands.recovers |= builtin == Predeclared.RECOVER;
    return switch (builtin) {
      case LEN -> new Builtin(type, BuiltinKind.LEN, arguments);
      case CAP -> new Builtin(type, BuiltinKind.CAP, arguments);
      case APPEND ->
          new Builtin(type, spread ? BuiltinKind.APPEND_ALL : BuiltinKind.APPEND, arguments);
      case COPY -> new Builtin(type, BuiltinKind.COPY, arguments);
      case MAKE -> new Builtin(type, BuiltinKind.MAKE, arguments);
      case MIN -> new Builtin(type, BuiltinKind.MIN, arguments);
      case MAX -> new Builtin(type, BuiltinKind.MAX, arguments);
      case RECOVER -> new Builtin(type, BuiltinKind.RECOVER, arguments);
      case ADD -> new Builtin(type, BuiltinKind.UNSAFE_ADD, arguments);
      case SLICE -> new Builtin(type, BuiltinKind.UNSAFE_SLICE, arguments);
      case SLICE_DATA -> new Builtin(type, BuiltinKind.SLICE_DATA, arguments);
      case STRING -> new Builtin(type, BuiltinKind.UNSAFE_STRING, arguments);
      case STRING_DATA -> new Builtin(type, BuiltinKind.STRING_DATA, arguments);

      case NEW -> new Expr.New(type, arguments.get(0));
      case COMPLEX -> new Expr.MakeComplex(type, arguments.get(0), arguments.get(1));
      case REAL -> new Expr.Unary(type, Expr.Unary.Kind.REAL, arguments.get(0));
      case IMAG -> new Expr.Unary(type, Expr.Unary.Kind.IMAG, arguments.get(0));
      case CLEAR, CLOSE, DELETE, PANIC, PRINT, PRINTLN, NIL, IOTA, SIZEOF, ALIGNOF, OFFSETOF ->
          throw new IllegalStateException("the checker took a value from " + builtin);
    };
  }

  private Stmt effect(int line, Predeclared builtin, Call node, List<Expr> arguments) {
    return switch (builtin) {
      case PRINT, PRINTLN ->
          new Stmt.Print(line, printable(node, arguments), builtin == Predeclared.PRINTLN);
      case DELETE -> new Stmt.Delete(line, arguments.get(0), arguments.get(1));
      case CLEAR -> new Stmt.Clear(line, arguments.get(0));
      case CLOSE -> new Stmt.Close(line, arguments.get(0));
      case PANIC -> new Stmt.Panic(line, arguments.get(0), lowering.linker.dispatch.describers());
      default -> dropping(line, builtin(builtin, lowering.type(node), false, arguments));
    };
  }

  /** The checker cannot know this of a type parameter, and gc too refuses only the instance. */
  private List<Expr> printable(Call node, List<Expr> arguments) {
    for (Expr argument : arguments) {
      Type type = argument.type();
      if (type.isArray() || type.underlying() instanceof StructType) {
        throw lowering.linker.error(node, "illegal types for operand: print of " + type);
      }
    }
    return arguments;
  }
}
