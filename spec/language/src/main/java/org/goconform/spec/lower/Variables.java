package org.goconform.spec.lower;

import java.util.List;
import java.util.Objects;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * The variable that stands for each symbol, and whether it is captured or has its address taken.
 */
final class Variables {
  private final TypeInfo info;

  /** Both by the number of the declaring name. A global has no owner. */
  private final Variable[] variables;

  private final @Nullable Function[] owners;
  private @Nullable Function current;

  Variables(SourceFile file, TypeInfo info) {
    this.info = info;
    variables = new Variable[file.site().id()];
    owners = new Function[variables.length];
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
    return bind(symbol.name(), new Variable(symbol.name().text(), symbol.type()));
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
      bind(names.get(i), parameters.get(i));
    }
  }

  private Variable bind(Name name, Variable variable) {
    variables[name.site().id()] = variable;
    owners[name.site().id()] = current;
    return variable;
  }

  Expr.Name mention(Symbol.Var symbol) {
    int id = symbol.name().site().id();
    if (owners[id] != null && owners[id] != current) {
      variables[id].markCaptured();
    }
    return new Expr.Name(variables[id]);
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
