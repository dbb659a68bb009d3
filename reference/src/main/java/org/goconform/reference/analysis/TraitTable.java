package org.goconform.reference.analysis;

import static org.goconform.reference.analysis.Traits.ALLOCATES;
import static org.goconform.reference.analysis.Traits.BUILT_IN;
import static org.goconform.reference.analysis.Traits.CALLS;
import static org.goconform.reference.analysis.Traits.NONE;
import static org.goconform.reference.analysis.Traits.PANICS;
import static org.goconform.reference.analysis.Traits.READS_MEMORY;
import static org.goconform.reference.analysis.Traits.RUNS_CODE;
import static org.goconform.reference.analysis.Traits.SETTLED;
import static org.goconform.reference.analysis.Traits.WRITES_MEMORY;

import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.ExprVisitor;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.TupleVisitor;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.values.Value;

/** The {@link Traits} of each kind of expression. */
enum TraitTable implements ExprVisitor<Traits>, TupleVisitor<Traits> {
  INSTANCE;

  @Override
  public Traits visit(Expr.Constant e) {
    return SETTLED;
  }

  @Override
  public Traits visit(Expr.Text e) {
    return SETTLED;
  }

  @Override
  public Traits visit(Expr.Zero e) {
    return SETTLED;
  }

  @Override
  public Traits visit(Expr.Name e) {
    return NONE;
  }

  @Override
  public Traits visit(Expr.Blank e) {
    return NONE;
  }

  @Override
  public Traits visit(Expr.Func e) {
    return ALLOCATES;
  }

  @Override
  public Traits visit(Expr.Unary e) {
    return switch (e.kind()) {
      case NEGATE, COMPLEMENT, NOT -> NONE;
      case REAL, IMAG -> BUILT_IN;
    };
  }

  @Override
  public Traits visit(Expr.Binary e) {
    return switch (e.operator()) {
      case DIV, REM, SHL, SHR -> PANICS.when(!isPositiveConstant(e.right()));
      case ADD, SUB, MUL, AND, OR, XOR, AND_NOT -> NONE;
    };
  }

  @Override
  public Traits visit(Expr.MakeComplex e) {
    return BUILT_IN.or(PANICS);
  }

  @Override
  public Traits visit(Expr.Concat e) {
    return NONE;
  }

  @Override
  public Traits visit(Expr.Compare e) {
    return PANICS.when(!isBasic(e.left()));
  }

  @Override
  public Traits visit(Expr.IsNil e) {
    return NONE;
  }

  @Override
  public Traits visit(Expr.Logical e) {
    return NONE;
  }

  @Override
  public Traits visit(Expr.Index e) {
    return PANICS.or(READS_MEMORY.when(Exprs.isSlice(e.operand())));
  }

  @Override
  public Traits visit(Expr.MapIndex e) {
    return READS_MEMORY.or(PANICS.when(!isBasic(e.key())));
  }

  @Override
  public Traits visit(Expr.Select e) {
    return NONE;
  }

  @Override
  public Traits visit(Expr.Deref e) {
    return PANICS.or(READS_MEMORY);
  }

  @Override
  public Traits visit(Expr.AddressOf e) {
    return PANICS;
  }

  @Override
  public Traits visit(Expr.New e) {
    return PANICS.or(ALLOCATES);
  }

  @Override
  public Traits visit(Expr.Slice e) {
    return PANICS;
  }

  @Override
  public Traits visit(Expr.Composite e) {
    return ALLOCATES.when(Exprs.isSlice(e));
  }

  @Override
  public Traits visit(Expr.MapLiteral e) {
    return PANICS.or(ALLOCATES);
  }

  @Override
  public Traits visit(Expr.Convert e) {
    if (isBasic(e.operand())) {
      return ALLOCATES.when(Exprs.isSlice(e));
    }
    boolean copies = Exprs.isString(e) || e.type().underlying() instanceof ArrayType;
    return PANICS.or(READS_MEMORY.when(copies && Exprs.isSlice(e.operand())));
  }

  @Override
  public Traits visit(Expr.Assert e) {
    return PANICS;
  }

  @Override
  public Traits visit(Expr.Pick e) {
    return SETTLED.or(e.tuple().accept(this));
  }

  @Override
  public Traits visit(Expr.Builtin e) {
    return BUILT_IN.or(
        switch (e.kind()) {
          case LEN ->
              READS_MEMORY.when(
                  e.arguments().get(0).type().isMap() || e.arguments().get(0).type().isChannel());
          case CAP, MIN, MAX, UNSAFE_ADD, SLICE_DATA, STRING_DATA -> NONE;
          case APPEND, APPEND_ALL, COPY -> CALLS.or(WRITES_MEMORY);
          case RECOVER -> CALLS;
          case MAKE -> PANICS.or(ALLOCATES);
          case ERROR_TEXT, UNSAFE_SLICE -> PANICS;
          case UNSAFE_STRING -> PANICS.or(READS_MEMORY);
        });
  }

  @Override
  public Traits visit(Tuple.Call t) {
    return PANICS.or(CALLS).or(RUNS_CODE);
  }

  @Override
  public Traits visit(Tuple.Lookup t) {
    return PANICS;
  }

  @Override
  public Traits visit(Tuple.TypeTest t) {
    return PANICS;
  }

  private static boolean isBasic(Expr e) {
    return e.type().underlying() instanceof Basic;
  }

  private static boolean isPositiveConstant(Expr e) {
    return e instanceof Expr.Constant constant
        && constant.value() instanceof Value.Int n
        && n.value() > 0;
  }

  @Override
  public Traits visit(Expr.Host e) {
    // Even one without effects may take a choice, and so is evaluated just once.
    return switch (e.function().effect()) {
      case NONE -> CALLS;
      case READS -> CALLS.or(READS_MEMORY);
      case WRITES -> CALLS.or(READS_MEMORY).or(WRITES_MEMORY).or(PANICS);
      case ACTS -> CALLS.or(RUNS_CODE);
    };
  }

  @Override
  public Traits visit(Expr.Bound e) {
    return NONE;
  }

  @Override
  public Traits visit(Expr.Method e) {
    return PANICS;
  }

  @Override
  public Traits visit(Tuple.Receive t) {
    return CALLS.or(RUNS_CODE);
  }
}
