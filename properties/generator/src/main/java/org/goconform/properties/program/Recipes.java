package org.goconform.properties.program;

import static org.goconform.properties.program.Palette.Shape.ANY;
import static org.goconform.properties.program.Palette.Shape.ARRAY;
import static org.goconform.properties.program.Palette.Shape.FUNC;
import static org.goconform.properties.program.Palette.Shape.MAP;
import static org.goconform.properties.program.Palette.Shape.POINTER;
import static org.goconform.properties.program.Palette.Shape.RECURSIVE;
import static org.goconform.properties.program.Palette.Shape.SLICE;
import static org.goconform.properties.program.Palette.Shape.STRUCT;
import static org.goconform.properties.program.Palette.Shape.ZERO_SIZE;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Palette.Shape;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/**
 * The types and statements of each kind of random program. One program draws on only a few of its
 * kind's statements, so that a fault in a common one does not hide the faults in the others.
 */
public final class Recipes {
  private static final List<Shape> SHAPES =
      List.of(
          ARRAY, ARRAY, ARRAY, SLICE, SLICE, SLICE, SLICE, STRUCT, STRUCT, STRUCT, POINTER, POINTER,
          MAP, MAP, MAP, ANY, ZERO_SIZE, FUNC, RECURSIVE);

  private static final List<Form> ASSIGNMENTS =
      List.of(
          AssignForms::assign,
          AssignForms::declare,
          AssignForms::redeclare,
          AssignForms::update,
          AssignForms::tuple,
          AssignForms::rotate,
          AssignForms::point,
          AssignForms::show);

  private static final List<Form> SLICES =
      List.of(
          DataForms::append,
          DataForms::append,
          DataForms::reslice,
          DataForms::copy,
          LoopForms::range,
          CallForms::variadic);

  private static final List<Form> MAPS =
      List.of(
          DataForms::store,
          DataForms::store,
          DataForms::lookup,
          DataForms::lookup,
          DataForms::delete,
          DataForms::rangeOverMap);

  private static final List<Form> CONTROL =
      List.of(
          LoopForms::counted,
          LoopForms::range,
          LoopForms::branch,
          LoopForms::capture,
          ChoiceForms::ifElse,
          ChoiceForms::shadow,
          ChoiceForms::switchOnValue,
          ChoiceForms::switchOnType,
          CallForms::closure,
          CallForms::callValue);

  private static final List<Form> COPIES =
      List.of(
          AssignForms::box,
          AssignForms::assertion,
          LoopForms::range,
          CallForms::pass,
          CallForms::results);

  private static final List<Form> ORDER =
      List.of(
          AssignForms::tuple,
          AssignForms::indexAndElement,
          AssignForms::containerAndPart,
          CallForms::results);

  private static final List<Form> EVERYTHING =
      all(ASSIGNMENTS, SLICES, MAPS, CONTROL, COPIES, ORDER);

  private final Draft draft;
  private final Dice dice;
  private final Palette palette;

  public Recipes(Dice dice) {
    this.dice = dice;
    draft = new Draft(dice);
    palette = draft.palette;
    draft.risk = dice.oneIn(6) ? 5 : 0;
  }

  public Draft mixed() {
    draft.binaryText = dice.oneIn(8);
    types(SHAPES, dice.between(1, 4));
    return write(some(EVERYTHING, 8), dice.oneIn(40) ? 30 : dice.between(2, 7));
  }

  public Draft control() {
    types(SHAPES, dice.below(3));
    List<Form> own = all(CONTROL, List.of(CallForms::defer, CallForms::namedResult));
    List<Form> loops = dice.oneIn(4) ? List.of(LoopForms::counted, LoopForms::branch) : List.of();
    return write(all(some(own, 3), loops, some(ASSIGNMENTS, 2)), dice.between(1, 3));
  }

  public Draft order() {
    types(List.of(ARRAY, SLICE, SLICE, STRUCT, POINTER, MAP), dice.between(1, 2));
    boolean tracing = dice.oneIn(3);
    draft.risk = 0;
    declare();
    draft.tracing = tracing;
    List<Form> others = tracing ? some(all(ASSIGNMENTS, MAPS), 1) : List.of(AssignForms::rotate);
    return statements(all(some(ORDER, 2), others), dice.between(1, 2));
  }

  public Draft panics() {
    types(List.of(ARRAY, SLICE, SLICE, STRUCT, POINTER, MAP, MAP, ANY), dice.between(1, 3));
    draft.risk = 25;
    declare();
    draft.risk = 0;
    draft.forms = all(some(ORDER, 1), List.of(AssignForms::tuple), some(EVERYTHING, 3));
    for (int i = dice.between(1, 2); i > 0; i--) {
      CallForms.recovered(draft);
    }
    return draft;
  }

  public Draft copies() {
    types(List.of(ARRAY, STRUCT), dice.between(1, 2));
    if (dice.flip()) {
      palette.add(dice.pick(SLICE, MAP, POINTER, ARRAY));
    }
    List<Form> own = all(COPIES, List.of(DataForms::append, ChoiceForms::shadow));
    return write(all(some(own, 3), some(ASSIGNMENTS, 2)), dice.between(2, 4));
  }

  public Draft slices() {
    types(List.of(ZERO_SIZE, ANY, SLICE, STRUCT, ARRAY, POINTER), dice.below(2));
    palette.add(new SliceType(palette.latest()));
    return write(all(some(SLICES, 4), some(ASSIGNMENTS, 1)), dice.between(2, 5));
  }

  public Draft maps() {
    draft.risk = dice.oneIn(3) ? 15 : 0;
    types(List.of(ANY, ANY, STRUCT, STRUCT, ARRAY, ARRAY, POINTER, ZERO_SIZE), dice.below(3));
    if (dice.oneIn(draft.risk > 0 ? 2 : 8)) {
      palette.add(ANY);
    }
    palette.addKeyed();
    return write(all(some(MAPS, 4), some(ASSIGNMENTS, 1)), dice.between(2, 5));
  }

  public Draft strings() {
    draft.binaryText = !dice.oneIn(4);
    palette.add(dice.pick(Palette.INTEGERS));
    palette.add(new SliceType(dice.pick(Basic.UINT8, Basic.UINT8, Basic.INT32)));
    palette.add(Basic.STRING);
    List<Form> own =
        List.of(
            LoopForms::range,
            DataForms::reslice,
            DataForms::append,
            DataForms::copy,
            DataForms::encode);
    return write(all(some(own, 2), some(ASSIGNMENTS, 2)), dice.between(2, 4));
  }

  public Draft arithmetic() {
    palette.add(dice.pick(Palette.INTEGERS));
    palette.add(dice.pick(Palette.INTEGERS));
    if (dice.oneIn(3)) {
      palette.add(dice.pick(ARRAY, MAP, STRUCT, POINTER));
    }
    List<Form> own = List.of(AssignForms::update, AssignForms::assign, AssignForms::show);
    return write(own, dice.between(2, 5));
  }

  public Draft arrayConversions() {
    draft.risk = dice.oneIn(3) ? 15 : 0;
    types(List.of(ZERO_SIZE, STRUCT, ARRAY), dice.below(2));
    palette.add(new SliceType(palette.latest()));
    Form conversion = dice.flip() ? NewerForms::arrayPointer : NewerForms::array;
    declare();
    conversion.write(draft);
    return statements(all(List.of(conversion, AssignForms::assign), some(SLICES, 1)), 2);
  }

  public Draft newer() {
    types(List.of(SLICE, SLICE, MAP, MAP, STRUCT, ARRAY), dice.between(1, 2));
    Form newer =
        dice.pick(
            List.of(
                NewerForms::clear,
                NewerForms::clear,
                NewerForms::extreme,
                NewerForms::extreme,
                NewerForms::rangeOverInteger,
                NewerForms::newFromValue));
    declare();
    draft.forms = all(List.of(newer), some(EVERYTHING, 3));
    draft.statements(dice.below(2));
    newer.write(draft);
    draft.statements(dice.below(3));
    return draft;
  }

  private void types(List<Shape> shapes, int count) {
    palette.add(dice.pick(Palette.SCALARS));
    for (int i = 0; i < count; i++) {
      palette.add(dice.pick(shapes));
    }
  }

  private Draft write(List<Form> forms, int count) {
    declare();
    return statements(forms, count);
  }

  private Draft statements(List<Form> forms, int count) {
    draft.forms = forms;
    draft.statements(count);
    return draft;
  }

  /** A variable of the latest type and up to two more; some or all of them are global. */
  private void declare() {
    int count = dice.pick(1, 2, 2, 3);
    int globals = dice.flip() ? 0 : dice.between(1, count);
    for (int i = 0; i < count; i++) {
      Type type = i == 0 ? palette.latest() : palette.any();
      if (i < globals) {
        // A panic in an initialiser would end a whole batch, so these read no variable.
        draft.declareGlobal(draft.alone(() -> draft.literals.literal(type, 1)));
      } else {
        draft.declare(draft.literals.literal(type, 1));
      }
    }
  }

  private List<Form> some(List<Form> forms, int count) {
    return dice.several(count, () -> dice.pick(forms));
  }

  @SafeVarargs
  private static List<Form> all(List<Form>... lists) {
    List<Form> all = new ArrayList<>();
    for (List<Form> list : lists) {
      all.addAll(list);
    }
    return all;
  }
}
