package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.blank;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.declareFunction;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.selector;
import static org.goconform.spec.syntax.Build.signature;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.goconform.properties.general.Sketch.Form;
import org.goconform.properties.general.TypePool.Shape;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Lays out a whole program. Each draws on only a few of the types and statements of its variety, so
 * that those meet often and a fault in a common one does not hide the others.
 */
final class Plan {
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
  private static final List<Form> NUMBERS =
      List.of(
          Stores::known,
          Stores::operate,
          Stores::show,
          Branches::choose,
          Branches::guard,
          Branches::switchOnValue,
          Loops::counted,
          Loops::counted);
  private static final List<Form> DATA =
      List.of(
          Stores::append,
          Stores::copy,
          Stores::entry,
          Stores::point,
          Stores::escape,
          Stores::probe,
          Branches::switchOnType,
          Branches::switchOnValue,
          Branches::dead);
  private static final List<Form> CALLS =
      List.of(
          Calls::statement,
          Calls::statement,
          Calls::redirect,
          Calls::defer,
          Calls::enclose,
          Calls::capture,
          Branches::leave,
          Stores::disturb,
          Stores::probe);
  private static final List<Form> IDIOMS =
      List.of(
          Idioms::gather,
          Idioms::gather,
          Idioms::bytewise,
          Idioms::overlap,
          Idioms::match,
          Idioms::borrow,
          Loops::sweep,
          Loops::sweep,
          Branches::guard,
          Stores::probe,
          Stores::append);

  private static final List<Shape> AGGREGATES =
      List.of(
          Shape.ARRAY,
          Shape.ARRAY,
          Shape.SLICE,
          Shape.SLICE,
          Shape.STRUCT,
          Shape.STRUCT,
          Shape.POINTER,
          Shape.POINTER,
          Shape.STRING,
          Shape.EMPTY,
          Shape.RECURSIVE);
  private static final int MOST_CALLS = 16;

  private final Sketch sketch;
  private final Dice dice;

  Plan(Dice dice, Variety variety) {
    this.dice = dice;
    sketch = new Sketch(dice, variety);
  }

  SourceFile write() {
    choose();
    for (int i = dice.below(4); i > 0; i--) {
      Type type = sketch.types.any();
      global(type, () -> sketch.values.fresh(type, -1));
    }
    if (sketch.variety == Variety.CALLS && dice.flip()) {
      initialisers();
    }
    if (sketch.variety == Variety.METHODS
        || (sketch.variety.has(Feature.GENERICS) && dice.oneIn(4))) {
      sketch.routines.family();
    }
    int size = dice.pick(1, 2, 2, 3, 3, 5, 8);
    boolean graph =
        sketch.variety != Variety.NUMBERS
            && sketch.variety != Variety.IDIOMS
            && sketch.variety != Variety.VIEWS;
    for (int i = graph ? dice.below(3) : dice.below(2); i > 0; i--) {
      if (dice.oneIn(5)) {
        sketch.routines.recursive();
      } else {
        sketch.routines.declare(dice.below(3), false);
      }
    }
    List<Callee> tested =
        dice.several(
            dice.oneIn(6) ? dice.between(3, 6) : dice.between(1, 2),
            () -> sketch.routines.declare(size, false));
    Block main =
        sketch.scope(
            () -> {
              state();
              tested.forEach(sketch.variety == Variety.VARIANTS ? this::compare : this::exercise);
            });
    List<TopLevel> declarations = new ArrayList<>(sketch.declarations);
    declarations.add(declareFunction(false, name("main"), signature(List.of()), main));
    return new SourceFile(
        Site.NONE,
        "main",
        sketch.usesUnsafe ? List.of(new Import(Site.NONE, null, "unsafe")) : List.of(),
        declarations);
  }

  private void choose() {
    Variety variety = sketch.variety;
    boolean numeric = variety == Variety.NUMBERS || variety == Variety.VARIANTS;
    sketch.risk = dice.pick(0, 0, 3, 10, 25);
    sketch.tracing = !numeric && dice.oneIn(4) ? 15 : 0;
    sketch.depth = numeric ? dice.between(2, 5) : dice.between(1, 3);
    dice.several(
        dice.between(1, numeric ? 3 : 2), () -> sketch.types.add(dice.pick(TypePool.INTEGERS)));
    List<Shape> shapes =
        variety == Variety.IDIOMS || variety == Variety.VIEWS
            ? AGGREGATES
            : numeric
                ? List.of(
                    Shape.FLOAT,
                    Shape.BOOL,
                    Shape.ARRAY,
                    Shape.SLICE,
                    Shape.POINTER,
                    Shape.STRUCT,
                    Shape.STRING)
                : dice.flip() ? List.of(Shape.values()) : AGGREGATES;
    shapes = dice.several(3, pickFrom(shapes));
    for (int i = numeric ? dice.below(3) : dice.between(1, 4); i > 0; i--) {
      sketch.types.add(dice.pick(shapes));
    }
    if (variety == Variety.CALLS && dice.flip()) {
      sketch.types.add(Shape.FUNCTION);
    }
    List<Form> all = Stream.of(PLAIN, NUMBERS, DATA, CALLS, IDIOMS).flatMap(List::stream).toList();
    List<Form> own =
        switch (variety) {
          case NUMBERS, VARIANTS -> NUMBERS;
          case CALLS, METHODS -> CALLS;
          case IDIOMS -> IDIOMS;
          case VIEWS -> List.of(Idioms::overlap, Idioms::offset, Stores::copy, Stores::point);
          case GENERICS -> DATA;
          case ITERATORS ->
              List.of(
                  Loops::any,
                  Loops::any,
                  Loops::sweep,
                  Branches::leave,
                  Calls::defer,
                  Stores::store,
                  Stores::disturb);
        };
    List<Form> forms = new ArrayList<>(dice.several(dice.between(1, 3), pickFrom(own)));
    forms.addAll(dice.several(dice.between(1, 3), pickFrom(PLAIN)));
    forms.addAll(dice.several(dice.below(3), pickFrom(all)));
    sketch.forms = forms;
  }

  private <T> Supplier<T> pickFrom(List<T> choices) {
    return () -> dice.pick(choices);
  }

  /** A panic or a line of output before {@code main} would spoil a whole batch. */
  private void global(Type type, Supplier<Expression> value) {
    Body outer = sketch.body;
    sketch.body = new Body(List.of(), true, true);
    // A function value would mention the globals, perhaps this one.
    List<Place> hidden =
        type.reaches(Type::isFunction, 4) ? List.copyOf(sketch.globals) : List.of();
    sketch.globals.removeAll(hidden);
    Expression initial = value.get();
    sketch.globals.addAll(0, hidden);
    sketch.global(type, initial);
    sketch.body = outer;
  }

  /** Globals that read earlier ones, among calls that change those. */
  private void initialisers() {
    int risk = sketch.risk;
    sketch.risk = 0;
    List<Form> forms = sketch.forms;
    sketch.forms = List.of(Stores::store, Stores::operate);
    Type type = sketch.types.any();
    global(type, () -> sketch.values.fresh(type, -1));
    Callee changer = sketch.routines.declare(dice.between(1, 3), true);
    for (int i = dice.between(2, 4); i > 0; i--) {
      if (dice.oneIn(3)) {
        global(
            Basic.INT,
            () ->
                go(
                    "func() int { _1; return _2 }()",
                    sketch.calls.of(sketch.calls.instance(changer), -1),
                    dice.below(9)));
      } else if (changer.type().results().size() == 1 && dice.flip()) {
        global(
            changer.type().results().get(0),
            () -> sketch.calls.of(sketch.calls.instance(changer), -1));
      } else {
        Type other = dice.flip() ? dice.pick(sketch.globals).type() : sketch.types.any();
        global(other, () -> sketch.values.of(other, dice.below(2)));
      }
    }
    sketch.forms = forms;
    sketch.risk = risk;
  }

  /**
   * Calls one compiled function on a table of integers, with other arguments made for each call.
   */
  private void exercise(Callee callee) {
    Calls.Target target = sketch.calls.instance(callee);
    List<Type> parameters = target.type().parameters();
    List<StructType.Field> columns = new ArrayList<>();
    for (Type type : parameters) {
      if (type.underlying() instanceof Basic) {
        columns.add(new StructType.Field("c" + columns.size(), type));
      }
    }
    List<Element> rows =
        dice.several(
            columns.isEmpty() ? 1 : dice.between(3, MOST_CALLS),
            () ->
                element(
                    null,
                    new Expression.Composite(
                        Site.NONE,
                        null,
                        columns.stream()
                            .map(column -> element(null, input(column.type())))
                            .toList())));
    Name row = sketch.fresh("row");
    Iterator<StructType.Field> column = columns.iterator();
    Block body =
        sketch.scope(
            () ->
                attempt(
                    target,
                    type ->
                        type.underlying() instanceof Basic
                            ? selector(row, column.next().name())
                            : null));
    sketch.add(
        forRange(
            columns.isEmpty() ? List.of() : List.of(blank(), row),
            composite(new SliceType(new StructType(columns)), rows),
            body));
  }

  private Expression input(Type type) {
    return type.isInteger() && dice.oneIn(3)
        ? Constants.spelt(type, Constants.wrapped(type, dice.between(-2, 4)))
        : sketch.constants.typed(type);
  }

  /** Calls a function and its twin that differs in inlining, on constants and on opaque values. */
  private void compare(Callee callee) {
    FunctionDeclaration original =
        sketch.declarations.stream()
            .filter(FunctionDeclaration.class::isInstance)
            .map(FunctionDeclaration.class::cast)
            .filter(each -> each.name().equals(callee.name()))
            .findFirst()
            .orElseThrow();
    Routines.Written text =
        new Routines.Written(original.signature(), original.body(), callee.type());
    Callee twin =
        sketch.routines.declare(text, List.of(), callee.leaf(), original.pragmas().isEmpty());
    for (int i = dice.between(1, 3); i > 0; i--) {
      List<Expression> constants =
          callee.type().parameters().stream().map(type -> sketch.values.fresh(type, -1)).toList();
      // A literal that is called once is inlined whatever its size.
      for (Expression function :
          List.of(callee.name(), twin.name(), closure(original.signature(), original.body()))) {
        Iterator<Expression> next = constants.iterator();
        boolean opaque = function.equals(callee.name());
        sketch.add(
            sketch.scope(
                () ->
                    attempt(
                        new Calls.Target(function, callee.type()),
                        type -> opaque ? sketch.helpers.opaque(type, next.next()) : next.next())));
      }
    }
  }

  /** One call, and then all that it may have changed, whether or not it panicked. */
  private void attempt(Calls.Target target, Function<Type, @Nullable Expression> given) {
    List<Expression> arguments = new ArrayList<>();
    int tracing = sketch.tracing;
    sketch.tracing = 0;
    for (Type type : target.type().parameters()) {
      Expression argument = given.apply(type);
      Place twin =
          argument == null && dice.oneIn(3)
              ? sketch.locals.stream()
                  .filter(each -> each.type().equals(type))
                  .findFirst()
                  .orElse(null)
              : null;
      arguments.add(
          argument != null
              ? argument
              : twin != null
                  ? twin.syntax()
                  : sketch.local(type, sketch.values.fresh(type, -1)).syntax());
    }
    sketch.tracing = tracing;
    Expression call = call(target.function(), arguments, false);
    List<Place> results =
        target.type().results().stream().map(type -> Place.of(sketch.fresh("r"), type)).toList();
    sketch.add(
        "func() { defer _1(); _2 }()",
        sketch.helpers.recovery(),
        sketch.scope(
            () -> {
              sketch.add(
                  results.isEmpty()
                      ? evaluate(call)
                      : define(results.stream().map(Place::syntax).toList(), List.of(call)));
              if (results.stream()
                  .anyMatch(
                      each -> each.type().reaches(part -> part.hasNil() || part.isString(), 3))) {
                Stores.disturb(sketch);
              }
              sketch.shows.show(results);
            }));
    state();
  }

  private void state() {
    List<Place> state = new ArrayList<>(sketch.globals);
    state.addAll(sketch.sinks);
    if (sketch.helpers.isTracing()) {
      state.add(Place.of(name("trace"), Basic.UINT32));
    }
    sketch.shows.show(state);
  }
}
