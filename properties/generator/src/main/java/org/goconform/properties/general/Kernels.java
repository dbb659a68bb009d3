package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A program of many tiny functions with one signature. A compile costs far more than a call, so
 * {@code main} calls each on about a hundred inputs, and prints a digest of the results.
 */
final class Kernels {
  private static final String TRY =
      "func try(k _1, x, y, z _2) (r _3) { defer func() { if recover() != nil { r = 77 } }(); return k(_4) }";
  private static final String INPUTS =
      "for i, x := range _1 { for j := 0; j < _2; j++ { y, z := _1[(i+j*j*j)%len(_1)], _1[(i*3+j*5)%len(_1)]; _3 } }";
  private static final String SPECIAL =
      "//go:noinline\nfunc _1(x, y _2) _2 { for i := 0; i < 12; i++ { x *= x }; return x * y }";

  private final Sketch sketch;
  private final Dice dice;
  private final Basic type;
  private final Basic result;

  /** The struct that the functions load from and store to, if they do. */
  private final @Nullable Type memory;

  private final Name global = name("mem");

  Kernels(Sketch sketch) {
    this.sketch = sketch;
    dice = sketch.dice;
    boolean proofs = sketch.theme == Theme.PROOFS;
    type =
        !proofs && dice.oneIn(8)
            ? dice.pick(Basic.FLOAT32, Basic.FLOAT64)
            : proofs && dice.oneIn(3) ? Basic.INT : dice.pick(TypePool.INTEGERS);
    result = type.isFloat() ? Basic.FLOAT64 : Basic.UINT64;
    // Two fields come first, so that they are aligned for atomic operations on 32 bits too.
    memory =
        dice.below(6) < (proofs ? 4 : 3)
            ? sketch.types.define(
                TypePool.fields(List.of(type, type, new ArrayType(4, type), Basic.BOOL)))
            : null;
    sketch.risk = dice.pick(0, 10, 40);
    sketch.constants.keepClose();
    sketch.types.add(type);
    sketch.forms = List.of(Stores::operate, Branches::choose, Branches::guard);
  }

  /** Declares the functions, and gives the body of {@code main}. */
  Block write() {
    List<Type> parameters = new ArrayList<>(List.of(type, type, type));
    if (memory != null) {
      parameters.addAll(List.of(new PointerType(memory), new SliceType(type)));
      sketch.declarations.add(declareVar(global, memory));
    }
    FuncType signature = new FuncType(parameters, List.of(result), false);
    int count =
        dice.oneIn(8)
            ? dice.between(1, 3)
            : sketch.theme == Theme.PROOFS ? dice.between(6, 14) : dice.between(16, 32);
    Expression[] kernels = dice.several(count, () -> kernel(parameters)).toArray(Expression[]::new);
    List<Expression> arguments = new ArrayList<>(List.of(name("x"), name("y"), name("z")));
    if (memory != null) {
      arguments.addAll(
          List.of(address(global), go(type.isFloat() ? "_1.c[:]" : "_1.c[:uint(y^z)%5]", global)));
    }
    sketch.declarations.add(Quote.declaration(TRY, signature, type, result, arguments));
    Name inputs = name("inputs");
    String before = memory == null ? "" : "mem.a, mem.b, mem.c[i&3] = y, z, x; ";
    String after =
        type.isFloat()
            ? "println(try(k, x, y, z)" + (memory == null ? ")" : ", mem.a, mem.b, mem.d)")
            : "sum = sum*31 + sum>>59 + try(k, x, y, z)"
                + (memory == null
                    ? ""
                    : " + uint64(mem.a+3*mem.b+5*mem.c[0]+7*mem.c[1]+9*mem.c[2]+11*mem.c[3]); if mem.d { sum++ }");
    Block calls =
        Quote.statements(INPUTS, inputs, type.isFloat() ? 2 : 4, Quote.statements(before + after));
    return Quote.statements(
        "_1 := _2; for _, k := range _3 { "
            + (type.isFloat() ? "_4 }" : "var sum uint64; _4; println(sum) }"),
        inputs,
        composite(new SliceType(type), inputs().toArray(Expression[]::new)),
        composite(new SliceType(signature), kernels),
        calls);
  }

  /** The edges of the type, and the neighbours of the constants that the functions have most. */
  private List<Expression> inputs() {
    if (type.isFloat()) {
      Expression special = sketch.helpers.of("special", type, SPECIAL);
      List<Expression> inputs =
          new ArrayList<>(dice.several(3, () -> sketch.constants.typed(type)));
      // Infinities, a NaN and the negative zero.
      Stream.of("_1(2, 1)", "_1(2, -1)", "_1(2, 0)", "_1(0, -1)", "0", "1", "-2.5")
          .forEach(each -> inputs.add(go(each, special)));
      return inputs;
    }
    Set<Expression> inputs = new LinkedHashSet<>();
    for (long number : sketch.constants.favourites()) {
      for (int off = -1; off <= 1; off++) {
        inputs.add(Constants.spelt(type, Constants.wrapped(type, number + off)));
      }
    }
    Stream.of(2, 3, 4, Constants.bits(type)).forEach(each -> inputs.add(integer(each)));
    for (int inside : List.of(1, 0)) {
      inputs.addAll(
          List.of(Constants.limit(type, true, inside), Constants.limit(type, false, inside)));
    }
    inputs.addAll(
        dice.several(3, () -> Constants.spelt(type, Constants.wrapped(type, dice.bits()))));
    return List.copyOf(inputs);
  }

  private Expression kernel(List<Type> parameters) {
    Body body = new Body(List.of(result), true, true);
    Routines.Written written =
        sketch.routines.write(
            parameters,
            body,
            () -> {
              List<Place> given =
                  List.copyOf(
                      sketch.locals.subList(
                          sketch.locals.size() - parameters.size(), sketch.locals.size()));
              Operands operands =
                  new Operands(sketch, given, memory == null ? null : Place.of(global, memory));
              body.answer =
                  convert(
                      result,
                      type.isFloat()
                          ? new Reals(sketch, operands).body()
                          : new KernelBodies(sketch, operands).body());
            });
    return sketch.routines.declare(written, List.of(), true, true).name();
  }
}
