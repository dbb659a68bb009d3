package org.goconform.spec.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.types.Type;

/** The constant keys of one map literal, or the constant cases of one switch. */
final class DistinctConstants {
  private final Checker checker;
  private final Type type;
  private final Set<List<Object>> seen = new HashSet<>();

  DistinctConstants(Checker checker, Type type) {
    this.checker = checker;
    this.type = type;
  }

  /** Whether the operand is a constant of the same type and value as an earlier one. */
  boolean repeats(Operand operand) {
    if (!operand.isConstant()) {
      return false;
    }
    Operand typed = checker.operators.as(operand, type);
    return !seen.add(List.of(typed.type(), typed.value()));
  }
}
