package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Edits that simplify a type everywhere at once, along with the values that are of it. */
final class TypeEdits {
  private static final Pattern BASIC =
      Pattern.compile("u?int(8|16|32|64)|uint(ptr)?|byte|rune|float(32|64)|string|bool|any");

  private final Node file;
  private final Map<Node, Node> named = new LinkedHashMap<>();

  /** Each composite literal with its type, even where the source leaves that out. */
  private record Literal(Node node, Node type) {}

  private final List<Literal> literals = new ArrayList<>();

  private TypeEdits(Node file) {
    this.file = file;
    Trees.find(file, Kind.TYPE).forEach(type -> named.put(type.child(0), type.child(1)));
    findLiterals(file, Node.NONE);
  }

  static List<Edit> of(Node file) {
    return new TypeEdits(file).edits();
  }

  private List<Edit> edits() {
    Set<Node> types = new LinkedHashSet<>(named.keySet());
    types.addAll(
        Trees.find(
            file,
            node ->
                (node.kind().isType() && !node.is(Kind.FUNC_TYPE))
                    || (node.is(Kind.NAME) && BASIC.matcher(node.text()).matches())));
    List<Edit> edits = new ArrayList<>();
    for (Node type : types) {
      edits.add(toInt(type));
      if (type.is(Kind.ARRAY_TYPE)) {
        edits.add(toSlice(type));
      }
    }
    for (Node struct : new LinkedHashSet<>(Trees.find(file, Kind.STRUCT_TYPE))) {
      List<Node> fields = fieldNames(struct);
      for (int i = fields.size() - 1; i >= 0; i--) {
        edits.add(withoutField(struct, fields.get(i), i));
      }
    }
    // A struct type that is spelt out at each use would be longer to read.
    for (Node declaration :
        Trees.find(file, node -> node.is(Kind.TYPE) && !node.child(1).is(Kind.STRUCT_TYPE))) {
      Edit edit = new Edit().remove(declaration);
      Trees.find(file, declaration.child(0)::equals)
          .forEach(use -> edit.replace(use, declaration.child(1)));
      edits.add(edit);
    }
    return edits;
  }

  private void findLiterals(Node node, Node implied) {
    if (!node.is(Kind.COMPOSITE)) {
      node.children().forEach(child -> findLiterals(child, Node.NONE));
      return;
    }
    Node type = node.child(0).isPresent() ? node.child(0) : implied;
    literals.add(new Literal(node, type));
    Node shape = underlying(type);
    boolean container =
        shape.is(Kind.ARRAY_TYPE) || shape.is(Kind.SLICE_TYPE) || shape.is(Kind.MAP_TYPE);
    Node element = container ? shape.child(shape.children().size() - 1) : Node.NONE;
    for (Node item : node.from(1)) {
      if (item.is(Kind.KEYED)) {
        findLiterals(item.child(0), shape.is(Kind.MAP_TYPE) ? shape.child(0) : Node.NONE);
      }
      findLiterals(item.is(Kind.KEYED) ? item.child(1) : item, element);
    }
  }

  private Node underlying(Node type) {
    return named.getOrDefault(type, type);
  }

  /** Equal values of the type become equal integers, and others different ones. */
  private Edit toInt(Node type) {
    Edit edit = new Edit();
    Trees.find(file, type::equals).forEach(use -> edit.replace(use, Trees.name("int")));
    Trees.find(file, node -> node.is(Kind.TYPE) && node.child(0).equals(type))
        .forEach(edit::remove);
    Node shape = underlying(type);
    Map<Object, Node> numbers = new HashMap<>();
    BiConsumer<Node, Object> number =
        (node, value) ->
            edit.replace(
                node, numbers.computeIfAbsent(value, v -> Trees.integer(numbers.size() + 1)));
    literals.stream()
        .filter(literal -> literal.type().equals(type))
        .forEach(literal -> number.accept(literal.node(), literal.node().from(1)));
    Trees.find(file, node -> isConstantOf(shape, node)).forEach(node -> number.accept(node, node));
    List<Node> fields = fieldNames(shape);
    Trees.find(file, node -> node.is(Kind.SELECTOR) && fields.contains(node.child(1)))
        .forEach(selector -> edit.replace(selector, selector.child(0)));
    return edit;
  }

  /** A literal that leaves the array's elements out gets them from {@code make}. */
  private Edit toSlice(Node array) {
    Edit edit = new Edit();
    Node slice = Node.of(Kind.SLICE_TYPE, "", array.child(1));
    Trees.find(file, array::equals).forEach(use -> edit.replace(use, slice));
    Trees.find(file, node -> node.is(Kind.COMPOSITE) && node.children().equals(List.of(array)))
        .forEach(
            empty ->
                edit.replace(
                    empty, Node.of(Kind.CALL, "", Trees.name("make"), slice, array.child(0))));
    return edit;
  }

  private static boolean isConstantOf(Node type, Node node) {
    return switch (type.text()) {
      case "string" -> node.is(Kind.STRING);
      case "float32", "float64" -> node.is(Kind.FLOAT);
      case "bool" -> Trees.isName(node, "true") || Trees.isName(node, "false");
      default -> false;
    };
  }

  private static List<Node> fieldNames(Node type) {
    return type.is(Kind.STRUCT_TYPE)
        ? type.children().stream().flatMap(field -> field.items(0).stream()).toList()
        : List.of();
  }

  private Edit withoutField(Node struct, Node name, int position) {
    Edit edit = new Edit();
    for (Node same : Trees.find(file, struct::equals)) {
      int first = 0;
      for (Node field : same.children()) {
        List<Node> names = field.items(0);
        if (position >= first && position < first + names.size()) {
          edit.remove(names.size() == 1 ? field : names.get(position - first));
        }
        first += names.size();
      }
    }
    for (Literal literal : literals) {
      List<Node> items =
          underlying(literal.type()).equals(struct) ? literal.node().from(1) : List.of();
      for (int i = 0; i < items.size(); i++) {
        Node item = items.get(i);
        if (item.is(Kind.KEYED) ? item.child(0).equals(name) : i == position) {
          edit.remove(item);
        }
      }
    }
    return edit;
  }
}
