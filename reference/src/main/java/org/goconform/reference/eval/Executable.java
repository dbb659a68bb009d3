package org.goconform.reference.eval;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Frame;
import org.goconform.reference.machine.Routine;
import org.goconform.reference.machine.Run;
import org.goconform.spec.ir.CheckedProgram;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** A program compiled for one word size. Runs share it, and none changes it. */
public final class Executable {
  final WordSize word;
  final @Nullable Doubting doubting;

  /** Whether the program can see one piece of memory as two types. */
  final boolean reinterprets;

  private final Map<Variable, Cell> globals = new LinkedHashMap<>();
  private final Map<Function, Routine> routines = new HashMap<>();
  private final IdentityHashMap<Map<Type, Function>, Map<Type, Routine>> tables =
      new IdentityHashMap<>(2);
  private final Deque<Function> pending = new ArrayDeque<>();
  private final Routine start = new Routine();

  private Executable(CheckedProgram program, WordSize word, @Nullable Doubting doubting) {
    this.word = word;
    this.doubting = doubting;
    reinterprets = program.features().contains(Feature.UNSAFE);
    for (Variable global : program.globals()) {
      globals.put(global, new Cell(global, globals.size(), true));
    }
    new Compiler(this, null, null).compile(start, List.of(), List.of(), program.start());
    while (!pending.isEmpty()) {
      Function function = pending.pop();
      new Compiler(this, null, function).compile(routine(function), function, false);
    }
  }

  /** The program compiled to run on where values are in doubt. It serves one thread. */
  public static Executable doubting(CheckedProgram program, WordSize word) {
    return new Executable(program, word, new Doubting(program));
  }

  /** The program compiled as usual, once for all its runs. */
  public static Executable of(CheckedProgram program, WordSize word) {
    ByWordSize known = program.derived(ByWordSize.class, ByWordSize::new);
    synchronized (known) {
      return known.executables.computeIfAbsent(word, absent -> new Executable(program, word, null));
    }
  }

  @Nullable Cell global(Variable variable) {
    return globals.get(variable);
  }

  /** The code of a declared function, which is filled in before any run. */
  Routine routine(Function function) {
    Routine routine = routines.get(function);
    if (routine == null) {
      routine = new Routine();
      routines.put(function, routine);
      pending.add(function);
    }
    return routine;
  }

  /** The code for each type of a table of methods, which many calls share. */
  Map<Type, Routine> routines(Map<Type, Function> methods) {
    return tables.computeIfAbsent(
        methods,
        first -> {
          Map<Type, Routine> table = new HashMap<>();
          methods.forEach((type, function) -> table.put(type, routine(function)));
          return table;
        });
  }

  void start(Run run) {
    run.globals = new Place[globals.size()];
    Frame outside = new Frame(run, 0, 0, null);
    int mark = run.memory.mark();
    for (Cell global : globals.values()) {
      global.declare(outside);
    }
    run.memory.release(mark);
    start.call(run, Routine.NO_VARIABLES, new Value[0], null);
  }

  private static final class ByWordSize {
    final Map<WordSize, Executable> executables = new EnumMap<>(WordSize.class);
  }
}
