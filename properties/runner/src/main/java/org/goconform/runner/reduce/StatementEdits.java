package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;

/** Edits that drop statements and declarations, or open up what holds them. */
record StatementEdits(SourceFile file, TypeInfo types) {
  /** Drops runs of statements, the heaviest first, and then declarations. */
  List<Edit> removals() {
    record Run(List<Statement> statements, double weight) {}
    List<Run> runs = new ArrayList<>();
    for (Block block : file.find(Block.class)) {
      for (List<Statement> chunk : Trees.chunks(block.statements())) {
        runs.add(new Run(chunk, chunk.stream().mapToDouble(new Weights(types)::of).sum()));
      }
    }
    runs.sort(Comparator.comparingDouble(run -> -run.weight()));
    List<List<? extends Node>> chunks = new ArrayList<>();
    runs.forEach(run -> chunks.add(run.statements()));
    chunks.addAll(
        Trees.chunks(
            file.declarations().stream()
                .filter(each -> !each.match(FunctionDeclaration::isMain, other -> false))
                .toList()));
    file.find(Group.class).forEach(group -> chunks.addAll(Trees.chunks(group.members())));
    file.find(Case.class).forEach(clause -> chunks.add(List.of(clause)));
    return chunks.stream().map(Edit::removing).toList();
  }

  /** Puts the body of a statement or of a called function in its place, and drops pragmas. */
  List<Edit> unwrappings() {
    List<Edit> edits = new ArrayList<>();
    for (Block block : file.find(Block.class)) {
      for (Statement statement : block.statements()) {
        edits.addAll(statement.accept(new Unwrappings()));
        callsIn(statement).forEach(call -> edits.addAll(inlinings(statement, call)));
      }
    }
    for (FunctionDeclaration it : file.find(FunctionDeclaration.class)) {
      for (String pragma : it.pragmas()) {
        List<String> rest = it.pragmas().stream().filter(each -> !each.equals(pragma)).toList();
        edits.add(Edit.replacing(it, it.withPragmas(rest)));
      }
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

  private List<Edit> inlinings(Statement statement, Call call) {
    if (call.function().bare() instanceof FunctionLiteral literal) {
      return inlinings(statement, call, literal.signature(), literal.body());
    }
    if (Trees.symbol(call.function(), types) instanceof Symbol.Func callee) {
      for (FunctionDeclaration function : file.find(FunctionDeclaration.class)) {
        if (callee.equals(types.symbol(function.name()))
            && Trees.mentions(function.body(), callee, types).isEmpty()) {
          return inlinings(statement, call, function.signature(), function.body()).stream()
              .map(edit -> edit.remove(function))
              .toList();
        }
      }
    }
    return List.of();
  }

  /** A variable that is passed stands for its parameter, or else is copied as in a call. */
  private List<Edit> inlinings(Statement statement, Call call, Signature signature, Block body) {
    Edit sharing = new Edit();
    List<Statement> unshared = new ArrayList<>();
    List<Statement> copies = new ArrayList<>();
    Iterator<Expression> arguments = call.arguments().iterator();
    for (Field field : signature.parameters()) {
      for (Name name : field.names()) {
        if (!arguments.hasNext()) {
          return List.of();
        }
        Expression argument = arguments.next();
        Expression type = field.variadic() ? new SliceOf(Site.NONE, field.type()) : field.type();
        Statement copy = new Var(Site.NONE, List.of(name), type, List.of(argument));
        copies.add(copy);
        if (Trees.symbol(argument, types) instanceof Symbol.Var) {
          sharing.replaceAll(Trees.mentions(body, types.symbol(name), types), argument);
        } else {
          unshared.add(copy);
        }
      }
    }
    Edit copying = inlining(statement, call, copies, body);
    return unshared.size() == copies.size()
        ? List.of(copying)
        : List.of(sharing.and(inlining(statement, call, unshared, body)), copying);
  }

  private static Edit inlining(
      Statement statement, Call call, List<Statement> parameters, Block body) {
    List<Statement> lines = new ArrayList<>(parameters);
    lines.addAll(body.statements());
    List<Expression> results = List.of();
    if (!lines.isEmpty() && lines.get(lines.size() - 1) instanceof Return last) {
      results = last.values();
      lines.remove(lines.size() - 1);
    }
    Edit edit = new Edit();
    if (!(statement instanceof Evaluation alone && alone.expression().equals(call))) {
      lines.add(statement);
      edit.splice(call, results);
    }
    return edit.splice(statement, lines);
  }
}
