package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.slice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** What one of the {@link Kernels} works on: three parameters, and perhaps a struct in memory. */
final class Operands {
  final Type type;

  private final Sketch sketch;
  private final Dice dice;
  private final List<Place> parameters;
  private final @Nullable Place global;

  Operands(Sketch sketch, List<Place> parameters, @Nullable Place global) {
    this.sketch = sketch;
    this.parameters = parameters;
    this.global = global;
    dice = sketch.dice;
    type = parameters.get(0).type();
  }

  boolean haveMemory() {
    return global != null;
  }

  /**
   * Two or three values of any numeric type. Some are loads, and some are known without being
   * constants.
   */
  List<Expression> as(Type wanted) {
    boolean known = dice.oneIn(10);
    List<Expression> operands = new ArrayList<>();
    for (int i = 0, count = dice.between(2, 3); i < count; i++) {
      Expression x = haveMemory() && dice.oneIn(3) ? cell() : parameters.get(i).syntax();
      operands.add(
          known && (i == 0 || !dice.oneIn(4))
              ? sketch.hidden(wanted, sketch.constants.typed(wanted)).syntax()
              : wanted.equals(type) ? x : convert(wanted, x));
    }
    return dice.oneIn(4) ? dice.shuffled(operands) : operands;
  }

  Expression parameter() {
    return parameters.get(dice.below(3)).syntax();
  }

  /** The struct, by the pointer or by its name. */
  Expression struct() {
    return (dice.oneIn(3) ? Objects.requireNonNull(global) : parameters.get(3)).syntax();
  }

  Place slice() {
    return parameters.get(4);
  }

  /** A variable of the type in memory, by one of the ways that a machine has to address it. */
  Expression cell() {
    return go(
        type.isFloat() || !dice.oneIn(3)
            ? dice.pick("_1.a", "_1.a", "_1.b", "_1.b", "_1.c[1]")
            : dice.pick("_1.c[_2&3]", "_1.c[_2&1+1]", "_1.c[int(_2)&1+2]", "_3[:4][_2&3]"),
        struct(),
        parameter(),
        slice().syntax());
  }

  /** A condition as a value, in memory, or as a choice between two values of the type. */
  Expression decided(Expression test, Type of, Expression first, UnaryOperator<Expression> second) {
    switch (dice.below(haveMemory() ? 7 : 5)) {
      case 0 -> {
        return sketch.helpers.number(test);
      }
      case 1 -> {
        sketch.add("if _1 { return 5 }", test);
        return first;
      }
      case 2, 3, 4 -> {
        Expression chosen = sketch.hidden(of, first).syntax();
        sketch.add(
            dice.oneIn(4) ? "if _1 { _2 = _3 } else { _2 = _4 }" : "if _1 { _2 = _3 }",
            test,
            chosen,
            second.apply(chosen),
            second.apply(chosen));
        return chosen;
      }
      default -> {
        sketch.add("_1.d = _2", struct(), test);
        return first;
      }
    }
  }
}
