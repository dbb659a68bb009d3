package org.goconform.properties.program;

import static org.goconform.spec.syntax.Build.labeled;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/** One block of a program: the variables that it sees, and what is around it. */
final class Scope {
  private static final int DEEPEST = 2;

  /** A loop around the block. It gets its label only if a branch names it. */
  static final class Loop {
    private final Name label;
    private boolean named;

    Loop(Name label) {
      this.label = label;
    }

    /** The label, for a branch. */
    Name target() {
      named = true;
      return label;
    }

    Statement around(Statement loop) {
      return named ? labeled(label, loop) : loop;
    }
  }

  private final List<Place> variables;
  private final int inherited;
  private final List<Place> declared = new ArrayList<>();

  /** The places that have been assigned to, each with its belief. A program has one such list. */
  private final List<Place> assigned;

  private List<Loop> loops = List.of();
  private int globals;
  private int depth;
  private boolean repeats;
  private boolean ranging;

  /** The outermost scope, which holds the globals and the variables of {@code main}. */
  Scope() {
    this(List.of(), new ArrayList<>());
  }

  private Scope(List<Place> visible, List<Place> assigned) {
    variables = new ArrayList<>(visible);
    inherited = visible.size();
    this.assigned = assigned;
  }

  private Scope inner(List<Place> visible, List<Loop> around) {
    Scope inner = new Scope(visible, assigned);
    inner.loops = around;
    inner.globals = globals;
    inner.depth = depth + 1;
    inner.repeats = repeats;
    inner.ranging = ranging;
    return inner;
  }

  Scope ofBlock() {
    return inner(variables, loops);
  }

  Scope ofClosure() {
    return inner(variables, List.of());
  }

  /** A declared function sees only the globals. */
  Scope ofFunction() {
    return inner(variables.subList(0, globals), List.of());
  }

  /** The scope of a loop's body; {@code overData} if data decides how often it is passed. */
  Scope ofLoop(Loop loop, boolean overData) {
    List<Loop> around = new ArrayList<>(loops);
    around.add(loop);
    Scope body = inner(variables, around);
    body.repeats = true;
    body.ranging |= overData;
    return body;
  }

  /** Whether another block may open here. */
  boolean mayNest() {
    return depth < DEEPEST;
  }

  /** Whether this block may be passed many times, so that nothing may double in size here. */
  boolean repeats() {
    return repeats;
  }

  /** Whether the number of those times depends on data. */
  boolean isRanging() {
    return ranging;
  }

  /** The loops that a branch can leave from here. */
  List<Loop> loops() {
    return loops;
  }

  List<Place> variables() {
    return variables;
  }

  /** The variables that end with this block. */
  List<Place> own() {
    return variables.subList(inherited, variables.size());
  }

  /** Those of them that a {@code :=} in this block may assign to. */
  List<Place> redeclarable() {
    return declared;
  }

  /** Brings a variable into scope, which the caller declares. */
  Place bind(Name name, Type type, Belief belief) {
    return add(new Place(name, type, Access.ADDRESS, belief, null));
  }

  /** Brings in a loop's counter, which statements may only read. */
  void bindCounter(Name name, Type type) {
    add(new Place(name, type, Access.READ, Belief.FULL, null));
  }

  /** Brings in a variable that a statement of this block declares, as against a header. */
  Place bindLocal(Name name, Type type, Belief belief) {
    Place variable = bind(name, type, belief);
    declared.add(variable);
    return variable;
  }

  /** Brings in a global; all of them come before the first local variable. */
  void bindGlobal(Name name, Type type, Belief belief) {
    bind(name, type, belief);
    globals++;
  }

  private Place add(Place variable) {
    variables.add(variable);
    return variable;
  }

  /** The place, with what is believed of it after the assignments so far. */
  Place current(Place place) {
    for (Place known : assigned) {
      if (known.syntax().equals(place.syntax())) {
        return place.believed(known.belief());
      }
    }
    return place;
  }

  /** Notes an assignment. Inside a block, it may or may not happen. */
  void assigned(Place place, Belief belief) {
    if (!(place.type() instanceof Basic) || place.type() == Basic.STRING) {
      assigned.removeIf(known -> known.isWithin(place));
      assigned.add(place.believed(depth > 0 ? belief.or(place.belief()) : belief));
    }
  }
}
