package org.goconform.reference.analysis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Function;
import org.goconform.spec.ir.IrNode;
import org.goconform.spec.ir.IrVisitor;
import org.goconform.spec.ir.Parts;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.ir.Variable;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Works out a {@link Footprint}. Each visit notes what a node and its parts read and write, and
 * says whether the node is understood.
 */
final class Tracker extends Parts implements IrVisitor<Boolean> {
  private static final int MAX_CALL_DEPTH = 16;

  private final Stmt.Range loop;
  private final Footprint found = new Footprint();
  private final Set<Variable> own = new HashSet<>();
  private final Set<Stmt.Label> ownLabels = new HashSet<>();
  private final Set<Function> entered = new HashSet<>();
  private int callDepth;

  Tracker(Stmt.Range loop) {
    this.loop = loop;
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
    return !(type instanceof MapType) && parts(s);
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
      default -> throw new UnsupportedOperationException("PENDING");
      case LEN -> reading(e, e.arguments().get(0));
      case CAP, MAKE, MIN, MAX, ERROR_TEXT -> parts(e);
      case APPEND, APPEND_ALL, COPY, RECOVER -> false;
    };
  }

  @Override
  public Boolean visit(Tuple.Call t) {
    add(t.arguments());
    if (!(t.function() instanceof Expr.Func func) || func.literal() || callDepth > MAX_CALL_DEPTH) {
      return false;
    }
    Function function = func.function();
    if (entered.add(function)) {
      own.addAll(function.parameters());
      own.addAll(function.results());
      callDepth++;
      add(function.body());
      callDepth--;
    }
    return true;
  }

  @Override
  public Boolean visit(Tuple.Lookup t) {
    return lookUp(t.map(), t.key());
  }

  @Override
  public Boolean visit(Tuple.TypeTest t) {
    return parts(t);
  }

  /** For a node that does nothing but what its parts do. */
  private boolean parts(IrNode node) {
    node.addParts(this);
    return true;
  }

  /** For an expression that may read the memory to which an operand points. */
  private boolean reading(Expr e, Expr operand) {
    if (Traits.READS_MEMORY.holdsOf(e)) {
      Type type = operand.type().underlying();
      found.reads.add(
          type instanceof MapType
              ? type
              : type instanceof SliceType slice
                  ? slice.element().underlying()
                  : e.type().underlying());
    }
    return parts(e);
  }

  private boolean lookUp(Expr map, Expr key) {
    (isOwnKey(key) ? found.readsAtOwnKey : found.reads).add(Exprs.mapType(map));
    add(map).add(key);
    return true;
  }

  private static Footprint.@Nullable Write kind(Stmt.Update s) {
    if (!((Basic) s.target().type().underlying()).isInteger()) {
      return null;
    }
    return switch (s.operator()) {
      case ADD, SUB -> Footprint.Write.SUM;
      case XOR -> Footprint.Write.XOR;
      case OR -> Footprint.Write.OR;
      case AND, AND_NOT -> Footprint.Write.AND;
      case MUL -> Footprint.Write.PRODUCT;
      case DIV, REM, SHL, SHR -> null;
    };
  }

  /**
   * Notes a write that commutes as {@code how} says, or, given null, only with writes to other
   * places. Says whether it commutes with those so far.
   */
  private boolean write(Expr target, @Nullable Object how) {
    if (target instanceof Expr.Blank) {
      return true;
    }
    Access access = Access.to(target);
    add(access.indexes());
    Variable variable = access.variable();
    if (variable != null && !variable.isAddressed()) {
      boolean atOwnKey = !access.indexes().isEmpty() && isOwnKey(access.indexes().get(0));
      return own.contains(variable) || (!isEntry(variable) && store(variable, atOwnKey, how));
    }
    access.whole().addParts(this);
    // Two slices may overlap, so an index tells elements apart only for writes that commute anyway.
    return access.whole() instanceof Expr.MapIndex entry
        ? store(Exprs.mapType(entry.map()), isOwnKey(entry.key()), how)
        : store(target.type().underlying(), false, how);
  }

  private boolean store(Object place, boolean atOwnKey, @Nullable Object how) {
    Object kind = atOwnKey ? Footprint.Write.OWN_KEY : how;
    return kind != null && kind.equals(found.writes.computeIfAbsent(place, absent -> kind));
  }

  private boolean isEntry(Variable variable) {
    return variable == loop.key() || variable == loop.value();
  }

  private boolean isOwnKey(Expr e) {
    return Exprs.isName(e, loop.key());
  }

  @Override
  public Boolean visit(Expr.Host node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Boolean visit(Expr.Bound node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Boolean visit(Expr.Method node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Boolean visit(Stmt.Select node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Boolean visit(Stmt.Close node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Boolean visit(Stmt.Send node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Boolean visit(Stmt.Go node) {
    throw new UnsupportedOperationException("PENDING");
  }

  @Override
  public Boolean visit(Tuple.Receive node) {
    throw new UnsupportedOperationException("PENDING");
  }
}
