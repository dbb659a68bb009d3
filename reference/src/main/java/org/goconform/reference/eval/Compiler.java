package org.goconform.reference.eval;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.goconform.reference.analysis.Contracts;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Exec;
import org.goconform.reference.machine.Routine;
import org.goconform.reference.values.Doubt;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/**
 * What is known while one function is compiled: its variables, its temporaries, the statement in
 * hand.
 */
final class Compiler {
  final Executable executable;

  /** Set where values may be in doubt. */
  final @Nullable Doubting doubting;

  final Expressions expressions = new Expressions(this);
  final Statements statements = new Statements(this);

  /** Whether the function is the library's, whose steps count less. */
  final boolean library;

  /** The ranges over maps whose results are sorted before anything else can see them. */
  final Set<Stmt.Label> sortedLoops = new HashSet<>(0);

  List<Variable> results = List.of();

  /** The function of the call in hand. */
  @Nullable Expr called;

  /** How many ranges over functions the statement in hand is in. */
  int iterators;

  private boolean passesCallsOn;

  /** The calls of the statement in hand. */
  Sequence sequence = new Sequence(this, false);

  /** Capacities that the next line of output shows, with their word positions. */
  final IdentityHashMap<Expr, Integer> shownCapacities = new IdentityHashMap<>(2);

  /** The calls of a method {@code Error} whose result is only printed. */
  final Set<Tuple> printedErrors = Collections.newSetFromMap(new IdentityHashMap<>(2));

  /** The first temporary of each tuple that has been met. */
  final IdentityHashMap<Tuple, Integer> tuples = new IdentityHashMap<>(2);

  private final @Nullable Compiler outer;
  private final Map<Variable, Cell> cells = new HashMap<>();
  private final List<Integer> capturedHere = new ArrayList<>();
  private final List<Integer> capturedThere = new ArrayList<>();
  private int temporaries;

  Compiler(Executable executable, @Nullable Compiler outer, @Nullable Function function) {
    this.library = function != null && (function.isLibrary() || function.isWrapper());

    this.executable = executable;
    this.doubting = executable.doubting;
    this.outer = outer;
  }

  void compile(Routine routine, Function function, boolean literal) {
    routine.role = role(function, literal);
    passesCallsOn = routine.role == Routine.Role.WRAPPER;
    compile(routine, function.parameters(), function.results(), function.body());
  }

  private static Routine.Role role(Function function, boolean literal) {
    if (function.isWrapper()) {
      return literal ? Routine.Role.RECOVER : Routine.Role.WRAPPER;
    }
    if (!function.isLibrary()) {
      return Routine.Role.OWN;
    }
    return Contracts.isPrinter(function) ? Routine.Role.PRINTER : Routine.Role.LIBRARY;
  }

  /** Whether {@code recover} looks through this function. */
  boolean passesCallsOn() {
    return passesCallsOn;
  }

  /**
   * Whether a value in doubt is carried along here. The library gives up its whole call instead.
   */
  boolean carriesDoubts() {
    return doubting != null && !library;
  }

  void compile(
      Routine routine, List<Variable> parameters, List<Variable> resultVariables, List<Stmt> body) {
    results = resultVariables;
    routine.parameters = declare(parameters);
    routine.results = declare(resultVariables);
    routine.body = Statements.block(this, body);
    routine.captured = toArray(capturedHere);
    routine.cells = cells.size();
    routine.temporaries = temporaries;
  }

  Eval function(Expr.Func func) {
    Function function = func.function();
    if (!func.literal()) {
      Value closure = new Routine.Closure(executable.routine(function), Routine.NO_VARIABLES);
      return frame -> closure;
    }
    Routine routine = new Routine();
    Compiler inner = new Compiler(executable, this, function);
    inner.compile(routine, function, true);
    int[] slots = toArray(inner.capturedThere);
    return frame -> {
      Place[] variables = new Place[slots.length];
      for (int i = 0; i < slots.length; i++) {
        variables[i] = frame.cells[slots[i]];
      }
      return new Routine.Closure(routine, variables);
    };
  }

  Cell declare(Variable variable) {
    Cell cell = cells.get(variable);
    if (cell == null) {
      cell = new Cell(variable, cells.size(), false);
      cells.put(variable, cell);
    }
    return cell;
  }

  Cell[] declare(List<Variable> variables) {
    Cell[] declared = new Cell[variables.size()];
    for (int i = 0; i < declared.length; i++) {
      declared[i] = declare(variables.get(i));
    }
    return declared;
  }

  Cell cell(Variable variable) {
    Cell cell = cells.get(variable);
    if (cell == null) {
      cell = executable.global(variable);
    }
    if (cell == null) {
      capturedThere.add(Objects.requireNonNull(outer, variable.name()).cell(variable).slot());
      cell = declare(variable);
      capturedHere.add(cell.slot());
    }
    return cell;
  }

  /** Whether a call could change the variable. */
  boolean isShared(Variable variable) {
    return variable.isCaptured() || variable.isAddressed() || executable.global(variable) != null;
  }

  /** Reserves temporaries and gives the first. */
  int temporaries(int count) {
    temporaries += count;
    return temporaries - count;
  }

  Eval value(Expr expression) {
    return sequence.operand(expression);
  }

  /** An operand that is only passed on, and so may be a {@link Doubt}. */
  Eval valueOrDoubt(Expr expression) {
    return carriesDoubts() ? Doubting.orDoubt(expression, value(expression)) : value(expression);
  }

  Eval[] valuesOrDoubts(List<Expr> expressions) {
    Eval[] compiled = values(expressions);
    for (int i = 0; carriesDoubts() && i < compiled.length; i++) {
      compiled[i] = Doubting.orDoubt(expressions.get(i), compiled[i]);
    }
    return compiled;
  }

  Exec loopBody(Stmt.Label loop, List<Stmt> body) {
    Exec block = Statements.block(this, body);
    return carriesDoubts() ? Doubting.iteration(loop, block) : block;
  }

  Eval[] values(List<Expr> expressions) {
    Eval[] compiled = new Eval[expressions.size()];
    for (int i = 0; i < compiled.length; i++) {
      compiled[i] = value(expressions.get(i));
    }
    return compiled;
  }

  private static int[] toArray(List<Integer> list) {
    int[] array = new int[list.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = list.get(i);
    }
    return array;
  }
}
