package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Paren;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Slice;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** Checks expressions, and hands each of the larger kinds to its own class. */
final class Expressions implements Expression.Visitor<Operand> {
  private final Checker checker;
  private final Context context;

  Expressions(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  /** The expression with its own type, or its default type. */
  Operand value(Expression node) {
    return checker.conversions.value(operand(node));
  }

  /** Checks that the expression can be assigned to a variable of the type. */
  void assigned(Expression node, Type type) {
    checker.conversions.assign(operand(node), type);
  }

  void condition(Expression node) {
    if (!value(node).type().isBoolean()) {
      throw context.error(node, "non-boolean condition %s", node);
    }
  }

  /**
   * The values of a list, where a lone call may stand for several. Generic functions among them are
   * not yet settled.
   */
  List<Operand> operands(List<Expression> nodes) {
    if (nodes.size() == 1 && nodes.get(0).bare() instanceof Call call) {
      context.descend(call);
      List<Operand> results = checker.calls.results(call);
      context.ascend();
      return results;
    }
    List<Operand> operands = new ArrayList<>(nodes.size());
    for (int i = 0; i < nodes.size(); i++) {
      operands.add(operandOrGeneric(nodes.get(i)));
    }
    return operands;
  }

  Operand operand(Expression node) {
    return checker.generics.settle(operandOrGeneric(node), null);
  }

  /** Leaves the type arguments of a generic function for its context to tell. */
  Operand operandOrGeneric(Expression node) {
    context.descend(node);
    Operand operand = context.found.keep(node.accept(this));
    context.ascend();
    if (!operand.untyped()) {
      noteFeature(operand.type().underlying());
    }
    return operand;
  }

  private void noteFeature(Type type) {
    if (type instanceof Basic basic) {
      if (basic.isFloat() || basic.isComplex()) {
        context.uses(basic.isFloat() ? Feature.FLOATS : Feature.COMPLEX);
      }
    } else if (type instanceof MapType || type instanceof InterfaceType) {
      context.uses(type instanceof MapType ? Feature.MAPS : Feature.INTERFACES);
    } else if (type instanceof ChanType) {
      context.uses(Feature.CHANNELS);
    }
  }

  @Override
  public Operand name(Name node) {
    return checker.names.operand(node, checker.names.find(node));
  }

  @Override
  public Operand literal(Literal node) {
    Basic type =
        switch (node.kind()) {
          case INT -> Basic.INT;
          case FLOAT -> Basic.FLOAT64;
          case IMAGINARY -> Basic.COMPLEX128;
          case RUNE -> Basic.INT32;
          case STRING -> Basic.STRING;
        };
    Constant value = Literals.value(node, context);
    return Operators.isVast(value)
        ? Operand.constant(node, type, true, value)
        : checker.operators.constant(node, type, true, value);
  }

  @Override
  public Operand paren(Paren node) {
    return operand(node.inner());
  }

  @Override
  public Operand unary(Unary node) {
    return switch (node.operator()) {
      case TILDE ->
          throw context.error(node, "cannot use ~ outside of interface or type constraint");
      case RECEIVE -> checker.channels.receive(node);
      case ADDRESS -> address(node);
      case STAR -> indirection(node);
      case PLUS, MINUS, NOT, COMPLEMENT -> checker.operators.unary(node, operand(node.operand()));
    };
  }

  private Operand address(Unary node) {
    Operand place = value(node.operand());
    Type pointer = pointerTo(place.type(), node);
    if (place.mode() != Operand.Mode.VARIABLE && !(place.node() instanceof Composite)) {
      throw context.error(node, "invalid operation: cannot take address of %s", node.operand());
    }
    return Operand.of(node, pointer);
  }

  private Operand indirection(Unary node) {
    if (!(value(node.operand()).type().core() instanceof PointerType pointer)) {
      throw context.error(node, "invalid operation: cannot indirect %s", node.operand());
    }
    return Operand.of(node, pointer.base(), Operand.Mode.VARIABLE);
  }

  /** Pointers are the only types that can grow without being written out. */
  Type pointerTo(Type base, Node at) {
    Type pointer = new PointerType(base);
    return base instanceof PointerType ? checker.types.validated(pointer, at) : pointer;
  }

  @Override
  public Operand binary(Binary node) {
    Operand x = operand(node.left());
    Operand y = operand(node.right());
    if (node.operator().isComparison()) {
      return checker.comparisons.compare(node, node.operator(), x, y);
    }
    return node.operator().isLogical()
        ? checker.operators.logical(node, x, y)
        : checker.operators.arithmetic(node, x, y);
  }

  @Override
  public Operand call(Call node) {
    return checker.calls.result(node);
  }

  @Override
  public Operand index(Index node) {
    Operand x = operandOrGeneric(node.operand());
    Generics.Mention generic = x.generic();
    return generic != null
        ? checker.generics.withArguments(node, generic)
        : checker.indexes.index(node, checker.conversions.value(x));
  }

  @Override
  public Operand slice(Slice node) {
    return Operand.of(node, checker.indexes.slice(node));
  }

  @Override
  public Operand selector(Selector node) {
    return checker.selectors.selector(node);
  }

  @Override
  public Operand assertion(Assertion node) {
    return Operand.of(
        node, asserted(interfaceType(node.operand()), node.type()), Operand.Mode.COMMA_OK);
  }

  /** The type of a value that must be an interface. */
  Type interfaceType(Expression node) {
    Type type = value(node).type();
    if (!type.isInterface()) {
      throw context.error(node, "invalid operation: %s is not an interface", node);
    }
    return type;
  }

  /** A type that a value of the interface type {@code holder} could hold. */
  Type asserted(Type holder, Expression node) {
    Type type = checker.types.type(node);
    if (!type.isInterface()
        && !(type instanceof TypeParameter)
        && !checker.conversions.isAssignable(node, type, holder)) {
      throw context.error(
          node,
          "impossible type assertion: %s does not implement %s%s",
          type,
          holder,
          Selectors.whyNot(context, node, type, holder));
    }
    return type;
  }

  @Override
  public Operand composite(Composite node) {
    return Operand.of(node, checker.composites.literal(node));
  }

  @Override
  public Operand functionLiteral(FunctionLiteral node) {
    return Operand.of(node, checker.functions.literal(node));
  }

  @Override
  public Operand typeLiteral(TypeLiteral node) {
    throw context.error(node, "%s is not an expression", node);
  }

  @Override
  public Operand instantiation(Expression.Instantiation node) {
    Generics.Mention generic = operandOrGeneric(node.generic()).generic();
    if (generic == null) {
      throw context.error(node, "invalid operation: more than one index");
    }
    return checker.generics.withArguments(node, generic);
  }
}
