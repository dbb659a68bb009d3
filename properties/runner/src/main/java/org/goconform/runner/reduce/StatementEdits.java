package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Communication;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.syntax.TypeLiteral.Interface;

/** Edits that drop statements and declarations, or open up what holds them. */
record StatementEdits(SourceFile file, TypeInfo types) {
  /** Drops runs of statements, the heaviest first, and then lesser parts. */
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
    file.find(Group.class).forEach(group -> chunks.addAll(Trees.chunks(group.members())));
    file.find(Case.class).forEach(clause -> chunks.add(List.of(clause)));
    file.find(Communication.class).forEach(clause -> chunks.add(List.of(clause)));
    file.find(Interface.class).forEach(type -> chunks.addAll(Trees.chunks(type.elements())));
    file.find(Field.class).stream()
        .flatMap(field -> Stream.ofNullable(field.tag()))
        .forEach(tag -> chunks.add(List.of(tag)));
    file.imports().forEach(each -> chunks.add(List.of(each)));
    return chunks.stream().map(Edit::removing).toList();
  }

  List<Edit> declarationRemovals() {
    List<TopLevel> declarations =
        file.declarations().stream()
            .filter(each -> !each.match(FunctionDeclaration::isMain, other -> false))
            .toList();
    return Trees.chunks(declarations).stream().map(Edit::removing).toList();
  }

  /** Puts the body of a statement or of a called function in its place, and drops pragmas. */
  List<Edit> unwrappings() {
    List<Edit> edits = new ArrayList<>();
    for (Block block : file.find(Block.class)) {
      for (Statement statement : block.statements()) {
        edits.addAll(statement.accept(new Unwrappings(types)));
        edits.addAll(new Inlinings(file, types).at(statement));
      }
    }
    file.find(FunctionDeclaration.class)
        .forEach(function -> edits.addAll(lateReturns(function.body())));
    file.find(Group.class).forEach(group -> edits.add(new Edit().splice(group, group.members())));
    for (FunctionDeclaration it : file.find(FunctionDeclaration.class)) {
      for (String pragma : it.pragmas()) {
        List<String> rest = it.pragmas().stream().filter(each -> !each.equals(pragma)).toList();
        edits.add(Edit.replacing(it, it.withPragmas(rest)));
      }
    }
    return edits;
  }

  /** Drops a statement that returns early, and returns its value at the end. */
  private static List<Edit> lateReturns(Block body) {
    List<Edit> edits = new ArrayList<>();
    int last = body.lastForCompiler();
    if (last > 0 && body.statements().get(last) instanceof Return end) {
      for (Statement statement : body.statements().subList(0, last)) {
        for (Return early : Trees.find(statement, Return.class, it -> it.values().size() == 1)) {
          Name kept = Build.name("result");
          edits.add(
              Edit.replacing(statement, Build.define(kept, early.values().get(0)))
                  .replace(end, Build.returns(kept)));
        }
      }
    }
    return edits;
  }
}
