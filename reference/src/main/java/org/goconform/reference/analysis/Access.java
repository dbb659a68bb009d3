package org.goconform.reference.analysis;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.ir.AssignableVisitor;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.ArrayType;
import org.jspecify.annotations.Nullable;

/**
 * How a variable, an element, a field or an entry is reached.
 *
 * @param whole the outermost array or struct of which it is a part, or else itself
 * @param through the pointer, slice, string or map through which the whole is reached, if any
 * @param indexes those that lead from the whole to the part, in that order
 */
public record Access(Expr whole, @Nullable Expr through, List<Expr> indexes) {
  public static Access to(Expr e) {
    return e instanceof Expr.Assignable place
        ? place.accept(Finder.INSTANCE)
        : new Access(e, null, List.of());
  }

  /** The variable that is the whole, if one is. */
  public @Nullable Variable variable() {
    return whole instanceof Expr.Name name ? name.variable() : null;
  }

  private enum Finder implements AssignableVisitor<Access> {
    INSTANCE;

    @Override
    public Access visit(Expr.Name e) {
      return new Access(e, null, List.of());
    }

    @Override
    public Access visit(Expr.Blank e) {
      return new Access(e, null, List.of());
    }

    @Override
    public Access visit(Expr.Index e) {
      if (!(e.operand().type().underlying() instanceof ArrayType)) {
        return new Access(e, e.operand(), List.of());
      }
      Access array = to(e.operand());
      List<Expr> indexes = new ArrayList<>(array.indexes());
      indexes.add(e.index());
      return new Access(array.whole(), array.through(), indexes);
    }

    @Override
    public Access visit(Expr.MapIndex e) {
      return new Access(e, e.map(), List.of());
    }

    @Override
    public Access visit(Expr.Select e) {
      return to(e.struct());
    }

    @Override
    public Access visit(Expr.Deref e) {
      return new Access(e, e.pointer(), List.of());
    }
  }
}
