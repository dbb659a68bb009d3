package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Return;

/** Edits that put the body of a called function or method in the place of the call. */
record Inlinings(SourceFile file, TypeInfo types) {
  List<Edit> at(Statement statement) {
    List<Edit> edits = new ArrayList<>();
    for (Call call : callsIn(statement)) {
      Callee.of(call, file, types)
          .filter(callee -> !callee.body().contains(node -> node.site().id() == call.site().id()))
          .ifPresent(
              callee ->
                  callee
                      .arguments(call, types)
                      .ifPresent(
                          arguments -> edits.addAll(of(statement, call, callee, arguments))));
    }
    return edits;
  }

  private static List<Call> callsIn(Node node) {
    List<Call> calls = new ArrayList<>(node instanceof Call call ? List.of(call) : List.of());
    if (!(node instanceof Block)) {
      node.parts().forEach(part -> calls.addAll(callsIn(part)));
    }
    return calls;
  }

  /** A variable that is passed stands for its parameter, or else is copied as in a call. */
  private List<Edit> of(Statement statement, Call call, Callee callee, List<Expression> arguments) {
    Edit sharing = new Edit();
    List<Statement> unshared = new ArrayList<>();
    List<Statement> copies = new ArrayList<>();
    Iterator<Expression> given = arguments.iterator();
    for (Callee.Slot slot : callee.inputs()) {
      Expression argument = given.next();
      Name name = slot.name();
      if (name == null) {
        continue;
      }
      Statement copy = new Var(Site.NONE, List.of(name), slot.type(), List.of(argument));
      copies.add(copy);
      // A method selects from a variable as it does from its address.
      Expression shared =
          argument instanceof Unary made && made.line() == 0 ? made.operand() : argument;
      if (Trees.symbol(shared, types) instanceof Symbol.Var) {
        sharing.replaceAll(Trees.mentions(callee.body(), types.symbol(name), types), shared);
      } else {
        unshared.add(copy);
      }
    }
    Edit copying = inlining(statement, call, callee, copies);
    return unshared.size() == copies.size()
        ? List.of(copying)
        : List.of(sharing.and(inlining(statement, call, callee, unshared)), copying);
  }

  private Edit inlining(Statement statement, Call call, Callee callee, List<Statement> parameters) {
    List<Statement> lines = new ArrayList<>(parameters);
    lines.addAll(callee.resultVariables());
    lines.addAll(callee.body().statements());
    List<? extends Expression> results = List.of();
    if (!lines.isEmpty() && lines.get(lines.size() - 1) instanceof Return last) {
      results = last.values().isEmpty() ? callee.resultNames() : last.values();
      lines.remove(lines.size() - 1);
    }
    Edit edit = new GenericEdits(file, types).asCalled(callee, call);
    if (callee.node() instanceof FunctionDeclaration) {
      edit.remove(callee.node());
    }
    if (!(statement instanceof Evaluation alone && alone.expression().equals(call))) {
      lines.add(statement);
      edit.splice(call, results);
    }
    return edit.splice(statement, lines);
  }
}
