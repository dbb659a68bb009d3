package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;

/** Edits that drop statements and declarations, or open up what holds them. */
final class StatementEdits {
  private StatementEdits() {}

  /** Drops runs of statements, the heaviest first, and then declarations. */
  static List<Edit> removals(Node file) {
    record Run(List<Node> nodes, double weight) {}
    List<Run> runs = new ArrayList<>();
    for (Node block : Trees.find(file, Kind.BLOCK)) {
      for (List<Node> chunk : Trees.chunks(block.children())) {
        runs.add(new Run(chunk, chunk.stream().mapToDouble(Trees::weight).sum()));
      }
    }
    runs.sort(Comparator.comparingDouble(run -> -run.weight()));
    List<List<Node>> chunks = new ArrayList<>(runs.stream().map(Run::nodes).toList());
    chunks.addAll(
        Trees.chunks(file.children().stream().filter(each -> !Trees.isMain(each)).toList()));
    for (Node each : Trees.find(file, node -> node.is(Kind.GROUP) || node.is(Kind.CASE))) {
      chunks.addAll(each.is(Kind.CASE) ? List.of(List.of(each)) : Trees.chunks(each.children()));
    }
    return chunks.stream().map(Edit::removing).toList();
  }

  /** Puts the body of a loop, a branch, a closure or a called function in its statement's place. */
  static List<Edit> unwrappings(Node file) {
    List<Edit> edits = new ArrayList<>();
    for (Node block : Trees.find(file, Kind.BLOCK)) {
      for (Node statement : block.children()) {
        for (Node inner : outermost(statement, Kind.BLOCK)) {
          List<Node> body = new ArrayList<>(opening(statement));
          body.addAll(inner.children());
          edits.add(new Edit().splice(statement, body));
        }
        if (statement.is(Kind.DEFER)) {
          edits.add(Edit.replacing(statement, Node.of(Kind.EXPRESSION, "", statement.child(0))));
        } else if (statement.is(Kind.RANGE)) {
          edits.add(Edit.replacing(statement, Trees.discard(statement.child(1))));
        } else if (statement.is(Kind.IF) && statement.child(3).isPresent()) {
          edits.add(Edit.replacing(statement.child(3), Node.NONE));
        }
        for (Node call : callsIn(statement)) {
          inlining(file, statement, call).ifPresent(edits::add);
        }
      }
    }
    return edits;
  }

  /** What declares the variables of a statement's body for its first turn. */
  private static List<Node> opening(Node statement) {
    if (statement.is(Kind.RANGE) && Trees.declaresVariables(statement)) {
      Node first = Node.of(Kind.INDEX, "", statement.child(1), Trees.integer(0));
      List<Node> values = List.of(Trees.integer(0), first).subList(0, statement.items(0).size());
      return List.of(Node.of(Kind.ASSIGN, ":=", statement.child(0), Trees.list(values)));
    }
    boolean hasInit = statement.is(Kind.IF) || statement.is(Kind.FOR) || statement.is(Kind.SWITCH);
    return hasInit && statement.child(0).isPresent() ? List.of(statement.child(0)) : List.of();
  }

  private static List<Node> outermost(Node node, Kind kind) {
    return node.is(kind)
        ? List.of(node)
        : node.children().stream().flatMap(child -> outermost(child, kind).stream()).toList();
  }

  private static List<Node> callsIn(Node node) {
    List<Node> calls = new ArrayList<>(node.is(Kind.CALL) ? List.of(node) : List.of());
    if (!node.is(Kind.BLOCK)) {
      node.children().forEach(child -> calls.addAll(callsIn(child)));
    }
    return calls;
  }

  private static Optional<Edit> inlining(Node file, Node statement, Node call) {
    Node callee = call.child(0).bare();
    if (callee.is(Kind.FUNC_LITERAL)) {
      return inlining(statement, call, callee.child(0), callee.child(1));
    }
    return file.children().stream()
        .filter(each -> each.is(Kind.FUNC) && each.child(0).equals(callee))
        .filter(function -> !function.child(2).contains(callee::equals))
        .findFirst()
        .flatMap(
            function ->
                inlining(statement, call, function.child(1), function.child(2))
                    .map(edit -> edit.remove(function)));
  }

  private static Optional<Edit> inlining(Node statement, Node call, Node signature, Node block) {
    List<Node> lines = new ArrayList<>();
    Iterator<Node> arguments = call.from(1).iterator();
    for (Node field : signature.items(0)) {
      for (Node name : field.items(0)) {
        if (!arguments.hasNext()) {
          return Optional.empty();
        }
        Node argument = arguments.next();
        if (!argument.equals(name)) {
          Node names = Trees.list(List.of(name));
          lines.add(Node.of(Kind.VAR, "", names, field.child(1), Trees.list(List.of(argument))));
        }
      }
    }
    lines.addAll(block.children());
    boolean returns = !lines.isEmpty() && lines.get(lines.size() - 1).is(Kind.RETURN);
    List<Node> results = returns ? lines.remove(lines.size() - 1).children() : List.of();
    Edit edit = new Edit();
    if (!statement.is(Kind.EXPRESSION) || !statement.child(0).equals(call)) {
      lines.add(statement);
      edit.splice(call, results);
    }
    return Optional.of(edit.splice(statement, lines));
  }
}
