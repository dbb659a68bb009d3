package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.blank;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.clause;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.discard;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.selector;
import static org.goconform.spec.syntax.Build.star;
import static org.goconform.spec.syntax.Build.type;
import static org.goconform.spec.syntax.Build.typeSwitch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** Prints values: all that Go fixes about them, and so no capacity, address or map order. */
final class Shows {
  private static final int LONGEST_LINE = 9;
  private static final int DEEPEST = 4;

  private final Sketch sketch;
  private final Map<Type, Name> functions = new HashMap<>();
  private List<Expression> words = new ArrayList<>();

  Shows(Sketch sketch) {
    this.sketch = sketch;
  }

  /** Uses a variable at the end of its scope. One that is not shown may be optimised away. */
  void use(Place variable) {
    if (sketch.dice.oneIn(10)) {
      sketch.add(discard(variable.syntax()));
    } else {
      show(List.of(variable));
    }
  }

  /** Shows one integer or boolean. */
  void note(Expression value, Type type) {
    show(List.of(new Place(value, type, Place.Access.READ, blank())));
  }

  void show(List<Place> places) {
    if (sketch.body.quiet) {
      places.forEach(this::mix);
      return;
    }
    List<Expression> outer = words;
    words = new ArrayList<>();
    places.forEach(this::whole);
    flush();
    words = outer;
  }

  /** Where nothing may be printed, a number goes into the function's tally, if it has one. */
  private void mix(Place place) {
    Expression tally = sketch.body.tally;
    Expression x = place.syntax();
    Type type = place.type();
    Expression number =
        type.isInteger()
            ? x
            : type == Basic.BOOL
                ? sketch.helpers.number(x)
                : type.isSlice() || type.isString() ? len(x) : null;
    sketch.add(
        tally == null || number == null ? "_ = _2" : "_1 = _1*31 + uint64(_2)",
        tally == null ? blank() : tally,
        number == null ? x : number);
  }

  /**
   * What takes loops or tests to print mostly goes to a function for its type, which is compiled
   * once.
   */
  private void whole(Place place) {
    Type type = place.type();
    boolean flat =
        !type.reaches(
            part ->
                part.hasNil()
                    || (part.underlying() instanceof ArrayType array
                        && (array.length() > 4
                            || !(array.element().underlying() instanceof Basic))),
            DEEPEST);
    if (flat
        || TypePool.isOpen(type)
        || type.reaches(Type::isFunction, DEEPEST)
        || sketch.dice.oneIn(8)) {
      value(place.syntax(), type, 0);
      return;
    }
    flush();
    Name function = functions.get(type);
    if (function == null) {
      function = sketch.fresh("show");
      functions.put(type, function);
      Block body =
          sketch.outside(
              () ->
                  sketch.apart(
                      new Body(List.of(), true, false),
                      () -> inner(() -> value(name("x"), type, 0))));
      sketch.declarations.add(
          Quote.declaration("//go:noinline\nfunc _1(x _2) { _3 }", function, type, body));
    }
    sketch.add(evaluate(call(function, place.syntax())));
  }

  private void flush() {
    if (!words.isEmpty()) {
      sketch.add(println(List.copyOf(words)));
      words.clear();
    }
  }

  private void value(Expression x, Type type, int depth) {
    Type shape = type.underlying();
    if (words.size() >= LONGEST_LINE) {
      flush();
    }
    if (shape instanceof Basic) {
      words.add(type.isString() ? sketch.helpers.digest(x) : x);
    } else if (shape instanceof TypeParameter) {
      open(x, type);
    } else if (shape instanceof StructType struct) {
      for (StructType.Field field : struct.fields()) {
        value(
            selector(x, field.name()),
            field.type(),
            TypePool.isLink(field.type(), type) ? Math.max(depth, DEEPEST - 2) : depth);
      }
      if (struct.fields().isEmpty()) {
        words.add(go("_1 == _1", x));
      }
    } else if (shape instanceof ArrayType array) {
      array(x, array, depth);
    } else if (shape instanceof SliceType || shape instanceof MapType) {
      words.add(len(x));
      if (depth < DEEPEST && shape instanceof SliceType) {
        each(x, shape.element(), depth);
      } else if (depth < DEEPEST && ((MapType) shape).key().isInteger()) {
        value(index(x, integer(1)), shape.element(), DEEPEST);
      }
    } else if (depth >= DEEPEST || (sketch.body.leaf && shape instanceof FuncType)) {
      words.add(go("_1 == nil", x));
    } else {
      flush();
      Block inside = inner(() -> behind(x, type, depth + 1));
      sketch.add("if _1 != nil { _2 }", x, inside);
    }
  }

  private void open(Expression x, Type type) {
    if (type.isInteger()) {
      words.add(convert(Basic.INT64, x));
      return;
    }
    flush();
    sketch.add(
        sketch.helpers.shown(
            x,
            () ->
                inner(
                    () ->
                        cases(
                            name("x"),
                            sketch.types.all.stream()
                                .filter(each -> !TypePool.isOpen(each) && !each.isInterface())
                                .toList(),
                            DEEPEST - 1))));
  }

  private void array(Expression x, ArrayType array, int depth) {
    if (array.length() == 0) {
      words.add(len(x));
      sketch.add(discard(x));
    } else if (array.length() <= 4 && array.element().underlying() instanceof Basic) {
      for (int i = 0; i < array.length(); i++) {
        value(index(x, integer(i)), array.element(), depth);
      }
    } else {
      each(x, array.element(), depth);
    }
  }

  private void each(Expression x, Type element, int depth) {
    Name each = sketch.fresh("e");
    if (element.isInteger()) {
      Name sum = sketch.fresh("sum");
      sketch.add("var _1 uint64; for _, _2 := range _3 { _1 = _1*31 + uint64(_2) }", sum, each, x);
      words.add(sum);
      return;
    }
    flush();
    sketch.add(
        "for _, _1 := range _2 { _3 }", each, x, inner(() -> value(each, element, depth + 1)));
  }

  private void behind(Expression x, Type type, int depth) {
    if (type.underlying() instanceof PointerType pointer) {
      value(star(x), pointer.base(), depth);
    } else if (type.underlying() instanceof FuncType function) {
      Expression call =
          call(
              x,
              function.parameters().stream().map(each -> sketch.values.fresh(each, -1)).toList(),
              false);
      Name result = sketch.fresh("r");
      if (function.results().size() == 1) {
        sketch.add(define(result, call));
        value(result, function.results().get(0), depth);
      } else {
        sketch.add(evaluate(call));
      }
    } else {
      cases(x, Objects.requireNonNull(sketch.types.implementors.get(type)), depth);
    }
  }

  private void cases(Expression x, List<Type> types, int depth) {
    Name held = sketch.fresh("h");
    sketch.add(
        typeSwitch(
            held,
            x,
            types.stream()
                .distinct()
                .map(each -> clause(List.of(type(each)), inner(() -> value(held, each, depth))))
                .toList()));
  }

  private Block inner(Runnable inside) {
    List<Expression> outer = words;
    words = new ArrayList<>();
    Block block =
        sketch.scope(
            () -> {
              inside.run();
              flush();
            });
    words = outer;
    return block;
  }
}
