package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Site;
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
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Edits that put the body of a loop, a branch or a closure in the place of its statement. */
record Unwrappings(TypeInfo types) implements Statement.Visitor<List<Edit>> {
  private static List<Edit> bodies(Statement statement, @Nullable Statement opening) {
    List<Edit> edits = new ArrayList<>();
    for (Block body : Trees.outermost(statement, Block.class, any -> true)) {
      edits.add(opened(statement, opening, body));
    }
    return edits;
  }

  /** The body in the statement's place, after what declares its variables for its first turn. */
  private static Edit opened(Statement statement, @Nullable Statement opening, Block body) {
    return new Edit()
        .splice(
            statement,
            Stream.concat(Stream.ofNullable(opening), body.statements().stream()).toList());
  }

  private static List<Edit> called(Statement statement, Expression call) {
    List<Edit> edits = bodies(statement);
    edits.add(Edit.replacing(statement, Build.evaluate(call)));
    return edits;
  }

  private static List<Edit> bodies(Statement statement) {
    return bodies(statement, null);
  }

  @Override
  public List<Edit> block(Block node) {
    return bodies(node);
  }

  @Override
  public List<Edit> evaluation(Evaluation node) {
    return bodies(node);
  }

  @Override
  public List<Edit> assignment(Assignment node) {
    return bodies(node);
  }

  @Override
  public List<Edit> update(Update node) {
    return bodies(node);
  }

  @Override
  public List<Edit> incDec(IncDec node) {
    return bodies(node);
  }

  @Override
  public List<Edit> ifStatement(If node) {
    List<Edit> edits = bodies(node, node.init());
    Stream.ofNullable(node.otherwise()).map(new Edit()::remove).forEach(edits::add);
    Stream.ofNullable(node.init()).map(new Edit()::remove).forEach(edits::add);
    for (Call call : Trees.outermost(node.condition(), Call.class, any -> true)) {
      edits.add(opened(node, node.init(), Build.block(Build.evaluate(call))));
    }
    edits.add(opened(node, node.init(), Build.block(Build.discard(node.condition()))));
    return edits;
  }

  @Override
  public List<Edit> forStatement(For node) {
    List<Edit> edits = bodies(node, node.init());
    List<Statement> turn = node.body().statements();
    edits.add(
        opened(
            node, node.init(), Build.block(Stream.concat(turn.stream(), turn.stream()).toList())));
    return edits;
  }

  @Override
  public List<Edit> range(Range node) {
    List<Expression> first = firstTurn(node.operand());
    int count = node.targets().size();
    Statement opening =
        node.declares() && count <= first.size()
            ? Build.define(node.targets(), first.subList(0, count))
            : null;
    List<Edit> edits = bodies(node, opening);
    edits.add(Edit.replacing(node, Build.discard(node.operand())));
    return edits;
  }

  /** A guess at what a range gives first. */
  private List<Expression> firstTurn(Expression operand) {
    Type shape = Trees.shape(operand, types);
    if (shape instanceof ChanType) {
      return List.of(Build.receive(operand));
    }
    if (shape instanceof FuncType iterator
        && iterator.parameters().get(0).underlying() instanceof FuncType body) {
      return body.parameters().stream().map(Trees::sample).toList();
    }
    Expression key = shape instanceof MapType map ? Build.zero(map.key()) : Build.integer(0);
    return List.of(key, Build.index(operand, key));
  }

  @Override
  public List<Edit> switchStatement(Switch node) {
    List<Edit> edits = bodies(node, node.init());
    Stream.ofNullable(node.tag())
        .map(tag -> opened(node, node.init(), Build.block(Build.discard(tag))))
        .forEach(edits::add);
    return edits;
  }

  @Override
  public List<Edit> typeSwitch(TypeSwitch node) {
    List<Edit> edits = bodies(node, node.init());
    for (Case clause : node.cases()) {
      List<Name> uses = Trees.mentions(clause, types.bound(clause), types);
      Expression value =
          clause.values().size() == 1
              ? new Assertion(Site.NONE, node.operand(), clause.values().get(0))
              : node.operand();
      if (!uses.isEmpty()) {
        edits.add(opened(node, node.init(), clause.body()).replaceAll(uses, value));
      }
    }
    return edits;
  }

  @Override
  public List<Edit> returnStatement(Return node) {
    return bodies(node);
  }

  @Override
  public List<Edit> branch(Branch node) {
    return bodies(node);
  }

  @Override
  public List<Edit> fallthrough(Fallthrough node) {
    return bodies(node);
  }

  @Override
  public List<Edit> labeled(Labeled node) {
    return bodies(node);
  }

  @Override
  public List<Edit> defer(Defer node) {
    return called(node, node.call());
  }

  @Override
  public List<Edit> select(Select node) {
    return node.cases().stream()
        .map(clause -> opened(node, clause.operation(), clause.body()))
        .toList();
  }

  @Override
  public List<Edit> send(Send node) {
    return bodies(node);
  }

  @Override
  public List<Edit> gotoStatement(Goto node) {
    return List.of();
  }

  @Override
  public List<Edit> go(Go node) {
    return called(node, node.call());
  }

  @Override
  public List<Edit> declaration(Declaration node) {
    return bodies(node);
  }

  @Override
  public List<Edit> directive(Directive node) {
    return bodies(node);
  }
}
