package org.goconform.spec.parse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Const;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Directive.Buckets;
import org.goconform.spec.syntax.Directive.Collect;
import org.goconform.spec.syntax.Directive.Measure;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Defer;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Fallthrough;
import org.goconform.spec.syntax.Statement.Go;
import org.goconform.spec.syntax.Statement.Goto;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.Statement.Send;
import org.goconform.spec.syntax.Statement.Update;
import org.jspecify.annotations.Nullable;

/** Reads blocks, declarations, directives and the statements that have no body. */
final class StatementParser {
  final ExpressionParser expressions;
  private final Tokens in;
  private final ControlParser control;

  StatementParser(Tokens in) {
    this.in = in;
    expressions = new ExpressionParser(in, this);
    control = new ControlParser(in, this, expressions);
  }

  Block block() {
    Block block = statements(in.start(Token.OPEN_BRACE));
    in.expect(Token.CLOSE_BRACE);
    return block;
  }

  /** The statements up to the end of a block or a clause. */
  Block statements(Site start) {
    in.descend();
    List<Statement> body = new ArrayList<>();
    while (!in.at(Token.CLOSE_BRACE)
        && !in.at(Token.CASE)
        && !in.at(Token.DEFAULT)
        && !in.at(Token.END)) {
      if (!in.accept(Token.SEMICOLON)) {
        body.add(statement());
        in.separator(Token.SEMICOLON, Token.CLOSE_BRACE);
      }
    }
    in.ascend();
    return new Block(start, Collections.unmodifiableList(body));
  }

  private Statement statement() {
    in.descend();
    Statement statement =
        switch (in.peek()) {
          case DIRECTIVE -> directive();
          case VAR, CONST, TYPE -> declaration();
          case OPEN_BRACE -> block();
          case IF -> control.ifStatement();
          case FOR -> control.forStatement();
          case SWITCH -> control.switchStatement();
          case RETURN -> new Return(in.start(), atEnd() ? List.of() : expressions.list());
          case BREAK -> new Branch(in.start(), false, label());
          case CONTINUE -> new Branch(in.start(), true, label());
          case FALLTHROUGH -> new Fallthrough(in.start());
          case DEFER -> new Defer(in.start(), expressions.expression());
          case GO -> new Go(in.start(), expressions.expression());
          case GOTO -> new Goto(in.start(), in.name());
          case SELECT -> control.select();
          default -> labeledOrSimple();
        };
    in.ascend();
    return statement;
  }

  private boolean atEnd() {
    return in.at(Token.SEMICOLON) || in.at(Token.CLOSE_BRACE);
  }

  private @Nullable Name label() {
    return in.at(Token.NAME) ? in.name() : null;
  }

  private Statement labeledOrSimple() {
    Statement simple = simple(false);
    return simple instanceof Evaluation word
            && word.expression() instanceof Name label
            && in.accept(Token.COLON)
        ? new Labeled(simple.site(), label, atEnd() ? null : statement())
        : simple;
  }

  /** A simple statement or, where that may stand, a range clause that still lacks its body. */
  Statement simple(boolean mayRange) {
    Site start = in.site();
    List<Expression> left = expressions.list();
    Token operator = in.peek();
    if (in.accept(Token.ASSIGN) || in.accept(Token.DEFINE)) {
      boolean declares = operator == Token.DEFINE;
      return mayRange && in.accept(Token.RANGE)
          ? new Range(start, left, declares, expressions.expression(), Build.block(List.of()))
          : new Assignment(start, left, declares, expressions.list());
    }
    if (operator.update != null) {
      in.take();
      List<Expression> right = expressions.list();
      if (left.size() > 1 || right.size() > 1) {
        throw in.error(start, operator + " requires single-valued expressions");
      }
      return new Update(start, left.get(0), operator.update, right.get(0));
    }
    if (left.size() > 1) {
      throw in.unexpected(":= or = or a comma");
    }
    if (in.accept(Token.ARROW)) {
      return new Send(start, left.get(0), expressions.expression());
    }
    return in.accept(Token.INC) || in.accept(Token.DEC)
        ? new IncDec(start, left.get(0), operator == Token.INC)
        : new Evaluation(start, left.get(0));
  }

  Declaration declaration() {
    Group.Keyword keyword =
        in.at(Token.VAR)
            ? Group.Keyword.VAR
            : in.at(Token.CONST) ? Group.Keyword.CONST : Group.Keyword.TYPE;
    Site start = in.start();
    if (!in.accept(Token.OPEN_PAREN)) {
      return specification(start, keyword);
    }
    List<Declaration> members = new ArrayList<>();
    while (!in.accept(Token.CLOSE_PAREN)) {
      members.add(specification(in.site(), keyword));
      in.separator(Token.SEMICOLON, Token.CLOSE_PAREN);
    }
    return new Group(start, keyword, List.copyOf(members));
  }

  private Declaration specification(Site start, Group.Keyword keyword) {
    if (keyword == Group.Keyword.TYPE) {
      return expressions.types.specification(start);
    }
    boolean variable = keyword == Group.Keyword.VAR;
    List<Name> names = in.names();
    boolean typed = expressions.types.atType() || (variable && !in.at(Token.ASSIGN));
    Expression type = typed ? expressions.types.type() : null;
    List<Expression> values = in.accept(Token.ASSIGN) ? expressions.list() : List.of();
    return variable ? new Var(start, names, type, values) : new Const(start, names, type, values);
  }

  private Directive directive() {
    Site start = in.site();
    String verb = in.take();
    return switch (verb) {
      case "collect" -> new Collect(start);
      case "buckets" -> new Buckets(start, expressions.expression());
      case "measure" -> measure(start);
      default ->
          throw in.error(
              start,
              "unknown directive //goconform:" + verb + "; there are collect, buckets and measure");
    };
  }

  private Directive measure(Site start) {
    Name target = in.name();
    in.expect(Token.ASSIGN);
    Expression value = expressions.expression();
    if (!(value instanceof Call call) || !(call.function() instanceof Name word) || call.spread()) {
      throw in.error(value.site(), "write the directive as //goconform:measure n = size(x)");
    }
    String wanted = word.text().toLowerCase(Locale.ROOT);
    StringJoiner known = new StringJoiner(", ");
    for (Measurement what : Measurement.values()) {
      if (what.name().equalsIgnoreCase(wanted)) {
        return new Measure(start, target, what, call.arguments());
      }
      known.add(what.name().toLowerCase(Locale.ROOT));
    }
    throw in.error(start, "unknown measurement " + wanted + "; there are " + known);
  }
}
