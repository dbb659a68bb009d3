package org.goconform.spec.print;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Precedence;

/**
 * Writes expressions and types. The depth that methods take is 1 for a whole expression, and grows
 * inside it; spaces thin out with it.
 *
 * @param indent that of the line on which the expression starts
 * @param inHeader whether {@code T{}} would be read as a name and the body of a statement
 */
record ExpressionPrinter(String indent, boolean inHeader) {
  /** A struct with one field, of a type no longer than this, stays on one line. */
  private static final int SHORT_FIELD = 29;

  String print(Node node) {
    return print(node, 1);
  }

  String list(List<Node> nodes, int depth) {
    StringJoiner text = new StringJoiner(", ");
    for (Node node : nodes) {
      text.add(print(node, depth));
    }
    return text.toString();
  }

  String print(Node node, int depth) {
    return switch (node.kind()) {
      case LIST -> list(node.children(), depth);
      case PAREN -> parenthesized(node.child(0), depth);
      case UNARY -> unary(node, depth);
      case BINARY -> binary(node, depth);
      case CALL -> call(node, node.children().size() > 2 ? depth + 1 : depth);
      case INDEX -> primary(node, 1) + "[" + enclosed().print(node.child(1), depth + 1) + "]";
      case SLICE -> primary(node, 1) + "[" + enclosed().bounds(node, depth) + "]";
      case SELECTOR -> primary(node, depth) + "." + print(node.child(1));
      case ASSERT -> primary(node, depth) + ".(" + assertedType(node.child(1)) + ")";
      case COMPOSITE ->
          inHeader && node.child(0).is(Kind.NAME)
              ? parenthesized(node, depth)
              : print(node.child(0)) + "{" + enclosed().list(node.from(1), 1) + "}";
      case KEYED -> print(node.child(0)) + ": " + print(node.child(1));
      case FUNC_LITERAL ->
          new StatementPrinter(indent).function(print(node.child(0)), node.child(1));
      case ELLIPSIS -> "..." + print(node.child(0));
      case ARRAY_TYPE -> "[" + enclosed().print(node.child(0)) + "]" + print(node.child(1));
      case SLICE_TYPE -> "[]" + print(node.child(0));
      case MAP_TYPE -> "map[" + print(node.child(0)) + "]" + print(node.child(1));
      case STRUCT_TYPE -> struct(node);
      case FUNC_TYPE -> "func" + signature(node);
      case INTERFACE_TYPE -> "interface{}";
      case FIELD -> (print(node.child(0)) + " " + print(node.child(1))).strip();
      default -> node.text();
    };
  }

  String signature(Node node) {
    String parameters = "(" + print(node.child(0)) + ")";
    List<Node> results = node.items(1);
    if (results.isEmpty()) {
      return parameters;
    }
    boolean bare = results.size() == 1 && results.get(0).items(0).isEmpty();
    return parameters + " " + (bare ? list(results, 1) : "(" + list(results, 1) + ")");
  }

  private ExpressionPrinter enclosed() {
    return inHeader ? new ExpressionPrinter(indent, false) : this;
  }

  private String parenthesized(Node inner, int depth) {
    return "(" + enclosed().print(inner, Math.max(1, depth - 1)) + ")";
  }

  private String operand(Node node, int weakest, int depth) {
    return Precedence.of(node) < weakest ? parenthesized(node, depth) : print(node, depth);
  }

  /** What comes before the brackets or the dot of {@code node}. */
  private String primary(Node node, int depth) {
    Node operand = node.child(0);
    return operand.is(Kind.FUNC_TYPE)
        ? parenthesized(operand, depth)
        : operand(operand, Precedence.PRIMARY, depth);
  }

  private String unary(Node node, int depth) {
    String operator = node.text();
    Node inner = node.child(0);
    String space = inner.is(Kind.UNARY) && Spacing.fuse(operator, inner.text()) ? " " : "";
    return operator + space + operand(inner, Precedence.UNARY, operator.equals("*") ? 1 : depth);
  }

  private String binary(Node node, int depth) {
    int level = Precedence.of(node);
    Node first = node.child(0);
    String left = operand(first, level, Precedence.of(first) == level ? depth : depth + 1);
    String right = operand(node.child(1), level + 1, depth + 1);
    if (Spacing.isSpaced(node, depth)) {
      return left + " " + node.text() + " " + right;
    }
    boolean fuses = !right.isEmpty() && Spacing.fuse(node.text(), right.substring(0, 1));
    return left + node.text() + (fuses ? " " : "") + right;
  }

  private String call(Node node, int depth) {
    return primary(node, depth) + "(" + enclosed().list(node.from(1), depth) + node.text() + ")";
  }

  private String assertedType(Node type) {
    return type.isPresent() ? enclosed().print(type) : "type";
  }

  private String bounds(Node slice, int depth) {
    List<Node> bounds = slice.children().subList(1, slice.child(3).isPresent() ? 4 : 3);
    boolean spaced =
        depth <= 1
            && bounds.stream().filter(Node::isPresent).count() > 1
            && bounds.stream().anyMatch(bound -> bound.is(Kind.BINARY));
    StringJoiner text = new StringJoiner(spaced ? " : " : ":");
    for (Node bound : bounds) {
      text.add(print(bound, depth + 1));
    }
    return text.toString().strip();
  }

  private String struct(Node node) {
    ExpressionPrinter inner = new ExpressionPrinter(indent + "\t", false);
    List<List<String>> rows = new ArrayList<>();
    for (Node field : node.children()) {
      rows.add(List.of(print(field.child(0)), inner.print(field.child(1))));
    }
    if (rows.isEmpty()) {
      return "struct{}";
    }
    String type = rows.get(0).get(1);
    return rows.size() == 1 && type.length() <= SHORT_FIELD && !type.contains("\n")
        ? "struct{ " + String.join(" ", rows.get(0)) + " }"
        : Columns.between("struct {", rows, indent, "}");
  }
}
