package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/**
 * Moves the values of {@code main} into globals. A driven guest keeps every value in a global, so
 * only in this form does a compiler give the runtime the same work.
 */
public final class Escape {
  private final Program program;
  private final WordSize word;
  private final Node main;

  /** The type of each variable that is declared, and of each blank, by line and name. */
  private final Map<String, Type> types = new HashMap<>();

  private Escape(Program program, WordSize word) {
    this.program = program;
    this.word = word;
    main = Trees.find(program.syntax(), Trees::isMain).get(0);
    IrWalk.walk(
        program.checked(word),
        (node, line) -> {
          if (node instanceof Stmt.Assign assign) {
            assign.declared().forEach(each -> types.put(line + each.name(), each.type()));
          } else if (node instanceof Expr.Blank blank) {
            types.put(line + "_", blank.type());
          }
        });
  }

  /**
   * The valid forms of the program with globals, the most thorough first: one that is also
   * unfolded, one that keeps what inner blocks declare and any function drops, then one for the
   * outermost variables alone.
   */
  public static List<Program> forms(Program program, WordSize word) {
    Escape escape = new Escape(program, word);
    List<Node> all =
        Stream.concat(statements(escape.main), statements(program.syntax()).filter(Escape::drops))
            .filter(Collections.newSetFromMap(new IdentityHashMap<>())::add)
            .toList();
    List<Node> outermost = escape.main.items(2).stream().filter(Trees::declaresVariables).toList();
    List<Program> moved =
        Stream.of(all, outermost).distinct().flatMap(each -> escape.moving(each).stream()).toList();
    Optional<Program> unfolded = Unfold.of(moved.isEmpty() ? program : moved.get(0), word);
    return Stream.concat(unfolded.stream(), moved.stream()).toList();
  }

  private static Stream<Node> statements(Node within) {
    return Trees.find(within, Kind.BLOCK).stream().flatMap(block -> block.children().stream());
  }

  private static boolean drops(Node statement) {
    return statement.is(Kind.ASSIGN) && statement.items(0).equals(List.of(Trees.BLANK));
  }

  private Optional<Program> moving(List<Node> statements) {
    Edit edit = new Edit();
    Set<String> globals = new LinkedHashSet<>();
    for (Node statement : statements) {
      boolean drops = drops(statement);
      if (drops || (Trees.declaresVariables(statement) && !statement.is(Kind.RANGE))) {
        List<Node> targets = new ArrayList<>();
        for (Node name : statement.items(0)) {
          Type type = types.get(statement.line() + name.text());
          boolean moves = type != null && (drops || !name.equals(Trees.BLANK));
          Node target = moves && drops ? Trees.name("sink" + (globals.size() + 1)) : name;
          if (moves) {
            globals.add("var " + target.text() + " " + type + "\n");
          }
          targets.add(target);
        }
        Node values = statement.child(statement.children().size() - 1);
        Node assignment = Node.of(Kind.ASSIGN, "=", Trees.list(targets), values);
        edit.splice(statement, values.children().isEmpty() ? List.of() : List.of(assignment));
      }
    }
    if (globals.isEmpty()) {
      return Optional.empty();
    }
    String text = "package main\n" + String.join("", globals) + "func main() {}\n";
    Node declarations = Program.parse(program.name(), text).syntax();
    Node file = edit.applyTo(program.syntax(), kept -> {});
    List<Node> parts = new ArrayList<>(file.children());
    parts.addAll(
        (int)
            parts.stream().takeWhile(part -> !part.is(Kind.FUNC) && !part.is(Kind.PRAGMA)).count(),
        declarations.children().subList(0, globals.size()));
    return Reducer.valid(program.name(), file.withChildren(parts), word);
  }
}
