package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Edits that shorten lists, simplify expressions and lower constants. */
final class ExpressionEdits {
  private static final List<Node> SIMPLEST =
      List.of(
          Trees.integer(0), Trees.integer(1), Node.of(Kind.STRING, "\"a\""), Trees.name("true"));

  /** One character of an interpreted string literal. */
  private static final Pattern CHARACTER =
      Pattern.compile("\\\\(x..|u.{4}|U.{8}|[0-7]{3}|.)|[^\\\\]");

  private ExpressionEdits() {}

  /** Drops elements, arguments, pairs of an assignment and slice indexes. */
  static List<Edit> shortenings(Node file) {
    List<Edit> edits = new ArrayList<>();
    file.visit(
        node -> {
          if (node.is(Kind.COMPOSITE) || node.is(Kind.CALL)) {
            int least = Trees.isName(node.child(0), "println") ? 1 : 0;
            Trees.chunks(node.from(1)).stream()
                .filter(chunk -> node.from(1).size() - chunk.size() >= least)
                .forEach(chunk -> edits.add(Edit.removing(chunk)));
          } else if (node.is(Kind.SLICE)) {
            for (int i = 3; i > 0; i--) {
              if (node.child(i).isPresent()) {
                edits.add(Edit.replacing(node.child(i), Node.NONE));
              }
            }
          } else if (node.is(Kind.ASSIGN) || node.is(Kind.VAR)) {
            addPairs(node, edits);
          }
        });
    return edits;
  }

  private static void addPairs(Node node, List<Edit> edits) {
    List<Node> targets = node.items(0);
    List<Node> values = node.items(node.children().size() - 1);
    for (int i = 0; targets.size() > 1 && i < targets.size(); i++) {
      Edit edit = new Edit().remove(targets.get(i));
      edits.add(values.size() == targets.size() ? edit.remove(values.get(i)) : edit);
    }
    if (node.is(Kind.VAR) && !values.isEmpty()) {
      edits.add(Edit.removing(values));
    }
  }

  /** Puts one of its operands, or a constant, in the place of an expression. */
  static List<Edit> simplifications(Node file) {
    List<Edit> edits = new ArrayList<>();
    simplify(file, edits);
    return edits;
  }

  private static void simplify(Node node, List<Edit> edits) {
    if (node.kind().isType()) {
      return;
    }
    if (node.is(Kind.EXPRESSION) || node.is(Kind.ASSIGN)) {
      operands(node, 3).stream()
          .filter(operand -> !operand.children().isEmpty())
          .forEach(operand -> edits.add(Edit.replacing(node, Trees.discard(operand))));
    } else if (node.kind().isExpression() && !node.children().isEmpty()) {
      SIMPLEST.forEach(constant -> edits.add(Edit.replacing(node, constant)));
      operands(node, 2).forEach(operand -> edits.add(Edit.replacing(node, operand)));
      node.from(1).stream()
          .filter(operand -> operand.is(Kind.NAME) && !node.is(Kind.SELECTOR))
          .forEach(name -> edits.add(Edit.replacing(name, Trees.integer(0))));
    }
    // A loop whose condition or step is gone would only keep a target busy.
    List<Node> open = node.is(Kind.FOR) ? loopParts(node) : node.children();
    open.forEach(child -> simplify(child, edits));
  }

  private static List<Node> loopParts(Node loop) {
    List<Node> parts = new ArrayList<>(List.of(loop.child(3)));
    if (loop.child(1).is(Kind.BINARY)) {
      parts.add(loop.child(1).child(1));
    }
    return parts;
  }

  private static List<Node> operands(Node node, int depth) {
    List<Node> operands = new ArrayList<>();
    List<Node> children = node.is(Kind.COMPOSITE) ? node.from(1) : node.children();
    for (Node child : children.subList(0, Math.min(4, children.size()))) {
      if (child.kind().isExpression()) {
        operands.add(child);
      }
      if (depth > 1 && !child.is(Kind.BLOCK) && !child.kind().isType()) {
        operands.addAll(operands(child, depth - 1));
      }
    }
    return operands;
  }

  /** Lowers equal literals together, as lengths and keys must be, and then each alone. */
  static List<Edit> constants(Node file) {
    Map<Node, List<Node>> equal = new LinkedHashMap<>();
    for (Node literal : Trees.find(file, node -> node.children().isEmpty())) {
      equal.computeIfAbsent(literal, first -> new ArrayList<>()).add(literal);
    }
    List<Edit> together = new ArrayList<>();
    List<Edit> alone = new ArrayList<>();
    equal.forEach(
        (literal, all) -> {
          List<Node> lower = lower(literal);
          for (Node other : lower) {
            Edit edit = new Edit();
            all.forEach(each -> edit.replace(each, other));
            together.add(edit);
          }
          if (all.size() > 1 && !lower.isEmpty()) {
            all.forEach(each -> alone.add(Edit.replacing(each, lower.get(0))));
          }
        });
    together.addAll(alone);
    return together;
  }

  private static List<Node> lower(Node literal) {
    if (literal.is(Kind.INT)) {
      long value = Trees.value(literal);
      return LongStream.of(0, 1, 2, value / 16, value / 2, value - (value + 3) / 4)
          .filter(other -> other < value)
          .distinct()
          .mapToObj(Trees::integer)
          .toList();
    }
    if (literal.is(Kind.FLOAT) || literal.is(Kind.RUNE)) {
      return List.of(Trees.integer(1));
    }
    if (!literal.is(Kind.STRING) || !literal.text().startsWith("\"")) {
      return List.of();
    }
    String inner = literal.text().substring(1, literal.text().length() - 1);
    List<String> all = CHARACTER.matcher(inner).results().map(match -> match.group()).toList();
    int n = all.size();
    return Stream.of(
            List.of(0, 0),
            List.of(0, 1),
            List.of(0, n / 2),
            List.of(n / 2, n),
            List.of(1, n),
            List.of(0, n - 1))
        .filter(cut -> n > 0 && cut.get(1) - cut.get(0) < n)
        .map(cut -> '"' + String.join("", all.subList(cut.get(0), cut.get(1))) + '"')
        .distinct()
        .map(literal::withText)
        .toList();
  }
}
