package org.goconform.spec.syntax;

import static org.goconform.spec.syntax.Site.NONE;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Declaration.Var;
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
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Defer;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Fallthrough;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.Go;
import org.goconform.spec.syntax.Statement.Goto;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.Statement.Select;
import org.goconform.spec.syntax.Statement.Send;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.syntax.Statement.Update;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.jspecify.annotations.Nullable;

/** Makes nodes that stand in no file. */
public final class Build {
  private Build() {}

  public static Name name(String text) {
    return new Name(NONE, text);
  }

  public static Name blank() {
    return name("_");
  }

  public static Name nil() {
    return name("nil");
  }

  public static Name bool(boolean value) {
    return name(Boolean.toString(value));
  }

  /** A decimal literal, after a minus if the value is negative. */
  public static Expression integer(long value) {
    Expression digits = literal(Literal.Kind.INT, Long.toUnsignedString(Math.abs(value)));
    return value < 0 ? unary(UnaryOp.MINUS, digits) : digits;
  }

  public static Literal literal(Literal.Kind kind, String spelling) {
    return new Literal(NONE, kind, spelling);
  }

  public static Paren paren(Expression inner) {
    return new Paren(NONE, inner);
  }

  public static Unary unary(UnaryOp operator, Expression operand) {
    return new Unary(NONE, operator, operand);
  }

  public static Unary star(Expression operand) {
    return unary(UnaryOp.STAR, operand);
  }

  public static Unary address(Expression operand) {
    return unary(UnaryOp.ADDRESS, operand);
  }

  public static Unary receive(Expression channel) {
    return unary(UnaryOp.RECEIVE, channel);
  }

  public static Binary binary(Expression left, BinaryOp operator, Expression right) {
    return new Binary(NONE, left, operator, right);
  }

  public static Call call(Expression function, List<Expression> arguments, boolean spread) {
    return new Call(NONE, function, arguments, spread);
  }

  public static Call call(Expression function, Expression... arguments) {
    return call(function, List.of(arguments), false);
  }

  public static Call call(String function, Expression... arguments) {
    return call(name(function), arguments);
  }

  public static Call len(Expression operand) {
    return call("len", operand);
  }

  public static Call convert(Type type, Expression operand) {
    return call(type(type), operand);
  }

  public static Index index(Expression operand, Expression index) {
    return new Index(NONE, operand, index);
  }

  public static Slice slice(
      Expression operand, @Nullable Expression low, @Nullable Expression high) {
    return slice(operand, low, high, null);
  }

  public static Slice slice(
      Expression operand,
      @Nullable Expression low,
      @Nullable Expression high,
      @Nullable Expression max) {
    return new Slice(NONE, operand, low, high, max);
  }

  public static Selector selector(Expression operand, String name) {
    return new Selector(NONE, operand, name(name));
  }

  public static Assertion assertion(Expression operand, Type type) {
    return new Assertion(NONE, operand, type(type));
  }

  public static Element element(@Nullable Expression key, Expression value) {
    return new Element(NONE, key, value);
  }

  public static Composite composite(Type type, List<Element> elements) {
    return new Composite(NONE, type(type), elements);
  }

  public static Composite composite(Type type, Expression... values) {
    return composite(type, Stream.of(values).map(value -> element(null, value)).toList());
  }

  public static FunctionLiteral closure(Signature signature, Block body) {
    return new FunctionLiteral(NONE, signature, body);
  }

  /** A function literal with no parameters or results. */
  public static FunctionLiteral closure(Block body) {
    return closure(signature(List.of()), body);
  }

  /** A function literal that only returns a value. */
  public static FunctionLiteral closure(Type result, Expression value) {
    return closure(signature(List.of(), field(result)), block(returns(value)));
  }

  /** The zero value, with exactly that type. */
  public static Expression zero(Type type) {
    if (type instanceof TypeParameter) {
      return star(call("new", type(type)));
    }
    if (type.hasNil()) {
      return convert(type, nil());
    }
    if (!(type.underlying() instanceof Basic)) {
      return composite(type);
    }
    Expression constant =
        type.isBoolean()
            ? bool(false)
            : type.isString() ? literal(Literal.Kind.STRING, "\"\"") : integer(0);
    return type == Basic.INT || type == Basic.STRING || type == Basic.BOOL
        ? constant
        : convert(type, constant);
  }

  /** The type as it is written where no name that it uses is hidden. */
  public static Expression type(Type type) {
    return TypeSyntax.of(type);
  }

  /** A generic function or type with its type arguments, or itself if there are none. */
  public static Expression instantiate(Expression generic, List<Expression> arguments) {
    return switch (arguments.size()) {
      case 0 -> generic;
      case 1 -> index(generic, arguments.get(0));
      default -> new Instantiation(NONE, generic, arguments);
    };
  }

  public static Field field(Type type, Name... names) {
    return new Field(NONE, List.of(names), false, type(type));
  }

  public static Field variadic(Type element, Name... names) {
    return new Field(NONE, List.of(names), true, type(element));
  }

  public static Signature signature(List<Field> parameters, Field... results) {
    return new Signature(NONE, parameters, List.of(results));
  }

  public static Block block(List<Statement> statements) {
    return new Block(NONE, statements);
  }

  public static Block block(Statement... statements) {
    return block(List.of(statements));
  }

  /** The block with one more statement. */
  public static Block endingWith(Block block, Statement last) {
    return block(Stream.concat(block.statements().stream(), Stream.of(last)).toList());
  }

  public static Evaluation evaluate(Expression expression) {
    return new Evaluation(NONE, expression);
  }

  public static Evaluation println(List<Expression> arguments) {
    return evaluate(call(name("println"), arguments, false));
  }

  public static Evaluation println(Expression... arguments) {
    return println(List.of(arguments));
  }

  public static Assignment assign(List<Expression> targets, List<Expression> values) {
    return new Assignment(NONE, targets, false, values);
  }

  public static Assignment assign(Expression target, Expression value) {
    return assign(List.of(target), List.of(value));
  }

  /** {@code _ = value}. */
  public static Assignment discard(Expression value) {
    return assign(blank(), value);
  }

  public static Assignment define(List<Expression> targets, List<Expression> values) {
    return new Assignment(NONE, targets, true, values);
  }

  public static Assignment define(Name name, Expression value) {
    return define(List.of(name), List.of(value));
  }

  public static Update update(Expression target, BinaryOp operator, Expression value) {
    return new Update(NONE, target, operator, value);
  }

  public static IncDec increment(Expression target) {
    return new IncDec(NONE, target, true);
  }

  public static IncDec decrement(Expression target) {
    return new IncDec(NONE, target, false);
  }

  public static If ifThen(
      @Nullable Statement init, Expression condition, Block then, @Nullable Statement otherwise) {
    return new If(NONE, init, condition, then, otherwise);
  }

  public static If ifThen(Expression condition, Block then) {
    return ifThen(null, condition, then, null);
  }

  public static For forLoop(
      @Nullable Statement init,
      @Nullable Expression condition,
      @Nullable Statement post,
      Block body) {
    return new For(NONE, init, condition, post, body);
  }

  /** {@code for counter := from; counter < end; counter++}. */
  public static For countUp(Name counter, long from, Expression end, Block body) {
    return forLoop(
        define(counter, integer(from)),
        binary(counter, BinaryOp.LT, end),
        increment(counter),
        body);
  }

  /** A range that declares its variables. */
  public static Range forRange(List<Expression> names, Expression operand, Block body) {
    return new Range(NONE, names, !names.isEmpty(), operand, body);
  }

  /** A range that assigns to its targets. */
  public static Range forRangeInto(List<Expression> targets, Expression operand, Block body) {
    return new Range(NONE, targets, false, operand, body);
  }

  public static Case clause(List<Expression> values, Block body) {
    return new Case(NONE, values, body);
  }

  public static Switch switchOn(@Nullable Expression tag, List<Case> cases) {
    return new Switch(NONE, null, tag, cases);
  }

  public static TypeSwitch typeSwitch(@Nullable Name name, Expression operand, List<Case> cases) {
    return new TypeSwitch(NONE, null, name, operand, cases);
  }

  public static Fallthrough fallThrough() {
    return new Fallthrough(NONE);
  }

  public static Branch branch(boolean continues, @Nullable Name label) {
    return new Branch(NONE, continues, label);
  }

  public static Labeled labeled(Name label, Statement statement) {
    return new Labeled(NONE, label, statement);
  }

  public static Return returns(Expression... values) {
    return new Return(NONE, List.of(values));
  }

  public static Defer deferred(Expression call) {
    return new Defer(NONE, call);
  }

  public static Go go(Expression call) {
    return new Go(NONE, call);
  }

  public static Goto jump(Name label) {
    return new Goto(NONE, label);
  }

  public static Send send(Expression channel, Expression value) {
    return new Send(NONE, channel, value);
  }

  public static Select select(List<Communication> cases) {
    return new Select(NONE, cases);
  }

  /** A clause of a select; without an operation, the default. */
  public static Communication communication(@Nullable Statement operation, Block body) {
    return new Communication(NONE, operation, body);
  }

  public static Import importing(String path) {
    return new Import(NONE, null, path);
  }

  public static Var declareVars(List<Name> names, @Nullable Type type, Expression... values) {
    return new Var(NONE, names, type == null ? null : type(type), List.of(values));
  }

  public static Var declareVar(Name name, @Nullable Type type, Expression... value) {
    return declareVars(List.of(name), type, value);
  }

  public static TypeSpec declareType(Name name, Type type) {
    return new TypeSpec(NONE, name, false, type(type));
  }

  public static FunctionDeclaration declareFunction(
      boolean noInline, Name name, Signature signature, Block body) {
    return new FunctionDeclaration(
        NONE, noInline ? List.of("//go:noinline") : List.of(), name, signature, body);
  }

  public static FunctionDeclaration declareMethod(
      Field receiver, Name name, Signature signature, Block body) {
    return new FunctionDeclaration(NONE, List.of(), receiver, name, List.of(), signature, body);
  }
}
