package org.goconform.spec.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Instantiation;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Paren;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Slice;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Lowers expressions that have one value. */
final class ExpressionLowering implements Expression.Visitor<Expr> {
  private final Lowering lowering;
  private final TypeInfo info;

  ExpressionLowering(Lowering lowering) {
    this.lowering = lowering;
    info = lowering.info;
  }

  Expr value(Expression node) {
    Constant constant = info.constant(node);
    return constant == null
        ? node.accept(this)
        : Operations.constant(constant, lowering.type(node));
  }

  /** The value as it is assigned to a variable of the type. */
  Expr assigned(Expression node, Type to) {
    return Operations.assigned(value(node), to);
  }

  @Nullable Expr optional(@Nullable Expression node) {
    return node == null ? null : value(node);
  }

  /** The values of a list, where a lone call may stand for several. */
  List<Expr> values(List<Expression> nodes) {
    if (nodes.size() == 1 && info.type(nodes.get(0)) == null) {
      return Operations.results(lowering.calls.call((Call) nodes.get(0).bare()));
    }
    List<Expr> values = new ArrayList<>(nodes.size());
    for (int i = 0; i < nodes.size(); i++) {
      values.add(value(nodes.get(i)));
    }
    return values;
  }

  boolean isNil(Expression node) {
    return info.predeclared(node) == Predeclared.NIL;
  }

  @Override
  public Expr name(Name node) {
    Symbol symbol = info.symbol(node);
    if (symbol instanceof Symbol.Var variable) {
      return lowering.variables.mention(variable);
    }
    if (symbol instanceof Symbol.Func func) {
      List<Type> arguments =
          func.typeParameters().isEmpty()
              ? List.of()
              : info.typeArguments(node).stream().map(lowering::concrete).toList();
      return new Expr.Func(lowering.linker.function(func, arguments), false);
    }
    return new Expr.Zero(lowering.type(node));
  }

  @Override
  public Expr literal(Literal node) {
    throw new IllegalStateException("the checker gave no value to " + node);
  }

  @Override
  public Expr paren(Paren node) {
    return value(node.inner());
  }

  @Override
  public Expr unary(Unary node) {
    Type type = lowering.type(node);
    Expr x = value(node.operand());
    return switch (node.operator()) {
      case RECEIVE -> new Expr.Pick(type, new Tuple.Receive(x), 0);
      case TILDE -> throw new IllegalStateException("the checker took a constraint for a value");
      case PLUS -> new Expr.Convert(type, x);
      case MINUS -> new Expr.Unary(type, Expr.Unary.Kind.NEGATE, x);
      case NOT -> new Expr.Unary(type, Expr.Unary.Kind.NOT, x);
      case COMPLEMENT -> new Expr.Unary(type, Expr.Unary.Kind.COMPLEMENT, x);
      case STAR -> new Expr.Deref(type, x);
      case ADDRESS ->
          node.operand().bare() instanceof Composite
              ? new Expr.New(type, x)
              : new Expr.AddressOf(type, Variables.addressed(x));
    };
  }

  @Override
  public Expr binary(Binary node) {
    Type type = lowering.type(node);
    if (isNil(node.left()) || isNil(node.right())) {
      Expr test = new Expr.IsNil(type, value(isNil(node.left()) ? node.right() : node.left()));
      return node.operator() == BinaryOp.EQ
          ? test
          : new Expr.Unary(type, Expr.Unary.Kind.NOT, test);
    }
    return Operations.binary(type, node.operator(), value(node.left()), value(node.right()));
  }

  @Override
  public Expr call(Call node) {
    return lowering.calls.value(node);
  }

  @Override
  public Expr index(Index node) {
    if (lowering.symbol(node.operand()) instanceof Symbol.Func) {
      return value(node.operand());
    }
    Expr operand = Operations.throughPointer(value(node.operand()));
    return operand.type().underlying() instanceof MapType map
        ? new Expr.MapIndex(map.element(), operand, assigned(node.index(), map.key()))
        : new Expr.Index(lowering.type(node), operand, value(node.index()));
  }

  @Override
  public Expr slice(Slice node) {
    Expr operand = Operations.throughPointer(value(node.operand()));
    if (operand.type().underlying() instanceof ArrayType) {
      Variables.addressed(operand);
    }
    return new Expr.Slice(
        lowering.type(node),
        operand,
        optional(node.low()),
        optional(node.high()),
        optional(node.max()));
  }

  @Override
  public Expr selector(Selector node) {
    Symbol symbol = info.symbol(node.name());
    if (symbol instanceof Symbol.Member) {
      Expr operand = value(node.operand());
      return Operations.follow(operand, path(operand.type(), node.name()));
    }
    if (symbol instanceof Symbol.MethodName method) {
      Dispatch dispatch = lowering.linker.dispatch;
      return info.isType(node.operand())
          ? new Expr.Func(dispatch.function(lowering.type(node.operand()), method.name()), false)
          : dispatch.value(value(node.operand()), method.name());
    }
    return name(node.name());
  }

  /** The positions of the fields that lead from a struct, or a pointer to one, to a field. */
  List<Integer> path(Type holder, Name field) {
    Symbol.Member member = (Symbol.Member) Objects.requireNonNull(info.symbol(field));
    return holder.underlying() == member.struct()
        ? List.of(member.position())
        : Selection.candidates(holder, member.struct().fields().get(member.position()).name())
            .get(0)
            .path();
  }

  @Override
  public Expr assertion(Assertion node) {
    return new Expr.Assert(lowering.type(node), value(node.operand()));
  }

  @Override
  public Expr composite(Composite node) {
    Type type = lowering.type(node);
    return type.underlying() instanceof PointerType pointer
        ? new Expr.New(type, composite(node, pointer.base()))
        : composite(node, type);
  }

  @Override
  public Expr functionLiteral(FunctionLiteral node) {
    return new Expr.Func(lowering.literal(node), true);
  }

  @Override
  public Expr typeLiteral(TypeLiteral node) {
    throw new IllegalStateException("the checker took a type for a value: " + node);
  }

  private Expr composite(Composite node, Type type) {
    if (type.underlying() instanceof MapType map) {
      List<Expr.MapLiteral.Entry> entries = new ArrayList<>(node.elements().size());
      for (Element element : node.elements()) {
        Expr key = assigned(Objects.requireNonNull(element.key()), map.key());
        entries.add(new Expr.MapLiteral.Entry(key, assigned(element.value(), map.element())));
      }
      return new Expr.MapLiteral(type, entries);
    }
    StructType struct = type.underlying() instanceof StructType it ? it : null;
    Type each = struct == null ? type.iterationTypes().get(1) : type;
    List<Expr.Composite.Element> elements = new ArrayList<>(node.elements().size());
    long position = 0;
    for (Element element : node.elements()) {
      if (element.key() != null) {
        position = struct == null ? index(element.key()) : field((Name) element.key());
      }
      Type part = struct == null ? each : struct.fields().get((int) position).type();
      elements.add(new Expr.Composite.Element(position++, assigned(element.value(), part)));
    }
    return new Expr.Composite(type, elements);
  }

  private long index(Expression key) {
    return ((Constant.Numeric) Objects.requireNonNull(info.constant(key))).integer().longValue();
  }

  private int field(Name name) {
    return ((Symbol.Member) Objects.requireNonNull(info.symbol(name))).position();
  }

  @Override
  public Expr instantiation(Instantiation node) {
    return value(node.generic());
  }
}
