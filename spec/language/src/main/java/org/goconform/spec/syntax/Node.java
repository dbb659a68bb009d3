package org.goconform.spec.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A piece of Go syntax. {@link Kind} says what the text and the children of each kind mean. Two
 * nodes are equal when they spell the same program, wherever they stand in their files.
 *
 * @param line counted from 1, or 0 for a node that was not read from a file
 * @param column in characters, counted from 1
 */
public record Node(Kind kind, String text, List<Node> children, int line, int column) {
  public static final Node NONE = of(Kind.NONE, "");

  public Node {
    children = List.copyOf(children);
  }

  /** A node without a position. */
  public static Node of(Kind kind, String text, Node... children) {
    return of(kind, text, List.of(children));
  }

  /** A node without a position. */
  public static Node of(Kind kind, String text, List<Node> children) {
    return new Node(kind, text, children, 0, 0);
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  public boolean isPresent() {
    return kind != Kind.NONE;
  }

  public Node child(int index) {
    return children.get(index);
  }

  /** The items of the list or block that is child number {@code index}. */
  public List<Node> items(int index) {
    return children.get(index).children;
  }

  /** The children from number {@code first} on. */
  public List<Node> from(int first) {
    return children.subList(first, children.size());
  }

  /** This expression without the parentheses around it. */
  public Node bare() {
    Node node = this;
    while (node.kind == Kind.PAREN) {
      node = node.child(0);
    }
    return node;
  }

  public Node withText(String other) {
    return new Node(kind, other, children, line, column);
  }

  public Node withChildren(List<Node> others) {
    return new Node(kind, text, others, line, column);
  }

  public Node withChild(int index, Node other) {
    List<Node> others = new ArrayList<>(children);
    others.set(index, other);
    return withChildren(others);
  }

  /** Shows this node and then all those below it to {@code visitor}, in source order. */
  public void visit(Consumer<Node> visitor) {
    visitor.accept(this);
    for (Node child : children) {
      child.visit(visitor);
    }
  }

  /** Whether this node or one below it passes {@code test}. */
  public boolean contains(Predicate<Node> test) {
    for (Node child : children) {
      if (child.contains(test)) {
        return true;
      }
    }
    return test.test(this);
  }

  /** Replaces every node, children first, by what {@code rewriter} makes of it. */
  public Node rewrite(UnaryOperator<Node> rewriter) {
    List<Node> others = new ArrayList<>(children.size());
    for (Node child : children) {
      others.add(child.rewrite(rewriter));
    }
    return rewriter.apply(others.isEmpty() ? this : withChildren(others));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Node node
        && kind == node.kind
        && text.equals(node.text)
        && children.equals(node.children);
  }

  @Override
  public int hashCode() {
    return (31 * kind.name().hashCode() + text.hashCode()) * 31 + children.hashCode();
  }
}
