package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.deferred;
import static org.goconform.spec.syntax.Build.field;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.selector;
import static org.goconform.spec.syntax.Build.star;
import static org.goconform.spec.syntax.Build.zero;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** Types with methods, and the ways in which a method meets its receiver. */
final class Methods {
  private Methods() {}

  /**
   * An interface, types that have its methods on either kind of receiver, and types that embed
   * those.
   */
  static void family(Sketch sketch) {
    Dice dice = sketch.dice;
    List<Method> methods =
        dice.several(
            dice.between(1, 2),
            () ->
                new Method(
                    sketch.fresh("m").text(),
                    new FuncType(
                        dice.several(dice.below(2), sketch.types::anyInteger),
                        dice.several(
                            dice.below(2),
                            () -> sketch.types.any(each -> !TypePool.isLarge(each), Basic.INT)),
                        false),
                    false));
    List<Type> holders = new ArrayList<>();
    for (int i = dice.between(1, 2); i > 0; i--) {
      Type part =
          sketch.types.any(
              each -> !each.isPointer() && !each.isInterface() && !TypePool.isLarge(each),
              Basic.INT);
      Named type =
          sketch.types.add(sketch.types.define(dice.oneIn(3) ? part : sketch.types.struct(part)));
      boolean byPointer = dice.oneIn(3);
      methods.forEach(
          method ->
              method(
                  sketch,
                  type,
                  new Method(method.name(), method.signature(), byPointer && !dice.oneIn(3))));
      holders.add(type);
      if (dice.flip()) {
        StructType.Field embedded =
            new StructType.Field(
                type.name(), dice.oneIn(3) ? new PointerType(type) : type, true, "");
        holders.add(
            sketch.types.add(
                sketch.types.define(
                    new StructType(
                        dice.shuffled(
                            List.of(
                                new StructType.Field("z", sketch.types.anyInteger()),
                                embedded))))));
      }
    }
    InterfaceType iface = InterfaceType.of(methods);
    List<Type> concrete =
        holders.stream()
            .flatMap(each -> Stream.of(each, new PointerType(each)))
            .filter(each -> Selection.missing(each, iface) == null)
            .toList();
    sketch.types.add(
        sketch.types.boxing(dice.oneIn(4) ? iface : sketch.types.define(iface), concrete));
    if (dice.flip()) {
      sketch.types.all.add(sketch.types.all.size() - 1, dice.pick(concrete));
    }
  }

  private static void method(Sketch sketch, Named type, Method method) {
    Dice dice = sketch.dice;
    Place receiver =
        Place.of(sketch.fresh("p"), method.pointerReceiver() ? new PointerType(type) : type);
    FuncType signature = method.signature();
    Routines.Written written =
        sketch.with(
            List.of(receiver),
            () ->
                sketch.routines.write(
                    signature.parameters(),
                    new Body(signature.results(), true, false),
                    dice.below(3)));
    Block body = written.body();
    if (!dice.oneIn(3)) {
      Block change =
          sketch.with(
              List.of(receiver),
              () ->
                  sketch.scope(
                      () -> {
                        Place counter =
                            sketch.paths.inside(
                                method.pointerReceiver()
                                    ? receiver.part(star(receiver.syntax()), type, Access.ADDRESS)
                                    : receiver);
                        sketch.add(
                            counter.type().isInteger() ? "_1++; println(_1)" : "_ = _1",
                            counter.syntax());
                      }));
      body = Quote.statements("_1; _2", change, body);
    }
    sketch.declarations.add(
        new FunctionDeclaration(
            Site.NONE,
            dice.oneIn(3) ? List.of("//go:noinline") : List.of(),
            field(receiver.type(), receiver.root()),
            name(method.name()),
            List.of(),
            written.signature(),
            body));
    type.add(method);
  }

  /** A receiver is bound in some way, then changed, and only then is the method called. */
  static void dispatch(Sketch sketch) {
    Dice dice = sketch.dice;
    Type type =
        sketch.types.any(
            each ->
                each instanceof Named && !Selection.methodSet(Calls.withPointer(each)).isEmpty(),
            Basic.INT);
    if (type == Basic.INT || sketch.body.leaf || sketch.body.quiet) {
      return;
    }
    Place old = dice.flip() ? sketch.paths.find(type, Access.ADDRESS) : null;
    Place variable = old != null ? old : sketch.local(type, sketch.values.fresh(type, 0));
    Method method = dice.pick(Selection.methodSet(Calls.withPointer(type)));
    InterfaceType iface =
        InterfaceType.of(List.of(new Method(method.name(), method.signature(), false)));
    boolean byAddress =
        !type.isInterface() && (Selection.missing(type, iface) != null || dice.oneIn(3));
    Type held = byAddress ? new PointerType(type) : type;
    Expression receiver =
        !byAddress ? variable.syntax() : dice.oneIn(6) ? zero(held) : address(variable.syntax());
    if (dice.flip()) {
      receiver = convert(iface, receiver);
      held = iface;
    }
    if (dice.oneIn(6)) {
      held = sketch.types.define(new StructType(List.of(embedded(sketch, held, iface))));
      receiver = composite(held, receiver);
    }
    if (dice.flip()) {
      receiver = sketch.hidden(held, receiver).syntax();
    }
    List<Expression> arguments = new ArrayList<>();
    Expression function = selector(receiver, method.name());
    switch (dice.below(sketch.variety.has(Feature.GENERICS) ? 7 : 4)) {
      case 0 -> function = sketch.hidden(method.signature(), function).syntax();
      case 1 -> {
        function = selector(Build.type(held), method.name());
        arguments.add(receiver);
      }
      case 2, 3 -> {}
      default -> function = call(index(binder(sketch, iface, method), Build.type(held)), receiver);
    }
    method.signature().parameters().forEach(each -> arguments.add(sketch.values.of(each, 0)));
    boolean defers = dice.oneIn(3);
    if (defers) {
      sketch.add(deferred(call(function, arguments, false)));
    }
    Copies.change(sketch, variable);
    for (int i = defers ? 0 : dice.between(1, 2); i > 0; i--) {
      Calls.shown(sketch, call(function, arguments, false), method.signature().results());
    }
    sketch.shows.use(variable);
  }

  private static StructType.Field embedded(Sketch sketch, Type held, InterfaceType iface) {
    Type base = held instanceof PointerType pointer ? pointer.base() : held;
    if (base instanceof Named named) {
      return new StructType.Field(named.name(), held, true, "");
    }
    Named named = sketch.types.define(iface);
    return new StructType.Field(named.name(), named, true, "");
  }

  /** A generic function that gives the method of its argument, which only the constraint names. */
  private static Expression binder(Sketch sketch, InterfaceType iface, Method method) {
    Expression name = sketch.fresh("f");
    String parameter = method.signature().parameters().isEmpty() ? "" : "a";
    String forwards = method.signature().results().isEmpty() ? "" : "return ";
    String literal =
        "func(" + (parameter.isEmpty() ? "" : "a _5") + ")" + (forwards.isEmpty() ? "" : " _6");
    String value =
        sketch.dice.pick(
            "x._4",
            "_2(x)._4",
            literal + " { " + forwards + "x._4(" + parameter + ") }",
            literal + " { " + forwards + "E._4(x, " + parameter + ") }");
    sketch.declarations.add(
        Quote.declaration(
            "func _1[E _2](x E) _3 { return " + value + " }",
            name,
            iface,
            method.signature(),
            method.name(),
            method.signature().parameters().stream().findFirst().orElse(Basic.INT),
            method.signature().results().stream().findFirst().orElse(Basic.INT)));
    return name;
  }
}
