package org.goconform.reference.eval;

import org.goconform.reference.machine.Eval;
import org.goconform.reference.values.Width;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Operator;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.UnsafePointer;
import org.jspecify.annotations.Nullable;

/** Compiles the conversions to and from {@code unsafe.Pointer}. */
final class Addresses {
  private Addresses() {}

  static boolean isUnsafe(Expr.Convert e) {
    return !e.type().isInterface() && isUnsafePointer(e) != isUnsafePointer(e.operand());
  }

  static Eval convert(Compiler c, Expr.Convert e) {
    Expr operand = e.operand();
    if (isUnsafePointer(e) && !operand.type().isPointer()) {
      Eval moved = moved(c, operand);
      if (moved != null) {
        return moved;
      }
    }
    Eval x = c.value(operand);
    if (e.type().underlying() instanceof PointerType pointer) {
      return f -> f.run.pointers.cast(pointer.base(), x.eval(f));
    }
    if (operand.type().isPointer()) {
      return f -> f.run.pointers.erase(x.eval(f));
    }
    if (isUnsafePointer(e)) {
      return f -> f.run.pointers.fromInteger(Eval.integer(x, f));
    }
    Width width = new Width(Basic.UINTPTR, c.executable.word);
    return f -> {
      long address = f.run.pointers.toInteger(x.eval(f));
      if (address != 0) {
        f.run.leaveOpen("an address");
      }
      return width.wrap(address);
    };
  }

  /**
   * The pointer for {@code uintptr(p) + n - m}, which package unsafe defines without its address.
   * Null for any other form.
   */
  private static @Nullable Eval moved(Compiler c, Expr address) {
    if (address instanceof Expr.Convert conversion && isUnsafePointer(conversion.operand())) {
      return c.value(conversion.operand());
    }
    if (!(address instanceof Expr.Binary sum)
        || (sum.operator() != Operator.ADD && sum.operator() != Operator.SUB)) {
      return null;
    }
    Eval pointer = moved(c, sum.left());
    if (pointer == null) {
      return null;
    }
    Eval offset = c.value(sum.right());
    long sign = sum.operator() == Operator.ADD ? 1 : -1;
    int unused = Long.SIZE - c.executable.word.bits();
    return f ->
        f.run.pointers.add(pointer.eval(f), (sign * Eval.integer(offset, f)) << unused >> unused);
  }

  private static boolean isUnsafePointer(Expr e) {
    return e.type().underlying() == UnsafePointer.TYPE;
  }
}
