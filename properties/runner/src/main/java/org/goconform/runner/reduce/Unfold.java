package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.WordSize;

/**
 * Spells out what a compiler would do without the runtime, or with another part of it than the
 * driver calls: the conversion of a constant string, and the stores of a map literal.
 */
final class Unfold {
  private final List<Node> globals = new ArrayList<>();
  private final List<Node> initialStores = new ArrayList<>();

  private Unfold() {}

  /** The program spelt out, if that changes it and is valid. */
  static Optional<Program> of(Program program, WordSize word) {
    Node file = new Unfold().file(program.syntax());
    return file.equals(program.syntax())
        ? Optional.empty()
        : Reducer.valid(program.name(), file, word);
  }

  private Node file(Node original) {
    List<Node> parts = new ArrayList<>();
    for (Node part : original.rewrite(this::convertsConstant).rewrite(this::block).children()) {
      parts.add(emptied(part, initialStores));
    }
    parts.replaceAll(part -> Trees.isMain(part) ? withInitialStores(part) : part);
    parts.addAll(0, globals);
    return original.withChildren(parts);
  }

  private Node withInitialStores(Node main) {
    List<Node> body = Stream.concat(initialStores.stream(), main.items(2).stream()).toList();
    return main.withChild(2, main.child(2).withChildren(body));
  }

  private Node convertsConstant(Node node) {
    if (!node.is(Kind.CALL)
        || !node.child(0).bare().is(Kind.SLICE_TYPE)
        || !node.child(1).is(Kind.STRING)) {
      return node;
    }
    Node name = Trees.name("text" + (globals.size() + 1));
    globals.add(
        Node.of(
            Kind.VAR,
            "",
            Trees.list(List.of(name)),
            Node.NONE,
            Trees.list(List.of(node.child(1)))));
    return node.withChild(1, name);
  }

  private Node block(Node node) {
    if (!node.is(Kind.BLOCK)) {
      return node;
    }
    List<Node> statements = new ArrayList<>();
    for (Node statement : node.children()) {
      List<Node> stores = new ArrayList<>();
      statements.add(emptied(statement, stores));
      statements.addAll(stores);
    }
    return node.withChildren(statements);
  }

  /** A statement that gives one variable a map literal loses its entries to {@code stores}. */
  private static Node emptied(Node statement, List<Node> stores) {
    int last = statement.children().size() - 1;
    if (!(statement.is(Kind.ASSIGN) || statement.is(Kind.VAR))
        || statement.items(0).size() != 1
        || statement.items(last).size() != 1) {
      return statement;
    }
    Node map = statement.items(0).get(0);
    Node literal = statement.items(last).get(0);
    if (!map.is(Kind.NAME)
        || map.equals(Trees.BLANK)
        || !literal.is(Kind.COMPOSITE)
        || !literal.child(0).is(Kind.MAP_TYPE)) {
      return statement;
    }
    Node type = literal.child(0);
    for (Node entry : literal.from(1)) {
      Node place = Node.of(Kind.INDEX, "", map, typed(entry.child(0), type.child(0)));
      Node element = typed(entry.child(1), type.child(1));
      stores.add(
          Node.of(Kind.ASSIGN, "=", Trees.list(List.of(place)), Trees.list(List.of(element))));
    }
    return statement.withChild(last, Trees.list(List.of(literal.withChildren(List.of(type)))));
  }

  private static Node typed(Node value, Node type) {
    return value.is(Kind.COMPOSITE) && !value.child(0).isPresent()
        ? value.withChild(0, type)
        : value;
  }
}
