package org.goconform.reference.analysis;

import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.ExprVisitor;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.TupleVisitor;
import org.goconform.spec.symbols.Intrinsic;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.UnsafePointer;

/** What the value of each kind of expression points to. Finding it joins the regions that mix. */
final class Pointees implements ExprVisitor<Region> {
  private final Aliases aliases;
  private final Results results = new Results();

  Pointees(Aliases aliases) {
    this.aliases = aliases;
  }

  @Override
  public Region visit(Expr.Constant e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Text e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Zero e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Name e) {
    return aliases.place(e).contents();
  }

  @Override
  public Region visit(Expr.Blank e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Func e) {
    aliases.use(e);
    return new Region();
  }

  @Override
  public Region visit(Expr.Unary e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Binary e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.MakeComplex e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Concat e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Compare e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.IsNil e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Logical e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Index e) {
    return aliases.place(e).contents();
  }

  @Override
  public Region visit(Expr.MapIndex e) {
    return aliases.place(e).contents().join(aliases.target(e.key()));
  }

  @Override
  public Region visit(Expr.Select e) {
    return aliases.place(e).contents();
  }

  @Override
  public Region visit(Expr.Deref e) {
    return aliases.place(e).contents();
  }

  @Override
  public Region visit(Expr.AddressOf e) {
    return aliases.place(e.operand());
  }

  @Override
  public Region visit(Expr.New e) {
    return aliases.holding(e.operands());
  }

  @Override
  public Region visit(Expr.Slice e) {
    return Exprs.isSlice(e.operand()) ? aliases.target(e.operand()) : aliases.place(e.operand());
  }

  @Override
  public Region visit(Expr.Composite e) {
    return Exprs.isSlice(e) ? aliases.holding(e.operands()) : madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.MapLiteral e) {
    return aliases.holding(e.operands());
  }

  @Override
  public Region visit(Expr.Convert e) {
    if (e.type().underlying() == UnsafePointer.TYPE && e.operand().type().isInteger()) {
      return aliases.addresses;
    }
    if (e.type().isInteger() && e.operand().type().underlying() == UnsafePointer.TYPE) {
      aliases.addresses.join(aliases.target(e.operand()));
    }
    boolean copies = e.type().underlying() instanceof ArrayType && Exprs.isSlice(e.operand());
    return copies ? aliases.target(e.operand()).contents() : madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Assert e) {
    return madeOfOperands(e);
  }

  @Override
  public Region visit(Expr.Pick e) {
    return ofTuple(e.tuple()).get(e.index());
  }

  @Override
  public Region visit(Expr.Builtin e) {
    List<Expr> in = e.arguments();
    return switch (e.kind()) {
      case RECOVER -> aliases.panics;
      case APPEND -> aliases.target(in.get(0)).join(aliases.holding(in.subList(1, in.size())));
      case COPY -> aliases.target(in.get(0)).join(aliases.target(in.get(1)));
      case LEN,
          CAP,
          APPEND_ALL,
          MAKE,
          MIN,
          MAX,
          ERROR_TEXT,
          UNSAFE_ADD,
          UNSAFE_SLICE,
          SLICE_DATA,
          UNSAFE_STRING,
          STRING_DATA ->
          madeOfOperands(e);
    };
  }

  List<Region> ofTuple(Tuple tuple) {
    return tuple.accept(results);
  }

  /** A value that may point wherever one of its operands does. */
  private Region madeOfOperands(Expr e) {
    return Aliases.mayPoint(e.type()) ? aliases.holding(e.operands()).contents() : new Region();
  }

  /** What each value of a tuple points to. */
  private final class Results implements TupleVisitor<List<Region>> {
    @Override
    public List<Region> visit(Tuple.Call t) {
      return aliases.call(t);
    }

    @Override
    public List<Region> visit(Tuple.Lookup t) {
      return List.of(aliases.target(t.map()).contents(), new Region());
    }

    @Override
    public List<Region> visit(Tuple.TypeTest t) {
      return List.of(aliases.target(t.operand()), new Region());
    }

    @Override
    public List<Region> visit(Tuple.Receive t) {
      return List.of(aliases.target(t.channel()).contents(), new Region());
    }
  }

  @Override
  public Region visit(Expr.Host e) {
    if (e.function().effect() == Intrinsic.Effect.WRITES) {
      aliases.target(e.arguments().get(0)).contents().join(aliases.target(e.arguments().get(1)));
    }
    if (e.function().effect() != Intrinsic.Effect.READS) {
      return madeOfOperands(e);
    }
    // A part of the value may point where the value does, or be one step further.
    Region parts = aliases.holding(e.arguments());
    parts.contents().join(parts.contents().contents());
    return parts;
  }

  @Override
  public Region visit(Expr.Bound e) {
    aliases.bind(e, e.receiver(), List.of(e.function()));
    return new Region();
  }

  @Override
  public Region visit(Expr.Method e) {
    aliases.bind(e, e.receiver(), e.implementations().values());
    return new Region();
  }
}
