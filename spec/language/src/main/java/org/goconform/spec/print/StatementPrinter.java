package org.goconform.spec.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Writes declarations and statements, without the indent of their first line. */
final class StatementPrinter {
  /** A function of one simple statement stays on one line if that is no longer than this. */
  private static final int SHORT_FUNCTION = 72;

  private final String indent;
  private final ExpressionPrinter expressions;

  StatementPrinter(String indent) {
    this(indent, false);
  }

  private StatementPrinter(String indent, boolean inHeader) {
    this.indent = indent;
    expressions = new ExpressionPrinter(indent, inHeader);
  }

  String print(Node node) {
    return switch (node.kind()) {
      case FUNC -> declaredFunction(node);
      case VAR, CONST, TYPE -> keyword(node) + " " + String.join(" ", cells(node, false));
      case GROUP -> group(node);
      case BLOCK -> "{" + lines(node) + "\n" + indent + "}";
      case EXPRESSION -> expressions.print(node.child(0));
      case ASSIGN -> assignment(node);
      case INC_DEC -> expressions.print(node.child(0), 2) + node.text();
      case IF -> ifStatement(node);
      case FOR -> words("for", forClause(node), print(node.child(3)));
      case RANGE ->
          words(
              "for",
              header(node.child(0)),
              node.items(0).isEmpty() ? "" : node.text(),
              "range",
              header(node.child(1)),
              print(node.child(2)));
      case SWITCH -> words("switch", init(node), header(node.child(1)), cases(node.child(2)));
      case TYPE_SWITCH -> words("switch", init(node), guard(node), cases(node.child(3)));
      case CASE -> clause(node);
      case RETURN -> words("return", expressions.list(node.children(), 1));
      case BREAK, CONTINUE, FALLTHROUGH -> words(keyword(node), node.text());
      case LABELED ->
          node.text() + ":\n" + indent + (node.child(0).isPresent() ? print(node.child(0)) : ";");
      case DEFER -> "defer " + expressions.print(node.child(0));
      case COLLECT, BUCKETS -> words("//goconform:" + keyword(node), oneLine(node.children()));
      case MEASURE ->
          "//goconform:measure %s = %s(%s)"
              .formatted(print(node.child(0)), node.text(), oneLine(node.from(1)));
      default -> expressions.print(node);
    };
  }

  /** A function, whose keyword, name and signature are {@code head}. */
  String function(String head, Node body) {
    List<Node> statements = body.children();
    if (statements.isEmpty() && head.length() <= SHORT_FUNCTION && !head.contains("\n")) {
      return head + " {}";
    }
    String lines = lines(body);
    String brief = head + " { " + lines.strip() + " }";
    boolean fits =
        statements.size() == 1
            && !statements.get(0).kind().isDirective()
            && brief.length() <= SHORT_FUNCTION
            && !brief.contains("\n");
    return fits ? brief : head + " {" + lines + "\n" + indent + "}";
  }

  private String declaredFunction(Node node) {
    String name = print(node.child(0));
    String head = "func " + name + expressions.signature(node.child(1));
    return name.equals("main") ? head + " " + print(node.child(2)) : function(head, node.child(2));
  }

  /** Each statement on a new line, one level further in; a label hangs out by that level. */
  private String lines(Node block) {
    StatementPrinter inner = new StatementPrinter(indent + "\t");
    StringBuilder text = new StringBuilder();
    for (Node statement : block.children()) {
      text.append('\n').append(statement.is(Kind.LABELED) ? indent : inner.indent);
      text.append(inner.print(statement));
    }
    return text.toString();
  }

  /** A directive is a line comment, so a struct type or function in it has to stay on the line. */
  private String oneLine(List<Node> arguments) {
    String text = expressions.list(arguments, 1);
    return text.contains("\n") ? text.replaceAll("\\{\n\t*", "{ ").replaceAll("\n\t*", "; ") : text;
  }

  private String assignment(Node node) {
    int depth = node.items(0).size() > 1 && node.items(1).size() > 1 ? 2 : 1;
    return words(
        expressions.print(node.child(0), depth),
        node.text(),
        expressions.print(node.child(1), depth));
  }

  private String ifStatement(Node node) {
    String otherwise = node.child(3).isPresent() ? "else " + print(node.child(3)) : "";
    return words("if", init(node), header(node.child(1)), print(node.child(2)), otherwise);
  }

  private String forClause(Node node) {
    String condition = header(node.child(1));
    return node.child(0).isPresent() || node.child(2).isPresent()
        ? words(header(node.child(0)) + ";", condition + ";", header(node.child(2)))
        : condition;
  }

  private String guard(Node node) {
    String guard = header(Node.of(Kind.ASSERT, "", node.child(2), Node.NONE));
    return node.child(1).isPresent() ? print(node.child(1)) + " := " + guard : guard;
  }

  private String cases(Node list) {
    StringBuilder text = new StringBuilder("{");
    for (Node clause : list.children()) {
      text.append('\n').append(indent).append(print(clause));
    }
    return text.append('\n').append(indent).append('}').toString();
  }

  private String clause(Node node) {
    String head = node.items(0).isEmpty() ? "default" : "case " + print(node.child(0));
    return head + ":" + lines(node.child(1));
  }

  private String init(Node statement) {
    return statement.child(0).isPresent() ? header(statement.child(0)) + ";" : "";
  }

  private String header(Node part) {
    return new StatementPrinter(indent, true).print(part);
  }

  private String group(Node node) {
    List<Node> members = node.children();
    StatementPrinter inner = new StatementPrinter(indent + "\t");
    List<List<String>> rows = new ArrayList<>();
    for (int start = 0; start < members.size(); ) {
      // Neighbours with values share a column for types if any of them has a type.
      int end = start + 1;
      while (end < members.size() && hasValues(members.get(start)) && hasValues(members.get(end))) {
        end++;
      }
      List<Node> run = members.subList(start, end);
      boolean typed = run.stream().anyMatch(member -> member.child(1).isPresent());
      run.forEach(member -> rows.add(inner.cells(member, typed)));
      start = end;
    }
    return node.text() + " " + (rows.isEmpty() ? "()" : Columns.between("(", rows, indent, ")"));
  }

  private static boolean hasValues(Node member) {
    return !member.is(Kind.TYPE) && !member.items(2).isEmpty();
  }

  private List<String> cells(Node member, boolean typeColumn) {
    List<String> cells = new ArrayList<>(List.of(print(member.child(0))));
    if (typeColumn || member.child(1).isPresent()) {
      cells.add(words(member.text(), print(member.child(1))));
    }
    if (hasValues(member)) {
      cells.add("= " + print(member.child(2)));
    }
    return cells;
  }

  private static String keyword(Node node) {
    return node.kind().name().toLowerCase(Locale.ROOT);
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
