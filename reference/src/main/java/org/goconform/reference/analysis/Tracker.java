package org.goconform.reference.analysis;

import java.util.List;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrNode;
import org.goconform.spec.ir.IrVisitor;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/**
 * Works out a {@link Footprint}. Each visit notes what a node and its parts read and write, and
 * says whether the node is understood.
 */
final class Tracker extends Accesses implements IrVisitor<Boolean> {
  Tracker(Stmt.Range loop) {
    super(loop);
  }

  Footprint follow(List<? extends IrNode> nodes) {
    add(nodes);
    return found;
  }

  @Override
  protected void take(IrNode node) {
    if (node instanceof Stmt.Labelled statement) {
      ownLabels.add(statement.label());
    }
    if (!node.dispatch(this)) {
      found.opaque = true;
    }
  }

  @Override
  protected boolean isDone() {
    return found.opaque;
  }

  @Override
  public Boolean visit(Stmt.Block s) {
    return parts(s);
  }

  @Override
  public Boolean visit(Stmt.Assign s) {
    own.addAll(s.declared());
    add(s.values());
    boolean commutes = true;
    for (int i = 0; i < s.targets().size(); i++) {
      commutes &=
          write(
              s.targets().get(i),
              s.values().get(i) instanceof Expr.Constant constant ? constant.value() : null);
    }
    return commutes;
  }

  @Override
  public Boolean visit(Stmt.Update s) {
    add(s.value());
    return write(s.target(), kind(s));
  }

  @Override
  public Boolean visit(Stmt.Call s) {
    return parts(s);
  }

  @Override
  public Boolean visit(Stmt.Defer s) {
    return false;
  }

  @Override
  public Boolean visit(Stmt.Delete s) {
    return write(new Expr.MapIndex(Exprs.mapType(s.map()).element(), s.map(), s.key()), null);
  }

  @Override
  public Boolean visit(Stmt.Clear s) {
    return false;
  }

  @Override
  public Boolean visit(Stmt.Print s) {
    found.prints = true;
    return parts(s);
  }

  @Override
  public Boolean visit(Stmt.Panic s) {
    return false;
  }

  @Override
  public Boolean visit(Stmt.If s) {
    return parts(s);
  }

  @Override
  public Boolean visit(Stmt.For s) {
    return parts(s);
  }

  @Override
  public Boolean visit(Stmt.Range s) {
    Type type = s.operand().type().underlying();
    own.addAll(s.variables());
    if (type instanceof SliceType slice) {
      found.reads.add(slice.element().underlying());
    } else if (type instanceof PointerType) {
      found.reads.add(Exprs.array(type));
    }
    return !type.isMap() && !type.isChannel() && !type.isFunction() && parts(s);
  }

  @Override
  public Boolean visit(Stmt.Switch s) {
    return parts(s);
  }

  @Override
  public Boolean visit(Stmt.Branch s) {
    return ownLabels.contains(s.label()) || (s.continues() && s.label() == loop.label());
  }

  @Override
  public Boolean visit(Stmt.Return s) {
    return callDepth > 0 && parts(s);
  }

  @Override
  public Boolean visit(Stmt.Collect s) {
    return parts(s);
  }

  @Override
  public Boolean visit(Stmt.Buckets s) {
    return false;
  }

  @Override
  public Boolean visit(Stmt.Measure s) {
    return false;
  }

  @Override
  public Boolean visit(Expr.Constant e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Text e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Zero e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Name e) {
    Variable variable = e.variable();
    if (variable.isAddressed()) {
      found.reads.add(variable.type().underlying());
    } else if (!own.contains(variable) && !isEntry(variable)) {
      found.reads.add(variable);
    }
    return true;
  }

  @Override
  public Boolean visit(Expr.Blank e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Func e) {
    return false;
  }

  @Override
  public Boolean visit(Expr.Unary e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Binary e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.MakeComplex e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Concat e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Compare e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.IsNil e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Logical e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Index e) {
    return reading(e, e.operand());
  }

  @Override
  public Boolean visit(Expr.MapIndex e) {
    return lookUp(e.map(), e.key());
  }

  @Override
  public Boolean visit(Expr.Select e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Deref e) {
    return reading(e, e.pointer());
  }

  @Override
  public Boolean visit(Expr.AddressOf e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.New e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Slice e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Composite e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.MapLiteral e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Convert e) {
    return reading(e, e.operand());
  }

  @Override
  public Boolean visit(Expr.Assert e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Pick e) {
    return parts(e);
  }

  @Override
  public Boolean visit(Expr.Builtin e) {
    found.readsCapacity |= Exprs.isSliceCapacity(e);
    return switch (e.kind()) {
      case LEN -> !e.arguments().get(0).type().isChannel() && reading(e, e.arguments().get(0));
      case CAP, MAKE, MIN, MAX, ERROR_TEXT, UNSAFE_ADD, UNSAFE_SLICE, SLICE_DATA, STRING_DATA ->
          parts(e);
      case APPEND, APPEND_ALL, COPY, RECOVER, UNSAFE_STRING -> false;
    };
  }

  @Override
  public Boolean visit(Tuple.Call t) {
    add(t.arguments());
    if (t.function() instanceof Expr.Method method) {
      add(method.receiver());
      return method.implementations().values().stream().allMatch(this::enter);
    }
    if (!(t.function() instanceof Expr.Func func) || func.literal()) {
      return false;
    }
    Function function = func.function();
    if (!Contracts.isFormatter(function)) {
      return Contracts.isPure(function) || enter(function);
    }
    found.prints |= Contracts.isPrinter(function);
    return found.formats(t) || Contracts.callbacks(function).stream().allMatch(this::enter);
  }

  @Override
  public Boolean visit(Tuple.Lookup t) {
    return lookUp(t.map(), t.key());
  }

  @Override
  public Boolean visit(Tuple.TypeTest t) {
    return parts(t);
  }

  @Override
  public Boolean visit(Expr.Host e) {
    return false;
  }

  @Override
  public Boolean visit(Expr.Bound e) {
    return false;
  }

  @Override
  public Boolean visit(Expr.Method e) {
    return false;
  }

  @Override
  public Boolean visit(Stmt.Select s) {
    return false;
  }

  @Override
  public Boolean visit(Stmt.Close s) {
    return false;
  }

  @Override
  public Boolean visit(Stmt.Send s) {
    return false;
  }

  @Override
  public Boolean visit(Stmt.Go s) {
    return false;
  }

  @Override
  public Boolean visit(Tuple.Receive t) {
    return false;
  }
}
