package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** Questions about the shape of an expression. */
final class Exprs {
  private Exprs() {}

  /**
   * The operands, in source order. A tuple's belong to its first pick; a function literal has none.
   */
  static List<Expr> operands(Expr e) {
    if (e instanceof Expr.Name || e instanceof Expr.Constant) {
      return List.of();
    }
    if (e instanceof Expr.Builtin x) {
      return x.arguments();
    }
    if (e instanceof Expr.Index x) {
      return List.of(x.operand(), x.index());
    }
    if (e instanceof Expr.Binary x) {
      return List.of(x.left(), x.right());
    }
    if (e instanceof Expr.Compare x) {
      return List.of(x.left(), x.right());
    }
    if (e instanceof Expr.Convert x) {
      return List.of(x.operand());
    }
    if (e instanceof Expr.MapIndex x) {
      return List.of(x.map(), x.key());
    }
    if (e instanceof Expr.Select x) {
      return List.of(x.struct());
    }
    if (e instanceof Expr.Pick x) {
      return x.index() == 0 ? operands(x.tuple()) : List.of();
    }
    if (e instanceof Expr.Logical x) {
      return List.of(x.left(), x.right());
    }
    if (e instanceof Expr.Unary x) {
      return List.of(x.operand());
    }
    if (e instanceof Expr.Concat x) {
      return x.parts();
    }
    if (e instanceof Expr.IsNil x) {
      return List.of(x.operand());
    }
    if (e instanceof Expr.Deref x) {
      return List.of(x.pointer());
    }
    if (e instanceof Expr.AddressOf x) {
      return List.of(x.operand());
    }
    if (e instanceof Expr.New x) {
      return List.of(x.initial());
    }
    if (e instanceof Expr.Assert x) {
      return List.of(x.operand());
    }
    if (e instanceof Expr.MakeComplex x) {
      return List.of(x.real(), x.imaginary());
    }
    List<Expr> operands = new ArrayList<>();
    if (e instanceof Expr.Slice x) {
      Collections.addAll(operands, x.operand(), x.low(), x.high(), x.max());
      operands.removeIf(Objects::isNull);
    } else if (e instanceof Expr.Composite x) {
      x.elements().forEach(element -> operands.add(element.value()));
    } else if (e instanceof Expr.MapLiteral x) {
      x.entries().forEach(entry -> Collections.addAll(operands, entry.key(), entry.value()));
    }
    return operands;
  }

  static List<Expr> operands(Tuple tuple) {
    if (tuple instanceof Tuple.Call call) {
      return with(call.function(), call.arguments());
    }
    return tuple instanceof Tuple.Lookup lookup
        ? List.of(lookup.map(), lookup.key())
        : List.of(((Tuple.TypeTest) tuple).operand());
  }

  static List<Expr> with(Expr first, List<Expr> rest) {
    List<Expr> all = new ArrayList<>(rest.size() + 1);
    all.add(first);
    all.addAll(rest);
    return all;
  }

  static boolean any(List<Expr> expressions, Predicate<Expr> test) {
    for (int i = 0; i < expressions.size(); i++) {
      Expr e = expressions.get(i);
      if (test.test(e) || any(operands(e), test)) {
        return true;
      }
    }
    return false;
  }

  static boolean isFunctionCall(Expr e) {
    return e instanceof Expr.Pick pick && pick.tuple() instanceof Tuple.Call;
  }

  /** Whether this is a call that may change what other operands see. */
  static boolean isCall(Expr e) {
    if (e instanceof Expr.Builtin builtin) {
      return switch (builtin.kind()) {
        case APPEND, APPEND_ALL, COPY, RECOVER -> true;
        default -> false;
      };
    }
    return isFunctionCall(e);
  }

  /** False only if none of these can panic. */
  static boolean mayPanic(List<Expr> expressions) {
    return any(expressions, e -> !isTotal(e));
  }

  /** Whether the operation itself cannot panic, whatever its operands do. */
  static boolean isTotal(Expr e) {
    if (e instanceof Expr.Builtin x) {
      return x.kind() != Expr.Builtin.Kind.MAKE && x.kind() != Expr.Builtin.Kind.ERROR_TEXT;
    }
    if (e instanceof Expr.Binary x) {
      return switch (x.operator()) {
        case DIV, REM, SHL, SHR ->
            x.right() instanceof Expr.Constant constant
                && constant.value() instanceof Value.Int n
                && n.value() > 0;
        default -> true;
      };
    }
    if (e instanceof Expr.Compare || e instanceof Expr.Convert) {
      return operands(e).get(0).type().underlying() instanceof Basic;
    }
    if (e instanceof Expr.MapIndex x) {
      return x.key().type().underlying() instanceof Basic;
    }
    return e instanceof Expr.Name
        || e instanceof Expr.Constant
        || e instanceof Expr.Text
        || e instanceof Expr.Zero
        || e instanceof Expr.Blank
        || e instanceof Expr.Func
        || e instanceof Expr.Concat
        || e instanceof Expr.Composite
        || e instanceof Expr.Select
        || e instanceof Expr.Unary
        || e instanceof Expr.Logical
        || e instanceof Expr.IsNil;
  }

  /** The outermost array or struct of which this is a part, or else itself. */
  static Expr whole(Expr e) {
    boolean isPart =
        e instanceof Expr.Select
            || (e instanceof Expr.Index x && x.operand().type().underlying() instanceof ArrayType);
    return isPart ? whole(operands(e).get(0)) : e;
  }

  /** Whether each evaluation gives a value with an identity of its own. */
  static boolean allocates(Expr e) {
    return e instanceof Expr.New
        || e instanceof Expr.MapLiteral
        || e instanceof Expr.Func
        || is(e, Expr.Builtin.Kind.MAKE)
        || (e.type().underlying() instanceof SliceType
            && (e instanceof Expr.Composite
                || (e instanceof Expr.Convert x && isString(x.operand()))));
  }

  /** Whether this reads what another variable may also reach. */
  static boolean readsMemory(Expr e) {
    return e instanceof Expr.Deref
        || e instanceof Expr.MapIndex
        || (e instanceof Expr.Index x && isSlice(x.operand()))
        || (e instanceof Expr.Convert y
            && isSlice(y.operand())
            && (isString(e) || e.type().underlying() instanceof ArrayType))
        || (is(e, Expr.Builtin.Kind.LEN)
            && operands(e).get(0).type().underlying() instanceof MapType);
  }

  static boolean is(Expr e, Expr.Builtin.Kind kind) {
    return e instanceof Expr.Builtin builtin && builtin.kind() == kind;
  }

  /** Whether this is written as a call of a built-in function. */
  static boolean isBuiltin(Expr e) {
    return e instanceof Expr.Builtin
        || e instanceof Expr.MakeComplex
        || (e instanceof Expr.Unary unary
            && (unary.kind() == Expr.Unary.Kind.REAL || unary.kind() == Expr.Unary.Kind.IMAG));
  }

  static boolean isString(Expr e) {
    return e.type().underlying() == Basic.STRING;
  }

  static boolean isSlice(Expr e) {
    return e.type().underlying() instanceof SliceType;
  }

  static boolean isSliceCapacity(Expr e) {
    return is(e, Expr.Builtin.Kind.CAP) && isSlice(operands(e).get(0));
  }

  static boolean isName(Expr e, @Nullable Variable variable) {
    return e instanceof Expr.Name name && name.variable() == variable;
  }

  static Type element(Expr slice) {
    return ((SliceType) slice.type().underlying()).element();
  }

  static MapType mapType(Expr map) {
    return (MapType) map.type().underlying();
  }
}
