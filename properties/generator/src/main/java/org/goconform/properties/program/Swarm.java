package org.goconform.properties.program;

import static org.goconform.properties.program.Types.Shape.ANY;
import static org.goconform.properties.program.Types.Shape.ARRAY;
import static org.goconform.properties.program.Types.Shape.FUNC;
import static org.goconform.properties.program.Types.Shape.MAP;
import static org.goconform.properties.program.Types.Shape.POINTER;
import static org.goconform.properties.program.Types.Shape.RECURSIVE;
import static org.goconform.properties.program.Types.Shape.SLICE;
import static org.goconform.properties.program.Types.Shape.STRUCT;
import static org.goconform.properties.program.Types.Shape.ZERO_SIZE;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.declareFunction;
import static org.goconform.spec.syntax.Build.endingWith;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.field;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.returns;
import static org.goconform.spec.syntax.Build.signature;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Types.Shape;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/**
 * The types and statements of each kind of random program. One program draws on only a few of its
 * kind's statements, so that a fault in a common one does not hide the faults in the others.
 */
final class Swarm {
  private static final List<Shape> SHAPES =
      List.of(
          ARRAY, ARRAY, ARRAY, SLICE, SLICE, SLICE, SLICE, STRUCT, STRUCT, STRUCT, POINTER, POINTER,
          MAP, MAP, MAP, ANY, ZERO_SIZE, FUNC, RECURSIVE);

  private static final List<Form> ASSIGNMENTS =
      List.of(
          AssignStatements::assignment,
          AssignStatements::declare,
          AssignStatements::redeclare,
          AssignStatements::operate,
          AssignStatements::tuple,
          AssignStatements::rotate,
          AssignStatements::point,
          AssignStatements::show);

  private static final List<Form> SLICES =
      List.of(
          DataStatements::append,
          DataStatements::append,
          DataStatements::reslice,
          DataStatements::copy,
          LoopStatements::range,
          CallStatements::gather);

  private static final List<Form> MAPS =
      List.of(
          DataStatements::store,
          DataStatements::store,
          DataStatements::lookup,
          DataStatements::lookup,
          DataStatements::delete,
          DataStatements::rangeOverMap);

  private static final List<Form> CONTROL =
      List.of(
          LoopStatements::counted,
          LoopStatements::range,
          LoopStatements::leave,
          LoopStatements::capture,
          ChoiceStatements::ifElse,
          ChoiceStatements::shadow,
          ChoiceStatements::switchOnValue,
          ChoiceStatements::switchOnType,
          CallStatements::enclose,
          CallStatements::callValue);

  private static final List<Form> COPIES =
      List.of(
          AssignStatements::box,
          AssignStatements::unbox,
          LoopStatements::range,
          CallStatements::pass,
          CallStatements::results);

  private static final List<Form> ORDER =
      List.of(
          AssignStatements::tuple,
          AssignStatements::indexAndElement,
          AssignStatements::containerAndPart,
          CallStatements::results);

  private static final List<Form> EVERYTHING =
      all(ASSIGNMENTS, SLICES, MAPS, CONTROL, COPIES, ORDER);

  private final Draft draft;
  private final Dice dice;
  private final Types types;

  private Swarm(Draft draft) {
    this.draft = draft;
    dice = draft.dice;
    types = draft.types;
    draft.risk = dice.oneIn(6) ? 5 : 0;
  }

  /** What writes a whole program by one of the recipes of this class. */
  static Consumer<Draft> writer(Consumer<Swarm> recipe) {
    return draft -> {
      Swarm swarm = new Swarm(draft);
      swarm.finish(
          draft.capture(
              () -> {
                recipe.accept(swarm);
                draft.observer.show(draft.scope().variables());
              }));
    };
  }

  void mixed() {
    draft.binaryText = dice.oneIn(8);
    addTypes(SHAPES, dice.between(1, 4));
    write(some(EVERYTHING, 8), dice.oneIn(40) ? 30 : dice.between(2, 7));
  }

  void control() {
    addTypes(SHAPES, dice.below(3));
    List<Form> own = all(CONTROL, List.of(CallStatements::defer, CallStatements::namedResult));
    List<Form> loops =
        dice.oneIn(4) ? List.of(LoopStatements::counted, LoopStatements::leave) : List.of();
    write(all(some(own, 3), loops, some(ASSIGNMENTS, 2)), dice.between(1, 3));
  }

  void order() {
    addTypes(List.of(ARRAY, SLICE, SLICE, STRUCT, POINTER, MAP), dice.between(1, 2));
    boolean tracing = dice.oneIn(3);
    draft.risk = 0;
    declare();
    draft.tracing = tracing;
    List<Form> others =
        tracing ? some(all(ASSIGNMENTS, MAPS), 1) : List.of(AssignStatements::rotate);
    statements(all(some(ORDER, 2), others), dice.between(1, 2));
  }

  void panics() {
    addTypes(List.of(ARRAY, SLICE, SLICE, STRUCT, POINTER, MAP, MAP, ANY), dice.between(1, 3));
    draft.risk = 25;
    declare();
    draft.risk = 0;
    draft.forms = all(some(ORDER, 1), List.of(AssignStatements::tuple), some(EVERYTHING, 3));
    for (int i = dice.between(1, 2); i > 0; i--) {
      CallStatements.recovered(draft);
    }
  }

  void copies() {
    addTypes(List.of(ARRAY, STRUCT), dice.between(1, 2));
    if (dice.flip()) {
      types.add(dice.pick(SLICE, MAP, POINTER, ARRAY));
    }
    List<Form> own = all(COPIES, List.of(DataStatements::append, ChoiceStatements::shadow));
    write(all(some(own, 3), some(ASSIGNMENTS, 2)), dice.between(2, 4));
  }

  void slices() {
    addTypes(List.of(ZERO_SIZE, ANY, SLICE, STRUCT, ARRAY, POINTER), dice.below(2));
    types.add(new SliceType(types.latest()));
    write(all(some(SLICES, 4), some(ASSIGNMENTS, 1)), dice.between(2, 5));
  }

  void maps() {
    draft.risk = dice.oneIn(3) ? 15 : 0;
    addTypes(List.of(ANY, ANY, STRUCT, STRUCT, ARRAY, ARRAY, POINTER, ZERO_SIZE), dice.below(3));
    if (dice.oneIn(draft.risk > 0 ? 2 : 8)) {
      types.add(ANY);
    }
    types.addKeyed();
    write(all(some(MAPS, 4), some(ASSIGNMENTS, 1)), dice.between(2, 5));
  }

  void strings() {
    draft.binaryText = !dice.oneIn(4);
    types.add(dice.pick(Types.INTEGERS));
    types.add(new SliceType(dice.pick(Basic.UINT8, Basic.UINT8, Basic.INT32)));
    types.add(Basic.STRING);
    List<Form> own =
        List.of(
            LoopStatements::range,
            DataStatements::reslice,
            DataStatements::append,
            DataStatements::copy,
            DataStatements::encode);
    write(all(some(own, 2), some(ASSIGNMENTS, 2)), dice.between(2, 4));
  }

  void arithmetic() {
    types.add(dice.pick(Types.INTEGERS));
    types.add(dice.pick(Types.INTEGERS));
    if (dice.oneIn(3)) {
      types.add(dice.pick(ARRAY, MAP, STRUCT, POINTER));
    }
    List<Form> own =
        List.of(AssignStatements::operate, AssignStatements::assignment, AssignStatements::show);
    write(own, dice.between(2, 5));
  }

  void arrayConversions() {
    draft.risk = dice.oneIn(3) ? 15 : 0;
    addTypes(List.of(ZERO_SIZE, STRUCT, ARRAY), dice.below(2));
    types.add(new SliceType(types.latest()));
    Form conversion = dice.flip() ? NewerStatements::arrayPointer : NewerStatements::array;
    declare();
    conversion.write(draft);
    statements(all(List.of(conversion, AssignStatements::assignment), some(SLICES, 1)), 2);
  }

  void newer() {
    addTypes(List.of(SLICE, SLICE, MAP, MAP, STRUCT, ARRAY), dice.between(1, 2));
    Form newer =
        dice.pick(
            List.of(
                NewerStatements::clear,
                NewerStatements::clear,
                NewerStatements::extreme,
                NewerStatements::extreme,
                NewerStatements::rangeOverInteger,
                NewerStatements::newFromValue));
    declare();
    draft.forms = all(List.of(newer), some(EVERYTHING, 3));
    draft.statements(dice.below(2));
    newer.write(draft);
    draft.statements(dice.below(3));
  }

  private void addTypes(List<Shape> shapes, int count) {
    types.add(dice.pick(Types.SCALARS));
    for (int i = 0; i < count; i++) {
      types.add(dice.pick(shapes));
    }
  }

  private void write(List<Form> forms, int count) {
    declare();
    statements(forms, count);
  }

  private void statements(List<Form> forms, int count) {
    draft.forms = forms;
    draft.statements(count);
  }

  /** A variable of the latest type and up to two more; some or all of them are global. */
  private void declare() {
    int count = dice.pick(1, 2, 2, 3);
    int globals = dice.flip() ? 0 : dice.between(1, count);
    for (int i = 0; i < count; i++) {
      Type type = i == 0 ? types.latest() : types.any();
      if (i < globals) {
        // A panic in an initialiser would end a whole batch, so these read no variable.
        draft.variables.global(draft.within(new Scope(), () -> draft.literals.literal(type, 1)));
      } else {
        draft.variables.local(draft.literals.literal(type, 1));
      }
    }
  }

  /** Places the statements. One variable may escape once it has been shown, and not before. */
  private void finish(Block body) {
    Place last = dice.pick(draft.scope().variables());
    switch (dice.below(6)) {
      case 0 ->
          draft.addAll(
              endingWith(
                  body, assign(draft.declarations.global("keep", last.type()), last.syntax())));
      case 1 -> {
        Name run = name("run");
        Signature signature = signature(List.of(), field(last.type()));
        draft.declarations.add(
            declareFunction(true, run, signature, endingWith(body, returns(last.syntax()))));
        draft.add(evaluate(call(run)));
      }
      default -> draft.addAll(body);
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
