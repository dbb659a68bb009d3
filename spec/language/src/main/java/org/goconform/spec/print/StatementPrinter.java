package org.goconform.spec.print;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Communication;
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
    String lines = lines(body, true);
    if (statements.size() == 1
        && !(statements.get(0) instanceof Directive || statements.get(0) instanceof Labeled)) {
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
    String head =
        (node.receiver() == null ? "func " : "func (" + expressions.field(node.receiver()) + ") ")
            + node.name().text()
            + expressions.typeParameters(node.typeParameters(), "")
            + expressions.parametersAndResults(node.signature());
    return text + (node.isMain() ? head + " " + block(node.body()) : function(head, node.body()));
  }

  @Override
  public String block(Block node) {
    return "{" + lines(node, true) + "\n" + indent + "}";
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
    Statement statement = node.statement();
    String margin =
        statement instanceof Labeled && !indent.isEmpty() ? indent.substring(1) : indent;
    return node.label().text() + ":\n" + margin + (statement == null ? ";" : print(statement));
  }

  @Override
  public String gotoStatement(Goto node) {
    return "goto " + node.label().text();
  }

  @Override
  public String go(Go node) {
    return "go " + expressions.print(node.call());
  }

  @Override
  public String send(Send node) {
    return words(expressions.print(node.channel()), "<-", expressions.print(node.value()));
  }

  @Override
  public String select(Select node) {
    List<Communication> cases = node.cases();
    return cases.isEmpty()
        ? "select {}"
        : "select " + clauses(cases, each -> print(each.operation()), Communication::body);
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
  private String lines(Block block, boolean beforeBrace) {
    StatementPrinter inner = new StatementPrinter(indent + "\t");
    StringBuilder text = new StringBuilder();
    for (Statement statement : block.statements()) {
      text.append('\n').append(statement instanceof Labeled ? indent : inner.indent);
      text.append(inner.print(statement));
    }
    // An empty statement after a label needs no semicolon before a brace.
    if (beforeBrace && !text.isEmpty() && text.charAt(text.length() - 1) == ';') {
      text.setLength(text.lastIndexOf("\n"));
    }
    return text.toString();
  }

  /** A directive is a line comment, so a struct type or function in it has to stay on the line. */
  private String oneLine(List<Expression> arguments) {
    String text = expressions.list(arguments);
    return text.contains("\n") ? text.replaceAll("\\{\n\t*", "{ ").replaceAll("\n\t*", "; ") : text;
  }

  private String cases(List<Case> cases) {
    return clauses(cases, each -> expressions.list(each.values()), Case::body);
  }

  /** A clause with an empty head is the default. */
  private <C> String clauses(List<C> clauses, Function<C, String> heads, Function<C, Block> body) {
    StringBuilder text = new StringBuilder("{");
    int left = clauses.size();
    for (C clause : clauses) {
      String head = heads.apply(clause);
      text.append('\n').append(indent).append(head.isEmpty() ? "default" : "case " + head);
      text.append(':').append(lines(body.apply(clause), --left == 0));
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
}
