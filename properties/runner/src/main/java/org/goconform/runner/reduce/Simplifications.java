package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Paren;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement;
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
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Edits that put an operand, or a constant, in the place of an expression or a simple statement.
 */
record Simplifications(TypeInfo types) implements Statement.Visitor<Stream<Edit>> {

  /** How many operands of one node are tried. */
  private static final int OPERANDS = 4;

  Stream<Edit> of(Node node) {
    if (node instanceof Statement statement) {
      return statement.accept(this);
    }
    if (node instanceof Binary union && types.isType(union.right())) {
      return Stream.of(Edit.replacing(union, union.left()), Edit.replacing(union, union.right()));
    }
    if (node instanceof Expression expression) {
      return types.isType(expression) || Trees.isLeaf(node)
          ? Stream.empty()
          : Stream.concat(replacements(expression), inside(node));
    }
    return inside(node);
  }

  private Stream<Edit> inside(Node node) {
    return node.parts().stream().flatMap(this::of);
  }

  private Stream<Edit> replacements(Expression node) {
    Type type = types.type(node);
    if (type instanceof FuncType && !(node instanceof Call || node instanceof Paren)) {
      return Stream.empty();
    }
    Stream<Edit> zeros =
        (node instanceof Composite ? values(node) : node.parts().stream().skip(1))
            .filter(
                part ->
                    part instanceof Name name && !types.isType(name) && types.type(name) != null)
            .map(name -> Edit.replacing(name, Build.integer(0)));
    return Stream.concat(
        Stream.concat(simplest(type), operands(node, 2)).map(other -> Edit.replacing(node, other)),
        zeros);
  }

  /** An integer may also stand for a value of another type, as where that is only printed. */
  private static Stream<Expression> simplest(@Nullable Type type) {
    if (type == null) {
      return Stream.empty();
    }
    List<Expression> values = new ArrayList<>(List.of(Build.integer(0), Build.integer(1)));
    if (type.isString()) {
      values.add(Build.literal(Literal.Kind.STRING, "\"a\""));
    } else if (type.isBoolean()) {
      values.addAll(List.of(Build.bool(true), Build.bool(false)));
    } else if (!type.isInteger()) {
      values.addAll(
          type.hasNil() ? List.of(Build.nil(), Trees.sample(type)) : List.of(Build.zero(type)));
    }
    return values.stream();
  }

  /** Keeps only the evaluation of one operand, down to {@code depth}, or simplifies the parts. */
  private Stream<Edit> orOneOperand(Statement node, int depth) {
    return Stream.concat(
        operands(node, depth)
            .filter(operand -> !Trees.isLeaf(operand))
            .map(operand -> Edit.replacing(node, Build.discard(operand))),
        inside(node));
  }

  private Stream<Expression> operands(Node node, int depth) {
    return depth == 0
        ? Stream.empty()
        : values(node)
            .limit(node instanceof Assignment ? 2 * OPERANDS : OPERANDS)
            .flatMap(
                value ->
                    Stream.concat(
                        Stream.of(Trees.typed(value, types)), operands(value, depth - 1)));
  }

  /** The expressions directly below a node, without its types and the names of fields. */
  private Stream<Expression> values(Node node) {
    return node.parts().stream()
        .flatMap(part -> part instanceof Element ? part.parts().stream() : Stream.of(part))
        .filter(Expression.class::isInstance)
        .map(Expression.class::cast)
        .filter(part -> !isOnlyAName(part) && !types.isType(part));
  }

  private boolean isOnlyAName(Expression part) {
    Symbol symbol = Trees.symbol(part, types);
    return symbol instanceof Symbol.Member
        || symbol instanceof Symbol.MethodName
        || symbol instanceof Symbol.PackageName;
  }

  @Override
  public Stream<Edit> block(Block node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> evaluation(Evaluation node) {
    return orOneOperand(node, 3);
  }

  @Override
  public Stream<Edit> assignment(Assignment node) {
    return orOneOperand(node, 2);
  }

  @Override
  public Stream<Edit> update(Update node) {
    return orOneOperand(node, 2);
  }

  @Override
  public Stream<Edit> incDec(IncDec node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> ifStatement(If node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> forStatement(For node) {
    // A loop whose condition or step is gone would only keep a target busy.
    return Stream.concat(
        of(node.body()),
        node.condition() instanceof Binary test ? of(test.right()) : Stream.empty());
  }

  @Override
  public Stream<Edit> range(Range node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> switchStatement(Switch node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> typeSwitch(TypeSwitch node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> returnStatement(Return node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> branch(Branch node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> fallthrough(Fallthrough node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> labeled(Labeled node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> defer(Defer node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> select(Select node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> send(Send node) {
    return orOneOperand(node, 2);
  }

  @Override
  public Stream<Edit> gotoStatement(Goto node) {
    return Stream.empty();
  }

  @Override
  public Stream<Edit> go(Go node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> declaration(Declaration node) {
    return inside(node);
  }

  @Override
  public Stream<Edit> directive(Directive node) {
    return inside(node);
  }
}
