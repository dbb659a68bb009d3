package org.goconform.spec.check;

import org.goconform.spec.ir.Expr;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.PointerType;

/** Which expressions are variables. */
final class Places {
  private Places() {}

  static boolean isAddressable(Expr expr) {
    Expr whole = whole(expr);
    return whole instanceof Expr.Name
        || whole instanceof Expr.Deref
        || (whole instanceof Expr.Index index && !index.operand().type().isString());
  }

  /** Notes that the address of {@code expr} is taken, and tells whether it has one. */
  static boolean takeAddress(Expr expr) {
    if (whole(expr) instanceof Expr.Name name) {
      name.variable().markAddressed();
    }
    return isAddressable(expr);
  }

  /** What a pointer points to, and any other value itself. */
  static Expr throughPointer(Expr expr) {
    return expr.type().underlying() instanceof PointerType pointer
        ? new Expr.Deref(pointer.base(), expr)
        : expr;
  }

  /** The outermost array or struct that holds {@code part} in place. */
  private static Expr whole(Expr part) {
    if (part instanceof Expr.Select select) {
      return whole(select.struct());
    }
    if (part instanceof Expr.Index index
        && index.operand().type().underlying() instanceof ArrayType) {
      return whole(index.operand());
    }
    return part;
  }
}
