package org.goconform.spec.print;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Const;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Directive.Buckets;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Slice;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Defer;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.syntax.Statement.Update;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
import org.goconform.spec.syntax.TypeLiteral.ChanOf;
import org.goconform.spec.syntax.TypeLiteral.Interface;
import org.goconform.spec.syntax.TypeLiteral.MapOf;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.ChanType.Direction;

/** Syntax trees of every shape, with no regard for types and with no parentheses. */
record RandomTrees(Random random) {
  private static final Site AT = Site.NONE;

  SourceFile file() {
    List<String> pragmas = random.nextBoolean() ? List.of() : List.of("//go:noinline");
    Field receiver =
        maybe(() -> new Field(AT, pick(List.of(), List.of(name())), false, embedded()));
    TopLevel function =
        new FunctionDeclaration(
            AT,
            pragmas,
            receiver,
            name(),
            receiver == null ? typeParameters(1) : List.of(),
            signature(1),
            block(3));
    List<Import> imports =
        several(
            0,
            () ->
                new Import(
                    AT,
                    maybe(() -> Build.name(pick(".", "_", "p"))),
                    pick("a", "a/b", "fmt", "os")));
    return new SourceFile(
        AT, pick("main", "other"), imports, List.of(declaration(2), function, declaration(1)));
  }

  private Declaration declaration(int depth) {
    Group.Keyword keyword = pick(Group.Keyword.values());
    return random.nextBoolean()
        ? member(keyword, depth)
        : new Group(AT, keyword, several(0, () -> member(keyword, depth)));
  }

  private Declaration member(Group.Keyword keyword, int depth) {
    if (keyword == Group.Keyword.TYPE) {
      return new TypeSpec(AT, name(), typeParameters(depth), random.nextBoolean(), type(depth));
    }
    Expression type = maybe(() -> type(depth));
    List<Expression> values = several(type == null ? 1 : 0, () -> expression(depth));
    List<Name> names = several(1, this::name);
    return keyword == Group.Keyword.VAR
        ? new Var(AT, names, type, values)
        : new Const(AT, names, type, values);
  }

  private Block block(int depth) {
    return Build.block(depth <= 0 ? List.of() : several(0, () -> statement(depth - 1)));
  }

  private Statement statement(int depth) {
    Supplier<Expression> value = () -> expression(depth);
    Supplier<Statement> init = () -> maybe(() -> simple(depth));
    return switch (random.nextInt(18)) {
      case 0 -> declaration(depth);
      case 1 -> new If(AT, init.get(), value.get(), block(depth), maybe(() -> block(depth)));
      case 2 -> new For(AT, init.get(), maybe(value), init.get(), block(depth));
      case 3 -> new Range(AT, List.of(name()), random.nextBoolean(), value.get(), block(depth));
      case 4 -> new Switch(AT, init.get(), maybe(value), cases(depth, value));
      case 5 ->
          new TypeSwitch(AT, init.get(), maybe(this::name), name(), cases(depth, () -> type(0)));
      case 6 -> new Return(AT, several(0, () -> expression(0)));
      case 7 -> new Labeled(AT, name(), new Branch(AT, random.nextBoolean(), maybe(this::name)));
      case 8 -> new Defer(AT, new Call(AT, value.get(), List.of(), false));
      case 9 -> new Buckets(AT, name());
      case 10 -> block(depth);
      case 11 -> Build.go(Build.call(value.get()));
      case 12 -> Build.jump(name());
      case 13 -> Build.block(Build.labeled(name(), empty()), empty());
      case 14 ->
          Build.select(
              several(0, () -> Build.communication(maybe(() -> operation(depth)), block(depth))));
      default -> simple(depth);
    };
  }

  private Statement empty() {
    return new Labeled(AT, name(), null);
  }

  /** No statement can start with a tilde. */
  private Expression leading(int depth) {
    Expression expression = expression(depth);
    return Printer.print(expression).startsWith("~") ? name() : expression;
  }

  private Statement operation(int depth) {
    Expression receive = Build.receive(expression(depth));
    return pick(
        Build.evaluate(receive), Build.define(name(), receive), Build.send(name(), receive));
  }

  private List<Case> cases(int depth, Supplier<Expression> value) {
    return several(0, () -> new Case(AT, several(0, value), block(depth)));
  }

  private Statement simple(int depth) {
    Supplier<Expression> value = () -> expression(depth + 1);
    return switch (random.nextInt(5)) {
      case 0 -> new IncDec(AT, leading(depth + 1), random.nextBoolean());
      case 1 -> new Evaluation(AT, Build.call("f", value.get()));
      case 2 -> new Update(AT, name(), pick(BinaryOp.ADD, BinaryOp.AND_NOT), value.get());
      case 3 -> Build.send(leading(depth + 1), value.get());
      default -> new Assignment(AT, several(1, this::name), false, several(1, value));
    };
  }

  private Expression expression(int depth) {
    if (depth <= 0) {
      return name();
    }
    Supplier<Expression> part = () -> expression(depth - random.nextInt(3));
    Supplier<Expression> less = () -> expression(depth - 1);
    return switch (random.nextInt(16)) {
      case 0, 1 -> Build.unary(pick(UnaryOp.values()), part.get());
      case 2, 3, 4, 5 -> new Binary(AT, part.get(), pick(BinaryOp.values()), part.get());
      case 6 -> new Call(AT, less.get(), List.of(less.get()), random.nextBoolean());
      case 7 -> new Index(AT, less.get(), part.get());
      case 8 -> new Slice(AT, less.get(), maybe(less), less.get(), maybe(less));
      case 9 -> new Selector(AT, less.get(), name());
      case 10 -> new Assertion(AT, less.get(), type(0));
      case 11 ->
          new Composite(
              AT,
              pick(name(), Build.selector(name(), "T")),
              List.of(new Element(AT, maybe(less), less.get())));
      case 12 -> Build.call("f", less.get(), Build.literal(Literal.Kind.STRING, "\"\\\"}\""));
      case 13 -> Build.call(Build.instantiate(name(), several(1, () -> type(2))), less.get());
      case 14 -> Build.call(type(2), less.get());
      default -> new FunctionLiteral(AT, signature(0), block(depth - 1));
    };
  }

  private Expression type(int depth) {
    Supplier<Expression> part = () -> type(depth - 1);
    return switch (depth <= 0 ? 0 : random.nextInt(12)) {
      case 1 -> new SliceOf(AT, part.get());
      case 2 ->
          new ArrayOf(
              AT,
              pick(Build.integer(3), name(), Build.binary(name(), BinaryOp.MUL, name())),
              part.get());
      case 3 -> new MapOf(AT, part.get(), part.get());
      case 4 -> Build.unary(UnaryOp.STAR, part.get());
      case 5 -> new Struct(AT, several(0, () -> structField(depth - 1)));
      case 6 -> signature(depth - 1);
      case 7 -> new Interface(AT, several(0, () -> element(depth - 1)));
      case 8, 9 -> new ChanOf(AT, pick(Direction.values()), part.get());
      case 10 -> Build.instantiate(pick(name(), Build.selector(name(), "T")), several(0, part));
      default -> name();
    };
  }

  private Signature signature(int depth) {
    List<Field> results = several(0, () -> new Field(AT, List.of(), false, type(depth)));
    return new Signature(AT, several(0, () -> field(depth)), results);
  }

  private Field field(int depth) {
    return new Field(AT, several(1, this::name), false, type(depth));
  }

  private Field structField(int depth) {
    Field field = pick(field(depth), new Field(AT, List.of(), false, embedded()));
    Literal tag = maybe(() -> Build.literal(Literal.Kind.STRING, "`tag`"));
    return new Field(AT, field.names(), false, field.type(), tag);
  }

  private Expression embedded() {
    Expression type = Build.instantiate(name(), several(0, this::name));
    return pick(type, Build.star(type));
  }

  private Field element(int depth) {
    return random.nextBoolean()
        ? new Field(AT, List.of(name()), false, signature(depth))
        : new Field(AT, List.of(), false, union(depth));
  }

  private List<Field> typeParameters(int depth) {
    return random.nextBoolean()
        ? List.of()
        : several(1, () -> new Field(AT, several(1, this::name), false, union(depth)));
  }

  private Expression union(int depth) {
    Expression term =
        pick(type(depth), Build.star(name()), Build.unary(UnaryOp.TILDE, type(depth)));
    return random.nextBoolean() ? term : Build.binary(union(depth), BinaryOp.OR, term);
  }

  private Name name() {
    return Build.name(pick("a", "b2", "long", "é"));
  }

  private <N> N maybe(Supplier<N> part) {
    return random.nextBoolean() ? part.get() : null;
  }

  private <N> List<N> several(int atLeast, Supplier<N> item) {
    return Stream.generate(item).limit(random.nextInt(atLeast, 4)).toList();
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
