package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Calls that stand as statements, deferred ones included. */
final class Effects {
  private final Checker checker;
  private final Context context;

  Effects(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  static boolean hasNoValue(String builtin) {
    return switch (builtin) {
      case "clear", "delete", "panic", "print", "println" -> true;
      default -> false;
    };
  }

  /** An expression statement or a {@code defer}. */
  Stmt statement(Node statement) {
    boolean deferred = statement.is(Kind.DEFER);
    Node node = deferred ? statement.child(0) : statement.child(0).bare();
    int line = statement.line();
    if (deferred && !node.is(Kind.CALL)) {
      throw context.error(node, "expression in defer must be function call");
    }
    if (!node.is(Kind.CALL) || checker.types.denotesType(node.child(0))) {
      throw unused(node);
    }
    if (deferred) {
      context.uses(Feature.DEFER);
    }
    String name = checker.names.predeclared(node.child(0));
    List<Expr> arguments;
    if (name.isEmpty()) {
      Expr function = checker.calls.callee(node);
      if (!Calls.isErrorText(function)) {
        Tuple.Call call = checker.calls.call(node, function);
        return deferred ? new Stmt.Defer(line, call) : new Stmt.Call(line, call);
      }
      arguments = ((Expr.Builtin) function).arguments();
    } else if (deferred && name.equals("recover")) {
      throw context.error(node, SourceError.outside("deferring recover itself"));
    } else {
      arguments = arguments(name, node);
    }
    return deferred ? defer(line, name, arguments) : effect(line, name, arguments);
  }

  private SourceError unused(Node node) {
    return context.error(node, "%s is not used", checker.expressions.operand(node));
  }

  private List<Expr> arguments(String name, Node node) {
    checker.builtins.refuseSpread(name, node);
    return switch (name) {
      case "print", "println" -> printed(node);
      case "delete" -> mapAndKey(node);
      case "clear" -> List.of(cleared(node));
      case "panic" -> {
        Operand value = checker.calls.arguments(node, 1, 1).get(0);
        yield List.of(checker.conversions.assign(value, InterfaceType.ANY));
      }
      case "copy", "recover" ->
          ((Expr.Builtin) checker.conversions.value(checker.builtins.call(name, node))).arguments();
      default -> throw unused(node);
    };
  }

  private List<Expr> printed(Node node) {
    List<Expr> values = new ArrayList<>(node.children().size());
    for (Operand x : checker.calls.arguments(node, 0, Integer.MAX_VALUE)) {
      if (!(x.type().underlying() instanceof Basic) && !x.type().hasNil()) {
        throw checker.builtins.invalid(x, node);
      }
      values.add(checker.conversions.value(x));
    }
    return values;
  }

  private List<Expr> mapAndKey(Node node) {
    List<Operand> operands = checker.calls.arguments(node, 2, 2);
    if (!(operands.get(0).type().underlying() instanceof MapType map)) {
      throw checker.builtins.invalid(operands.get(0), node);
    }
    return List.of(
        checker.conversions.value(operands.get(0)),
        checker.conversions.assign(operands.get(1), map.key()));
  }

  private Expr cleared(Node node) {
    context.uses(Feature.CLEAR);
    Operand x = checker.calls.arguments(node, 1, 1).get(0);
    Type type = x.type().underlying();
    if (!(type instanceof MapType) && !(type instanceof SliceType)) {
      throw checker.builtins.invalid(x, node);
    }
    return checker.conversions.value(x);
  }

  /** The statement for a built-in; the empty name stands for {@code err.Error}. */
  private static Stmt effect(int line, String name, List<Expr> arguments) {
    return switch (name) {
      case "print", "println" -> new Stmt.Print(line, arguments, name.equals("println"));
      case "delete" -> new Stmt.Delete(line, arguments.get(0), arguments.get(1));
      case "clear" -> new Stmt.Clear(line, arguments.get(0));
      case "panic" -> new Stmt.Panic(line, arguments.get(0));
      case "copy" -> discard(line, Basic.INT, Expr.Builtin.Kind.COPY, arguments);
      case "recover" -> discard(line, InterfaceType.ANY, Expr.Builtin.Kind.RECOVER, arguments);
      default -> discard(line, Basic.STRING, Expr.Builtin.Kind.ERROR_TEXT, arguments);
    };
  }

  private static Stmt discard(int line, Type type, Expr.Builtin.Kind kind, List<Expr> arguments) {
    Expr call = new Expr.Builtin(type, kind, arguments);
    return new Stmt.Assign(line, List.of(), List.of(new Expr.Blank(type)), List.of(call));
  }

  private static Stmt defer(int line, String name, List<Expr> arguments) {
    List<Type> types = arguments.stream().map(Expr::type).toList();
    List<Variable> parameters = types.stream().map(type -> new Variable("_", type)).toList();
    Function function = new Function(new FuncType(types, List.of(), false), parameters, List.of());
    List<Expr> passed = parameters.stream().<Expr>map(Expr.Name::new).toList();
    function.define(List.of(effect(line, name, passed)));
    return new Stmt.Defer(line, new Tuple.Call(new Expr.Func(function, true), arguments));
  }
}
