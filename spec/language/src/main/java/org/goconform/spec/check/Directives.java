package org.goconform.spec.check;

import java.util.List;
import java.util.Locale;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Directive.Buckets;
import org.goconform.spec.syntax.Directive.Collect;
import org.goconform.spec.syntax.Directive.Measure;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** The {@code //goconform:} comments. */
final class Directives implements Directive.DirectiveVisitor<Flow> {
  private final Checker checker;
  private final Context context;

  Directives(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Flow check(Directive node) {
    boolean outer = context.inDirective;
    context.inDirective = true;
    Flow flow = node.accept(this);
    context.inDirective = outer;
    return flow;
  }

  @Override
  public Flow collect(Collect node) {
    return Flow.GOES_ON;
  }

  @Override
  public Flow buckets(Buckets node) {
    map(node.map());
    return Flow.GOES_ON;
  }

  @Override
  public Flow measure(Measure node) {
    Type target = checker.assignments.target(node.target());
    if (target == null || !target.isInteger()) {
      throw context.error(node.target(), "%s is not a variable of an integer type", node.target());
    }
    List<Expression> arguments = node.arguments();
    int wanted =
        switch (node.what()) {
          case ALLOCATIONS, ALLOCATED, LIVE, INSTRUCTIONS -> 0;
          case SIZE,
              ALIGN,
              ADDRESS,
              SEED,
              BUCKETS,
              OLDBUCKETS,
              OVERFLOWS,
              GROUPS,
              TABLES,
              TOMBSTONES ->
              1;
          case OFFSET, HASH, CONCAT -> 2;
        };
    if (arguments.size() != wanted) {
      throw context.error(
          node,
          "the measurement %s takes %d arguments",
          node.what().name().toLowerCase(Locale.ROOT),
          wanted);
    }
    Expressions expressions = checker.expressions;
    switch (node.what()) {
      case ALLOCATIONS, ALLOCATED, LIVE, INSTRUCTIONS -> {}
      case SIZE, ALIGN -> expressions.value(arguments.get(0));
      case SEED, BUCKETS, OLDBUCKETS, OVERFLOWS, GROUPS, TABLES, TOMBSTONES ->
          map(arguments.get(0));
      case CONCAT -> arguments.forEach(part -> expressions.assigned(part, Basic.STRING));
      case OFFSET -> structAndField(arguments.get(0), arguments.get(1));
      case ADDRESS -> reference(arguments.get(0));
      case HASH -> expressions.assigned(arguments.get(1), map(arguments.get(0)).key());
    }
    return Flow.GOES_ON;
  }

  private void structAndField(Expression operand, Expression field) {
    if (!(underlying(operand) instanceof StructType struct)) {
      throw context.error(operand, "%s is not a struct", operand);
    }
    if (checker.indexes.constant(field, "field number") >= struct.fields().size()) {
      throw checker.indexes.outOfRange(field, struct.fields().size());
    }
  }

  private void reference(Expression node) {
    Type type = underlying(node);
    if (type != Basic.STRING && !(type instanceof SliceType) && !(type instanceof PointerType)) {
      throw context.error(node, "%s is not a string, slice or pointer", node);
    }
  }

  private MapType map(Expression node) {
    if (!(underlying(node) instanceof MapType map)) {
      throw context.error(node, "%s is not a map", node);
    }
    return map;
  }

  private Type underlying(Expression node) {
    return checker.expressions.value(node).type().underlying();
  }
}
