package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.jspecify.annotations.Nullable;

/** Reads {@code if}, {@code for} and {@code switch}. */
final class ControlParser {
  private final Tokens in;
  private final StatementParser statements;
  private final ExpressionParser expressions;

  /** The header of an {@code if} or a {@code switch}. */
  private record Header(@Nullable Statement init, @Nullable Statement last) {}

  ControlParser(Tokens in, StatementParser statements, ExpressionParser expressions) {
    this.in = in;
    this.statements = statements;
    this.expressions = expressions;
  }

  Statement ifStatement() {
    in.descend();
    Site start = in.start();
    Header header = header();
    Expression condition = expression(header.last());
    if (condition == null) {
      throw in.error("syntax error: missing condition in if statement");
    }
    Block then = statements.block();
    Statement otherwise = null;
    if (in.accept(Token.ELSE)) {
      otherwise = in.at(Token.IF) ? ifStatement() : statements.block();
    }
    in.ascend();
    return new If(start, header.init(), condition, then, otherwise);
  }

  Statement forStatement() {
    Site start = in.start();
    if (in.accept(Token.RANGE)) {
      Expression operand = expression(clause(false));
      if (operand == null) {
        throw in.unexpected("an expression");
      }
      return new Range(start, List.of(), false, operand, statements.block());
    }
    Statement first = clause(true);
    if (first instanceof Range range) {
      return new Range(
          start, range.targets(), range.declares(), range.operand(), statements.block());
    }
    if (!in.accept(Token.SEMICOLON)) {
      return new For(start, null, expression(first), null, statements.block());
    }
    Expression condition = expression(clause(false));
    in.expect(Token.SEMICOLON);
    Statement post = clause(false);
    if (post instanceof Assignment assignment && assignment.declares()) {
      throw in.error(post.site(), "syntax error: cannot declare in post statement of for loop");
    }
    return new For(start, first, condition, post, statements.block());
  }

  Statement switchStatement() {
    Site start = in.start();
    Header header = header();
    Name name = null;
    Expression guard = header.last() instanceof Evaluation alone ? alone.expression() : null;
    if (header.last() instanceof Assignment named
        && named.declares()
        && named.targets().size() == 1
        && named.values().size() == 1
        && named.targets().get(0) instanceof Name target) {
      name = target;
      guard = named.values().get(0);
    }
    return guard instanceof Assertion assertion && ExpressionParser.isGuard(assertion)
        ? new TypeSwitch(start, header.init(), name, assertion.operand(), cases())
        : new Switch(start, header.init(), expression(header.last()), cases());
  }

  private Header header() {
    Statement first = clause(false);
    return in.accept(Token.SEMICOLON) ? new Header(first, clause(false)) : new Header(null, first);
  }

  private List<Case> cases() {
    in.expect(Token.OPEN_BRACE);
    List<Case> cases = new ArrayList<>();
    while (!in.accept(Token.CLOSE_BRACE)) {
      boolean lists = !in.at(Token.DEFAULT);
      Site start = in.start(lists ? Token.CASE : Token.DEFAULT);
      List<Expression> values = lists ? expressions.list() : List.of();
      cases.add(new Case(start, values, statements.statements(in.start(Token.COLON))));
    }
    return List.copyOf(cases);
  }

  /** One part of a header, which may be left out. */
  private @Nullable Statement clause(boolean mayRange) {
    if (in.at(Token.SEMICOLON) || in.at(Token.OPEN_BRACE)) {
      return null;
    }
    expressions.inHeader = true;
    Statement clause = statements.simple(mayRange);
    expressions.inHeader = false;
    return clause;
  }

  private @Nullable Expression expression(@Nullable Statement clause) {
    if (clause instanceof Evaluation evaluation) {
      return evaluation.expression();
    }
    if (clause != null) {
      throw in.error(clause.site(), "syntax error: cannot use a statement as a value");
    }
    return null;
  }
}
