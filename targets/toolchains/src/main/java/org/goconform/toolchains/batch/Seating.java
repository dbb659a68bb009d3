package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.goconform.spec.Program;
import org.goconform.spec.directives.Lowering;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.TargetInfo;

/** Sorts members into as few files as they can share without changing what any of them does. */
public final class Seating {
  /** A young implementation may lack these or be upset by them, so others stay clear of them. */
  private static final Set<Feature> DEMANDING =
      EnumSet.of(
          Feature.METHODS,
          Feature.EMBEDDING,
          Feature.GOTO,
          Feature.CHANNELS,
          Feature.GOROUTINES,
          Feature.GENERICS,
          Feature.RANGE_OVER_FUNCTION);

  /** Like package log, these see or change what belongs to the whole process. */
  private static final Set<String> PROCESS_WIDE = Set.of("Goexit", "GOMAXPROCS", "SetGCPercent");

  /** A claim that no name can make. */
  private static final String KIND = "";

  private record Table(List<Member> members, Map<String, String> claims) {
    boolean admits(Map<String, String> others) {
      return others.entrySet().stream()
          .allMatch(it -> claims.getOrDefault(it.getKey(), it.getValue()).equals(it.getValue()));
    }
  }

  private final TargetInfo target;
  private final Toolchain toolchain;
  private final List<Table> tables = new ArrayList<>();

  Seating(TargetInfo target, Toolchain toolchain) {
    this.toolchain = toolchain;
    this.target = target;
  }

  /** Whether the program has no imports, and nothing that a young implementation may lack. */
  public static boolean isPlain(Program program, TargetInfo target) {
    return program.syntax().imports().isEmpty()
        && Collections.disjoint(program.types(target.word()).features(), DEMANDING);
  }

  /** Whether a harness, or the programs around it, would change what the program does. */
  boolean needsItsOwnProcess(Program program) {
    TypeInfo types = program.types(target.word());
    if (types.features().contains(Feature.LOG)
        || copiesAGlobalAfterACall(types)
        || !program.checked(target.word()).features().stream().allMatch(toolchain::batches)
        || (!program.syntax().imports().isEmpty()
            && program
                .syntax()
                .contains(
                    node -> node instanceof Name name && PROCESS_WIDE.contains(name.text())))) {
      return true;
    }
    if (types.features().contains(Feature.GOROUTINES)
        && (!target.has(Feature.RUNTIME) || callsBeforeMain(program, types))) {
      return true;
    }
    // Go asks a panic's value for its text before it dies, and what that prints is output.
    return types.features().contains(Feature.METHODS)
        && program.syntax().declarations().stream()
            .anyMatch(
                each ->
                    each instanceof FunctionDeclaration method
                        && Set.of("Error", "String").contains(method.name().text())
                        && method.body().contains(node -> mayPrint(node, types)))
        && Forecast.of(program, target.word()).ending() == Ending.PANICKED;
  }

  void add(Member member, Program program) {
    Map<String, String> claims = new HashMap<>(member.claims());
    claims.put(KIND, needsItsOwnProcess(program) ? member.label() : kind(program));
    Table table = tables.stream().filter(each -> each.admits(claims)).findFirst().orElse(null);
    if (table == null) {
      table = new Table(new ArrayList<>(), new HashMap<>());
      tables.add(table);
    }
    table.claims().putAll(claims);
    // A run under stress starts after the last deadlock.
    boolean deadlocks =
        program.types(target.word()).features().contains(Feature.CHANNELS)
            && Forecast.of(program, target.word()).ending() == Ending.DEADLOCKED;
    table.members().add(deadlocks ? 0 : table.members().size(), member);
  }

  /** A file with directives is checked once more to lower them, and they act on all of it. */
  private String kind(Program program) {
    String kind = isPlain(program, target) ? "plain" : "rich";
    if (!Lowering.applies(program, target)) {
      return kind;
    }
    return kind + (Lowering.isCalm(program, target) ? " and calm" : " with directives");
  }

  /** The members of each file. */
  List<List<Member>> files() {
    return tables.stream().map(Table::members).toList();
  }

  /**
   * Whether a global's initialiser just reads another one, which an earlier call may have changed.
   * gc copies such a value at compile time only up to the first call among the file's initialisers.
   */
  private static boolean copiesAGlobalAfterACall(TypeInfo types) {
    return types.initializers().stream()
        .flatMap(initializer -> initializer.values().stream())
        .dropWhile(value -> !value.contains(node -> mayPrint(node, types)))
        .anyMatch(
            value ->
                !value.contains(node -> mayPrint(node, types))
                    && value.contains(node -> isGlobal(node, types)));
  }

  private static boolean isGlobal(Node node, TypeInfo types) {
    return node instanceof Name name
        && types.symbol(name) instanceof Symbol.Var variable
        && variable.isGlobal();
  }

  private static boolean callsBeforeMain(Program program, TypeInfo types) {
    return program.syntax().declarations().stream()
        .anyMatch(
            each -> each instanceof Declaration && each.contains(node -> mayPrint(node, types)));
  }

  private static boolean mayPrint(Node node, TypeInfo types) {
    if (!(node instanceof Call call) || types.isType(call.function())) {
      return false;
    }
    Predeclared builtIn = types.predeclared(call.function());
    return builtIn == null || builtIn == Predeclared.PRINT || builtIn == Predeclared.PRINTLN;
  }
}
