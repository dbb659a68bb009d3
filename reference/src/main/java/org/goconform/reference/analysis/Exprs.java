package org.goconform.reference.analysis;

import java.util.List;
import java.util.function.Predicate;
import org.goconform.spec.ir.BuiltinKind;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.IrWalk;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Questions about the shape of an expression. */
public final class Exprs {
  private Exprs() {}

  /** Whether one of the expressions, or an operand within them, passes a test. */
  public static boolean any(List<Expr> expressions, Predicate<Expr> test) {
    return IrWalk.any(expressions, node -> node instanceof Expr e && test.test(e));
  }

  public static boolean is(Expr e, BuiltinKind kind) {
    return e instanceof Expr.Builtin builtin && builtin.kind() == kind;
  }

  public static boolean isString(Expr e) {
    return e.type().underlying() == Basic.STRING;
  }

  public static boolean isSlice(Expr e) {
    return e.type().underlying() instanceof SliceType;
  }

  public static boolean isSliceCapacity(Expr e) {
    return is(e, BuiltinKind.CAP) && isSlice(e.operands().get(0));
  }

  public static boolean isName(Expr e, @Nullable Variable variable) {
    return e instanceof Expr.Name name && name.variable() == variable;
  }

  public static Type element(Expr slice) {
    return ((SliceType) slice.type().underlying()).element();
  }

  public static MapType mapType(Expr map) {
    return (MapType) map.type().underlying();
  }

  /** The array type of an array or of a pointer to one. */
  public static ArrayType array(Type type) {
    return (ArrayType) (type instanceof PointerType pointer ? pointer.base().underlying() : type);
  }
}
