package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.goconform.spec.Program;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/**
 * Makes the variables of {@code main} globals. A driven guest keeps every value in a global, so
 * only in this form does a compiler give the runtime the same work.
 */
public final class Escape {
  private Escape() {}

  /** The program with globals, if it has variables to move and is then still valid. */
  public static Optional<Program> toGlobals(Program program, WordSize word) {
    Map<String, Type> types = new HashMap<>();
    IrWalk.walk(
        program.checked(word),
        (node, line) -> {
          if (node instanceof Stmt.Assign assign) {
            assign.declared().forEach(each -> types.put(line + each.name(), each.type()));
          }
        });
    Node file = program.syntax();
    Node main =
        Trees.find(file, node -> node.is(Kind.FUNC) && Trees.isName(node.child(0), "main")).get(0);
    Edit edit = new Edit();
    StringBuilder globals = new StringBuilder();
    for (Node statement : main.items(2)) {
      if (Trees.declaresVariables(statement) && !statement.is(Kind.RANGE)) {
        for (Node name : statement.items(0)) {
          Type type = types.get(statement.line() + name.text());
          if (type != null && !name.equals(Trees.BLANK)) {
            globals.append("var ").append(name.text()).append(' ').append(type).append('\n');
          }
        }
        Node values = statement.child(statement.children().size() - 1);
        Node assignment = Node.of(Kind.ASSIGN, "=", statement.child(0), values);
        edit.splice(statement, values.children().isEmpty() ? List.of() : List.of(assignment));
      }
    }
    if (globals.isEmpty()) {
      return Optional.empty();
    }
    List<Node> declarations =
        new ArrayList<>(
            Program.parse(program.name(), "package main\n" + globals + "func main() {}\n")
                .syntax()
                .children());
    declarations.set(declarations.size() - 1, main);
    return Reducer.valid(
        program.name(), edit.splice(main, declarations).applyTo(file, kept -> {}), word);
  }
}
