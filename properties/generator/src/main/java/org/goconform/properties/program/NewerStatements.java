package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.println;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;

/** Statements that came after Go 1.14. */
final class NewerStatements {
  private NewerStatements() {}

  /** Go 1.17. */
  static void arrayPointer(Draft draft) {
    toArray(draft, true);
  }

  /** Go 1.20. */
  static void array(Draft draft) {
    toArray(draft, false);
  }

  private static void toArray(Draft draft, boolean pointer) {
    Place place = draft.places.find(Type::isSlice, Access.READ);
    if (place == null) {
      return;
    }
    Term slice =
        draft.dice.flip() ? SequenceExpressions.cut(draft, place, place.type()) : place.term();
    int length = slice.belief().length();
    length = draft.dares() ? length + 1 : draft.dice.edgy(0, Math.min(length, 4));
    Type array = new ArrayType(length, place.type().element());
    Type type = pointer ? new PointerType(array) : array;
    Expression converted = convert(type, slice.syntax());
    draft.note(Situation.SLICE_TO_ARRAY);
    if (pointer && array.isZeroSize()) {
      draft.add(println(binary(converted, EQ, nil())));
    } else {
      draft.variables.local(Term.exact(converted, type, slice.belief().withLength(2)));
    }
  }

  /** Go 1.21. */
  static void clear(Draft draft) {
    Place place = draft.places.find(t -> t.isSlice() || t.isMap(), Access.READ);
    if (place != null) {
      boolean cut = place.type().isSlice() && draft.dice.flip();
      Term operand = cut ? SequenceExpressions.cut(draft, place, place.type()) : place.term();
      draft.note(Situation.CLEAR);
      draft.add(evaluate(call("clear", operand.syntax())));
      draft.scope().assigned(place, place.belief().hollowed());
    }
  }

  /** Go 1.21. */
  static void extreme(Draft draft) {
    Dice dice = draft.dice;
    Place place = draft.places.find(Type::isOrdered, Access.ASSIGN);
    if (place != null) {
      List<Expression> operands = new ArrayList<>(List.of(place.syntax()));
      operands.addAll(
          dice.several(dice.below(3), () -> draft.expressions.value(place.type()).syntax()));
      List<Expression> shuffled = dice.shuffled(operands);
      Expression extreme = call(name(dice.pick("min", "max")), shuffled, false);
      AssignStatements.store(draft, place, Term.exact(extreme, place.type(), Belief.ZERO));
    }
  }

  /** Go 1.22. */
  static void rangeOverInteger(Draft draft) {
    if (draft.scope().mayNest()) {
      Type type = draft.dice.pick(Types.INTEGERS);
      Name name = draft.fresh("i");
      Expression count = convert(type, draft.literals.number(draft.dice.below(4)));
      LoopStatements.loop(
          draft,
          LoopStatements.Header.of(body -> forRange(List.of(name), count, body)),
          false,
          () -> LoopStatements.bindIndex(draft, name, type));
    }
  }

  /** Go 1.26. */
  static void newFromValue(Draft draft) {
    Term value = draft.expressions.value(draft.types.any());
    if (!value.type().isZeroSize()) {
      draft.variables.local(
          Term.exact(
              call("new", value.typed()), new PointerType(value.type()), value.belief().pointer()));
    }
  }
}
