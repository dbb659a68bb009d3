package org.goconform.spec.ir;

import java.util.List;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;

/** Something that has other than exactly one value. {@link Expr.Pick} reads its values. */
public sealed interface Tuple extends IrNode {
  /** How many values it has. */
  int size();

  <R> R accept(TupleVisitor<R> visitor);

  @Override
  default <R> R match(Arm<Expr, R> expression, Arm<Stmt, R> statement, Arm<Tuple, R> tuple) {
    return tuple.apply(this);
  }

  /**
   * A call with one argument for each parameter; a variadic one is a slice literal, nil, or spread.
   */
  record Call(Expr function, List<Expr> arguments) implements Tuple {
    public FuncType signature() {
      return (FuncType) function.type().underlying();
    }

    @Override
    public int size() {
      return signature().results().size();
    }

    @Override
    public void addParts(Parts to) {
      to.add(function).add(arguments);
    }

    @Override
    public <R> R accept(TupleVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The comma-ok form of a map index. */
  record Lookup(Expr map, Expr key) implements Tuple {
    @Override
    public int size() {
      return 2;
    }

    @Override
    public void addParts(Parts to) {
      to.add(map).add(key);
    }

    @Override
    public <R> R accept(TupleVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The comma-ok form of a type assertion, or a case of a type switch. */
  record TypeTest(Expr operand, Type asserted, boolean inSwitch) implements Tuple {
    @Override
    public int size() {
      return 2;
    }

    @Override
    public void addParts(Parts to) {
      to.add(operand);
    }

    @Override
    public <R> R accept(TupleVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code <-channel}, and whether the value was sent. */
  record Receive(Expr channel) implements Tuple {
    @Override
    public int size() {
      return 2;
    }

    @Override
    public void addParts(Parts to) {
      to.add(channel);
    }

    @Override
    public <R> R accept(TupleVisitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
