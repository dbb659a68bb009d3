package org.goconform.spec.print;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Directive.Buckets;
import org.goconform.spec.syntax.Directive.Collect;
import org.goconform.spec.syntax.Directive.Measure;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Defer;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Fallthrough;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.IncDec;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.syntax.Statement.Update;
import org.jspecify.annotations.Nullable;

/** Writes functions and statements, without the indent of their first line. */
final class StatementPrinter
    implements Statement.Visitor<String>, Directive.DirectiveVisitor<String> {
  /** A function of one simple statement stays on one line if that is no longer than this. */
  private static final int SHORT_FUNCTION = 72;

  private final String indent;
  private final ExpressionPrinter expressions;

  StatementPrinter(String indent) {
    this(indent, false);
  }

  private StatementPrinter(String indent, boolean inHeader) {
    this.indent = indent;
    expressions = new ExpressionPrinter(indent, inHeader, 1);
  }

  /** Nothing for a part that is left out. */
  String print(@Nullable Statement node) {
    return node == null ? "" : node.accept(this);
  }

  /** A function, whose keyword, name and signature are {@code head}. */
  String function(String head, Block body) {
    List<Statement> statements = body.statements();
    if (statements.isEmpty() && head.length() <= SHORT_FUNCTION && !head.contains("\n")) {
      return head + " {}";
    }
    String lines = lines(body);
    if (statements.size() == 1 && !(statements.get(0) instanceof Directive)) {
      String brief = head + " { " + lines.strip() + " }";
      if (brief.length() <= SHORT_FUNCTION && !brief.contains("\n")) {
        return brief;
      }
    }
    return head + " {" + lines + "\n" + indent + "}";
  }

  String declaredFunction(FunctionDeclaration node) {
    StringBuilder text = new StringBuilder();
    node.pragmas().forEach(pragma -> text.append(pragma).append('\n'));
    String name = node.name().text();
    String head = "func " + name + expressions.parametersAndResults(node.signature());
    return text
        + (name.equals("main") ? head + " " + block(node.body()) : function(head, node.body()));
  }

  @Override
  public String block(Block node) {
    return "{" + lines(node) + "\n" + indent + "}";
  }

  @Override
  public String evaluation(Evaluation node) {
    return expressions.print(node.expression());
  }

  @Override
  public String assignment(Assignment node) {
    ExpressionPrinter sides =
        expressions.at(node.targets().size() > 1 && node.values().size() > 1 ? 2 : 1);
    return words(
        sides.list(node.targets()), node.declares() ? ":=" : "=", sides.list(node.values()));
  }

  @Override
  public String update(Update node) {
    return words(
        expressions.print(node.target()), node.operator() + "=", expressions.print(node.value()));
  }

  @Override
  public String incDec(IncDec node) {
    return expressions.at(2).print(node.target()) + (node.increments() ? "++" : "--");
  }

  @Override
  public String ifStatement(If node) {
    String otherwise = node.otherwise() == null ? "" : "else " + print(node.otherwise());
    return words(
        "if",
        init(node.init()),
        header().expressions.print(node.condition()),
        block(node.then()),
        otherwise);
  }

  @Override
  public String forStatement(For node) {
    StatementPrinter header = header();
    String condition = header.expressions.print(node.condition());
    String clause =
        node.init() == null && node.post() == null
            ? condition
            : words(header.print(node.init()) + ";", condition + ";", header.print(node.post()));
    return words("for", clause, block(node.body()));
  }

  @Override
  public String range(Range node) {
    ExpressionPrinter header = header().expressions;
    String targets =
        node.targets().isEmpty()
            ? ""
            : header.list(node.targets()) + (node.declares() ? " :=" : " =");
    return words("for", targets, "range", header.print(node.operand()), block(node.body()));
  }

  @Override
  public String switchStatement(Switch node) {
    return words(
        "switch", init(node.init()), header().expressions.print(node.tag()), cases(node.cases()));
  }

  @Override
  public String typeSwitch(TypeSwitch node) {
    String name = node.name() == null ? "" : expressions.print(node.name()) + " :=";
    String guard = header().expressions.primary(node.operand()) + ".(type)";
    return words("switch", init(node.init()), name, guard, cases(node.cases()));
  }

  @Override
  public String returnStatement(Return node) {
    return words("return", expressions.list(node.values()));
  }

  @Override
  public String branch(Branch node) {
    return words(node.continues() ? "continue" : "break", expressions.print(node.label()));
  }

  @Override
  public String fallthrough(Fallthrough node) {
    return "fallthrough";
  }

  @Override
  public String labeled(Labeled node) {
    return node.label().text()
        + ":\n"
        + indent
        + (node.statement() == null ? ";" : print(node.statement()));
  }

  @Override
  public String defer(Defer node) {
    return "defer " + expressions.print(node.call());
  }

  @Override
  public String declaration(Declaration node) {
    return node.accept(new DeclarationPrinter(expressions));
  }

  @Override
  public String directive(Directive node) {
    Directive.DirectiveVisitor<String> verbs = this;
    return "//goconform:" + node.accept(verbs);
  }

  @Override
  public String collect(Collect node) {
    return "collect";
  }

  @Override
  public String buckets(Buckets node) {
    return "buckets " + oneLine(List.of(node.map()));
  }

  @Override
  public String measure(Measure node) {
    String what = node.what().name().toLowerCase(Locale.ROOT);
    return "measure " + node.target().text() + " = " + what + "(" + oneLine(node.arguments()) + ")";
  }

  /** Each statement on a new line, one level further in; a label hangs out by that level. */
  private String lines(Block block) {
    StatementPrinter inner = new StatementPrinter(indent + "\t");
    StringBuilder text = new StringBuilder();
    for (Statement statement : block.statements()) {
      text.append('\n').append(statement instanceof Labeled ? indent : inner.indent);
      text.append(inner.print(statement));
    }
    return text.toString();
  }

  /** A directive is a line comment, so a struct type or function in it has to stay on the line. */
  private String oneLine(List<Expression> arguments) {
    String text = expressions.list(arguments);
    return text.contains("\n") ? text.replaceAll("\\{\n\t*", "{ ").replaceAll("\n\t*", "; ") : text;
  }

  private String cases(List<Case> clauses) {
    StringBuilder text = new StringBuilder("{");
    for (Case clause : clauses) {
      String head =
          clause.values().isEmpty() ? "default" : "case " + expressions.list(clause.values());
      text.append('\n').append(indent).append(head).append(':').append(lines(clause.body()));
    }
    return text.append('\n').append(indent).append('}').toString();
  }

  private String init(@Nullable Statement init) {
    return init == null ? "" : header().print(init) + ";";
  }

  private StatementPrinter header() {
    return new StatementPrinter(indent, true);
  }

  /** The parts that are not empty, with spaces between them. */
  private static String words(String... parts) {
    StringJoiner text = new StringJoiner(" ");
    for (String part : parts) {
      if (!part.isEmpty()) {
        text.add(part);
      }
    }
    return text.toString();
  }

  @Override
  public String select(Statement.Select node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public String send(Statement.Send node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public String gotoStatement(Statement.Goto node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public String go(Statement.Go node) {
    throw new UnsupportedOperationException("PENDING");
  }
}
