package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Const;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** {@code const} declarations. */
final class ConstantDeclarations {
  private final Checker checker;
  private final Context context;

  ConstantDeclarations(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  /** The lines of a declaration, with the type and values that each leaves out written in. */
  List<Const> lines(List<Declaration> written) {
    List<Const> lines = new ArrayList<>();
    for (Declaration member : written) {
      Const line = (Const) member;
      if (!lines.isEmpty() && line.type() == null && line.values().isEmpty()) {
        Const above = lines.get(lines.size() - 1);
        line = new Const(line.site(), line.names(), above.type(), above.values());
        context.repeat(line);
      }
      if (line.names().size() != line.values().size()) {
        throw context.error(line, "a constant declaration needs one value for each name");
      }
      lines.add(line);
    }
    return lines;
  }

  void declareLocal(List<Declaration> written) {
    int outer = context.iota;
    context.iota = 0;
    for (Const line : lines(written)) {
      constants(line, false).forEach(context::declare);
      context.iota++;
    }
    context.iota = outer;
  }

  List<Symbol.Declared> constants(Const line, boolean global) {
    List<Symbol.Declared> symbols = new ArrayList<>();
    for (Expression value : line.values()) {
      Operand x = constant(line.type(), value);
      symbols.add(
          new Symbol.Const(
              line.names().get(symbols.size()), global, x.type(), x.untyped(), x.value()));
    }
    return symbols;
  }

  private Operand constant(@Nullable Expression written, Expression value) {
    Operand x = checker.expressions.operand(value);
    if (!x.isConstant()) {
      throw context.error(value, "%s is not constant", x);
    }
    if (written == null) {
      return x;
    }
    Type type = checker.types.type(written);
    if (!(type.underlying() instanceof Basic)) {
      throw context.error(written, "invalid constant type %s", type);
    }
    checker.conversions.assign(x, type);
    return checker.operators.as(x, type);
  }
}
