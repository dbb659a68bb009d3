package org.goconform.properties.program;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.kit.Go;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/** Loops, all of which end. */
final class LoopForms {
  private LoopForms() {}

  static void counted(Draft draft) {
    if (!draft.mayNest()) {
      return;
    }
    String i = draft.script.name("i");
    String header =
        draft.dice.pick(
            "for $1 := 0; $1 < $2; $1++ {",
            "for $1 := 0; $1 < $2; $1++ {",
            "for $1 := $2; $1 > 0; $1-- {",
            "for $1, j := 0, $2; $1 <= j; $1, j = $1+1, j-1 {",
            "for $1 := 0; $1 < $2; {\n$1++",
            "for $1 := 0; ; $1++ {\nif $1 == $2 {\nbreak\n}");
    loop(
        draft,
        Go.text(header, i, draft.number(draft.dice.pick(0, 1, 2, 2, 2, 3))),
        () -> draft.bind(i, Basic.INT, Access.READ, Belief.FULL));
  }

  /** A range over an array, a pointer to one, a slice or a string. */
  static void range(Draft draft) {
    Dice dice = draft.dice;
    Place place =
        draft.paths.find(
            t -> Types.isArray(t) || Types.isSlice(t) || Types.isString(t), Access.READ);
    if (place == null || !draft.mayNest() || draft.ranging) {
      return;
    }
    boolean text = Types.isString(place.type());
    Type element = text ? Basic.INT32 : place.element();
    String index = draft.script.name("i");
    String value = draft.script.name("w");
    int variables = dice.below(8);
    Place old = variables == 0 ? draft.paths.find(element, Access.ASSIGN) : null;
    String left =
        switch (variables) {
          case 0 -> old == null ? "" : "_, " + old + " = ";
          case 1, 2 -> index + " := ";
          case 3, 4 -> "_, " + value + " := ";
          default -> index + ", " + value + " := ";
        };
    draft.ranging = true;
    loop(
        draft,
        "for " + left + "range " + operand(draft, place) + " {",
        () -> {
          if (left.startsWith(index)) {
            bindIndex(draft, index, Basic.INT);
          }
          if (variables > 2) {
            draft.bind(value, element, place.belief().part());
          }
          disturb(draft, place);
        });
    draft.ranging = false;
  }

  /**
   * Changing the index of a range has no effect on the loop. It only ever goes up, so that a target
   * which gets this wrong shows it at once, and not by a time-out.
   */
  static void bindIndex(Draft draft, String name, Type type) {
    draft.bind(name, type, Access.READ, Belief.FULL);
    if (draft.dice.oneIn(12)) {
      draft.line("$1++", name);
    }
  }

  private static String operand(Draft draft, Place place) {
    if (Types.isString(place.type())) {
      draft.note(Situation.RANGE_OVER_STRING);
    }
    if (!Types.isArray(place.type())) {
      return draft.dice.oneIn(5)
          ? SequenceTerms.cut(draft, place, place.type()).text()
          : place.text();
    }
    draft.note(Situation.RANGE_OVER_ARRAY);
    return place.allows(Access.ADDRESS)
        ? Go.text(draft.dice.pick("$1", "$1", "&$1", "$2[:]"), place, place.operand())
        : place.text();
  }

  /** Changes what the loop ranges over, or a part of it that the loop has yet to reach. */
  private static void disturb(Draft draft, Place ranged) {
    Place place =
        draft.dice.flip() ? draft.paths.descend(ranged, type -> true, Access.ASSIGN, 2) : null;
    if (place != null) {
      draft.note(Situation.RANGE_CHANGES_ITS_OPERAND);
      AssignForms.assign(draft, place, draft.terms.value(place.type()));
    }
  }

  /** Writes a loop whose body starts with {@code start}. It gets a label if a branch names it. */
  static void loop(Draft draft, String header, Runnable start) {
    List<String> outer = draft.loops;
    boolean repeats = draft.repeats;
    String label = draft.script.name("L");
    draft.loops = Stream.concat(outer.stream(), Stream.of(label)).toList();
    draft.repeats = true;
    String body =
        draft.capture(
            () ->
                draft.block(
                    () -> {
                      start.run();
                      draft.statements(draft.dice.pick(0, 1, 1, 2));
                    }));
    draft.loops = outer;
    draft.repeats = repeats;
    draft.line("$1$2\n$3\n}", body.contains(" " + label + "\n") ? label + ":\n" : "", header, body);
  }

  static void branch(Draft draft) {
    if (!draft.loops.isEmpty()) {
      String label = draft.dice.flip() ? " " + draft.dice.pick(draft.loops) : "";
      if (!label.isEmpty()) {
        draft.note(Situation.LABELED_BRANCH);
      }
      String condition = Term.header(draft.terms.condition(0).text());
      draft.line("if $1 {\n$2$3\n}", condition, draft.dice.pick("break", "continue"), label);
    }
  }

  /** Closures or pointers that outlive their iteration, each with a variable of the loop. */
  static void capture(Draft draft) {
    Dice dice = draft.dice;
    Type type = dice.flip() ? Basic.INT : draft.palette.any();
    if (!draft.mayNest() || Types.isZeroSize(type) || Types.isFunc(type)) {
      return;
    }
    boolean closures = dice.flip();
    Type holder = closures ? new FuncType(List.of(), List.of(type), false) : new PointerType(type);
    String kept = draft.script.name("kept");
    String name = draft.script.name("w");
    Term first = draft.terms.value(type, 1);
    String header =
        dice.pick(
            "for _, $1 := range []$2{$3, $4} {",
            "for _, each := range []$2{$3, $4} {\n$1 := each",
            "for once := 0; once < 2; once++ {\n$1 := $5",
            "for once := 0; once < 2; once++ {\nvar $1 $2",
            "for once, $1 := 0, $6; once < 2; once++ {");
    draft.note(Situation.LOOP_VARIABLE_CAPTURED);
    draft.line("var $1 []$2", kept, holder);
    loop(
        draft,
        Go.text(
            header,
            name,
            type,
            first,
            draft.literals.literal(type, 1),
            first.typed(),
            Term.header(first.typed())),
        () -> {
          String held = closures ? holder + " { return " + name + " }" : "&" + name;
          draft.line("$1 = append($1, $2)", kept, held);
          draft.bind(name, type, Belief.ZERO);
        });
    draft.bind(kept, new SliceType(holder), new Belief(1, true));
  }
}
