package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.declareFunction;
import static org.goconform.spec.syntax.Build.field;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.returns;
import static org.goconform.spec.syntax.Build.type;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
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
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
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
    return write(
        parameterTypes,
        body,
        () -> {
          if (statements > 0 && sketch.percent(5 + sketch.risk)) {
            sketch.add(
                body.quiet ? "defer func() { recover() }()" : "defer _1()",
                body.quiet ? nil() : sketch.helpers.recovery());
          }
          sketch.statements(statements);
        });
  }

  /**
   * A function with this body, as a literal or declared. Its parameters are the last variables in
   * scope.
   */
  Expression callable(List<Type> parameters, Body body, Runnable inside) {
    boolean open =
        Stream.concat(parameters.stream(), Objects.requireNonNull(body.results).stream())
            .anyMatch(TypePool::isOpen);
    if (open || dice.flip()) {
      Written written = write(parameters, body, inside);
      return closure(written.signature(), written.body());
    }
    Written written = sketch.outside(() -> write(parameters, body, inside));
    Name name = sketch.fresh("f");
    sketch.declarations.add(
        declareFunction(dice.oneIn(3), name, written.signature(), written.body()));
    return name;
  }

  Written write(List<Type> parameterTypes, Body body, Runnable inside) {
    Body outer = sketch.body;
    List<Place> outerIndexes = List.copyOf(sketch.indexes);
    sketch.body = body;
    sketch.indexes.clear();
    List<Place> parameters =
        parameterTypes.stream().map(type -> Place.of(sketch.fresh("p"), type)).toList();
    if (body.results != null && !sketch.theme.hasKernels() && dice.oneIn(4)) {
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
                    inside,
                    () -> {
                      Statement.Return last =
                          body.answer != null ? returns(body.answer) : returning();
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
    return returning(
        sketch.body.results != null || dice.oneIn(3) ? null : sketch.paths.any(Access.READ));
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
    } else if (!body.named.isEmpty()
        && body.named.stream().noneMatch(each -> each.type().reaches(Type::hasNil, 3))
        && dice.oneIn(4)) {
      return returns();
    }
    for (Type type : body.results.subList(values.size(), body.results.size())) {
      values.add(
          sketch.values.assignable(
              type, dice.below(sketch.depth + 1) - (sketch.mayNest() ? 0 : 1)));
    }
    return returns(values.toArray(Expression[]::new));
  }

  /** Declares a function, which those after it may call. */
  Callee declare(int statements) {
    boolean generic = sketch.variety == Variety.GENERICS && !dice.oneIn(5);
    Named stand = generic && dice.oneIn(3) ? sketch.types.standIn() : null;
    List<TypeParameter> typeParameters =
        generic && stand == null
            ? dice.several(dice.pick(1, 1, 2), this::typeParameter)
            : List.of();
    int known = sketch.types.all.size();
    List<Type> parameters = new ArrayList<>(typeParameters);
    if (stand != null) {
      parameters.add(sketch.types.add(stand));
    }
    parameters.add(dice.flip() ? Basic.INT : sketch.types.anyInteger());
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
    // Many parameters use up the registers that pass them.
    for (int i = sketch.has("many parameters", 16) ? dice.between(5, 11) : dice.below(3);
        i > 0;
        i--) {
      parameters.add(dice.oneIn(3) ? sketch.types.anyInteger() : sketch.types.any());
    }
    boolean leaf = dice.oneIn(6);
    Written written =
        write(
            dice.shuffled(parameters),
            new Body(
                dice.oneIn(3) ? dice.several(dice.between(1, 2), sketch.types::any) : null,
                leaf,
                false),
            statements);
    sketch.types.all.subList(known, sketch.types.all.size()).clear();
    boolean noInline = statements > 3 ? !dice.oneIn(4) : dice.oneIn(3);
    if (stand == null) {
      return declare(written, typeParameters, leaf, noInline);
    }
    Name name = sketch.fresh("f");
    Type core = InterfaceType.of(List.of(), List.of(new Term(true, stand.underlying())), false);
    return declare(
        new Callee(index(name, type(stand)), written.type(), List.of(), leaf),
        name,
        List.of(field(core, name(stand.name()))),
        written,
        noInline);
  }

  Callee declare(
      Written written, List<TypeParameter> typeParameters, boolean leaf, boolean noInline) {
    Name name = sketch.fresh("f");
    List<Field> fields =
        typeParameters.stream()
            .map(each -> field(each.constraint(), name(each.toString())))
            .toList();
    return declare(
        new Callee(name, written.type(), typeParameters, leaf), name, fields, written, noInline);
  }

  private Callee declare(
      Callee callee, Name name, List<Field> typeParameters, Written written, boolean noInline) {
    sketch.declarations.add(
        new FunctionDeclaration(
            Site.NONE,
            noInline ? List.of("//go:noinline") : List.of(),
            null,
            name,
            typeParameters,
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
    Name i = sketch.fresh("i");
    Supplier<Block> writer =
        () ->
            sketch.with(
                List.of(new Place(i, Basic.INT, Access.READ, i)),
                () ->
                    sketch.scope(
                        () -> {
                          if (dice.flip()) {
                            Stores.disturb(sketch);
                          } else if (dice.oneIn(3)) {
                            sketch.statements(1);
                          }
                          sketch.add(
                              "if !yield(_1) { return }",
                              types.stream().map(type -> sketch.values.of(type, 1)).toList());
                        }));
    Block round =
        sketch.apart(
            new Body(List.of(), true, sketch.body.quiet),
            declared ? () -> sketch.outside(writer) : writer);
    Expression operand =
        go(
            dice.pick(
                "func(yield _1) { for _2 := 0; _2 < _3; _2++ { _4 } }",
                "func(yield _1) { for _2 := range _3 { _ = _2; _4 } }",
                "func(yield _1) { defer func() { _5 }(); for _2 := 0; _2 < _3; _2++ { _4 } }",
                "func(yield _1) { for _2 := range func(y func(int) bool) { _ = y(0) && y(1) && y(_3) } { _ = _2; _4 } }"),
            body,
            i,
            dice.between(2, 3),
            round,
            sketch.body.quiet ? block() : block(println(integer(-1))));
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
