package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/**
 * Moves the values of {@code main} into globals. A driven guest keeps every value in a global, so
 * only in this form does a compiler give the runtime the same work.
 */
public final class Escape {
  private final Program program;
  private final WordSize word;
  private final TypeInfo types;

  private Escape(Program program, WordSize word) {
    this.program = program;
    this.word = word;
    types = program.types(word);
  }

  /**
   * The valid forms of the program with globals, the most thorough first: one that is also
   * unfolded, one that keeps what inner blocks declare and any function drops, then one for the
   * outermost variables alone.
   */
  public static List<Program> forms(Program program, WordSize word) {
    Escape escape = new Escape(program, word);
    SourceFile file = program.syntax();
    Block main = Trees.bodyOfMain(file);
    List<Binding> all =
        Stream.concat(
                bindings(main.find(Block.class)).filter(Binding::declares),
                bindings(file.find(Block.class)).filter(Binding::drops))
            .toList();
    List<Binding> outermost = bindings(List.of(main)).filter(Binding::declares).toList();
    List<Program> moved =
        Stream.of(all, outermost).distinct().flatMap(each -> escape.moving(each).stream()).toList();
    Optional<Program> unfolded = Unfold.of(moved.isEmpty() ? program : moved.get(0), word);
    return Stream.concat(unfolded.stream(), moved.stream()).toList();
  }

  private static Stream<Binding> bindings(List<Block> blocks) {
    return blocks.stream()
        .flatMap(block -> block.statements().stream())
        .flatMap(statement -> Binding.of(statement).stream());
  }

  private Optional<Program> moving(List<Binding> bindings) {
    Set<Symbol.Var> variables = new LinkedHashSet<>();
    for (Name name : bindings.stream().flatMap(binding -> binding.names().stream()).toList()) {
      if (types.declares(name) && types.symbol(name) instanceof Symbol.Var variable) {
        variables.add(variable);
      }
    }
    SourceFile file = program.syntax();
    Spellings spellings =
        new Spellings(Trees.find(file, Name.class, name -> keepsItsSpelling(name, variables)));
    Map<Symbol, String> texts = new HashMap<>();
    List<TopLevel> globals = new ArrayList<>();
    for (Symbol.Var variable : variables) {
      String text = spellings.like(variable.name().text());
      texts.put(variable, text);
      globals.add(Build.declareVar(Build.name(text), variable.type()));
    }
    Edit edit = new Edit();
    for (Binding binding : bindings) {
      Type dropped = binding.drops() ? types.type(binding.values().get(0)) : null;
      if (dropped != null) {
        Name sink = Build.name(spellings.numbered("sink"));
        globals.add(Build.declareVar(sink, dropped));
        edit.replace(binding.targets().get(0), sink);
      } else {
        edit.splice(
            binding.statement(),
            binding.values().isEmpty() ? List.of() : List.of(binding.asAssignment(false)));
      }
    }
    if (globals.isEmpty()) {
      return Optional.empty();
    }
    List<TopLevel> parts =
        new ArrayList<>(Spellings.respelt(edit.applyTo(file), texts, types).declarations());
    parts.addAll((int) parts.stream().takeWhile(Declaration.class::isInstance).count(), globals);
    return Reducer.valid(program.name(), file.withDeclarations(parts), word);
  }

  /** Whether a global that is spelt like this name could clash with it, or be hidden by it. */
  private boolean keepsItsSpelling(Name name, Set<Symbol.Var> moved) {
    Symbol symbol = types.symbol(name);
    return symbol instanceof Symbol.Var variable
        ? !moved.contains(variable)
        : !(symbol instanceof Symbol.Member);
  }
}
