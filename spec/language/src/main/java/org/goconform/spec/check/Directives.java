package org.goconform.spec.check;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** The {@code //goconform:} comments. */
final class Directives {
  private final Checker checker;
  private final Context context;

  Directives(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Stmt directive(Node node) {
    boolean outer = context.inDirective;
    context.inDirective = true;
    Stmt statement;
    if (node.is(Kind.COLLECT)) {
      context.collects = true;
      statement = new Stmt.Collect(node.line());
    } else if (node.is(Kind.BUCKETS)) {
      context.readsBuckets = true;
      statement = new Stmt.Buckets(node.line(), map(node.child(0)));
    } else {
      statement = measure(node);
    }
    context.inDirective = outer;
    return statement;
  }

  private Stmt measure(Node node) {
    Measurement what = measurement(node);
    context.measured.add(what);
    if (!(checker.assignments.target(node.child(0)) instanceof Expr.Name target)
        || !target.type().isInteger()) {
      throw context.error(node.child(0), "%s is not a variable of an integer type", node.child(0));
    }
    int wanted =
        switch (what) {
          case ALLOCATIONS, ALLOCATED, LIVE, INSTRUCTIONS -> 0;
          case OFFSET, HASH, CONCAT -> 2;
          default -> 1;
        };
    if (node.from(1).size() != wanted) {
      throw context.error(node, "the measurement %s takes %d arguments", node.text(), wanted);
    }
    return new Stmt.Measure(node.line(), target.variable(), what, arguments(what, node.from(1)));
  }

  private Measurement measurement(Node node) {
    StringJoiner known = new StringJoiner(", ");
    for (Measurement what : Measurement.values()) {
      if (what.name().equalsIgnoreCase(node.text())) {
        return what;
      }
      known.add(what.name().toLowerCase(Locale.ROOT));
    }
    throw context.error(node, "unknown measurement %s; there are %s", node.text(), known);
  }

  private List<Expr> arguments(Measurement what, List<Node> nodes) {
    Expressions expressions = checker.expressions;
    return switch (what) {
      case ALLOCATIONS, ALLOCATED, LIVE, INSTRUCTIONS -> List.of();
      case SIZE, ALIGN -> List.of(expressions.value(nodes.get(0)));
      case SEED, BUCKETS, OLDBUCKETS, OVERFLOWS -> List.of(map(nodes.get(0)));
      case CONCAT -> nodes.stream().map(part -> expressions.assigned(part, Basic.STRING)).toList();
      case OFFSET -> structAndField(nodes.get(0), nodes.get(1));
      case ADDRESS -> List.of(reference(nodes.get(0)));
      case HASH -> {
        Expr map = map(nodes.get(0));
        Type key = ((MapType) map.type().underlying()).key();
        yield List.of(map, expressions.assigned(nodes.get(1), key));
      }
    };
  }

  private List<Expr> structAndField(Node operand, Node field) {
    Expr value = checker.expressions.value(operand);
    if (!(value.type().underlying() instanceof StructType struct)) {
      throw context.error(operand, "%s is not a struct", operand);
    }
    if (checker.indexes.constant(field, "field number") >= struct.fields().size()) {
      throw checker.indexes.outOfRange(field, struct.fields().size());
    }
    return List.of(value, checker.indexes.position(field, "field number"));
  }

  private Expr reference(Node node) {
    Expr value = checker.expressions.value(node);
    Type type = value.type().underlying();
    if (type != Basic.STRING && !(type instanceof SliceType) && !(type instanceof PointerType)) {
      throw context.error(node, "%s is not a string, slice or pointer", node);
    }
    return value;
  }

  private Expr map(Node node) {
    Expr value = checker.expressions.value(node);
    if (!(value.type().underlying() instanceof MapType)) {
      throw context.error(node, "%s is not a map", node);
    }
    return value;
  }
}
