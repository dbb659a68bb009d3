package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.field;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.returns;
import static org.goconform.spec.syntax.Build.star;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.general.TypePool.Shape;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TypeLiteral;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Term;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.jspecify.annotations.Nullable;

/** Functions, methods and iterators. */
final class Routines {
  /** A function's text, and the type that it turned out to have. */
  record Written(TypeLiteral.Signature signature, Block body, FuncType type) {}

  private final Sketch sketch;
  private final Dice dice;

  Routines(Sketch sketch) {
    this.sketch = sketch;
    dice = sketch.dice;
  }

  /** Writes a body of so many statements, which sees the variables around it. */
  Written write(List<Type> parameterTypes, Body body, int statements) {
    Body outer = sketch.body;
    List<Place> outerIndexes = List.copyOf(sketch.indexes);
    sketch.body = body;
    sketch.indexes.clear();
    List<Place> parameters =
        parameterTypes.stream().map(type -> Place.of(sketch.fresh("p"), type)).toList();
    if (body.results != null && statements > 0 && dice.oneIn(3)) {
      body.named = body.results.stream().map(type -> Place.of(sketch.fresh("r"), type)).toList();
    }
    List<Place> seen =
        Stream.concat(
                body.named.stream().filter(each -> !each.type().reaches(Type::hasNil, 3)),
                parameters.stream())
            .toList();
    Block block =
        sketch.with(
            seen,
            () ->
                sketch.scope(
                    () -> {
                      if (statements > 0 && sketch.percent(5 + sketch.risk)) {
                        sketch.add(
                            body.quiet ? "defer func() { recover() }()" : "defer _1()",
                            body.quiet ? nil() : sketch.helpers.recovery());
                      }
                      sketch.statements(statements);
                    },
                    () -> {
                      Statement.Return last = returning();
                      if (!last.values().isEmpty() || !body.named.isEmpty()) {
                        sketch.add(last);
                      }
                    }));
    List<Type> results = Objects.requireNonNull(body.results);
    List<Field> resultFields =
        body.named.isEmpty()
            ? results.stream().map(type -> field(type)).toList()
            : fields(body.named);
    sketch.body = outer;
    sketch.indexes.addAll(outerIndexes);
    return new Written(
        new TypeLiteral.Signature(Site.NONE, fields(parameters), resultFields),
        block,
        new FuncType(parameterTypes, results, false));
  }

  private static List<Field> fields(List<Place> variables) {
    return variables.stream().map(each -> field(each.type(), each.root())).toList();
  }

  Statement.Return returning() {
    return returning(dice.oneIn(3) ? null : sketch.paths.any(Access.READ));
  }

  /**
   * A {@code return}. The first one chooses the results, and starts with this place or its address.
   */
  Statement.Return returning(@Nullable Place place) {
    Body body = sketch.body;
    List<Expression> values = new ArrayList<>();
    if (body.results == null) {
      List<Type> results = new ArrayList<>();
      if (place != null) {
        boolean byAddress =
            place.allows(Access.ADDRESS) && dice.oneIn(place.syntax() instanceof Name ? 6 : 2);
        results.add(byAddress ? new PointerType(place.type()) : place.type());
        values.add(byAddress ? address(place.syntax()) : place.syntax());
      }
      results.addAll(dice.several(dice.pick(0, 0, 1, 1, 2), sketch.types::any));
      body.results = results;
    } else if (!body.named.isEmpty() && dice.oneIn(3)) {
      return returns();
    }
    for (Type type : body.results.subList(values.size(), body.results.size())) {
      values.add(sketch.values.of(type, dice.below(sketch.depth + 1) - (sketch.mayNest() ? 0 : 1)));
    }
    return returns(values.toArray(Expression[]::new));
  }

  /** Declares a function, which those after it may call. */
  Callee declare(int statements, boolean quiet) {
    List<TypeParameter> typeParameters =
        sketch.variety == Variety.GENERICS && !dice.oneIn(4)
            ? dice.several(dice.pick(1, 1, 2), this::typeParameter)
            : List.of();
    int known = sketch.types.all.size();
    List<Type> parameters = new ArrayList<>(typeParameters);
    for (TypeParameter each : typeParameters) {
      sketch.types.add(each);
      sketch.types.add(
          dice.pick(
              Shape.SLICE,
              Shape.SLICE,
              Shape.ARRAY,
              Shape.POINTER,
              Shape.MAP,
              Shape.STRUCT,
              Shape.FUNCTION));
    }
    for (int i = dice.between(1, 4); i > 0; i--) {
      parameters.add(dice.flip() ? sketch.types.any() : sketch.types.anyInteger());
    }
    boolean leaf = quiet || dice.oneIn(4);
    Written written =
        write(
            dice.shuffled(parameters),
            new Body(
                dice.oneIn(3) ? dice.several(dice.between(1, 2), sketch.types::any) : null,
                leaf,
                quiet),
            statements);
    sketch.types.all.subList(known, sketch.types.all.size()).clear();
    return declare(written, typeParameters, leaf, statements > 3 ? !dice.oneIn(4) : dice.oneIn(4));
  }

  Callee declare(
      Written written, List<TypeParameter> typeParameters, boolean leaf, boolean noInline) {
    Callee callee = new Callee(sketch.fresh("f"), written.type(), typeParameters, leaf);
    sketch.declarations.add(
        new FunctionDeclaration(
            Site.NONE,
            noInline ? List.of("//go:noinline") : List.of(),
            null,
            callee.name(),
            typeParameters.stream()
                .map(each -> field(each.constraint(), name(each.toString())))
                .toList(),
            written.signature(),
            written.body()));
    sketch.callees.add(callee);
    return callee;
  }

  private TypeParameter typeParameter() {
    TypeParameter parameter = new TypeParameter(sketch.fresh("P").text());
    List<Term> integers =
        TypePool.INTEGERS.stream().distinct().map(each -> new Term(true, each)).toList();
    parameter.constrain(
        dice.flip()
            ? InterfaceType.of(List.of(), integers, false)
            : InterfaceType.of(List.of(), null, dice.flip()));
    return parameter;
  }

  /** A function that calls itself with a smaller first argument. */
  void recursive() {
    Name self = sketch.fresh("f");
    Type type = sketch.types.any(each -> !TypePool.isLarge(each), Basic.INT);
    Place carried = Place.of(sketch.fresh("p"), type);
    Body outer = sketch.body;
    sketch.body = new Body(List.of(type), false, false);
    Block body =
        sketch.with(
            List.of(carried),
            () ->
                sketch.scope(
                    () -> {
                      sketch.statements(dice.below(2));
                      sketch.focus = carried.root();
                      sketch.add(
                          "if n&3 > 0 { _1 = _2(n&3-1, _3) }",
                          carried.syntax(),
                          self,
                          sketch.values.of(type));
                      sketch.statements(dice.below(2));
                    },
                    () -> sketch.add(returning())));
    sketch.body = outer;
    sketch.declarations.add(
        Quote.declaration("func _1(n int, _2 _3) _3 { _4 }", self, carried.root(), type, body));
    sketch.callees.add(
        new Callee(
            self, new FuncType(List.of(Basic.INT, type), List.of(type), false), List.of(), false));
  }

  /**
   * An interface, types that have its methods on either kind of receiver, and types that embed
   * those.
   */
  void family() {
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

  private void method(Named type, Method method) {
    Place receiver =
        Place.of(sketch.fresh("p"), method.pointerReceiver() ? new PointerType(type) : type);
    FuncType signature = method.signature();
    Written written =
        sketch.with(
            List.of(receiver),
            () ->
                write(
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

  /** A range over an iterator of its own, declared or written in place, that yields a few times. */
  void iterate(Runnable inside) {
    List<Type> types =
        dice.several(
            dice.between(1, 2),
            () ->
                sketch.types.any(
                    each -> !TypePool.isLarge(each) && !TypePool.isOpen(each), Basic.INT));
    FuncType body = new FuncType(types, List.of(Basic.BOOL), false);
    FuncType iterator = new FuncType(List.of(body), List.of(), false);
    boolean declared = dice.flip();
    List<Place> hidden = declared ? List.copyOf(sketch.locals) : List.of();
    List<Place> outerIndexes = List.copyOf(sketch.indexes);
    sketch.locals.removeAll(hidden);
    sketch.indexes.clear();
    Body outer = sketch.body;
    sketch.body = new Body(List.of(), true, outer.quiet);
    Name i = sketch.fresh("i");
    Block round =
        sketch.with(
            List.of(new Place(i, Basic.INT, Access.READ, i)),
            () ->
                sketch.scope(
                    () -> {
                      if (dice.oneIn(3)) {
                        Stores.disturb(sketch);
                      } else {
                        sketch.statements(dice.below(2));
                      }
                      sketch.add(
                          "if !yield(_1) { return }",
                          types.stream().map(type -> sketch.values.of(type, 1)).toList());
                    }));
    sketch.body = outer;
    sketch.locals.addAll(0, hidden);
    sketch.indexes.addAll(outerIndexes);
    Expression operand =
        go(
            "func(yield _1) { for _2 := 0; _2 < _3; _2++ { _4 } }",
            body,
            i,
            dice.between(1, 4),
            round);
    if (declared) {
      Name maker = sketch.fresh("f");
      sketch.declarations.add(
          Quote.declaration(
              (dice.oneIn(3) ? "//go:noinline\n" : "") + "func _1() _2 { return _3 }",
              maker,
              iterator,
              operand));
      operand = call(maker);
    }
    Loops.range(sketch, operand, iterator, inside);
  }
}
