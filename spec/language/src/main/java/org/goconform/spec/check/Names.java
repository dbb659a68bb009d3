package org.goconform.spec.check;

import org.goconform.spec.ir.Expr;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Basic;

/** Finds what identifiers refer to. */
final class Names {
  private final Checker checker;
  private final Context context;

  Names(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Entity find(Node name) {
    Entity entity = context.scope.find(name.text());
    if (entity == null) {
      throw Context.isBlank(name)
          ? context.error(name, "cannot use _ as value or type")
          : context.error(name, "undefined: %s", name);
    }
    if (!(entity instanceof Entity.Global global)) {
      return entity;
    }
    if (context.declaration != null && !context.inDirective) {
      context.declaration.mentions.add(global.declaration);
    }
    return checker.globals.meaning(global);
  }

  /** The name of the built-in, {@code nil} or {@code iota} that the node is, or else empty. */
  String predeclared(Node node) {
    Node bare = node.bare();
    return bare.is(Kind.NAME) && find(bare) instanceof Entity.Predeclared it ? it.name() : "";
  }

  Operand operand(Node name) {
    Entity entity = find(name);
    if (entity instanceof Entity.Var variable) {
      variable.used |= !context.inDirective;
      return Operand.of(name, mention(variable));
    }
    if (entity instanceof Entity.Const constant) {
      return Operand.constant(name, constant.type(), constant.untyped(), constant.value());
    }
    if (entity instanceof Entity.Func func) {
      return Operand.of(name, new Expr.Func(func.function(), false));
    }
    if (entity instanceof Entity.TypeName) {
      throw context.error(name, "%s (type) is not an expression", name);
    }
    if (name.text().equals("nil")) {
      return Operand.nil(name);
    }
    if (!name.text().equals("iota")) {
      throw context.error(name, "%s (built-in) must be called", name);
    }
    if (context.iota == Context.NO_IOTA) {
      throw context.error(name, "cannot use iota outside constant declaration");
    }
    return Operand.constant(name, Basic.INT, true, Constant.Numeric.of(context.iota));
  }

  /** A variable, without counting that as a use of it. */
  Expr.Name mention(Entity.Var variable) {
    if (variable.owner != null && variable.owner != context.frame) {
      variable.variable.markCaptured();
    }
    return new Expr.Name(variable.variable);
  }
}
