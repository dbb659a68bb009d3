package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Communication;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Select;
import org.goconform.spec.syntax.Statement.Send;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.syntax.UnaryOp;
import org.jspecify.annotations.Nullable;

/** Reads {@code if}, {@code for}, {@code switch} and {@code select}. */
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

  Statement select() {
    Site start = in.start();
    in.expect(Token.OPEN_BRACE);
    List<Communication> cases = new ArrayList<>();
    while (!in.accept(Token.CLOSE_BRACE)) {
      boolean waits = !in.at(Token.DEFAULT);
      Site site = in.start(waits ? Token.CASE : Token.DEFAULT);
      Statement operation = waits ? statements.simple(false) : null;
      if (operation != null && !communicates(operation)) {
        throw in.error(operation.site(), "select case must be receive, send or assign recv");
      }
      cases.add(new Communication(site, operation, statements.statements(in.start(Token.COLON))));
    }
    return new Select(start, List.copyOf(cases));
  }

  private static boolean communicates(Statement operation) {
    Expression value = operation instanceof Evaluation alone ? alone.expression() : null;
    if (operation instanceof Assignment assignment && assignment.values().size() == 1) {
      value = assignment.values().get(0);
    }
    return operation instanceof Send
        || (value != null
            && value.bare() instanceof Unary unary
            && unary.operator() == UnaryOp.RECEIVE);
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
