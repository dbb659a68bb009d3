package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.Statement.Update;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Assignments and the declarations of variables. */
final class Assignments {
  private final Checker checker;
  private final Context context;

  Assignments(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  void assignment(Assignment node) {
    List<Operand> sources = sources(node, node.targets().size(), node.values());
    if (node.declares()) {
      define(node, names(node.targets()), sources);
    } else {
      for (int i = 0; i < sources.size(); i++) {
        assign(node.targets().get(i), sources.get(i));
      }
    }
  }

  void update(Update node) {
    Operand target = checker.expressions.operand(node.target());
    Operand value = checker.expressions.operand(node.value());
    place(target);
    checker.operators.arithmetic(
        new Binary(node.site(), node.target(), node.operator(), node.value()), target, value);
  }

  void increment(IncDec node) {
    Operand target = checker.expressions.operand(node.target());
    if (!target.type().isNumeric()) {
      throw context.error(
          node, "invalid operation: %s on non-numeric %s", node.increments() ? "++" : "--", target);
    }
    place(target);
  }

  void assign(Expression target, Operand source) {
    take(source, target(target));
  }

  /**
   * The type of what is assigned to, or null for the blank identifier. Assigning to a name is not a
   * use.
   */
  @Nullable Type target(Expression node) {
    Expression bare = node.bare();
    if (bare.isBlank()) {
      return null;
    }
    if (bare instanceof Name name && checker.names.find(name) instanceof Symbol.Var variable) {
      return context.found.hasType(name, variable.type());
    }
    return place(checker.expressions.operand(node));
  }

  private Type place(Operand x) {
    if (x.mode() != Operand.Mode.VARIABLE && x.mode() != Operand.Mode.MAP_INDEX) {
      throw context.error(
          x.node(), "cannot assign to %s (neither addressable nor a map index)", x.node());
    }
    return x.type();
  }

  /**
   * Checks a value for a variable of the type, or without one for a new variable, and gives the
   * variable's type.
   */
  private Type take(Operand written, @Nullable Type type) {
    Operand source = checker.generics.settle(written, type);
    if (type == null) {
      return checker.conversions.value(source).type();
    }
    checker.conversions.assign(source, type);
    return type;
  }

  private void define(Assignment node, List<Name> names, List<Operand> sources) {
    boolean anyNew = false;
    for (int i = 0; i < names.size(); i++) {
      Name name = names.get(i);
      if (context.scope.own(name.text()) instanceof Symbol.Var) {
        assign(name, sources.get(i));
      } else {
        context.declareLocal(name, take(sources.get(i), null));
        anyNew |= !name.isBlank();
      }
    }
    if (!anyNew) {
      throw context.error(node, "no new variables on left side of :=");
    }
  }

  /** What stands left of a {@code :=}. */
  List<Name> names(List<Expression> targets) {
    List<Name> names = new ArrayList<>(targets.size());
    Set<String> taken = new HashSet<>();
    for (Expression target : targets) {
      if (!(target instanceof Name name)) {
        throw context.error(target, "non-name %s on left side of :=", target);
      }
      if (targets.size() > 1 && !name.isBlank() && !taken.add(name.text())) {
        throw context.error(name, "%s repeated on left side of :=", name);
      }
      names.add(name);
    }
    return names;
  }

  /** Checks a {@code var} declaration, and gives the type of each name. */
  List<Type> variables(Var node) {
    Type type = node.type() == null ? null : checker.types.type(node.type());
    int count = node.names().size();
    if (type != null && node.values().isEmpty()) {
      return Collections.nCopies(count, type);
    }
    List<Type> types = new ArrayList<>(count);
    for (Operand x : sources(node, count, node.values())) {
      types.add(take(x, type));
    }
    return types;
  }

  /** Exactly {@code count} values, from a list, a call or a comma-ok expression. */
  private List<Operand> sources(Node node, int count, List<Expression> nodes) {
    List<Operand> sources = checker.expressions.operands(nodes);
    if (count == 2 && sources.size() == 1) {
      Operand x = sources.get(0);
      if (x.mode() == Operand.Mode.MAP_INDEX || x.mode() == Operand.Mode.COMMA_OK) {
        return List.of(x, Operand.pending(x.node(), Basic.BOOL, type -> {}));
      }
    }
    if (sources.size() != count) {
      throw context.error(
          node, "assignment mismatch: %d variables but %d values", count, sources.size());
    }
    return sources;
  }
}
