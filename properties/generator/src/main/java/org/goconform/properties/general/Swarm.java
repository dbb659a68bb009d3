package org.goconform.properties.general;

import static org.goconform.properties.general.TypePool.Shape.ANY;
import static org.goconform.properties.general.TypePool.Shape.ARRAY;
import static org.goconform.properties.general.TypePool.Shape.BOOL;
import static org.goconform.properties.general.TypePool.Shape.COMPLEX;
import static org.goconform.properties.general.TypePool.Shape.DEFINED;
import static org.goconform.properties.general.TypePool.Shape.EMPTY;
import static org.goconform.properties.general.TypePool.Shape.FLOAT;
import static org.goconform.properties.general.TypePool.Shape.FUNCTION;
import static org.goconform.properties.general.TypePool.Shape.MAP;
import static org.goconform.properties.general.TypePool.Shape.POINTER;
import static org.goconform.properties.general.TypePool.Shape.RECURSIVE;
import static org.goconform.properties.general.TypePool.Shape.SLICE;
import static org.goconform.properties.general.TypePool.Shape.STRING;
import static org.goconform.properties.general.TypePool.Shape.STRUCT;
import static org.goconform.properties.general.TypePool.Shape.WRAPPER;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.general.Sketch.Form;
import org.goconform.properties.general.TypePool.Shape;
import org.goconform.properties.generators.Dice;

/**
 * Picks the few types and statements that one program draws on, so that those meet often and a
 * fault in a common one does not hide the others.
 */
final class Swarm {
  private static final List<Form> PLAIN =
      List.of(
          Stores::declare,
          Stores::store,
          Stores::store,
          Stores::operate,
          Stores::tuple,
          Stores::pair,
          Stores::show,
          Branches::ifElse,
          Loops::any);
  private static final List<Form> CALLS =
      List.of(
          Calls::statement,
          Calls::statement,
          Calls::redirect,
          Calls::defer,
          Calls::enclose,
          Calls::forward,
          Calls::unwind,
          Branches::leave,
          Stores::disturb,
          Perils::plant);
  private static final List<Form> CLOSURES =
      List.of(
          Closures::capture,
          Closures::capture,
          Closures::share,
          Closures::inHeader,
          Reassignments::between,
          Reassignments::between,
          Calls::redirect,
          Calls::enclose,
          Calls::defer);
  private static final List<Form> FLOW =
      List.of(
          Loops::any,
          Loops::any,
          Loops::any,
          Branches::leave,
          Branches::leave,
          Branches::skip,
          Branches::switchOnValue,
          Calls::defer,
          Calls::unwind,
          Stores::store,
          Stores::disturb);
  private static final List<Form> ORDER =
      List.of(
          Stores::pair,
          Stores::pair,
          Stores::tuple,
          Stores::store,
          Stores::operate,
          Stores::declare,
          Stores::entry,
          Stores::append,
          Stores::copy,
          Stores::list,
          Calls::statement,
          Calls::forward,
          Calls::defer,
          Branches::switchOnValue,
          Reassignments::any);
  private static final List<Form> GLOBALS =
      List.of(Stores::store, Stores::operate, Calls::statement);
  private static final List<Form> NUMBERS =
      List.of(
          Stores::known,
          Stores::operate,
          Stores::show,
          Branches::choose,
          Branches::guard,
          Branches::switchOnValue,
          Counters::counted,
          Counters::counted);
  private static final List<Form> PANICS =
      List.of(
          Perils::ignore,
          Perils::ignore,
          Perils::ignore,
          Perils::store,
          Perils::plant,
          Perils::result);
  private static final List<Form> LIFETIMES =
      List.of(
          Lifetimes::carry,
          Lifetimes::carry,
          Lifetimes::outlive,
          Lifetimes::outlive,
          Lifetimes::gather,
          Lifetimes::gather,
          Stores::escape,
          Branches::dead);
  private static final List<Form> SEQUENCES =
      List.of(
          Lifetimes::gather,
          Idioms::bytewise,
          Idioms::neighbours,
          Idioms::overlap,
          Sweeps::loop,
          Sweeps::loop,
          Sweeps::loop,
          Sweeps::extend,
          Sweeps::duplicate,
          Sweeps::drain,
          Branches::guard,
          Stores::append);
  private static final List<Form> STRINGS =
      List.of(
          Strings::match,
          Strings::match,
          Strings::borrow,
          Strings::borrow,
          Strings::choose,
          Stores::operate);
  private static final List<Form> COPIES =
      List.of(
          Copies::permute,
          Copies::permute,
          Copies::snapshot,
          Copies::snapshot,
          Copies::enclose,
          Copies::enclose,
          Stores::store,
          Stores::tuple,
          Stores::append,
          Stores::point,
          Idioms::overlap);
  private static final List<Form> DATA =
      List.of(
          Stores::append,
          Stores::copy,
          Stores::entry,
          Stores::point,
          Stores::escape,
          Copies::compare,
          Branches::switchOnType,
          Branches::switchOnValue,
          Branches::switchOnValue,
          Branches::dead,
          Reassignments::any);
  private static final List<Form> VIEWS =
      List.of(
          Idioms::overlap,
          Idioms::overlap,
          Idioms::offset,
          Idioms::offset,
          Stores::copy,
          Stores::point);
  private static final List<Shape> AGGREGATES =
      List.of(
          ARRAY, ARRAY, SLICE, SLICE, STRUCT, STRUCT, POINTER, POINTER, STRING, EMPTY, WRAPPER,
          RECURSIVE);

  private Swarm() {}

  static void choose(Sketch sketch) {
    Dice dice = sketch.dice;
    Theme theme = sketch.theme;
    boolean numeric = theme == Theme.NUMBERS;
    sketch.risk =
        theme == Theme.GLOBALS || theme == Theme.PANICS ? 0 : dice.pick(0, 0, 0, 3, 10, 25);
    sketch.tracing =
        theme == Theme.ORDER ? dice.pick(20, 35, 50) : !numeric && dice.oneIn(8) ? 15 : 0;
    sketch.meddling =
        (theme == Theme.ORDER || theme == Theme.COPIES || theme == Theme.STRINGS) && dice.oneIn(3);
    sketch.depth = numeric ? dice.between(2, 4) : dice.pick(1, 1, 2, 2, 3);
    dice.several(
        dice.between(1, numeric ? 3 : 2), () -> sketch.types.add(dice.pick(TypePool.INTEGERS)));
    List<Shape> shapes = dice.several(3, () -> dice.pick(shapes(theme, dice)));
    for (int i = numeric ? dice.below(3) : dice.between(1, 4); i > 0; i--) {
      sketch.types.add(dice.pick(shapes));
    }
    List<Form> forms = new ArrayList<>();
    for (int i = dice.between(1, 3); i > 0; i--) {
      Form own = dice.pick(forms(theme));
      forms.addAll(List.of(own, own));
    }
    forms.addAll(dice.several(dice.below(3), () -> dice.pick(PLAIN)));
    if (dice.oneIn(3)) {
      Theme other = dice.pick(Variety.VARIANTS.themes());
      forms.addAll(dice.several(dice.between(1, 2), () -> dice.pick(forms(other))));
    }
    if (sketch.variety == Variety.METHODS) {
      forms.addAll(
          dice.several(
              3,
              () ->
                  dice.<Form>pick(
                      Methods::dispatch, Methods::dispatch, Calls::redirect, Calls::statement)));
    }
    if (sketch.variety == Variety.GENERICS) {
      forms.addAll(dice.several(2, () -> dice.pick(forms(Theme.DATA))));
    }
    sketch.forms = forms;
  }

  private static List<Shape> shapes(Theme theme, Dice dice) {
    return switch (theme) {
      case NUMBERS, KERNELS, PROOFS -> List.of(FLOAT, BOOL, ARRAY, SLICE, POINTER, STRUCT, STRING);
      case CLOSURES -> List.of(FUNCTION, FUNCTION, FUNCTION, ANY, STRUCT, POINTER, STRING, ARRAY);
      case ORDER ->
          List.of(
              BOOL, BOOL, STRING, SLICE, SLICE, MAP, MAP, STRUCT, ARRAY, POINTER, FUNCTION, ANY);
      case STRINGS -> List.of(STRING, STRING, STRING, DEFINED, SLICE, STRUCT, MAP);
      case COPIES ->
          List.of(
              ARRAY, ARRAY, STRUCT, STRUCT, WRAPPER, POINTER, RECURSIVE, RECURSIVE, ANY, STRING,
              COMPLEX);
      case DATA ->
          List.of(MAP, MAP, ANY, ANY, POINTER, STRUCT, WRAPPER, EMPTY, SLICE, FLOAT, STRING);
      case SEQUENCES, VIEWS -> AGGREGATES;
      case CALLS, FLOW, GLOBALS, PANICS, LIFETIMES ->
          dice.flip() ? List.of(Shape.values()) : AGGREGATES;
    };
  }

  private static List<Form> forms(Theme theme) {
    return switch (theme) {
      case CALLS -> CALLS;
      case CLOSURES -> CLOSURES;
      case FLOW -> FLOW;
      case ORDER -> ORDER;
      case GLOBALS -> GLOBALS;
      case NUMBERS, KERNELS, PROOFS -> NUMBERS;
      case PANICS -> PANICS;
      case LIFETIMES -> LIFETIMES;
      case SEQUENCES -> SEQUENCES;
      case STRINGS -> STRINGS;
      case COPIES -> COPIES;
      case DATA -> DATA;
      case VIEWS -> VIEWS;
    };
  }
}
