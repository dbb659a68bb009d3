package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.deferred;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.selector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.SliceType;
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
        target.type().parameters().stream().map(each -> sketch.values.of(each, depth)).toList(),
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

  private static Type withPointer(Type type) {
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
    List<Method> methods = Selection.methodSet(type);
    Method method = methods.isEmpty() ? null : sketch.dice.pick(methods);
    Target target =
        type.underlying() instanceof FuncType function
            ? new Target(place.syntax(), function)
            : method == null
                ? null
                : new Target(selector(place.syntax(), method.name()), method.signature());
    if (target != null && !sketch.body.leaf && !sketch.body.quiet) {
      Expression call = sketch.calls.of(target, 0);
      sketch.add(sketch.dice.oneIn(3) ? deferred(call) : evaluate(call));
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

  /** Closures that are made in a loop and called after it. */
  static void capture(Sketch sketch) {
    if (!sketch.mayNest()) {
      return;
    }
    FuncType type =
        new FuncType(
            List.of(),
            List.of(sketch.types.any(each -> !TypePool.isLarge(each), Basic.INT)),
            false);
    Place kept = Place.of(sketch.fresh("v"), new SliceType(type));
    sketch.add(declareVar(kept.root(), kept.type()));
    Loops.around(
        sketch,
        () -> {
          Type result = type.results().get(0);
          sketch.focus = sketch.local(result, sketch.values.of(result)).root();
          sketch.add(
              "_1 = append(_1, _2)",
              kept.syntax(),
              sketch.calls.function(type, true, sketch.dice.below(2)));
          sketch.statements(sketch.dice.below(2));
        });
    sketch.shows.use(kept);
  }
}
