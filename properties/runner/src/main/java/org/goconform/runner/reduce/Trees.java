package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Small things to build, find and measure in syntax trees. */
public final class Trees {
  static final Node BLANK = name("_");

  private Trees() {}

  /** The statements and declarations of a file, by which a reproducer's length is told. */
  public static int statements(Node file) {
    return find(file, Trees::counts).size();
  }

  private static boolean counts(Node node) {
    return node.kind().isStatement() && !node.is(Kind.BLOCK) && !node.is(Kind.GROUP);
  }

  /** What shrinking lowers: loops and statements above all, then nodes, and then constants. */
  static double weight(Node node) {
    double weight = counts(node) || node.is(Kind.FUNC) ? 300 : node.isPresent() ? 20 : 0;
    if (node.is(Kind.FOR) || node.is(Kind.RANGE) || node.is(Kind.FUNC_LITERAL)) {
      weight += 300;
    } else if (node.is(Kind.ARRAY_TYPE) || printsNothing(node)) {
      weight += 60;
    } else if (node.is(Kind.INT)) {
      weight += Math.log1p((double) value(node)) / 4;
    } else if (node.is(Kind.STRING) || node.is(Kind.FLOAT) || node.is(Kind.RUNE)) {
      weight += 12 + node.text().length() / 16.0;
    } else if (node.is(Kind.NAME)) {
      weight += node.text().equals("int") || node.text().equals("_") ? 0 : 12;
    }
    for (Node child : node.children()) {
      weight += weight(child);
    }
    return weight;
  }

  private static boolean printsNothing(Node node) {
    return node.is(Kind.CALL) && node.children().size() == 1 && isName(node.child(0), "println");
  }

  /** An integer literal's value, or the largest long for one that Java does not read. */
  static long value(Node literal) {
    try {
      return Long.decode(literal.text());
    } catch (NumberFormatException e) {
      return Long.MAX_VALUE;
    }
  }

  static List<Node> find(Node root, Predicate<Node> test) {
    List<Node> found = new ArrayList<>();
    root.visit(
        node -> {
          if (test.test(node)) {
            found.add(node);
          }
        });
    return found;
  }

  static List<Node> find(Node root, Kind kind) {
    return find(root, node -> node.is(kind));
  }

  static boolean isName(Node node, String name) {
    return node.is(Kind.NAME) && node.text().equals(name);
  }

  static boolean isMain(Node node) {
    return node.is(Kind.FUNC) && isName(node.child(0), "main");
  }

  static Node name(String text) {
    return Node.of(Kind.NAME, text);
  }

  static Node integer(long value) {
    return Node.of(Kind.INT, Long.toString(value));
  }

  static Node list(List<Node> items) {
    return Node.of(Kind.LIST, "", items);
  }

  /** {@code _ = value} */
  static Node discard(Node value) {
    return Node.of(Kind.ASSIGN, "=", list(List.of(BLANK)), list(List.of(value)));
  }

  /** Whether it is a {@code :=} of an assignment or a range, or a {@code var}. */
  static boolean declaresVariables(Node node) {
    return node.is(Kind.VAR)
        || ((node.is(Kind.ASSIGN) || node.is(Kind.RANGE)) && node.text().equals(":="));
  }

  /** All the items, then halves, quarters and so on down to each alone, the last ones first. */
  static List<List<Node>> chunks(List<Node> items) {
    List<List<Node>> chunks = new ArrayList<>();
    for (int size = items.size(); size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      for (int end = items.size(); end > 0; end -= size) {
        chunks.add(items.subList(Math.max(0, end - size), end));
      }
    }
    return chunks;
  }
}
