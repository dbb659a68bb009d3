package org.goconform.properties.program;

import java.util.List;
import java.util.StringJoiner;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.kit.Go;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Functions, closures, {@code defer} and {@code recover}. */
final class CallForms {
  /** Bodies that give back their two parameters, {@code a} and {@code b}, in the other order. */
  private static final List<String> SWAPS =
      List.of(
          "($2, $1) {\nreturn b, a\n}",
          "($2, $1) {\nreturn b, a\n}",
          "(x $2, y $1) {\nx, y = b, a\nreturn\n}",
          "(x $2, _ $1) {\nx = b\nreturn x, a\n}",
          "($2, $1) {\nreturn func() ($2, $1) { return b, a }()\n}");

  private static final String SWAP_OF_RESULTS = "(x, y $1) {\nx, y = a, b\nreturn y, x\n}";

  private static final int RECOVERED_RISK = 30;

  private CallForms() {}

  /** The results of one call, stored in two places or passed on to another. */
  static void results(Draft draft) {
    Dice dice = draft.dice;
    Place first = draft.paths.find(Access.ASSIGN);
    Place second = draft.paths.find(Access.ASSIGN);
    if (first == null || second == null) {
      return;
    }
    // Results of size zero crash one compiler, and a crash takes many builds to trace in a batch.
    if ((Types.isZeroSize(first.type()) || Types.isZeroSize(second.type())) && !dice.oneIn(16)) {
      return;
    }
    boolean alike = first.type().equals(second.type());
    String name = draft.script.name("swap");
    String rest = alike && dice.flip() ? SWAP_OF_RESULTS : dice.pick(SWAPS);
    Term a = draft.terms.value(second.type());
    Term b = draft.terms.value(first.type());
    String function = Go.text("(a $1, b $2) " + rest, a.type(), b.type());
    if (dice.oneIn(4)) {
      draft.line("$1 := func$2", name, function);
    } else {
      draft.script.declare("$1func $2$3", pragma(dice), name, function);
    }
    String call = Go.text(alike && dice.oneIn(3) ? "$1($1($2, $3))" : "$1($2, $3)", name, a, b);
    if (first.parent() != null || second.parent() != null) {
      draft.note(Situation.RESULTS_STORED_IN_ELEMENTS);
    }
    draft.line("$1, $2 = $3", dice.oneIn(10) ? "_" : first, second, call);
    draft.assigned(first, a.belief().or(b.belief()).or(first.belief()));
    draft.assigned(second, a.belief().or(b.belief()));
  }

  /** A function that changes its parameter and returns it. */
  static void pass(Draft draft) {
    Place argument = draft.paths.find(Access.READ);
    if (argument == null || !draft.mayNest()) {
      return;
    }
    String name = draft.script.name("f");
    String parameter = draft.script.name("p");
    Type type = argument.type();
    String body =
        draft.function(
            true,
            () -> {
              ChoiceForms.change(draft, draft.bind(parameter, type, argument.belief()));
              draft.statements(draft.dice.below(2));
            });
    draft.note(Situation.ARGUMENT_CHANGED_BY_CALLEE);
    draft.script.declare(
        "$1func $2($3 $4) $4 {\n$5\nreturn $3\n}", pragma(draft.dice), name, parameter, type, body);
    if (draft.dice.flip()) {
      draft.line("$1($2)", name, argument);
    } else {
      draft.declare(Term.primary(name + "(" + argument + ")", type, Belief.ZERO));
    }
  }

  /** A variadic function, called with no, several or spread arguments, gives back its slice. */
  static void variadic(Draft draft) {
    Place slice = draft.dice.flip() ? draft.paths.find(Types::isSlice, Access.READ) : null;
    Type element = slice == null ? draft.palette.any() : slice.element();
    String name = draft.terms.helper("all", element);
    draft.script.declare("func $1(_ int, xs ...$2) []$2 { return xs }", name, element);
    StringJoiner call = new StringJoiner(", ", name + "(", ")").add("0");
    int count = slice == null ? draft.dice.below(3) : 0;
    for (int i = 0; i < count; i++) {
      call.add(draft.terms.value(element, 1).text());
    }
    if (slice != null) {
      call.add(slice + "...");
    }
    Belief belief = slice == null ? new Belief(count, true) : slice.belief();
    draft.declare(Term.primary(call.toString(), new SliceType(element), belief));
  }

  /** A closure that is called later than it is made, and perhaps twice. */
  static void closure(Draft draft) {
    if (!draft.mayNest()) {
      return;
    }
    String body = draft.function(false, () -> draft.statements(draft.dice.between(1, 2)));
    if (draft.dice.oneIn(3)) {
      draft.line("func() {\n$1\n}()", body);
      return;
    }
    String name = draft.script.name("f");
    draft.line("$1 := func() {\n$2\n}", name, body);
    AssignForms.assign(draft);
    draft.line(draft.dice.oneIn(3) ? "$1()\n$1()" : "$1()", name);
  }

  static void callValue(Draft draft) {
    Place place = draft.paths.find(Types::isFunc, Access.READ);
    if (place != null && draft.paths.mayFollow(place)) {
      Type result = ((FuncType) place.type().underlying()).results().get(0);
      draft.declare(Term.primary(place.operand() + "()", result, Belief.ZERO));
    }
  }

  /** A deferred call, whose argument then changes. */
  static void defer(Draft draft) {
    Place argument = draft.paths.find(Access.ASSIGN);
    if (argument == null || !draft.mayNest()) {
      return;
    }
    draft.note(Situation.DEFERRED_ARGUMENT);
    String body =
        draft.function(
            false,
            () -> {
              deferWith(draft, argument);
              ChoiceForms.change(draft, argument);
            });
    draft.line("func() {\n$1\n}()", body);
  }

  private static void deferWith(Draft draft, Place argument) {
    Type type = argument.type();
    boolean builtin = draft.dice.oneIn(3);
    if (builtin && (Types.isInteger(type) || type == Basic.BOOL)) {
      draft.line("defer println($1)", argument);
    } else if (builtin && type.underlying() instanceof MapType map) {
      draft.line("defer delete($1, $2)", argument, draft.literals.key(map.key(), Literals.PRESENT));
    } else if (builtin && Types.isSlice(type)) {
      draft.line("defer copy($1, $2)", argument, draft.terms.value(type, 1).typed());
    } else {
      String parameter = draft.script.name("p");
      String body = draft.function(false, () -> draft.bind(parameter, type, Belief.ZERO));
      draft.line("defer func($1 $2) {\n$3\n}($4)", parameter, type, body, argument);
    }
  }

  /** A named result that a deferred closure changes after {@code return} has set it. */
  static void namedResult(Draft draft) {
    if (!draft.mayNest()) {
      return;
    }
    Term value = draft.terms.value(draft.palette.any());
    String result = draft.script.name("r");
    String body =
        draft.function(
            false,
            () -> ChoiceForms.change(draft, draft.bind(result, value.type(), value.belief())));
    String call =
        Go.text(
            "func() ($1 $2) {\ndefer func() {\n$3\n}()\nreturn $4\n}()",
            result,
            value.type(),
            body,
            value);
    draft.declare(Term.primary(call, value.type(), Belief.ZERO));
  }

  /** Statements that are likely to panic, after which the program goes on. */
  static void recovered(Draft draft) {
    if (!draft.mayNest()) {
      return;
    }
    int risk = draft.risk;
    draft.risk = RECOVERED_RISK;
    String body = draft.function(false, () -> draft.statements(draft.dice.between(1, 2)));
    draft.risk = risk;
    draft.line("func() {\ndefer func() { println(recover() != nil) }()\n$1\n}()", body);
  }

  private static String pragma(Dice dice) {
    return dice.flip() ? "//go:noinline\n" : "";
  }
}
