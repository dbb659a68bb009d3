package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/**
 * Edits that give a map {@code int} keys or elements, however the old ones were made or shown. They
 * guess which integer each stands for; a wrong guess is just a candidate that passes.
 */
final class MapEdits {
  private final Node file;
  private final Node type;
  private final Set<Node> variables = new HashSet<>();
  private final Set<Node> maps = new HashSet<>();

  private MapEdits(Node file, Node type) {
    this.file = file;
    this.type = type;
    for (Node declaration : Trees.find(file, Trees::declaresVariables)) {
      variables.addAll(declaration.items(0));
      if (declaration.from(1).stream().anyMatch(this::makesMap)) {
        maps.addAll(declaration.items(0));
      }
    }
  }

  static List<Edit> of(Node file) {
    List<Edit> edits = new ArrayList<>();
    for (Node type : new LinkedHashSet<>(Trees.find(file, Kind.MAP_TYPE))) {
      MapEdits map = new MapEdits(file, type);
      if (!Trees.isName(type.child(0), "int")) {
        edits.add(map.intKeys(true));
        edits.add(map.intKeys(false));
      }
      if (!Trees.isName(type.child(1), "int")) {
        edits.add(map.intElements());
      }
    }
    return edits;
  }

  private boolean makesMap(Node node) {
    return switch (node.kind()) {
      case LIST, CALL, COMPOSITE, PAREN ->
          node.children().stream().limit(2).anyMatch(this::makesMap);
      default -> node.equals(type) || maps.contains(node);
    };
  }

  private boolean indexesMap(Node node) {
    return node.is(Kind.INDEX) && makesMap(node.child(0));
  }

  private List<Node> entries() {
    return Trees.find(file, node -> node.is(Kind.COMPOSITE) && node.child(0).equals(type)).stream()
        .flatMap(literal -> literal.from(1).stream())
        .toList();
  }

  private Edit retyping(int part) {
    Edit edit = new Edit();
    Trees.find(file, type::equals).forEach(use -> edit.replace(use.child(part), Trees.name("int")));
    return edit;
  }

  /**
   * A key becomes the variable that it is made from, or else 0; or a number that equal keys share.
   */
  private Edit intKeys(boolean byVariable) {
    List<Node> keys = new ArrayList<>(entries().stream().map(entry -> entry.child(0)).toList());
    Trees.find(file, this::indexesMap).forEach(index -> keys.add(index.child(1)));
    Trees.find(file, node -> node.is(Kind.CALL) && Trees.isName(node.child(0), "delete"))
        .forEach(call -> keys.add(call.child(2)));
    Edit edit = retyping(0);
    Map<Node, Node> numbers = new HashMap<>();
    for (Node key : keys) {
      edit.replace(
          key,
          Trees.find(key, node -> byVariable && variables.contains(node)).stream()
              .findFirst()
              .orElseGet(
                  () ->
                      numbers.computeIfAbsent(
                          byVariable ? Node.NONE : key, fresh -> Trees.integer(numbers.size()))));
    }
    return edit;
  }

  /** Elements are numbered from 1, and what is printed of one becomes the element itself. */
  private Edit intElements() {
    List<Node> elements = new ArrayList<>(entries().stream().map(entry -> entry.child(1)).toList());
    Set<Node> holders = new HashSet<>();
    for (Node statement : Trees.find(file, node -> node.is(Kind.ASSIGN) || node.is(Kind.RANGE))) {
      List<Node> targets = statement.items(0);
      if (statement.is(Kind.RANGE)) {
        targets.stream().skip(1).forEach(holders::add);
      } else if (indexesMap(targets.get(0))) {
        elements.add(statement.items(1).get(0));
      } else if (indexesMap(statement.items(1).get(0))) {
        holders.add(targets.get(0));
      }
    }
    Edit edit = retyping(1);
    for (int i = 0; i < elements.size(); i++) {
      edit.replace(elements.get(i), Trees.integer(i + 1L));
    }
    for (Node print :
        Trees.find(file, node -> node.is(Kind.CALL) && Trees.isName(node.child(0), "println"))) {
      for (Node shown : print.from(1)) {
        Trees.find(shown, node -> indexesMap(node) || holders.contains(node)).stream()
            .findFirst()
            .ifPresent(element -> edit.replace(shown, element));
      }
    }
    return edit;
  }
}
