package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.WordSize;

/**
 * Spells out what a compiler would do without the runtime, or with another part of it than the
 * driver calls: the conversion of a constant string, and the stores of a map literal.
 */
final class Unfold {
  private final SourceFile file;
  private final TypeInfo types;
  private final Edit edit = new Edit();

  private Unfold(SourceFile file, TypeInfo types) {
    this.file = file;
    this.types = types;
  }

  /** The program spelt out, if that changes it and is valid. */
  static Optional<Program> of(Program program, WordSize word) {
    SourceFile file = new Unfold(program.syntax(), program.types(word)).unfolded();
    return file.equals(program.syntax())
        ? Optional.empty()
        : Reducer.valid(program.name(), file, word);
  }

  private SourceFile unfolded() {
    List<TopLevel> parts = new ArrayList<>();
    Spellings spellings = new Spellings(file.find(Name.class));
    for (Call conversion : Trees.find(file, Call.class, this::convertsConstant)) {
      Name name = Build.name(spellings.numbered("text"));
      parts.add(new Var(Site.NONE, List.of(name), null, conversion.arguments()));
      edit.replace(conversion.arguments().get(0), name);
    }
    for (Block block : file.find(Block.class)) {
      for (Statement statement : block.statements()) {
        edit.splice(
            statement, Stream.concat(Stream.of(statement), stores(statement).stream()).toList());
      }
    }
    List<Statement> first = new ArrayList<>();
    file.declarations().forEach(declaration -> first.addAll(stores(declaration)));
    Block main = Trees.bodyOfMain(file);
    first.addAll(main.statements());
    parts.addAll(edit.replace(main, Build.block(first)).applyTo(file).declarations());
    return file.withDeclarations(parts);
  }

  private boolean convertsConstant(Call call) {
    return types.isType(call.function())
        && Trees.shape(call, types) instanceof SliceType
        && call.arguments().get(0) instanceof Literal;
  }

  /** A statement that gives one variable a map literal loses its entries to these stores. */
  private List<Statement> stores(Node statement) {
    Binding binding = Binding.of(statement).orElse(null);
    List<Statement> stores = new ArrayList<>();
    if (binding != null
        && binding.targets().size() == 1
        && binding.values().size() == 1
        && Trees.symbol(binding.targets().get(0), types) instanceof Symbol.Var
        && binding.values().get(0) instanceof Composite literal
        && Trees.shape(literal, types) instanceof MapType) {
      for (Element entry : literal.elements()) {
        Expression key = Trees.typed(Objects.requireNonNull(entry.key()), types);
        stores.add(
            Build.assign(
                Build.index(binding.targets().get(0), key), Trees.typed(entry.value(), types)));
        edit.remove(entry);
      }
    }
    return stores;
  }
}
