package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Case;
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
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/**
 * Edits that make {@code main} run one function and nothing else. Each reaches in one step a fault
 * that lies many calls deep.
 */
final class Extractions {
  /** How many calls of one function lend it their arguments. */
  private static final int CALLS = 3;

  private final SourceFile file;
  private final TypeInfo types;
  private final PrintEdits prints;
  private final Block main;
  private final IdentityHashMap<Node, List<Call>> calls = new IdentityHashMap<>();

  private Extractions(SourceFile file, TypeInfo types) {
    this.file = file;
    this.types = types;
    prints = new PrintEdits(file, types);
    main = Trees.bodyOfMain(file);
    for (Call call : file.find(Call.class)) {
      Callee.of(call, file, types)
          .ifPresent(
              callee -> calls.computeIfAbsent(callee.node(), first -> new ArrayList<>()).add(call));
    }
  }

  static List<Edit> of(SourceFile file, TypeInfo types) {
    Extractions extractions = new Extractions(file, types);
    List<Edit> edits = new ArrayList<>();
    file.visit(
        node -> {
          if (node instanceof FunctionDeclaration function && !function.isMain()) {
            edits.addAll(extractions.of(Callee.of(function)));
          } else if (node instanceof FunctionLiteral literal && extractions.isClosed(literal)) {
            edits.addAll(extractions.of(Callee.of(literal)));
          }
        });
    return edits;
  }

  private List<Edit> of(Callee callee) {
    List<Edit> edits = new ArrayList<>();
    Set<List<Expression>> seen = new HashSet<>();
    for (Call call : calls.getOrDefault(callee.node(), List.of())) {
      List<Expression> values = values(callee, callee.arguments(call, types).orElse(List.of()));
      if (seen.size() < CALLS && seen.add(values)) {
        Edit instance = new GenericEdits(file, types).asCalled(callee, call);
        ways(callee, values).forEach(way -> edits.add(instance.and(way)));
      }
    }
    if (seen.isEmpty()) {
      edits.addAll(ways(callee, values(callee, List.of())));
    }
    return edits;
  }

  /** The last statement of {@code main} may be what prints all that the others have found. */
  private List<Edit> ways(Callee callee, List<Expression> values) {
    List<Edit> ways =
        new ArrayList<>(List.of(asMain(callee, values), called(callee, values, List.of())));
    List<Statement> last =
        main.statements().stream().skip(Math.max(1, main.statements().size() - 1)).toList();
    if (!last.isEmpty() && isClosed(last.get(0))) {
      ways.add(called(callee, values, last));
    }
    return ways;
  }

  /** The arguments that mean the same in {@code main}, and samples for the others. */
  private List<Expression> values(Callee callee, List<Expression> arguments) {
    List<Expression> values = new ArrayList<>();
    for (Callee.Slot slot : callee.inputs()) {
      Expression given = values.size() < arguments.size() ? arguments.get(values.size()) : null;
      Type type = given == null ? null : types.type(given);
      if (type == null) {
        type = types.type(slot.field().type());
        type = type != null && slot.field().variadic() ? new SliceType(type) : type;
      }
      values.add(
          given != null && isClosed(given)
              ? given
              : type == null ? Build.nil() : Trees.sample(type));
    }
    return values;
  }

  /** Its body becomes that of {@code main}, and prints what it would return. */
  private Edit asMain(Callee callee, List<Expression> values) {
    List<Statement> lines = new ArrayList<>();
    Iterator<Expression> given = values.iterator();
    for (Callee.Slot slot : callee.inputs()) {
      Expression value = given.next();
      if (slot.name() != null) {
        lines.add(new Var(Site.NONE, List.of(slot.name()), slot.type(), List.of(value)));
      }
    }
    lines.addAll(callee.resultVariables());
    lines.addAll(callee.body().statements());
    Edit edit = new Edit().replace(main, Build.block(lines));
    List<Type> results = results(callee);
    for (Return exit : callee.returns()) {
      List<Expression> returned =
          exit.values().isEmpty() ? List.copyOf(callee.resultNames()) : exit.values();
      boolean last = lines.get(lines.size() - 1).site().id() == exit.site().id();
      edit.splice(
          exit,
          Stream.concat(
                  prints.show(returned, results).stream(),
                  Stream.of(Build.returns()).filter(any -> !last))
              .toList());
    }
    return callee.node() instanceof FunctionDeclaration ? edit.remove(callee.node()) : edit;
  }

  private Edit called(Callee callee, List<Expression> values, List<Statement> afterwards) {
    Edit edit = new Edit();
    Expression function;
    List<Expression> arguments = values;
    if (!(callee.node() instanceof FunctionDeclaration declared)) {
      function = (Expression) callee.node();
    } else if (callee.receiver() == null) {
      function = Build.name(declared.name().text());
      declared.typeParameters().forEach(edit::remove);
    } else {
      function = Build.selector(values.get(0), declared.name().text());
      arguments = values.subList(1, values.size());
    }
    boolean spread = callee.signature().parameters().stream().anyMatch(Field::variadic);
    Call call = Build.call(function, arguments, spread);
    Statement first = prints.show(List.of(call), results(callee)).orElse(Build.evaluate(call));
    return edit.replace(
        main, Build.block(Stream.concat(Stream.of(first), afterwards.stream()).toList()));
  }

  private List<Type> results(Callee callee) {
    return Callee.slots(callee.signature().results()).stream()
        .flatMap(slot -> Stream.ofNullable(types.type(slot.type())))
        .toList();
  }

  /** Whether it uses nothing that a function around it declares. */
  private boolean isClosed(Node node) {
    Set<Symbol> free = new HashSet<>();
    List<Name> names = node.find(Name.class);
    for (Name name : names) {
      if (types.symbol(name) instanceof Symbol.Declared it
          && !it.isGlobal()
          && it.name().line() > 0
          && !(it instanceof Symbol.PackageName)) {
        free.add(it);
      }
    }
    names.stream().filter(types::declares).map(types::symbol).forEach(free::remove);
    node.find(Case.class).stream().map(types::bound).forEach(free::remove);
    return free.isEmpty();
  }
}
