package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Precedence;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** Checks expressions, and hands each of the larger kinds to its own class. */
final class Expressions {
  private final Checker checker;
  private final Context context;

  Expressions(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  /** The expression with its own type, or its default type. */
  Expr value(Node node) {
    return checker.conversions.value(operand(node));
  }

  /** The expression as it is assigned to a variable of the type. */
  Expr assigned(Node node, Type type) {
    return checker.conversions.assign(operand(node), type);
  }

  Expr condition(Node node) {
    Expr condition = value(node);
    if (!condition.type().isBoolean()) {
      throw context.error(node, "non-boolean condition %s", node);
    }
    return condition;
  }

  /** The values of a list, where a lone call may stand for several. */
  List<Operand> operands(List<Node> nodes) {
    if (nodes.size() == 1 && nodes.get(0).bare().is(Kind.CALL)) {
      context.descend(nodes.get(0));
      List<Operand> results = checker.calls.results(nodes.get(0).bare());
      context.ascend();
      return results;
    }
    List<Operand> operands = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      operands.add(operand(node));
    }
    return operands;
  }

  Operand operand(Node node) {
    context.descend(node);
    Operand operand =
        switch (node.kind()) {
          case NAME -> checker.names.operand(node);
          case INT -> literal(node, Basic.INT);
          case FLOAT -> literal(node, Basic.FLOAT64);
          case IMAGINARY -> literal(node, Basic.COMPLEX128);
          case RUNE -> literal(node, Basic.INT32);
          case STRING -> literal(node, Basic.STRING);
          case PAREN -> operand(node.child(0));
          case UNARY -> unary(node);
          case BINARY -> binary(node);
          case CALL -> checker.calls.result(node);
          case INDEX -> Operand.of(node, checker.indexes.index(node));
          case SLICE -> Operand.of(node, checker.indexes.slice(node));
          case SELECTOR -> Operand.of(node, field(node, value(node.child(0))));
          case ASSERT -> Operand.of(node, assertion(node));
          case COMPOSITE -> Operand.of(node, checker.composites.literal(node));
          case FUNC_LITERAL -> Operand.of(node, checker.functions.literal(node));
          default -> throw context.error(node, "%s is not an expression", node);
        };
    context.ascend();
    if (!operand.untyped()) {
      noteFeature(operand.type().underlying());
    }
    return operand;
  }

  private void noteFeature(Type type) {
    if (type instanceof Basic basic && (basic.isFloat() || basic.isComplex())) {
      context.uses(basic.isFloat() ? Feature.FLOATS : Feature.COMPLEX);
    } else if (type instanceof MapType || type instanceof InterfaceType) {
      context.uses(type instanceof MapType ? Feature.MAPS : Feature.INTERFACES);
    }
  }

  private Operand literal(Node node, Basic type) {
    return checker.operators.constant(node, type, true, Literals.value(node, context));
  }

  private Operand unary(Node node) {
    Node inner = node.child(0);
    if (node.text().equals("&")) {
      Expr place = value(inner);
      Type pointer = pointerTo(place.type(), node);
      if (inner.bare().is(Kind.COMPOSITE)) {
        return Operand.of(node, new Expr.New(pointer, place));
      }
      if (!Places.takeAddress(place)) {
        throw context.error(node, "invalid operation: cannot take address of %s", inner);
      }
      return Operand.of(node, new Expr.AddressOf(pointer, place));
    }
    if (node.text().equals("*")) {
      Expr pointer = value(inner);
      if (!(pointer.type().underlying() instanceof PointerType)) {
        throw context.error(node, "invalid operation: cannot indirect %s", inner);
      }
      return Operand.of(node, Places.throughPointer(pointer));
    }
    return checker.operators.unary(node, operand(inner));
  }

  /** Pointers are the only types that can grow without being written out. */
  Type pointerTo(Type base, Node at) {
    Type pointer = new PointerType(base);
    return base instanceof PointerType ? checker.types.validated(pointer, at) : pointer;
  }

  private Operand binary(Node node) {
    Operand x = operand(node.child(0));
    Operand y = operand(node.child(1));
    return switch (Precedence.of(node.text())) {
      case 1, 2 -> checker.operators.logical(node, x, y);
      case 3 -> checker.comparisons.compare(node, Comparisons.relation(node.text()), x, y);
      default -> checker.operators.arithmetic(node, node.text(), x, y);
    };
  }

  /** The selector {@code node}, whose operand is already checked. */
  Expr field(Node node, Expr operand) {
    Expr struct = Places.throughPointer(operand);
    Node name = node.child(1);
    if (struct.type().underlying() instanceof StructType type) {
      int position = position(type, name);
      return new Expr.Select(type.fields().get(position).type(), struct, position);
    }
    if (isErrorMethod(node, operand)) {
      throw context.error(name, SourceError.outside("a method value"));
    }
    throw context.error(name, "type %s has no field %s", operand.type(), name);
  }

  static boolean isErrorMethod(Node selector, Expr operand) {
    return operand.type().underlying() == InterfaceType.ERROR
        && selector.child(1).text().equals("Error");
  }

  int position(StructType type, Node name) {
    for (int i = 0; name.is(Kind.NAME) && i < type.fields().size(); i++) {
      StructType.Field field = type.fields().get(i);
      if (field.name().equals(name.text()) && !field.isBlank()) {
        context.spend(name, i / 8);
        return i;
      }
    }
    throw context.error(name, "type %s has no field %s", type, name);
  }

  private Expr assertion(Node node) {
    if (!node.child(1).isPresent()) {
      throw context.error(node, "use of .(type) outside type switch");
    }
    Expr operand = interfaceValue(node.child(0));
    return new Expr.Assert(asserted(operand, node.child(1)), operand);
  }

  Expr interfaceValue(Node node) {
    Expr operand = value(node);
    if (!operand.type().isInterface()) {
      throw context.error(node, "invalid operation: %s is not an interface", node);
    }
    return operand;
  }

  /** A type that the interface {@code operand} could hold. */
  Type asserted(Expr operand, Node node) {
    Type type = checker.types.type(node);
    if (!type.isInterface() && !type.isAssignableTo(operand.type())) {
      throw context.error(node, "impossible type assertion: %s does not implement error", type);
    }
    return type;
  }
}
