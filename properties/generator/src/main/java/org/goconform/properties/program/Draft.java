package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Type;

/** A random program in the making: its text so far, and the variables that are in scope. */
public final class Draft {
  /** Starts the name of a variable that a statement declares, as against a header or signature. */
  static final String LOCAL = "v";

  private static final int ATTEMPTS = 6;
  private static final int DEEPEST = 2;

  final Dice dice;
  final Script script;
  final Palette palette;
  final Paths paths = new Paths(this);
  final Terms terms = new Terms(this);
  final Literals literals = new Literals(this);
  final Observer observer = new Observer(this);
  public final Set<Situation> situations = EnumSet.noneOf(Situation.class);

  /** Whether strings may hold any bytes, and so cannot be printed as they are. */
  boolean binaryText;

  /** Whether operands are passed through calls that print, to show the order of evaluation. */
  boolean tracing;

  /** The percentage of the operations that could panic which are steered towards it. */
  int risk;

  /** The statements that the program is made of. */
  List<Form> forms = List.of();

  /** The labels of the loops around this point; a loop without one has an empty name. */
  List<String> loops = List.of();

  /** Whether this point may be passed many times, so that nothing may double in size here. */
  boolean repeats;

  /** Whether the number of those times depends on data. */
  boolean ranging;

  private final Map<String, Belief> beliefs = new HashMap<>();
  private List<Place> variables = new ArrayList<>();
  private StringBuilder text = new StringBuilder(1024);
  private int globals;
  private int scopeStart;
  private int depth;

  Draft(Dice dice) {
    this.dice = dice;
    script = new Script(dice);
    palette = new Palette(dice, script);
  }

  void line(String template, Object... arguments) {
    text.append(Go.text(template, arguments)).append('\n');
  }

  void note(Situation situation) {
    situations.add(situation);
  }

  boolean dares() {
    return risk > 0 && dice.below(100) < risk;
  }

  /** Whether another block may open here. */
  boolean mayNest() {
    return depth < DEEPEST;
  }

  void statements(int count) {
    for (int i = 0; i < count; i++) {
      int before = text.length();
      for (int attempt = 0; attempt < ATTEMPTS && text.length() == before; attempt++) {
        dice.pick(forms).write(this);
      }
    }
  }

  /** Writes the inside of a block, which ends by showing the variables that it declared. */
  void block(Runnable inside) {
    int outerStart = scopeStart;
    scopeStart = variables.size();
    depth++;
    inside.run();
    List<Place> own = variables.subList(scopeStart, variables.size());
    observer.show(own);
    own.clear();
    depth--;
    scopeStart = outerStart;
  }

  /** A block of a statement or two. */
  void block() {
    block(() -> statements(dice.oneIn(3) ? 2 : 1));
  }

  /** The text of what {@code writer} writes, which is not added to the program. */
  String capture(Runnable writer) {
    StringBuilder outer = text;
    text = new StringBuilder();
    writer.run();
    String written = text.toString().stripTrailing();
    text = outer;
    return written;
  }

  /** The text of a function's body. A declared function sees only the globals. */
  String function(boolean declared, Runnable inside) {
    List<Place> outerVariables = variables;
    List<String> outerLoops = loops;
    variables = new ArrayList<>(variables.subList(0, declared ? globals : variables.size()));
    loops = List.of();
    String body = capture(() -> block(inside));
    variables = outerVariables;
    loops = outerLoops;
    return body;
  }

  /** A value that is made with no variable in scope. */
  Term alone(Supplier<Term> value) {
    List<Place> outer = variables;
    variables = List.of();
    Term term = value.get();
    variables = outer;
    return term;
  }

  List<Place> variables() {
    return variables;
  }

  /** The variables that the statements of the innermost block have declared. */
  List<Place> ownVariables() {
    return variables.subList(scopeStart, variables.size()).stream()
        .filter(variable -> variable.text().startsWith(LOCAL))
        .toList();
  }

  /** Brings a variable into scope, which the caller declares. */
  Place bind(String name, Type type, Access access, Belief belief) {
    Place variable = new Place(name, type, access, belief, null);
    variables.add(variable);
    return variable;
  }

  Place bind(String name, Type type, Belief belief) {
    return bind(name, type, Access.ADDRESS, belief);
  }

  /** Declares a local variable in one of Go's ways. */
  Place declare(Term value) {
    String name = script.name(LOCAL);
    switch (dice.below(8)) {
      case 0 -> line("var $1 $2 = $3", name, value.type(), value);
      case 1 -> line("var $1 = $2", name, value.typed());
      default -> line("$1 := $2", name, value.typed());
    }
    return bind(name, value.type(), value.belief());
  }

  /** Declares a global variable; all of them come before the first local one. */
  void declareGlobal(Term value) {
    String name = script.name("g");
    if (dice.flip()) {
      script.declare("var $1 = $2", name, value.typed());
    } else {
      script.declare("var $1 $2 = $3", name, value.type(), value);
    }
    bind(name, value.type(), value.belief());
    globals++;
  }

  /** An {@code int} that no compiler can know. */
  String runTime(int value) {
    String name = value < 0 ? "minus" + -value : "n_" + value;
    script.declare("var $1 = $2", name, value);
    return name;
  }

  /** A number that is not negative, as a constant or not. */
  String number(int value) {
    return dice.oneIn(3) ? runTime(value) : Integer.toString(value);
  }

  Belief belief(String place, Belief otherwise) {
    return beliefs.getOrDefault(place, otherwise);
  }

  /** Notes an assignment. Inside a block, it may or may not happen. */
  void assigned(Place place, Belief belief) {
    if (!(place.type() instanceof Basic) || place.type() == Basic.STRING) {
      String inside = place.operand();
      beliefs.keySet().removeIf(text -> text.startsWith(inside));
      beliefs.put(place.text(), depth > 0 ? belief.or(place.belief()) : belief);
    }
  }

  /** Ends the program. One variable may escape once it has been shown, and not before. */
  public String source() {
    observer.show(variables);
    Place last = dice.pick(variables);
    int exit = dice.below(6);
    if (exit == 0) {
      script.declare("var keep $1", last.type());
      line("keep = $1", last);
    }
    if (exit == 1) {
      script.declare("//go:noinline\nfunc run() $1 {\n$2return $3\n}", last.type(), text, last);
      return script.then("run()").source();
    }
    return script.then("$1", text).source();
  }
}
