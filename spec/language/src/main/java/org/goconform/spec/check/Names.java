package org.goconform.spec.check;

import java.util.List;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.symbols.Intrinsic;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.Basic;
import org.jspecify.annotations.Nullable;

/** Finds what identifiers refer to. */
final class Names {
  private final Checker checker;
  private final Context context;

  Names(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  static boolean isExported(String name) {
    return Character.getType(name.codePointAt(0)) == Character.UPPERCASE_LETTER;
  }

  /** What a name means, with or without its package before it. Null for any other node. */
  @Nullable Symbol meaning(Expression node) {
    if (node instanceof Name name) {
      return find(name);
    }
    return node instanceof Expression.Selector selector
            && selector.operand() instanceof Name first
            && find(first) instanceof Symbol.PackageName from
        ? checker.imports.member(from, selector.name())
        : null;
  }

  Symbol find(Name name) {
    Symbol symbol = context.scope.find(name.text());
    symbol = symbol != null ? symbol : checker.globals.find(name);
    symbol = symbol != null ? symbol : checker.imports.find(name);
    symbol = symbol != null ? symbol : Universe.find(name.text());
    if (symbol == null) {
      throw name.isBlank()
          ? context.error(name, "cannot use _ as value or type")
          : checker.imports.undefined(name);
    }
    return context.found.means(name, symbol);
  }

  /** The built-in, {@code nil} or {@code iota} that the node is, if any. */
  @Nullable Predeclared predeclared(Expression node) {
    return meaning(node.bare()) instanceof Predeclared it ? it : null;
  }

  /** A name, with or without its package, that has this meaning. */
  Operand operand(Expression name, Symbol symbol) {
    if (symbol instanceof Symbol.Var variable) {
      if (!context.inDirective) {
        context.found.use(variable);
      }
      return Operand.of(name, variable.type(), Operand.Mode.VARIABLE);
    }
    if (symbol instanceof Symbol.Const constant) {
      if (constant.value() instanceof Constant.Numeric number && Operators.isVast(number)) {
        context.spend(name, 2L * number.bitLength());
      }
      return Operand.constant(name, constant.type(), constant.isUntyped(), constant.value());
    }
    if (symbol instanceof Symbol.Func func) {
      return func.typeParameters().isEmpty()
          ? Operand.of(name, func.type())
          : Operand.generic(name, new Generics.Mention(name, func, List.of()));
    }
    if (symbol instanceof Intrinsic intrinsic) {
      return Operand.of(name, intrinsic.type());
    }
    if (symbol instanceof Symbol.PackageName) {
      throw context.error(name, "use of package %s without selector", name);
    }
    if (symbol instanceof Symbol.TypeName) {
      throw context.error(name, "%s (type) is not an expression", name);
    }
    if (symbol == Predeclared.NIL) {
      return Operand.nil(name);
    }
    if (symbol != Predeclared.IOTA) {
      throw context.error(name, "%s (built-in) must be called", name);
    }
    if (context.iota == Context.NO_IOTA) {
      throw context.error(name, "cannot use iota outside constant declaration");
    }
    return Operand.constant(name, Basic.INT, true, Constant.Numeric.of(context.iota));
  }
}
