package org.goconform.spec.lower;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * The variable that stands for each symbol, and whether it is captured or has its address taken.
 */
final class Variables {
  private record Local(Variable variable, @Nullable Function owner) {}

  private final Lowering lowering;
  private final TypeInfo info;
  private final Map<Symbol, Local> locals = new HashMap<>();

  private @Nullable Function current;

  Variables(Lowering lowering) {
    this.lowering = lowering;
    info = lowering.info;
  }

  /** Goes into a function, or with null outside all, and gives the one before. */
  @Nullable Function enter(@Nullable Function function) {
    Function outer = current;
    current = function;
    return outer;
  }

  List<Variable> results() {
    return Objects.requireNonNull(current).results();
  }

  Variable declare(Symbol.Var symbol) {
    Variable variable = new Variable(symbol.name().text(), lowering.concrete(symbol.type()));
    locals.put(symbol, new Local(variable, current));
    return variable;
  }

  /** The new variable, if the target declares a local one. */
  @Nullable Variable declaredBy(Expression target) {
    return target instanceof Name name
            && info.symbol(name) instanceof Symbol.Var symbol
            && !symbol.isGlobal()
            && info.declares(name)
        ? declare(symbol)
        : null;
  }

  void bind(List<Name> names, List<Variable> parameters) {
    for (int i = 0; i < names.size(); i++) {
      locals.put(info.symbol(names.get(i)), new Local(parameters.get(i), current));
    }
  }

  Expr.Name mention(Symbol.Var symbol) {
    if (symbol.isGlobal()) {
      return new Expr.Name(lowering.linker.global(symbol));
    }
    Local local = Objects.requireNonNull(locals.get(symbol));
    if (local.owner() != current) {
      local.variable().markCaptured();
    }
    return new Expr.Name(local.variable());
  }

  /** Notes that the address of a variable, or of a part that it holds in place, is taken. */
  static Expr addressed(Expr place) {
    if (place instanceof Expr.Name name) {
      name.variable().markAddressed();
    } else if (place instanceof Expr.Select field) {
      addressed(field.struct());
    } else if (place instanceof Expr.Index element
        && element.operand().type().underlying() instanceof ArrayType) {
      addressed(element.operand());
    }
    return place;
  }

  static Variable temporary(Type type) {
    return new Variable("_", type);
  }
}
