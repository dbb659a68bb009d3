package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;

/** Statements that came after Go 1.14. */
final class NewerForms {
  private NewerForms() {}

  /** Go 1.17. */
  static void arrayPointer(Draft draft) {
    toArray(draft, true);
  }

  /** Go 1.20. */
  static void array(Draft draft) {
    toArray(draft, false);
  }

  private static void toArray(Draft draft, boolean pointer) {
    Place place = draft.paths.find(Types::isSlice, Access.READ);
    if (place == null) {
      return;
    }
    Term slice = draft.dice.flip() ? SequenceTerms.cut(draft, place, place.type()) : place.term();
    int length = slice.belief().length();
    length = draft.dares() ? length + 1 : draft.dice.edgy(0, Math.min(length, 4));
    Type array = new ArrayType(length, place.element());
    Type type = pointer ? new PointerType(array) : array;
    draft.note(Situation.SLICE_TO_ARRAY);
    if (pointer && Types.isZeroSize(array)) {
      draft.line("println($1 == nil)", Term.convert(type, slice.text()));
    } else {
      Belief belief = slice.belief().withLength(2);
      draft.declare(Term.primary(Term.convert(type, slice.text()), type, belief));
    }
  }

  /** Go 1.21. */
  static void clear(Draft draft) {
    Place place = draft.paths.find(t -> Types.isSlice(t) || Types.isMap(t), Access.READ);
    if (place != null) {
      boolean cut = Types.isSlice(place.type()) && draft.dice.flip();
      draft.note(Situation.CLEAR);
      draft.line("clear($1)", cut ? SequenceTerms.cut(draft, place, place.type()) : place);
      draft.assigned(place, new Belief(place.belief().length(), true));
    }
  }

  /** Go 1.21. */
  static void extreme(Draft draft) {
    Place place =
        draft.paths.find(t -> t.underlying() instanceof Basic && t != Basic.BOOL, Access.ASSIGN);
    if (place != null) {
      List<String> operands = new ArrayList<>(List.of(place.text()));
      operands.addAll(
          draft.dice.several(draft.dice.below(3), () -> draft.terms.value(place.type()).text()));
      String list = String.join(", ", draft.dice.shuffled(operands));
      String call = draft.dice.pick("min(", "max(") + list + ")";
      AssignForms.assign(draft, place, Term.primary(call, place.type(), Belief.ZERO));
    }
  }

  /** Go 1.22. */
  static void rangeOverInteger(Draft draft) {
    if (draft.mayNest()) {
      Type type = draft.dice.pick(Palette.INTEGERS);
      String name = draft.script.name("i");
      String count = Term.convert(type, draft.number(draft.dice.below(4)));
      LoopForms.loop(
          draft,
          "for " + name + " := range " + count + " {",
          () -> LoopForms.bindIndex(draft, name, type));
    }
  }

  /** Go 1.26. */
  static void newFromValue(Draft draft) {
    Term value = draft.terms.value(draft.palette.any());
    if (!Types.isZeroSize(value.type())) {
      Belief belief = new Belief(2, !value.belief().isFull());
      draft.declare(
          Term.primary("new(" + value.typed() + ")", new PointerType(value.type()), belief));
    }
  }
}
