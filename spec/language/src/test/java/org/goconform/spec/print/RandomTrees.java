package org.goconform.spec.print;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Syntax trees of every shape, with no regard for types and with no parentheses. */
record RandomTrees(Random random) {
  private static final String BINARY = "|| && == != < <= > >= + - | ^ * / % << >> & &^";

  Node file() {
    Node function = node(Kind.FUNC, name(), signature(1), block(3));
    return node(Kind.FILE, declaration(2), function, declaration(1));
  }

  private Node declaration(int depth) {
    String keyword = pick("var const type");
    return random.nextBoolean()
        ? member(keyword, depth)
        : Node.of(Kind.GROUP, keyword, several(0, () -> member(keyword, depth)));
  }

  private Node member(String keyword, int depth) {
    if (keyword.equals("type")) {
      return Node.of(Kind.TYPE, random.nextBoolean() ? "=" : "", name(), type(depth));
    }
    Node type = maybe(() -> type(depth));
    Node values = list(type.isPresent() ? 0 : 1, () -> expression(depth));
    return node(keyword.equals("var") ? Kind.VAR : Kind.CONST, list(1, this::name), type, values);
  }

  private Node block(int depth) {
    return Node.of(Kind.BLOCK, "", depth <= 0 ? List.of() : several(0, () -> statement(depth - 1)));
  }

  private Node statement(int depth) {
    Supplier<Node> value = () -> expression(depth);
    Supplier<Node> init = () -> maybe(() -> simple(depth));
    return switch (random.nextInt(14)) {
      case 0 -> declaration(depth);
      case 1 -> node(Kind.IF, init.get(), value.get(), block(depth), maybe(() -> block(depth)));
      case 2 -> node(Kind.FOR, init.get(), maybe(value), init.get(), block(depth));
      case 3 ->
          Node.of(Kind.RANGE, pick("= :="), node(Kind.LIST, name()), value.get(), block(depth));
      case 4 -> node(Kind.SWITCH, init.get(), maybe(value), cases(depth, value));
      case 5 ->
          node(
              Kind.TYPE_SWITCH, init.get(), maybe(this::name), name(), cases(depth, () -> type(0)));
      case 6 -> Node.of(Kind.RETURN, "", several(0, () -> expression(0)));
      case 7 -> Node.of(Kind.LABELED, "L", Node.of(Kind.BREAK, "L"));
      case 8 -> node(Kind.DEFER, node(Kind.CALL, value.get()));
      case 9 -> node(Kind.BUCKETS, name());
      case 10 -> block(depth);
      default -> simple(depth);
    };
  }

  private Node cases(int depth, Supplier<Node> value) {
    return list(0, () -> node(Kind.CASE, list(0, value), block(depth)));
  }

  private Node simple(int depth) {
    Supplier<Node> value = () -> expression(depth + 1);
    return switch (random.nextInt(3)) {
      case 0 -> Node.of(Kind.INC_DEC, pick("++ --"), value.get());
      case 1 -> node(Kind.EXPRESSION, node(Kind.CALL, name(), value.get()));
      default -> Node.of(Kind.ASSIGN, pick("= += &^="), list(1, this::name), list(1, value));
    };
  }

  private Node expression(int depth) {
    if (depth <= 0) {
      return name();
    }
    Supplier<Node> part = () -> expression(depth - random.nextInt(3));
    Supplier<Node> less = () -> expression(depth - 1);
    return switch (random.nextInt(14)) {
      case 0, 1 -> Node.of(Kind.UNARY, pick("+ - ! ^ * &"), part.get());
      case 2, 3, 4, 5 -> Node.of(Kind.BINARY, pick(BINARY), part.get(), part.get());
      case 6 -> Node.of(Kind.CALL, random.nextBoolean() ? "..." : "", less.get(), less.get());
      case 7 -> node(Kind.INDEX, less.get(), part.get());
      case 8 -> node(Kind.SLICE, less.get(), maybe(less), less.get(), maybe(less));
      case 9 -> node(Kind.SELECTOR, less.get(), name());
      case 10 -> node(Kind.ASSERT, less.get(), type(0));
      case 11 -> node(Kind.COMPOSITE, name(), node(Kind.KEYED, less.get(), less.get()));
      case 12 -> node(Kind.CALL, name(), less.get(), Node.of(Kind.STRING, "\"\\\"}\""));
      default -> node(Kind.FUNC_LITERAL, signature(0), block(depth - 1));
    };
  }

  private Node type(int depth) {
    Supplier<Node> part = () -> type(depth - 1);
    return switch (depth <= 0 ? 0 : random.nextInt(8)) {
      case 1 -> node(Kind.SLICE_TYPE, part.get());
      case 2 -> node(Kind.ARRAY_TYPE, Node.of(Kind.INT, "3"), part.get());
      case 3 -> node(Kind.MAP_TYPE, part.get(), part.get());
      case 4 -> Node.of(Kind.UNARY, "*", part.get());
      case 5 -> Node.of(Kind.STRUCT_TYPE, "", several(0, () -> field(depth - 1)));
      case 6 -> signature(depth - 1);
      case 7 -> node(Kind.INTERFACE_TYPE);
      default -> name();
    };
  }

  private Node signature(int depth) {
    Node results = list(0, () -> node(Kind.FIELD, node(Kind.LIST), type(depth)));
    return node(Kind.FUNC_TYPE, list(0, () -> field(depth)), results);
  }

  private Node field(int depth) {
    return node(Kind.FIELD, list(1, this::name), type(depth));
  }

  private Node name() {
    return Node.of(Kind.NAME, pick("a b2 long é"));
  }

  private Node maybe(Supplier<Node> part) {
    return random.nextBoolean() ? part.get() : Node.NONE;
  }

  private Node list(int atLeast, Supplier<Node> item) {
    return Node.of(Kind.LIST, "", several(atLeast, item));
  }

  private List<Node> several(int atLeast, Supplier<Node> item) {
    return Stream.generate(item).limit(random.nextInt(atLeast, 4)).toList();
  }

  private String pick(String words) {
    String[] choices = words.split(" ");
    return choices[random.nextInt(choices.length)];
  }

  private static Node node(Kind kind, Node... children) {
    return Node.of(kind, "", children);
  }
}
