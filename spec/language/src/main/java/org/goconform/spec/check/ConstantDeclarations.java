package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/** {@code const} declarations. */
final class ConstantDeclarations {
  private final Checker checker;
  private final Context context;

  ConstantDeclarations(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  /** The lines of a declaration, with the type and values that each leaves out written in. */
  List<Node> lines(Node declaration) {
    List<Node> lines = new ArrayList<>();
    for (Node line : declaration.is(Kind.GROUP) ? declaration.children() : List.of(declaration)) {
      boolean repeats = !lines.isEmpty() && !line.child(1).isPresent() && line.items(2).isEmpty();
      Node full = repeats ? lines.get(lines.size() - 1).withChild(0, line.child(0)) : line;
      if (full.items(0).size() != full.items(2).size()) {
        throw context.error(line, "a constant declaration needs one value for each name");
      }
      if (repeats) {
        context.repeat(full);
      }
      lines.add(full);
    }
    return lines;
  }

  void declareLocal(Node declaration) {
    int outer = context.iota;
    context.iota = 0;
    for (Node line : lines(declaration)) {
      List<Entity> values = new ArrayList<>();
      for (Node value : line.items(2)) {
        values.add(constant(line.child(1), value));
      }
      for (int i = 0; i < values.size(); i++) {
        context.declare(line.items(0).get(i), values.get(i));
      }
      context.iota++;
    }
    context.iota = outer;
  }

  Entity constant(Node typeOrNone, Node value) {
    Operand x = checker.expressions.operand(value);
    if (!x.isConstant()) {
      throw context.error(value, "%s is not constant", x);
    }
    if (typeOrNone.isPresent()) {
      Type type = checker.types.type(typeOrNone);
      if (!(type.underlying() instanceof Basic)) {
        throw context.error(typeOrNone, "invalid constant type %s", type);
      }
      checker.conversions.assign(x, type);
      x = checker.operators.as(x, type);
    }
    return new Entity.Const(x.type(), x.untyped(), x.value());
  }
}
