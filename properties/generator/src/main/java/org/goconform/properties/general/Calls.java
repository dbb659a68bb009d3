package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.deferred;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.selector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.Substitution;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.jspecify.annotations.Nullable;

/** Calls of declared functions, function values and methods, and the statements made of them. */
final class Calls {
  /** What can be called. */
  record Target(Expression function, FuncType type) {}

  private final Sketch sketch;
  private final Dice dice;

  /** How many function literals are being written inside each other. */
  private int literals;

  Calls(Sketch sketch) {
    this.sketch = sketch;
    dice = sketch.dice;
  }

  @Nullable Expression giving(Type type, int depth) {
    Target target = target(signature -> signature.results().equals(List.of(type)));
    return target == null ? null : of(target, depth);
  }

  Expression of(Target target, int depth) {
    return call(
        target.function(),
        target.type().parameters().stream()
            .map(each -> sketch.values.assignable(each, depth))
            .toList(),
        false);
  }

  @Nullable Target target(Predicate<FuncType> wanted) {
    if (!sketch.body.leaf && !sketch.body.quiet && dice.flip()) {
      Target dynamic = dice.flip() ? method(wanted) : null;
      Place variable =
          dynamic != null
              ? null
              : sketch.paths.find(
                  type -> type.underlying() instanceof FuncType function && wanted.test(function),
                  Access.READ);
      dynamic =
          variable == null
              ? dynamic
              : new Target(variable.syntax(), (FuncType) variable.type().underlying());
      if (dynamic != null) {
        return dynamic;
      }
    }
    List<Callee> fitting =
        sketch.callees.stream()
            .filter(each -> (each.leaf() || !sketch.body.leaf) && wanted.test(each.type()))
            .toList();
    return fitting.isEmpty() ? null : instance(dice.pick(fitting));
  }

  /** The function, with arguments for its type parameters. */
  Target instance(Callee callee) {
    if (callee.typeParameters().isEmpty()) {
      return new Target(callee.name(), callee.type());
    }
    List<Type> arguments =
        callee.typeParameters().stream()
            .map(
                each ->
                    sketch.types.any(
                        type ->
                            !TypePool.isOpen(type)
                                && !TypePool.isLarge(type)
                                && (each.isInteger()
                                    ? type.isInteger()
                                    : !each.comparable()
                                        || TypeParameter.isStrictlyComparable(type)),
                        Basic.INT))
            .toList();
    Expression function =
        arguments.size() == 1
            ? go("_1[_2]", callee.name(), arguments.get(0))
            : go("_1[_2, _3]", callee.name(), arguments.get(0), arguments.get(1));
    return new Target(
        function,
        (FuncType) new Substitution(callee.typeParameters(), arguments).apply(callee.type()));
  }

  private @Nullable Target method(Predicate<FuncType> wanted) {
    Place receiver =
        sketch.paths.find(
            type ->
                Selection.methodSet(withPointer(type)).stream()
                    .anyMatch(each -> wanted.test(each.signature())),
            Access.ADDRESS);
    if (receiver == null) {
      return null;
    }
    Type type = withPointer(receiver.type());
    Method method =
        dice.pick(
            Selection.methodSet(type).stream()
                .filter(each -> wanted.test(each.signature()))
                .toList());
    return new Target(selector(receiver.syntax(), method.name()), method.signature());
  }

  static Type withPointer(Type type) {
    return type instanceof Named && !type.isInterface() && !type.isPointer()
        ? new PointerType(type)
        : type;
  }

  /** A function value. None calls another, so no program can recur through them. */
  Expression value(FuncType type) {
    Target method = sketch.body.leaf || !dice.oneIn(3) ? null : method(type::equals);
    if (method != null) {
      return method.function();
    }
    List<Callee> declared =
        sketch.callees.stream()
            .filter(
                each -> each.leaf() && each.typeParameters().isEmpty() && each.type().equals(type))
            .toList();
    if (!declared.isEmpty() && dice.flip()) {
      return dice.pick(declared).name();
    }
    if (literals == 0 && !sketch.body.quiet && dice.flip()) {
      // It tells which function it is, even where nothing looks at its result.
      Body body = new Body(type.results(), true, false);
      Runnable inside = () -> sketch.add(println(integer(dice.below(1000))));
      literals++;
      Expression function = sketch.routines.callable(type.parameters(), body, inside);
      literals--;
      return function;
    }
    return function(type, true, literals > 0 || !sketch.mayNest() ? 0 : dice.below(3));
  }

  Expression function(FuncType type, boolean leaf, int statements) {
    literals++;
    Routines.Written written =
        sketch.routines.write(
            type.parameters(),
            new Body(type.results(), leaf || sketch.body.leaf, sketch.body.quiet),
            statements);
    literals--;
    return closure(written.signature(), written.body());
  }

  /** A call whose results go to new variables, to places, or nowhere. */
  static void statement(Sketch sketch) {
    Target target = sketch.calls.target(any -> true);
    if (target == null) {
      return;
    }
    Expression call = sketch.calls.of(target, sketch.dice.below(2));
    List<Type> results = target.type().results();
    List<Place> places = new ArrayList<>();
    results.forEach(type -> places.add(sketch.paths.find(type, Access.ASSIGN)));
    if (results.isEmpty() || sketch.dice.oneIn(6)) {
      sketch.add(evaluate(call));
    } else if (!places.contains(null) && sketch.dice.flip()) {
      sketch.add(assign(places.stream().map(Place::syntax).toList(), List.of(call)));
    } else {
      sketch.add(
          define(
              results.stream().map(type -> sketch.bind("v", type).syntax()).toList(),
              List.of(call)));
    }
  }

  /**
   * Gives a variable of a function type another value, or an interface a new holder, and calls it.
   */
  static void redirect(Sketch sketch) {
    Place old = sketch.paths.find(type -> type.isFunction() || type.isInterface(), Access.ASSIGN);
    Type type =
        old != null
            ? old.type()
            : sketch.types.any(each -> each.isFunction() || each.isInterface(), Basic.INT);
    Expression value = sketch.values.fresh(type, 1);
    Place place = old != null && sketch.dice.flip() ? old : sketch.local(type, value);
    if (place.equals(old)) {
      sketch.add(assign(place.syntax(), value));
    }
    Target target = callable(sketch, place);
    if (target != null && !sketch.body.leaf && !sketch.body.quiet) {
      Expression call = sketch.calls.of(target, 0);
      if (sketch.dice.oneIn(3)) {
        sketch.add(deferred(call));
      } else {
        shown(sketch, call, target.type().results());
      }
    }
  }

  static void defer(Sketch sketch) {
    Target target = sketch.dice.flip() ? sketch.calls.target(any -> true) : null;
    if (target != null) {
      sketch.add(deferred(sketch.calls.of(target, 0)));
    } else if (sketch.mayNest()) {
      sketch.add(deferred(sketch.calls.ofLiteral(List.of())));
    }
  }

  /** A panic, below deferred calls that each may recover, panic again, or do neither. */
  static void unwind(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest() || sketch.body.quiet) {
      return;
    }
    Body body = new Body(List.of(sketch.types.any()), sketch.body.leaf, false);
    Runnable inside =
        () -> {
          sketch.add("defer _1()", sketch.helpers.recovery());
          for (int i = dice.between(1, 3); i > 0; i--) {
            Block handler =
                sketch.apart(
                    new Body(List.of(), true, false),
                    () ->
                        sketch.scope(
                            () -> {
                              sketch.add(
                                  dice.pick(
                                      "",
                                      "recover()",
                                      "if n, ok := recover().(int); ok { println(n) }",
                                      "func() { println(recover() == nil) }()"));
                              sketch.statements(dice.below(2));
                              sketch.add(
                                  dice.oneIn(4) ? "panic(_1)" : "println(_1)", dice.below(100));
                            }));
            sketch.add(
                dice.pick(
                    "defer func() { _1 }()",
                    "defer func() { _1 }()",
                    "if _2 { defer func() { _1 }() }",
                    "for i := 0; i < 2; i++ { defer func() { _1 }() }"),
                handler,
                sketch.conditions.of(0));
            sketch.statements(dice.below(2));
          }
          sketch.add("if _1 { panic(_2) }", sketch.conditions.of(0), dice.below(100));
        };
    shown(
        sketch,
        call(
            sketch.routines.callable(List.of(Basic.INT), body, inside),
            sketch.numbers.live(Basic.INT, 0)),
        Objects.requireNonNull(body.results));
  }

  /** A function literal that is called at once. */
  static void enclose(Sketch sketch) {
    if (sketch.mayNest()) {
      sketch.add(
          evaluate(
              sketch.calls.ofLiteral(
                  sketch.dice.flip() ? List.of() : List.of(sketch.types.any()))));
    }
  }

  private Expression ofLiteral(List<Type> results) {
    FuncType type = new FuncType(dice.several(dice.below(2), sketch.types::any), results, false);
    return of(new Target(function(type, false, dice.between(1, 3)), type), 0);
  }

  /** Calls a function or a method of the value if it has one, and otherwise shows it. */
  static void use(Sketch sketch, Place place) {
    Target target = callable(sketch, place);
    if (target == null || sketch.body.leaf || sketch.body.quiet) {
      sketch.shows.use(place);
    } else {
      shown(sketch, sketch.calls.of(target, -1), target.type().results());
    }
  }

  static void shown(Sketch sketch, Expression call, List<Type> results) {
    List<Place> got = results.stream().map(type -> Place.of(sketch.fresh("r"), type)).toList();
    sketch.add(
        got.isEmpty()
            ? evaluate(call)
            : define(got.stream().map(Place::syntax).toList(), List.of(call)));
    sketch.shows.show(got);
  }

  /** The two results of a call go straight on, each perhaps into an interface. */
  static void forward(Sketch sketch) {
    Dice dice = sketch.dice;
    if (!sketch.mayNest()) {
      return;
    }
    List<Type> given = dice.several(2, sketch.types::any);
    List<Type> taken =
        given.stream().map(type -> dice.flip() ? type : sketch.types.boxed(type)).toList();
    Expression call =
        call(
            sketch.routines.callable(
                List.of(), new Body(given, sketch.body.leaf, sketch.body.quiet), () -> {}));
    sketch.add(
        dice.pick(
            "var _1 _3; var _2 _4; _1, _2 = _5",
            "_1, _2 := func() (_3, _4) { return _5 }()",
            "_1, _2 := func(a _3, b _4) (_3, _4) { return a, b }(_5)",
            "_1, _2 := func(a _3, b ..._4) (_3, _4) { return a, b[0] }(_5)",
            "var _1 _3; var _2 _4; func() { defer func(a _3, b _4) { _1, _2 = a, b }(_5) }()"),
        sketch.bind("v", taken.get(0)).syntax(),
        sketch.bind("v", taken.get(1)).syntax(),
        taken.get(0),
        taken.get(1),
        call);
  }

  private static @Nullable Target callable(Sketch sketch, Place place) {
    if (place.type().underlying() instanceof FuncType function) {
      return new Target(place.syntax(), function);
    }
    List<Method> methods = Selection.methodSet(place.type());
    Method method = methods.isEmpty() ? null : sketch.dice.pick(methods);
    return method == null
        ? null
        : new Target(selector(place.syntax(), method.name()), method.signature());
  }
}
