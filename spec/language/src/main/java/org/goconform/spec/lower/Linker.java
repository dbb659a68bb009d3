package org.goconform.spec.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.symbols.Initializer;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.symbols.Unit;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.Substitution;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;

/**
 * Lowers a whole program: all of its own plain functions, and of the methods, the instances of
 * generic functions and the library those that it can reach.
 */
public final class Linker {
  private static final int MOST_INSTANCES = 100_000;

  final Layout layout;
  final Dispatch dispatch = new Dispatch(this);
  final DemandsNote demands = new DemandsNote();

  private final String fileName;
  private final Unit main;
  private final Substitution none = new Substitution(List.of(), List.of());

  /** Each after those that it imports. */
  private final Map<String, Unit> units = new LinkedHashMap<>();

  /** By the symbol of a function, or by a {@link Receiver}. */
  private final Map<Object, Declared> declared = new HashMap<>();

  /** By the key of the declaration, in a list with the type arguments if there are any. */
  private final Map<Object, Function> instances = new HashMap<>();

  private final Map<Symbol, Variable> globals = new LinkedHashMap<>();
  private final Map<Symbol, Initial> initials = new HashMap<>();
  private final List<Initial> start = new ArrayList<>();
  private final Queue<Runnable> pending = new ArrayDeque<>();

  private record Declared(Unit unit, FunctionDeclaration node) {}

  private record Receiver(Named origin, String method) {}

  /** A step before main, which is lowered once something needs it. */
  private final class Initial {
    private final Supplier<Stmt> lowering;
    private boolean needed;
    private @Nullable Stmt lowered;

    Initial(Supplier<Stmt> lowering) {
      this.lowering = lowering;
      start.add(this);
    }

    void need() {
      if (!needed) {
        needed = true;
        pending.add(
            () -> {
              lowered = lowering.get();
              dispatch.scan(List.of(lowered));
            });
      }
    }
  }

  private Linker(String fileName, Unit main, WordSize word) {
    this.fileName = fileName;
    this.main = main;
    layout = new Layout(word);
  }

  /** The IR of a file, from what the checker found in it. */
  public static CheckedProgram lower(String name, SourceFile file, TypeInfo info, WordSize word) {
    return new Linker(name, new Unit("main", file, info), word).program();
  }

  private CheckedProgram program() {
    add(main);
    while (!pending.isEmpty() || dispatch.extend()) {
      while (!pending.isEmpty()) {
        pending.remove().run();
      }
    }
    List<Stmt> steps = new ArrayList<>(start.size());
    for (Initial step : start) {
      if (step.lowered != null) {
        steps.add(step.lowered);
      }
    }
    return new CheckedProgram(
        List.copyOf(globals.values()), steps, main.types().features(), demands.demands());
  }

  /** Whether no type but that of run-time errors can have a method. */
  boolean isPlain() {
    Set<Feature> features = main.types().features();
    return units.size() == 1
        && !features.contains(Feature.METHODS)
        && !features.contains(Feature.EMBEDDING);
  }

  private void add(Unit unit) {
    if (units.containsKey(unit.path())) {
      return;
    }
    TypeInfo info = unit.types();
    info.imports().forEach(this::add);
    units.put(unit.path(), unit);
    boolean own = unit.types() == main.types();
    for (Initializer each : info.initializers()) {
      Initial step =
          new Initial(
              () -> {
                Lowering lowering = lowering(unit, "init", none);
                return lowering.assignments.assign(
                    own ? each.line() : 0, each.names(), each.values());
              });
      each.names().forEach(name -> initials.put(info.symbol(name), step));
      if (own) {
        step.need();
      }
    }
    List<FunctionDeclaration> entries = new ArrayList<>(1);
    for (TopLevel node : unit.syntax().declarations()) {
      if (node instanceof FunctionDeclaration function) {
        if (function.isInit() || (own && function.isMain())) {
          entries.add(function);
        }
        declare(new Declared(unit, function), own);
      } else if (own) {
        declareGlobals(node);
      }
    }
    entries.sort(Comparator.comparing(FunctionDeclaration::isMain));
    for (FunctionDeclaration node : entries) {
      Function function =
          info.symbol(node.name()) instanceof Symbol.Func func && node.isMain()
              ? function(func, List.of())
              : lower(new Declared(unit, node), none);
      Tuple.Call call = new Tuple.Call(new Expr.Func(function, false), List.of());
      new Initial(() -> new Stmt.Call(own ? node.line() : 0, call)).need();
    }
  }

  private void declare(Declared function, boolean own) {
    TypeInfo info = function.unit().types();
    FunctionDeclaration node = function.node();
    Symbol symbol = info.symbol(node.name());
    if (node.receiver() != null && symbol instanceof Symbol.MethodName method) {
      Type receiver = Objects.requireNonNull(info.type(node.receiver().type()));
      declared.put(new Receiver(Dispatch.holder(receiver).origin(), method.name()), function);
    } else if (symbol instanceof Symbol.Func func && !node.isInit()) {
      declared.put(func, function);
      if (own && func.typeParameters().isEmpty()) {
        function(func, List.of());
      }
    }
  }

  private void declareGlobals(TopLevel node) {
    if (node instanceof Group group) {
      group.members().forEach(this::declareGlobals);
    } else if (node instanceof Var line) {
      for (Name name : line.names()) {
        if (main.types().symbol(name) instanceof Symbol.Var symbol) {
          global(symbol);
        }
      }
    }
  }

  /** The variable that stands for a package-level one. */
  Variable global(Symbol.Var symbol) {
    Variable variable = globals.get(symbol);
    if (variable == null) {
      variable = new Variable(symbol.name().text(), symbol.type());
      globals.put(symbol, variable);
      Initial step = initials.get(symbol);
      if (step != null) {
        step.need();
      }
    }
    return variable;
  }

  /** The path of the package that declares a function. */
  String home(Symbol.Func symbol) {
    return Objects.requireNonNull(declared.get(symbol)).unit().path();
  }

  /** A declared function, or an instance of one. */
  Function function(Symbol.Func symbol, List<Type> arguments) {
    return instance(symbol, symbol.typeParameters(), arguments);
  }

  /** A method that is declared with this type or a pointer to it. It takes its receiver first. */
  Function method(Named type, String name) {
    return instance(new Receiver(type.origin(), name), type.parameters(), type.arguments());
  }

  private Function instance(Object key, List<TypeParameter> parameters, List<Type> arguments) {
    if (!arguments.isEmpty() && arguments.stream().anyMatch(Structure::isTooLarge)) {
      throw error(Objects.requireNonNull(declared.get(key)).node(), Structure.TOO_LARGE);
    }
    Object instance = arguments.isEmpty() ? key : List.of(key, arguments);
    Function function = instances.get(instance);
    if (function == null) {
      Declared source = Objects.requireNonNull(declared.get(key));
      if (instances.size() > declared.size() + MOST_INSTANCES) {
        throw error(
            source.node(),
            "the program has more than " + MOST_INSTANCES + " instances of generic functions");
      }
      function = lower(source, none.with(parameters, arguments));
      instances.put(instance, function);
    }
    return function;
  }

  /** The body follows later, so that a long chain of calls needs no deep recursion. */
  private Function lower(Declared source, Substitution substitution) {
    FunctionDeclaration node = source.node();
    source.unit().types().checkBody(node);
    String name = (node.receiver() == null ? "" : "method.") + node.name().text();
    Lowering lowering = lowering(source.unit(), name, substitution);
    Function function = lowering.declare(node.receiver(), node.signature());
    pending.add(() -> lowering.define(function, node.receiver(), node.signature(), node.body()));
    return function;
  }

  private Lowering lowering(Unit unit, String name, Substitution substitution) {
    return new Lowering(
        this,
        unit.types(),
        substitution,
        unit.types() == main.types() ? null : unit.path() + "." + name);
  }

  SourceError error(Node node, String cause) {
    return new SourceError(fileName, node.line(), node.site().column(), cause);
  }
}
