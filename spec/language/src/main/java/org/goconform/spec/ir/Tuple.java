package org.goconform.spec.ir;

import java.util.List;
import org.goconform.spec.types.Type;

/** Something that has other than exactly one value. {@link Expr.Pick} reads its values. */
public sealed interface Tuple {
  /**
   * A call with one argument for each parameter; a variadic one is a slice literal, nil, or spread.
   */
  record Call(Expr function, List<Expr> arguments) implements Tuple {}

  /** The comma-ok form of a map index. */
  record Lookup(Expr map, Expr key) implements Tuple {}

  /** The comma-ok form of a type assertion. */
  record TypeTest(Expr operand, Type asserted) implements Tuple {}
}
